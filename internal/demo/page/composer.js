// The message box. It offers whatever the bot has registered.

import { interact } from "./connection.js";
import { element } from "./markdown.js";

const BOOLEAN = 5;
const USER = 6;

const box = document.getElementById("box");
const suggestions = document.getElementById("suggestions");
export const problem = document.getElementById("problem");
export const known = { commands: [], people: [] };

export async function run(command, options = []) {
  problem.textContent = "";
  document.getElementById("scroller").scrollTop = 0;
  if (!(await interact({ command, options }))) problem.textContent = `/${command}: This interaction failed`;
}

// values maps what can be typed for an option to what is sent. It is empty for free text.
function values(option) {
  if (option.type === BOOLEAN) return [["true", { flag: true }], ["false", { flag: false }]];
  if (option.type === USER) return known.people.map(({ name, number }) => [name, { person: number }]);
  return (option.choices ?? []).map(({ name, value }) => [name, { text: value }]);
}

const same = (a, b) => a.toLowerCase() === b.toLowerCase();

function read(text) {
  const [, name, rest] = text.trim().match(/^\/?(\S*)\s*(.*)$/s);
  const command = known.commands.find((c) => same(c.name, name));
  const options = command?.options ?? [];
  const next = new RegExp(String.raw`\s+(?=(?:${options.map((o) => o.name).join("|")}):)`, "i");
  const typed = rest.split(next).filter(Boolean).map((part) => part.match(/^([^:]*):?\s*(.*)$/s).slice(1));
  return { name, command, options, typed };
}

function parse(text) {
  const { command, options, typed } = read(text);
  if (!command) throw new Error(`Choose a command: ${known.commands.map((c) => `/${c.name}`).join(", ")}.`);
  return [command.name, typed.map(([name, value]) => {
    const option = options.find((o) => same(o.name, name));
    if (!option) throw new Error(`/${command.name} has no option “${name}”.`);
    const allowed = values(option);
    const match = allowed.length === 0 ? { text: value } : allowed.find(([label]) => same(label, value) || same(`@${label}`, value))?.[1];
    if (!match) throw new Error(`${option.name} can be ${allowed.map(([label]) => label).join(", ")}.`);
    return { name: option.name, ...match };
  })];
}

export function suggest() {
  const { name, command, options, typed } = read(box.value);
  const chip = (label, title, text) => Object.assign(element("button", "", label), { title, onclick: () => fill(text) });
  const complete = typed.filter(([key, value]) => options.some((o) => same(o.name, key) && values(o).some(([label]) => same(label, value))));
  const start = [`/${name}`, ...complete.map((pair) => pair.join(":"))].join(" ");
  suggestions.replaceChildren(...(command
    ? options.filter((o) => !complete.some(([key]) => same(key, o.name))).flatMap((o) =>
      values(o).map(([label]) => chip(`${o.name}:${label}`, o.description, `${start} ${o.name}:${label} `)))
    : known.commands.filter((c) => c.name.startsWith(name.toLowerCase())).map((c) => chip(`/${c.name}`, c.description, `/${c.name} `))));
}

function fill(text) {
  box.value = text;
  box.focus();
  suggest();
}

box.oninput = suggest;

document.getElementById("composer").onsubmit = (event) => {
  event.preventDefault();
  try {
    run(...parse(box.value));
  } catch ({ message }) {
    problem.textContent = message;
    return;
  }
  box.value = "";
  document.activeElement.blur(); // so that keys press buttons
  suggest();
};
