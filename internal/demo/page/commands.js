// Reads and completes a typed command, such as "/name option:value". It knows only what the bot has registered.

export const BOOLEAN = 5;
export const USER = 6;

// A subcommand is listed as a command whose name has a space in it.
export const known = { commands: [], people: [], yourId: "", language: "en" };

// tidy undoes what keyboards differ in: wide letters and signs, and the kind and number of spaces.
const tidy = (text) => text.normalize("NFKC").replace(/\s+/g, " ");
export const begins = (text, start) => text.toLowerCase().startsWith(start.toLowerCase());

// values lists what can be typed for an option, with what is then sent. It is empty for free text.
export function values(option) {
  if (option.type === BOOLEAN) return [true, false].map((flag) => ({ name: `${flag}`, sent: { flag } }));
  if (option.type !== USER) return (option.choices ?? []).map(({ name, value }) => ({ name, sent: { text: value } }));
  const names = known.people.map(({ name }) => tidy(name));
  return names.map((name, i) => {
    const namesakes = names.slice(0, i).filter((other) => other === name).length;
    return { name: namesakes > 0 ? `${name}#${namesakes + 1}` : name, sent: { person: known.people[i].id } };
  });
}

// leading returns the item whose name is the text's first words: the longest, and in the same case if there is a choice.
function leading(text, items) {
  const exact = ({ name }) => Number(text.startsWith(name));
  return items.filter(({ name }) => begins(`${text} `, `${name} `))
    .sort((a, b) => b.name.length - a.name.length || exact(b) - exact(a))[0];
}

// read takes a line as far as it is right. "rest" is what is left, and "option" the one that it names, if any.
export function read(line) {
  let rest = tidy(line).replace(/^ ?\/? ?/, "");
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

// valueOf reads an option's value from the start of a text. A name runs up to the next option, so "Sam Lee" is not Sam.
export function valueOf(typed, option, open) {
  const allowed = values(option);
  const [text] = typed.split(new RegExp(` (?:${open.map(({ name }) => name).join("|")}):`, "i"));
  if (option.type === USER) {
    const person = leading(typed, [...allowed, ...allowed.map((each) => ({ ...each, name: `@${each.name}` }))]);
    return person?.name.length >= text.trimEnd().length ? person : undefined;
  }
  if (allowed.length > 0) return leading(typed, allowed);
  return text.trim() ? { name: text, sent: { text: text.trim() } } : undefined;
}

export const written = ({ command, given }, ...more) => [`/${command.name}`, ...given.map(({ typed }) => typed), ...more].join(" ");
const form = (option, value) => `${option.name}:${value.name}`;

// completions lists the ways to go on from a line, each with the whole line that it makes.
export function completions(line) {
  const reading = read(line);
  const { command, given, open, option, typed, rest } = reading;
  const midWord = /\S$/.test(line);
  if (!command || !rest && given.length === 0 && midWord) {
    return known.commands.filter(({ name }) => begins(name, command?.name ?? rest))
      .map(({ name, description }) => ({ label: `/${name}`, description, line: `/${name} ` }));
  }
  // The last word may be a whole value and also the start of another, as "Sam" is of "Samuel".
  if (!rest && midWord) {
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
