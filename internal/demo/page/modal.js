// A modal: a form that the bot opens in answer to a press.

import { ask } from "./connection.js";
import { element } from "./markdown.js";

export const dialog = document.querySelector("dialog");
const form = dialog.querySelector("form");
const failure = dialog.querySelector(".failure");
const submit = document.getElementById("submit");

export function open({ title, fields }) {
  dialog.querySelector("h2").textContent = title;
  document.getElementById("fields").replaceChildren(...fields.map(field));
  failure.textContent = "";
  dialog.showModal();
}

function field({ custom_id, label, description, placeholder, value, required, min_length, max_length, paragraph }) {
  const input = element(paragraph ? "textarea" : "input");
  Object.assign(input, { name: custom_id, placeholder, value, required, minLength: min_length, maxLength: max_length });
  Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  return element("label", "", element("b", "", label), element("small", "", description), input);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (submit.ariaBusy === "true") return;
  submit.ariaBusy = true;
  const { done } = await ask({ values: [...new FormData(form).values()] });
  submit.ariaBusy = false;
  if (done) dialog.close();
  else failure.textContent = "Something went wrong. Try again.";
});

document.getElementById("cancel").addEventListener("click", () => dialog.close());

// A closed dialog would keep the focus until the next frame, and swallow a quick key.
dialog.addEventListener("beforetoggle", ({ newState }) => {
  if (newState === "closed") document.activeElement.blur();
});
