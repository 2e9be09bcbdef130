// Turns a typed line into a request, or says what is wrong with it. Advice never holds a value that was not typed.

import { BOOLEAN, USER, begins, known, read, valueOf, values, written } from "./commands.js";

const FLAGS = new Map([["on", true], ["yes", true], ["off", false], ["no", false]]);

const firstWord = (text) => text.match(/^\S*/)[0];
const namesOf = (items, prefix = "") => items.map(({ name }) => prefix + name).join(", ");
const missingFrom = ({ open }) => open.find(({ required }) => required);

// parse returns the request for a line, or throws an error that names the fault.
export function parse(line) {
  const reading = read(line);
  const { command, given, rest } = reading;
  if (!command) throw new Error(unknownCommand(rest));
  if (rest || missingFrom(reading)) {
    const meant = mended(reading);
    throw new Error(meant ? `${fault(reading)} Try ${meant}` : `${fault(reading)} ${choices(reading)}`.trim());
  }
  return { command: command.name, options: given.map(({ name, sent }) => ({ name, ...sent })) };
}

function unknownCommand(typed) {
  const word = firstWord(typed);
  const near = known.commands.filter(({ name }) => begins(name, word));
  return `There is no command “/${near.length > 0 ? typed.trim() : word}”. Try ${namesOf(near.length > 0 ? near : known.commands, "/")}`;
}

// split takes what may be an option's name from the start of a text.
function split(text) {
  const [, name, sign, value] = text.match(/^([^ :=]*) ?([:=]?) ?(.*)$/);
  return { name: name.toLowerCase(), sign, value };
}

function fault(reading) {
  const { command, open, option, typed, rest } = reading;
  const { name, sign } = split(rest);
  const named = command.options.find((each) => each.name === name);
  if (!rest) return `/${command.name} needs an option.`;
  if (option && !typed) return `“${option.name}:” needs a value.`;
  if (option?.type === USER) return `Nobody here is called “${typed.trim()}”.`;
  if (option) return `“${firstWord(typed)}” is no value for ${option.name}.`;
  if (named && !open.includes(named)) return `“${name}” is given twice.`;
  if (!named && (sign || command.options.length === 0)) return `/${command.name} has no option “${name}”.`;
  return "An option is written as name:value.";
}

// choices says what could stand in the faulty place.
function choices(reading) {
  const { open, rest } = reading;
  const option = rest ? open.find(({ name }) => name === split(rest).name) : missingFrom(reading);
  if (option) return `“${option.name}:” takes ${namesOf(values(option)) || "any text"}.`;
  return open.length > 0 ? `You can add ${open.map(({ name }) => `“${name}:”`).join(", ")}.` : "";
}

// mended returns the line that was meant, if every word of the typed one has a place in it.
function mended(reading) {
  if (!reading.rest) return missingFrom(reading) ? undefined : written(reading);
  for (const option of reading.open) {
    const text = guesses(option, reading.rest).find((each) => valueOf(each, option, reading.open));
    if (text) return mended(read(written(reading, `${option.name}:${text}`)));
  }
  return undefined;
}

// guesses lists what the rest of the line may be, if it was meant to begin with an option's value.
function guesses(option, rest) {
  const { name, sign, value } = split(rest);
  const isNamed = name === option.name;
  // A misspelt name is passed over, except a flag's: it may mean the opposite.
  if (option.type !== BOOLEAN) return isNamed || sign ? [rest, value] : [rest];
  const flag = (isNamed ? value : rest).replace(/^\S+/, (word) => FLAGS.get(word.toLowerCase()) ?? word);
  return isNamed && !sign ? [flag, `true ${value}`] : [flag];
}
