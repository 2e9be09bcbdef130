// Who this tab is. The browser remembers its players, each as a secret key and a name.
// A tab keeps only the key, so two tabs of one player can't disagree about the name.

import { ask } from "./connection.js";

const MAX_REMEMBERED = 30;

const box = document.getElementById("name");
const remembered = () => JSON.parse(localStorage.identities ?? "[]");

// candidates lists whom this tab may be. The channel picks the first who is in no other tab, or else the last.
export function candidates() {
  const key = sessionStorage.player;
  if (key) return [remembered().find((each) => each.key === key) ?? { key }];
  return [...remembered(), { key: crypto.getRandomValues(new Uint32Array(4)).join("-") }];
}

export function become({ key, name }) {
  sessionStorage.player = key;
  box.disabled = false;
  learnName(name);
}

// learnName leaves alone what is being typed, unless the name is a new one.
export function learnName(name) {
  if (name !== box.defaultValue) box.value = box.defaultValue = name;
  const byKey = new Map([...remembered(), { key: sessionStorage.player, name }].map((each) => [each.key, each]));
  localStorage.identities = JSON.stringify([...byKey.values()].slice(0, MAX_REMEMBERED));
}

box.addEventListener("change", () => {
  box.value = box.value.trim() || box.defaultValue;
  learnName(box.value);
  ask({ name: box.value }); // if this is lost, the next connection brings the name
});

box.addEventListener("keydown", ({ key, isComposing }) => {
  if (isComposing) return;
  if (key === "Escape") box.value = box.defaultValue;
  if (key === "Enter") box.blur();
});
