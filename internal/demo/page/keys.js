// Keys press the buttons of the player's board, or of the newest if they have none, by position.

import { isBoard, ownBoard } from "./boards.js";
import { known } from "./commands.js";
import { box, run } from "./composer.js";
import { list } from "./messages.js";
import { dialog } from "./modal.js";
import { turnPage } from "./scroll.js";

const rows = ["QWERT", "ASDFG", "ZXCVB", "12345", "67890"];
const hint = document.getElementById("keys");
let layout; // what is written on each key, in browsers that tell
let buttons = new Map();

function keyAt(row, column) {
  const qwerty = rows[row][column];
  return layout?.get(`Key${qwerty}`)?.toUpperCase() ?? qwerty;
}

export function assignKeys() {
  for (const button of buttons.values()) button.removeAttribute("aria-keyshortcuts");
  const board = ownBoard() ?? [...list.children].findLast(isBoard);
  const placed = [...board?.querySelectorAll(".row") ?? []].flatMap((row, y) =>
    [...row.children].map((button, x) => [keyAt(y, x), button]));
  buttons = new Map(placed.filter(([, button]) => !button.matches(".style-4"))); // a slip must not press a danger button
  for (const [key, button] of buttons) button.setAttribute("aria-keyshortcuts", key);
  const hints = [...buttons].map(([key, button]) => `${key} ${button.ariaLabel}`);
  if (!ownBoard() && known.commands.length > 0) {
    hints.push(`Enter ${buttons.size === 0 ? `or ${keyAt(0, 0)} ` : ""}runs /${known.commands[0].name}`);
  }
  hint.textContent = hints.join(" · ");
}

// A key is known by what is written on it. One of another script has its place's Latin letter written on it too.
function nameOf({ key, code }) {
  return /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) ? code.replace(/^(Key|Digit)/, "") : key.toUpperCase();
}

function play(event) {
  const key = nameOf(event);
  const starts = key === "ENTER" ? event.target.matches("body, main") : buttons.size === 0 && key === keyAt(0, 0);
  if (key === "/") box.focus();
  else if (buttons.has(key)) buttons.get(key).click();
  else if (starts && !ownBoard() && known.commands.length > 0) run(`/${known.commands[0].name}`);
}

document.addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "PageUp" || event.key === "PageDown") {
    event.preventDefault();
    turnPage(event.key === "PageUp" ? -1 : 1);
  } else if (event.key === "Escape") {
    document.activeElement.blur();
  } else if (!event.target.matches("input") && !event.repeat) {
    play(event);
  }
});

navigator.keyboard?.getLayoutMap().then((map) => {
  layout = map;
  assignKeys();
});
