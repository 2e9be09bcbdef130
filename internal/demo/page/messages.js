// The list of messages. Edits change a message in place, so that focus and a finger stay on their button.

import { interact } from "./connection.js";
import { element, inline, render } from "./markdown.js";

export const list = document.getElementById("messages");
const announcer = document.getElementById("announcer");
const dismissed = new Set();
let lastFocused;

document.addEventListener("focusin", ({ target }) => (lastFocused = target));

export function show(message) {
  if (dismissed.has(message.id)) return;
  const node = document.getElementById(`m${message.id}`) ?? create(message);
  const content = node.querySelector(".content");
  const before = words(content);
  content.replaceChildren(...render(message.loading ? "*Thinking…*" : message.content));
  const news = words(content).filter((line) => !before.includes(line));
  if (news.length > 0) announcer.textContent = news.join(". ");

  fit(node.querySelector(".rows"), message.rows ?? [], () => element("div", "row"), (row, { components }) =>
    fit(row, components, () => createButton(node, message.id), updateButton));
  // A button loses the focus while it is disabled.
  if (document.activeElement === document.body && node.contains(lastFocused)) lastFocused.focus({ preventScroll: true });
}

const words = (content) => [...content.children].filter((line) => !line.role).map((line) => line.textContent);

// fit gives parent one child for each item, and keeps those that it has.
function fit(parent, items, createChild, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, i) => update(parent.children[i] ?? parent.appendChild(createChild()), item));
}

function create(message) {
  const node = document.getElementById("message").content.firstElementChild.cloneNode(true);
  node.id = `m${message.id}`;
  node.classList.toggle("is-private", message.private);
  node.querySelector(".cause").textContent = message.cause + (message.command ? ` used /${message.command}` : " pressed a button");
  node.querySelector("time").textContent = new Date(message.posted).toLocaleTimeString([], { timeStyle: "short" });
  node.querySelector(".private").hidden = !message.private;
  node.querySelector(".private button").onclick = () => {
    dismissed.add(message.id);
    node.remove();
  };
  return list.appendChild(node);
}

function createButton(node, id) {
  const button = element("button", "", element("span"));
  let pending = 0;
  button.onclick = async () => {
    const failure = node.querySelector(".failure");
    failure.textContent = "";
    button.ariaBusy = ++pending > 0;
    const answered = await interact({ message: id, customId: button.value });
    button.ariaBusy = --pending > 0;
    if (!answered) failure.textContent = "This interaction failed";
  };
  return button;
}

function updateButton(button, { style, custom_id, disabled, emoji, label }) {
  Object.assign(button, { className: `style-${style}`, value: custom_id, disabled, ariaLabel: label || emoji.name });
  const text = `${emoji.name} ${label}`;
  // Replacing what a finger is down on would swallow its click.
  if (button.firstChild.textContent !== text) button.firstChild.replaceChildren(...inline(emoji.name), ` ${label}`);
}
