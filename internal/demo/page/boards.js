// A board is a message with buttons. The player's own is the one that they last asked for or played on.

let own = []; // IDs, oldest first

export const nodeOf = (id) => document.getElementById(`m${id}`);

export function setBoards(ids) {
  own = ids;
}

export const isBoard = (node) => Boolean(node?.querySelector(".row button:not(.style-4)"));

export const ownBoard = () => own.map(nodeOf).findLast(isBoard);

export const isLive = (board) => board.classList.contains("is-live");
