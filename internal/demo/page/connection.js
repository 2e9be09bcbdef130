// The tab's socket to the channel. It reconnects as the same person.

const outcomes = new Map();
let socket;
let lastRef = 0;

export function connect(handlers) {
  socket = new WebSocket(`ws://${location.host}/socket?person=${sessionStorage.person ?? ""}`);
  socket.onmessage = ({ data }) => {
    const [[kind, body]] = Object.entries(JSON.parse(data));
    if (kind === "hello") sessionStorage.person = body.you.number;
    if (kind === "outcome") settle(body.ref, body.answered);
    else handlers[kind](body);
  };
  socket.onclose = () => {
    for (const ref of outcomes.keys()) settle(ref, false);
    handlers.closed();
    setTimeout(() => connect(handlers), 1000);
  };
}

function settle(ref, answered) {
  outcomes.get(ref)?.(answered);
  outcomes.delete(ref);
}

export function tell(request) {
  const open = socket.readyState === WebSocket.OPEN;
  if (open) socket.send(JSON.stringify(request));
  return open;
}

// interact sends a command or a press, and resolves to whether it was answered in time.
export function interact(request) {
  const ref = ++lastRef;
  return new Promise((resolve) => (tell({ ...request, ref }) ? outcomes.set(ref, resolve) : resolve(false)));
}
