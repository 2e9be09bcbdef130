// The player's board is the newest game in play that they have a seat in. The channel says which that is.

let id = "";

export const nodeOf = (message) => document.getElementById(`m${message}`) ?? undefined;

export function setBoard(message) {
  id = message;
}

export const yourBoard = () => nodeOf(id);

// isAboutYourBoard tells whether a message came of a press on the board.
export const isAboutYourBoard = (node) => id !== "" && node.dataset.origin === id;
