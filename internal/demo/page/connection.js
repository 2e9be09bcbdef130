// The tab's socket to the channel. It reconnects when the link is cut or hangs.

const PATIENCE = 3; // seconds for which a ping may go unanswered

const outcomes = new Map();
let socket;
let lastRef = 0;

// connect passes each event to the handler of its name. The handler "opened" gives the first request.
export function connect(handlers) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  let silence = 0;
  const watchdog = setInterval(() => {
    silence += 1;
    if (silence > PATIENCE) drop();
    else ask({});
  }, 1000);

  function drop() {
    clearInterval(watchdog);
    socket.onmessage = socket.onclose = null; // on a link that hangs, closing hangs too
    socket.close();
    for (const ref of outcomes.keys()) settle({ ref, done: false });
    handlers.closed();
    setTimeout(() => connect(handlers), 500);
  }

  socket.onopen = () => socket.send(JSON.stringify(handlers.opened()));
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    silence = 0;
    const [[kind, body]] = Object.entries(JSON.parse(data));
    if (kind === "outcome") settle(body);
    else handlers[kind](body);
  };
}

function settle(outcome) {
  outcomes.get(outcome.ref)?.(outcome);
  outcomes.delete(outcome.ref);
}

// ask sends a request, and resolves to its outcome: whether it was done, and the modal that answered it, if any.
export async function ask(request) {
  if (socket.readyState !== WebSocket.OPEN) return { done: false };
  lastRef += 1;
  socket.send(JSON.stringify({ ...request, ref: lastRef }));
  return new Promise((resolve) => outcomes.set(lastRef, resolve));
}
