// Keys press the newest message's buttons by position, or start the first command when there are none.

import { known, run } from "./composer.js";
import { list } from "./messages.js";

const layout = ["QWERT", "ASDFG", "ZXCVB", "12345", "67890"];
const hint = document.getElementById("keys");
let buttons = new Map();

export function assignKeys() {
  for (const button of buttons.values()) button.removeAttribute("aria-keyshortcuts");
  const newest = [...list.children].findLast((message) => message.querySelector(".row"));
  buttons = new Map([...newest?.querySelectorAll(".row") ?? []].flatMap((row, y) =>
    [...row.children].map((button, x) => [layout[y][x], button])));
  for (const [key, button] of buttons) button.setAttribute("aria-keyshortcuts", key);
  const keys = [...buttons].map(([key, button]) => `${key} ${button.ariaLabel}`);
  hint.textContent = `Keys: ${keys.join(" · ") || `Enter or Q runs /${known.commands[0]?.name}`}`;
}

new MutationObserver(assignKeys).observe(list, { childList: true }); // a message was dismissed

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.code.replace(/^(Key|Digit)/, ""); // the place on the keyboard, whatever its language
  const starts = layout.join("").split("").includes(key) || (event.key === "Enter" && event.target === document.body);
  if (event.key === "/") document.getElementById("box").focus();
  else if (buttons.size > 0) buttons.get(key)?.click();
  else if (starts && known.commands.length > 0) run(known.commands[0].name);
});
