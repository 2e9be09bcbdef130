// What is in view. Only the player's own acts move it, except that it keeps to the channel's end while their board is out of sight.

import { yourBoard } from "./boards.js";

export const scroller = document.getElementById("scroller");
const back = document.getElementById("back");
const newer = document.getElementById("newer");
let hasNews = false; // below the view
let watched; // the player's board, if it was in sight after the last scroll or change
let settledSize; // a new size scrolls by itself, which must not lose the watched board
let act = {}; // what the player's last act has brought: a reply, a new board, or both

const atEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
const size = () => `${scroller.offsetWidth} ${scroller.offsetHeight}`;
const bodyOf = (message) => message.querySelector(".body");
const buttonsOf = (board) => board.querySelector(".rows").getBoundingClientRect();

// heightInView is how much of a message's text and buttons shows.
function heightInView(message) {
  const view = scroller.getBoundingClientRect();
  const { top, bottom } = bodyOf(message).getBoundingClientRect();
  return Math.min(bottom, view.bottom) - Math.max(top, view.top);
}

export const isInView = (message) => heightInView(message) > 0;

// boardInSight returns the player's board, unless some of it is cut off that need not be.
function boardInSight() {
  const slack = 8; // px
  const board = yourBoard();
  return board && heightInView(board) > Math.min(bodyOf(board).offsetHeight, scroller.clientHeight) - slack ? board : undefined;
}

// look offers the way back to the board, or else the way to new messages.
export function look() {
  const board = yourBoard();
  if (size() === settledSize) watched = boardInSight();
  if (atEnd()) hasNews = false;
  back.hidden = board === boardInSight();
  if (!back.hidden) back.firstChild.textContent = board.offsetTop < scroller.scrollTop ? "↑" : "↓";
  newer.hidden = !hasNews || !back.hidden;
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

// reveal scrolls as little as it can. Where there is too little room, texts and buttons come before headings.
export function reveal(...messages) {
  for (const part of [...messages, ...messages.map(bodyOf)]) part.scrollIntoView({ block: "nearest" });
  look();
}

function fitTogether(...messages) {
  const boxes = messages.map((message) => bodyOf(message).getBoundingClientRect());
  return Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top)) < scroller.clientHeight;
}

// beginAct returns the record of what a press or a command will bring.
export function beginAct() {
  act = {};
  return act;
}

// present shows the board and the reply if both fit. Otherwise it shows the reply, unless the act was to take a seat at that board.
export function present(brought) {
  Object.assign(act, brought);
  const board = yourBoard();
  const reply = act.reply?.isConnected ? act.reply : board;
  if (board && fitTogether(board, reply)) reveal(reply, board);
  else reveal(board && act.board === board ? board : reply);
}

// steadily makes a change to the messages. It keeps the board's buttons in their place, or else the view at the end.
export function steadily(change) {
  const board = boardInSight();
  const follows = atEnd() && !board;
  const before = board && { top: buttonsOf(board).top, height: board.offsetHeight };
  change();
  if (follows) {
    toEnd();
  } else if (board?.isConnected) {
    const moved = buttonsOf(board).top - before.top;
    if (moved !== 0) scrollTo(scroller.scrollTop + moved);
    if (board.offsetHeight !== before.height) reveal(board);
  }
  look();
}

// noteNews offers the way to a message that has come below the view.
export function noteNews() {
  hasNews = true;
  look();
}

export function turnPage(direction) {
  scroller.scrollBy(0, direction * scroller.clientHeight * 0.8);
}

back.addEventListener("click", () => reveal(yourBoard()));
newer.addEventListener("click", toEnd);
scroller.addEventListener("scroll", look);
new ResizeObserver(() => {
  settledSize = size();
  scroller.style.removeProperty("--reach");
  if (watched) reveal(watched);
  look();
}).observe(scroller);
