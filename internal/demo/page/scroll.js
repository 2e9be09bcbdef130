// What is in view. The player's own acts move the view; others' messages never move a live board.

import { isLive, ownBoard } from "./boards.js";

const scroller = document.getElementById("scroller");
const newer = document.getElementById("newer");
let watched; // the player's board, if it was in view after the last scroll or change
let settledSize; // a new size scrolls by itself, which must not lose the watched board

const atEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
const size = () => `${scroller.offsetWidth} ${scroller.offsetHeight}`;
const buttonsOf = (board) => board.querySelector(".rows").getBoundingClientRect();

function boardInView() {
  const board = ownBoard();
  if (!board) return undefined;
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = board.querySelector(".body").getBoundingClientRect();
  return bottom > view.top && top < view.bottom ? board : undefined;
}

function look() {
  if (size() === settledSize) watched = boardInView();
  if (atEnd()) newer.hidden = true;
}

// scrollTo adds blank space below the messages if the position needs it.
function scrollTo(top) {
  scroller.style.setProperty("--reach", `${top + scroller.clientHeight}px`);
  scroller.scrollTop = top;
}

export function toEnd() {
  scroller.style.removeProperty("--reach");
  scroller.scrollTop = scroller.scrollHeight;
  look();
}

// reveal scrolls as little as it can. Where a message is too tall, its text and buttons come before its heading.
export function reveal(message) {
  for (const part of [message, message.querySelector(".body")]) part.scrollIntoView({ block: "nearest" });
  look();
}

// steadily makes a change to the messages. It keeps a live board's buttons in their place, or else follows the newest message.
export function steadily(change) {
  const board = boardInView();
  const follows = atEnd() && !(board && isLive(board));
  const before = board && { top: buttonsOf(board).top, height: board.offsetHeight };
  change();
  if (follows) {
    toEnd();
  } else if (board?.isConnected) {
    const moved = buttonsOf(board).top - before.top;
    if (moved !== 0) scrollTo(scroller.scrollTop + moved);
  }
  if (board?.isConnected && board.offsetHeight !== before.height) reveal(board);
  look();
}

// noteNewMessage offers the way to a message that has come below the view.
export function noteNewMessage() {
  newer.hidden = atEnd();
}

export function turnPage(direction) {
  scroller.scrollBy(0, direction * scroller.clientHeight * 0.8);
}

newer.addEventListener("click", toEnd);
scroller.addEventListener("scroll", look);
new ResizeObserver(() => {
  settledSize = size();
  scroller.style.removeProperty("--reach");
  if (watched) reveal(watched);
  look();
}).observe(scroller);
