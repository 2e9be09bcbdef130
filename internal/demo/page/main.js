import { known, problem, run, suggest } from "./composer.js";
import { connect, tell } from "./connection.js";
import { assignKeys } from "./keys.js";
import { list, show } from "./messages.js";

const name = document.getElementById("name");
const start = document.getElementById("start");

name.onchange = () => {
  name.value = name.value.trim() || name.defaultValue;
  tell({ name: (name.defaultValue = name.value) });
};
name.onkeydown = ({ key }) => key === "Enter" && name.blur();

start.onclick = () => {
  start.blur();
  run(known.commands[0].name);
};

connect({
  hello({ you, commands }) {
    known.commands = commands ?? [];
    name.value = name.defaultValue = you.name;
    problem.textContent = "";
    list.replaceChildren();
    start.hidden = known.commands.length === 0;
    start.textContent = `▶ Play: /${known.commands[0]?.name}`;
    assignKeys();
  },
  people(people) {
    known.people = people;
    suggest();
  },
  message(message) {
    show(message);
    assignKeys();
  },
  closed() {
    problem.textContent = "The demo is not running. This page reconnects when it is.";
  },
});
