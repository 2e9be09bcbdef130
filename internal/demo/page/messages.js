// The list of messages. Edits change a message in place, so that focus and a finger stay on their button.

import { isAboutYourBoard, nodeOf, yourBoard } from "./boards.js";
import { known } from "./commands.js";
import { problem } from "./composer.js";
import { ask } from "./connection.js";
import { element, emojiOf, nameOf, render } from "./markdown.js";
import { open } from "./modal.js";
import { beginAct, reveal } from "./scroll.js";

export const list = document.getElementById("messages");
const announcer = document.getElementById("announcer");
let lastFocused;

document.addEventListener("focusin", ({ target }) => (lastFocused = target));

// show draws a message, and returns its node.
export function show(message) {
  const node = nodeOf(message.id) ?? create(message);
  node.classList.toggle("is-yours", message.yours || notifiesYou(message));
  node.dataset.changed = message.changed;
  const content = node.querySelector(".content");
  const before = words(content);
  fit(content, render(message.loading ? "*Thinking…*" : message.content), () => element("div"), (old, line) => {
    if (!old.isEqualNode(line)) old.replaceWith(line);
  });
  const news = words(content).filter((line) => !before.includes(line));
  if (news.length > 0 && (before.length === 0 || node === yourBoard())) {
    Object.assign(announcer, { lang: message.language, textContent: news.join(". ") });
  }

  fit(node.querySelector(".rows"), message.rows ?? [], () => element("div", "row"), (row, { components }) =>
    fit(row, components, () => createButton(node, message.id), updateButton));
  // A button loses the focus while it is disabled.
  if (document.activeElement === document.body && node.contains(lastFocused)) lastFocused.focus({ preventScroll: true });
  return node;
}

export const notifiesYou = ({ notified }) => Boolean(notified?.includes(known.yourId));

const words = (content) => [...content.children].filter((line) => !line.ariaHidden).map((line) => line.textContent);

// fit gives parent one child for each item, and keeps those that it has.
function fit(parent, items, createChild, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, i) => update(parent.children[i] ?? parent.appendChild(createChild()), item));
}

function create(message) {
  const node = document.getElementById("message").content.firstElementChild.cloneNode(true);
  node.id = `m${message.id}`;
  node.dataset.origin = message.origin;
  node.querySelector(".body").lang = message.language;
  node.classList.toggle("is-private", message.private);
  node.querySelector(".cause").append(element("bdi", "", message.cause), message.command ? ` used /${message.command}` : " pressed a button");
  node.querySelector("time").textContent = new Date(message.posted).toLocaleTimeString([], { timeStyle: "short" });
  for (const id of message.notified ?? []) node.querySelector(".notified").append("notifies ", element("bdi", "", nameOf(id)), " ");
  node.classList.toggle("is-for-you", notifiesYou(message));
  node.querySelector(".private").hidden = !message.private;
  node.querySelector(".private button").onclick = () => ask({ dismiss: message.id });
  return list.appendChild(node);
}

function createButton(node, id) {
  const button = element("button", "", element("span"));
  button.onclick = () => press(node, id, button);
  return button;
}

// press drops a tap while another on the same message is pending, as Discord's client does.
async function press(node, id, button) {
  if (node.classList.contains("is-pending")) return;
  const failure = node.querySelector(".failure");
  failure.textContent = "";
  if (node === yourBoard()) reveal(node);
  const act = beginAct();
  node.classList.add("is-pending");
  button.ariaBusy = true;
  const { done, modal } = await ask({ message: id, customId: button.value });
  node.classList.remove("is-pending");
  button.ariaBusy = false;
  if (!done) failure.textContent = "This interaction failed";
  else if (isAboutYourBoard(node) && !act.reply) reveal(yourBoard()); // a notice's button leads back to the game
  if (modal) open(modal, () => ((node.isConnected ? failure : problem).textContent = "The demo restarted, so nothing was sent"));
}

function updateButton(button, { style, custom_id, disabled, emoji, label }) {
  Object.assign(button, { className: `style-${style}`, value: custom_id, disabled, ariaLabel: label || emoji.name });
  const face = element("span", "", ...emojiOf(emoji), ` ${label}`);
  // Replacing what a finger is down on would swallow its click.
  if (!button.firstChild.isEqualNode(face)) button.firstChild.replaceChildren(...face.childNodes);
}
