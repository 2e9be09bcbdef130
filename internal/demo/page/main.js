import { nodeOf, ownBoard, setBoards } from "./boards.js";
import { known } from "./commands.js";
import { box, fill, run } from "./composer.js";
import { connect } from "./connection.js";
import { become, candidates } from "./identity.js";
import { assignKeys } from "./keys.js";
import { list, show } from "./messages.js";
import { noteNewMessage, reveal, steadily, toEnd } from "./scroll.js";

const start = document.getElementById("start");
const offline = document.getElementById("offline");

start.addEventListener("click", () => {
  start.blur();
  run(`/${known.commands[0].name}`);
});

list.addEventListener("click", ({ target }) => {
  if (target.matches("button.mention")) fill(`${target.textContent} `);
});

// arrive brings a new message into view if the player caused it. A hint about a press does not push their board out.
function arrive(message) {
  const node = nodeOf(message.id);
  const board = ownBoard();
  if (message.yours) reveal(node);
  if (message.yours && !message.command && board && message.private) reveal(board);
  if (node === board && !box.value && matchMedia("(pointer: coarse)").matches) box.blur(); // puts the keyboard away
  noteNewMessage();
}

connect({
  opened: () => ({ identities: candidates(), languages: navigator.languages }),
  hello({ you, people, commands, boards = [], messages = [] }) {
    const first = start.hidden;
    Object.assign(known, { people, commands });
    become(you);
    setBoards(boards);
    offline.textContent = "";
    start.textContent = `▶ Play: /${commands[0].name}`;
    start.hidden = false;
    steadily(() => {
      const kept = new Set(messages.map(show));
      for (const node of [...list.children]) if (!kept.has(node)) node.remove();
    });
    if (first) toEnd();
    if (first && ownBoard()) reveal(ownBoard());
    assignKeys();
  },
  people(people) {
    known.people = people;
  },
  boards(ids) {
    setBoards(ids);
    assignKeys();
  },
  message(message) {
    const isNew = !nodeOf(message.id);
    steadily(() => show(message));
    if (isNew) arrive(message);
    assignKeys();
  },
  removed(id) {
    steadily(() => nodeOf(id)?.remove());
    assignKeys();
  },
  closed() {
    offline.textContent ||= "No connection to the demo. Trying again…";
  },
});
