import { isAboutYourBoard, nodeOf, setBoard, yourBoard } from "./boards.js";
import { known } from "./commands.js";
import { box, fill, play } from "./composer.js";
import { connect } from "./connection.js";
import { become, candidates, learnName } from "./identity.js";
import { assignKeys } from "./keys.js";
import { list, notifiesYou, show } from "./messages.js";
import { look, noteNews, present, reveal, steadily, toEnd } from "./scroll.js";

const start = document.getElementById("start");
const offline = document.getElementById("offline");
const { title } = document;

// A notification marks the tab until its player does something in it.
for (const act of ["pointerdown", "keydown"]) addEventListener(act, () => (document.title = title));

start.addEventListener("click", ({ detail: clicks }) => {
  start.blur();
  if (clicks <= 1) play();
});

list.addEventListener("click", ({ target }) => {
  if (target.matches("button.command")) fill(`${target.textContent} `);
  if (target.matches("button.link")) follow(target.value);
});

// follow goes to a linked message. A link to the channel alone leads to the player's board.
function follow(id) {
  const linked = nodeOf(id) ?? yourBoard();
  if (linked) reveal(linked);
  else toEnd();
}

function putKeyboardAway() {
  if (!box.value && matchMedia("(pointer: coarse)").matches) box.blur();
}

connect({
  opened: () => ({ identities: candidates(), languages: navigator.languages }),
  hello({ you, yourId, people, commands, language, board, messages = [] }) {
    const first = start.hidden;
    Object.assign(known, { yourId, people, commands, language });
    become(you);
    offline.textContent = "";
    start.textContent = `▶ Play: /${commands[0].name}`;
    start.hidden = false;
    steadily(() => {
      const kept = new Set(messages.map(show));
      for (const node of [...list.children]) if (!kept.has(node)) node.remove();
      setBoard(board);
    });
    if (first) {
      toEnd();
      if (yourBoard()) reveal(yourBoard());
      noteNews();
    }
    assignKeys();
  },
  people(people) {
    known.people = people;
    learnName(people.find(({ id }) => id === known.yourId).name);
  },
  board({ id, chosen }) {
    setBoard(id);
    if (chosen) present({ board: yourBoard() });
    if (yourBoard()) putKeyboardAway();
    look();
    assignKeys();
  },
  message(message) {
    const isNew = !nodeOf(message.id);
    steadily(() => show(message));
    const node = nodeOf(message.id);
    const asksAgain = message.private && message.rows?.length > 0 && isAboutYourBoard(node); // a notice that your press has rewritten
    if (isNew ? message.reply : asksAgain) present({ reply: node });
    if (isNew && notifiesYou(message)) document.title = `🔔 ${title}`;
    if (isNew) noteNews();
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
