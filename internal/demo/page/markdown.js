// Discord's markdown, as DOM nodes. Text only ever becomes text nodes.

import { known } from "./commands.js";

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export const nameOf = (id) => known.people.find((person) => person.id === id)?.name ?? id;

const span = (mark, tag) => [
  new RegExp(String.raw`${mark}((?:\\.|[^\\])+?)${mark}`, "uy"),
  (inner) => element(tag, "", ...inline(inner)),
];

const rules = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/`([^`]+)`/y, (code) => element("code", "", code)],
  [/<t:(\d{1,11})(?::(\w))?>/y, timestamp],
  [/<a?:(\w{2,32}):\d+>/y, customEmoji],
  [/<(\/[-_\p{L}\p{N} ]+):\d+>/uy, (command) => element("button", "mention command", command)],
  [/https:\/\/discord\.com\/channels\/(?:\d+|@me)\/\d+(?:\/(\d+))?/y, link],
  [/<@!?(\d+)>/y, (id) => element("bdi", "mention", `@${nameOf(id)}`)],
  [/(\p{RGI_Emoji})/vy, (emoji) => element("span", "emoji", emoji)],
  span(String.raw`\*\*`, "strong"),
  span("__", "u"),
  span("~~", "s"),
  span(String.raw`\|\|`, "mark"),
  span(String.raw`\*`, "em"),
  span("_", "em"),
  [/((?:(?!https:)[\p{L}\p{N} ])+|.)/suy, (text) => text],
];

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(build(...match.slice(1)));
      break;
    }
  }
  return nodes;
}

export function render(content) {
  return content.split("\n").map((text) => {
    const [, mark, rest] = text.match(/^(#{1,3} |-# |)(.*)$/s);
    const look = mark === "-# " ? "subtext" : mark && "heading";
    const line = element("div", look, ...inline(rest.replace(/^- /, "• ")));
    // A picture made of emoji would drown the words in a screen reader.
    if (/^(\p{RGI_Emoji}|<a?:\w+:\d+>)+$/v.test(text)) Object.assign(line, { className: "picture", ariaHidden: true });
    return line;
  });
}

// emojiOf returns the nodes for a button's emoji.
export const emojiOf = ({ id, name }) => (id ? [customEmoji(name)] : inline(name));

// An emoji is fetched by its name, since a restart gives it a new ID.
function customEmoji(name) {
  return Object.assign(element("img", "emoji"), { src: `emojis/${name}`, alt: "", draggable: false });
}

// link is drawn as Discord draws one to a channel, or to a message in it.
function link(message = "") {
  return Object.assign(element("button", "mention link", message ? "#demo › 💬" : "#demo"), { value: message });
}

function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const node = element("time", style === "R" ? "relative" : "");
  node.dateTime = date.toISOString();
  const parts = style === "t" ? { timeStyle: "short" } : { dateStyle: "long", timeStyle: "short" };
  node.textContent = style === "R" ? fromNow(date) : date.toLocaleString([], parts);
  return node;
}

function fromNow(date) {
  const seconds = (date - Date.now()) / 1000;
  const units = [[86400, "day"], [3600, "hour"], [60, "minute"]];
  const [size, unit] = units.find(([size]) => Math.abs(seconds) >= size) ?? [1, "second"];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

setInterval(() => {
  for (const node of document.querySelectorAll("time.relative")) node.textContent = fromNow(new Date(node.dateTime));
}, 1000);
