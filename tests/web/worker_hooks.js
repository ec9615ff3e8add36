// Lets a test listen to the static site's worker, kill it, and have it play by itself.

globalThis.pace = { bot: 0.01, hurried_bot: 0.01, dealing: 0, unseen_win: 600, showdown: 600 };

globalThis.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    globalThis[given[1]?.name === "answerer" ? "answerer" : "worker"] = this;
    this.addEventListener("message", ({ data }) => {
      if (data === "ready") globalThis.workerReady = true;
      if (!data.line || data.line !== this.tableLine) return;
      const message = JSON.parse(data.text);
      if (message.type !== "state") return;
      globalThis.state = message;
      globalThis.onState?.(message);
    });
  }

  postMessage(message) {
    if (!Array.isArray(message)) return super.postMessage({ ...message, pace });
    const [call, line, text] = message;
    const { who, carries } = call === "open" ? JSON.parse(text) : {};
    if (who === "owner" && carries === "table") this.tableLine = line;
    super.postMessage(message);
  }
};

/** A line beside the page's own. `heard` grows by its messages, and `send` gives the reply. */
globalThis.openLine = (opening) => {
  const [line, heard, waiting] = [crypto.randomUUID(), [], new Map()];
  worker.addEventListener("message", ({ data }) => {
    if (data.line !== line) return;
    heard.push(JSON.parse(data.text));
    waiting.get(heard.at(-1).id)?.(heard.at(-1));
  });
  worker.postMessage(["open", line, JSON.stringify({ language: "en", ...opening })]);
  const send = (message) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      waiting.set(id, resolve);
      worker.postMessage(["hear", line, JSON.stringify({ id, ...message })]);
    });
  return { heard, send };
};

/** Answer a state as a player would, but at once. */
globalThis.playOn = ({ table: { hand }, you }) => {
  const send = (command) =>
    worker.postMessage([
      "hear",
      worker.tableLine,
      JSON.stringify({ id: crypto.randomUUID(), ...command }),
    ]);
  if (you.legal) {
    const wanted =
      Math.random() < 0.5 ? ["ready", "call", "pass"] : ["ready", "call", "raise", "pass"];
    const verb = wanted.find((each) => each in you.legal) ?? "open 3 4";
    const action = verb === "raise" ? `raise ${you.legal.raise[0]}` : verb;
    send({ type: "move", hand: hand.number, turn: hand.turn, action });
  } else if (hand?.result && you.rebuy > 500) {
    send({ type: "rebuy" });
  } else if (hand?.result && !you.ready) {
    send({ type: "next", hand: hand.number });
  }
};

/** How long the worker took over a request, and its answer. */
globalThis.askWorker = async (name, fields) => {
  worker.asking ??= openLine({ who: "owner", carries: "requests" });
  const began = performance.now();
  const reply = await worker.asking.send({ type: "ask", name, fields });
  if (reply.type !== "done") throw new Error(JSON.stringify(reply));
  return [performance.now() - began, reply.answer];
};

/** All the rows of a store, as they are on the disk. */
globalThis.stored = (store) =>
  new Promise((resolve) => {
    indexedDB.open("gorka").onsuccess = ({ target: { result: database } }) => {
      database.transaction(store).objectStore(store).getAll().onsuccess = ({ target }) => {
        database.close();
        resolve(target.result);
      };
    };
  });
