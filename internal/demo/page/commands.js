// Reads and completes a typed command, such as "/name option:value". It knows only what the bot has registered.

const BOOLEAN = 5;
const USER = 6;

// A subcommand is listed as a command whose name has a space in it.
export const known = { commands: [], people: [] };

const fold = (text) => text.toLowerCase();
const begins = (text, start) => fold(text).startsWith(fold(start));
const firstWord = (text) => text.match(/^\S*/)[0];
const slashed = (commands) => commands.map(({ name }) => `/${name}`).join(", ");

// values lists what can be typed for an option, with what is then sent. It is empty for free text.
function values(option) {
  if (option.type === BOOLEAN) return [true, false].map((flag) => ({ name: `${flag}`, sent: { flag } }));
  if (option.type !== USER) return (option.choices ?? []).map(({ name, value }) => ({ name, sent: { text: value } }));
  return known.people.map(({ id, name }, i, people) => {
    const namesakes = people.slice(0, i).filter((other) => other.name === name).length;
    return { name: namesakes > 0 ? `${name}#${namesakes + 1}` : name, sent: { person: id } };
  });
}

// leading returns the item whose name is the text's first words: the longest, and in the same case if there is a choice.
function leading(text, items) {
  const exact = ({ name }) => Number(text.startsWith(name));
  return items.filter(({ name }) => begins(`${text} `, `${name} `))
    .sort((a, b) => b.name.length - a.name.length || exact(b) - exact(a))[0];
}

// read takes a line as far as it is right. "rest" is what is left, and "option" the one that it names, if any.
function read(line) {
  let rest = line.replace(/^\s*\/?/, "");
  const command = leading(rest, known.commands);
  if (!command) return { rest };
  rest = rest.slice(command.name.length).trimStart();
  const given = [];
  for (;;) {
    const open = command.options.filter((each) => !given.some(({ name }) => name === each.name));
    const option = open.find(({ name }) => begins(rest, `${name}:`));
    const typed = option && rest.slice(option.name.length + 1).trimStart();
    const value = option && valueOf(typed, option, open);
    if (!value) return { command, given, open, option, typed, rest };
    given.push({ name: option.name, typed: `${option.name}:${value.name}`, sent: value.sent });
    rest = typed.slice(value.name.length).trimStart();
  }
}

function valueOf(typed, option, open) {
  const allowed = values(option);
  if (option.type === USER) return leading(typed, [...allowed, ...allowed.map((each) => ({ ...each, name: `@${each.name}` }))]);
  if (allowed.length > 0) return leading(typed, allowed);
  const [text] = typed.split(new RegExp(` (?:${open.map(({ name }) => name).join("|")}):`, "i"));
  return text.trim() ? { name: text, sent: { text: text.trim() } } : undefined;
}

// parse returns the request for a line, or throws an error that names the faulty word and a form that works.
export function parse(line) {
  const reading = read(line);
  const { command, given, open, rest } = reading;
  if (!command) throw new Error(unknownCommand(rest));
  if (rest) throw new Error(faultyOption(reading));
  const missing = open.find(({ required }) => required);
  if (missing) throw new Error(`/${command.name} needs ${missing.name}. Try ${written(reading, form(missing))}`);
  return { command: command.name, options: given.map(({ name, sent }) => ({ name, ...sent })) };
}

const written = ({ command, given }, ...more) => [`/${command.name}`, ...given.map(({ typed }) => typed), ...more].join(" ");
const form = (option, value = values(option)[0]) => `${option.name}:${value?.name ?? "…"}`;

function unknownCommand(typed) {
  const word = firstWord(typed);
  const near = known.commands.filter(({ name }) => begins(name, word));
  return `There is no command “/${near.length > 0 ? typed.trim() : word}”. Try ${slashed(near.length > 0 ? near : known.commands)}`;
}

function faultyOption(reading) {
  const { command, given, open, option, typed, rest } = reading;
  if (option) {
    const fault = typed ? `“${firstWord(typed)}” is no ${option.name}.` : `“${option.name}:” needs a value.`;
    return `${fault} ${option.name} can be ${values(option).map(({ name }) => name).join(", ") || "any text"}.`;
  }
  const word = firstWord(rest);
  const [, name, value] = rest.match(/^([^ :=]*)[ :=]*(.*)$/);
  if (given.some((each) => each.name === fold(name))) return `“${word}” gives ${fold(name)} a second time. Try ${written(reading)}`;
  const fault = `/${command.name} has no option “${word}”.`;
  for (const each of open) {
    const meant = leading(rest, values(each)) ?? leading(value, values(each));
    if (meant) return `${fault} Try ${written(reading, form(each, meant))}`;
  }
  const named = open.filter((each) => each.name === fold(name));
  return `${fault} Try ${written(reading, ...(named.length > 0 ? named : open).map((each) => form(each)))}`;
}

// completions lists the ways to go on from a line, each with the whole line that it makes.
export function completions(line) {
  const reading = read(line);
  const { command, given, open, option, typed, rest } = reading;
  if (!command || !rest && given.length === 0 && !line.endsWith(" ")) {
    return known.commands.filter(({ name }) => begins(name, command?.name ?? rest))
      .map(({ name, description }) => ({ label: `/${name}`, description, line: `/${name} ` }));
  }
  // The last word may be a whole value and also the start of another, as "Sam" is of "Samuel".
  if (!rest && !line.endsWith(" ")) {
    const last = given.pop();
    const [name, start] = last.typed.split(/:(.*)/);
    return offers(reading, command.options.find((each) => each.name === name), start);
  }
  if (option) return offers(reading, option, typed);
  return open.flatMap((each) => offers(reading, each, begins(each.name, rest) ? "" : rest));
}

// offers completes an option with each of its values that has a given start.
function offers(reading, option, start) {
  const { name, description } = option;
  const allowed = values(option);
  if (allowed.length === 0 && !start) return [{ label: `${name}:`, description, line: written(reading, `${name}:`) }];
  return allowed.filter((value) => begins(value.name, start.replace(/^@/, "")) || begins(value.name, start))
    .map((value) => ({ label: form(option, value), description, line: written(reading, form(option, value), "") }));
}
