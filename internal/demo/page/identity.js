// Who this tab is. The browser remembers its players, each as a secret key and a name.

import { ask } from "./connection.js";

const MAX_REMEMBERED = 30;

const box = document.getElementById("name");
const remembered = () => JSON.parse(localStorage.identities ?? "[]");
let you = JSON.parse(sessionStorage.identity ?? "null");

// candidates lists whom this tab may be. The channel picks the first who is in no other tab, or else the last.
export function candidates() {
  if (you) return [you];
  return [...remembered(), { key: crypto.getRandomValues(new Uint32Array(4)).join("-") }];
}

export function become(identity) {
  if (!you) box.value = identity.name;
  box.disabled = false;
  remember(you ?? identity);
}

function remember(identity) {
  you = identity;
  sessionStorage.identity = JSON.stringify(you);
  const byKey = new Map([...remembered(), you].map((each) => [each.key, each]));
  localStorage.identities = JSON.stringify([...byKey.values()].slice(0, MAX_REMEMBERED));
}

box.value = you?.name ?? "";

box.addEventListener("change", () => {
  box.value = box.value.trim() || you.name;
  remember({ ...you, name: box.value });
  ask({ name: you.name }); // if this is lost, the next connection brings the name
});

box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) box.blur();
});
