// A modal: a form that the bot opens in answer to a press.

import { known } from "./commands.js";
import { ask } from "./connection.js";
import { element } from "./markdown.js";
import { beginAct } from "./scroll.js";

export const dialog = document.querySelector("dialog");
const form = dialog.querySelector("form");
const failure = dialog.querySelector(".failure");
const submit = document.getElementById("submit");
let onLost;

// open calls whenLost if the modal has to close unsent.
export function open({ title, fields }, whenLost) {
  const heading = dialog.querySelector("h2");
  const inputs = document.getElementById("fields");
  heading.textContent = title;
  inputs.replaceChildren(...fields.map(field));
  heading.lang = inputs.lang = known.language;
  onLost = whenLost;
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
  beginAct();
  const { done, lost } = await ask({ values: [...new FormData(form).values()] });
  submit.ariaBusy = false;
  if (lost) onLost();
  if (done || lost) dialog.close();
  else failure.textContent = "Something went wrong. Try again.";
});

document.getElementById("cancel").addEventListener("click", () => dialog.close());

// A closed dialog would keep the focus until the next frame, and swallow a quick key.
dialog.addEventListener("beforetoggle", ({ newState }) => {
  if (newState === "closed") document.activeElement.blur();
});
