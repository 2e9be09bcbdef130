// The message box, and the suggestions above it.

import { parse } from "./advice.js";
import { completions, known } from "./commands.js";
import { ask } from "./connection.js";
import { element } from "./markdown.js";
import { beginAct } from "./scroll.js";

export const box = document.getElementById("box");
const list = document.getElementById("suggestions");
export const problem = document.getElementById("problem");
let offered = [];
let selected = -1;
let starting = false;

// run sends a line. If it fails, the line comes back to the box.
async function run(line) {
  let request;
  try {
    request = parse(line);
  } catch (error) {
    problem.textContent = error.message;
    return;
  }
  problem.textContent = "";
  if (box.value === line) box.value = "";
  beginAct();
  const { done } = await ask(request);
  if (done) return;
  problem.textContent = `${line.trim()}: This interaction failed`;
  box.value ||= line;
}

// play runs the bot's first command, unless that is on its way.
export async function play() {
  if (starting) return;
  starting = true;
  await run(`/${known.commands[0].name}`);
  starting = false;
}

export function fill(line) {
  box.value = line;
  box.focus();
  suggest();
}

function suggest() {
  problem.textContent = "";
  offer(completions(box.value));
}

function offer(suggestions) {
  offered = suggestions;
  list.replaceChildren(...offered.map(({ label, description, line }, i) => {
    const item = element("li", "", element("b", "", label), " ", Object.assign(element("span", "", description), { lang: known.language }));
    return Object.assign(item, { id: `suggestion${i}`, role: "option", onclick: () => fill(line) });
  }));
  list.hidden = offered.length === 0;
  box.ariaExpanded = !list.hidden;
  select(-1);
}

function select(index) {
  selected = index;
  for (const [i, item] of [...list.children].entries()) item.ariaSelected = i === selected;
  const item = list.children[selected];
  box.setAttribute("aria-activedescendant", item?.id ?? "");
  item?.scrollIntoView({ block: "nearest" });
}

// steer acts on a key in the box, and reports whether it was one for the suggestions.
function steer({ key, shiftKey }) {
  const midWord = /\S$/.test(box.value);
  if (key === "ArrowDown" && list.hidden) suggest();
  else if (list.hidden) return false;
  else if (key === "ArrowDown") select((selected + 1) % offered.length);
  else if (key === "ArrowUp") select(selected > 0 ? selected - 1 : offered.length - 1);
  else if ((key === "Enter" || key === "Tab") && selected >= 0) fill(offered[selected].line);
  else if (key === "Tab" && !shiftKey && midWord) fill(offered[0].line);
  else return false;
  return true;
}

box.addEventListener("keydown", (event) => {
  if (!event.isComposing && steer(event)) event.preventDefault();
});
box.addEventListener("input", suggest);
box.addEventListener("click", () => {
  if (!problem.textContent) suggest();
});
box.addEventListener("blur", () => {
  problem.textContent = "";
  offer([]);
});
list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the box

document.getElementById("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  box.focus();
  offer([]);
  if (box.value.trim()) run(box.value);
});
