// Keys press buttons by position: those of the player's board, or of a message in view while they have none.

import { isAboutYourBoard, yourBoard } from "./boards.js";
import { known } from "./commands.js";
import { box, play } from "./composer.js";
import { list } from "./messages.js";
import { dialog } from "./modal.js";
import { isInView, scroller, turnPage } from "./scroll.js";

const rows = ["QWERT", "ASDFG", "ZXCVB", "12345", "67890"];
const hint = document.getElementById("keys");
let layout; // what is written on each key, in browsers that tell
let buttons = new Map();

function keyAt(row, column) {
  const qwerty = rows[row][column];
  return layout?.get(`Key${qwerty}`)?.toUpperCase() ?? qwerty;
}

const PRESSABLE = ".row button:not(.style-4)"; // a slip must not press a danger button

// keyedMessages is the board, and its newest notice that has a button.
// With no board, it is the player's own message that changed last, such as their result, or else the newest.
function keyedMessages() {
  const pressable = [...list.children].filter((node) => node.querySelector(PRESSABLE));
  if (yourBoard()) return [yourBoard(), pressable.findLast((node) => node.matches(".is-private") && isAboutYourBoard(node))];
  const inView = pressable.filter(isInView);
  const yours = inView.filter((node) => node.matches(".is-yours")).sort((a, b) => a.dataset.changed - b.dataset.changed);
  return [yours.at(-1) ?? inView.at(-1)];
}

export function assignKeys() {
  for (const button of buttons.values()) button.removeAttribute("aria-keyshortcuts");
  const placed = keyedMessages().flatMap((node) => [...node?.querySelectorAll(".row") ?? []]).slice(0, rows.length)
    .flatMap((row, y) => [...row.children].map((button, x) => [keyAt(y, x), button]));
  buttons = new Map(placed.filter(([, button]) => button.matches(PRESSABLE)));
  for (const [key, button] of buttons) button.setAttribute("aria-keyshortcuts", key);
  const hints = [...buttons].map(([key, button]) => `${key} ${button.ariaLabel}`);
  if (!yourBoard() && known.commands.length > 0) {
    hints.push(`Enter ${buttons.size === 0 ? `or ${keyAt(0, 0)} ` : ""}runs /${known.commands[0].name}`);
  }
  hint.textContent = hints.join(" · ");
}

// A key is known by what is written on it. One of another script has its place's Latin letter written on it too.
function nameOf({ key, code }) {
  return /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) ? code.replace(/^(Key|Digit)/, "") : key.toUpperCase();
}

function actOn(event) {
  const key = nameOf(event);
  const starts = key === "ENTER" ? event.target.matches("body, main") : buttons.size === 0 && key === keyAt(0, 0);
  if (key === "/") box.focus();
  else if (buttons.has(key)) buttons.get(key).click();
  else if (starts && !yourBoard() && known.commands.length > 0) play();
}

document.addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "PageUp" || event.key === "PageDown") {
    event.preventDefault();
    turnPage(event.key === "PageUp" ? -1 : 1);
  } else if (event.key === "Escape") {
    document.activeElement.blur();
  } else if (!event.target.matches("input") && !event.repeat) {
    actOn(event);
  }
});

scroller.addEventListener("scroll", assignKeys);

navigator.keyboard?.getLayoutMap().then((map) => {
  layout = map;
  assignKeys();
});
