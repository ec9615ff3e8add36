// Lets a test listen to the static site's worker, kill it, and have it play by itself.

globalThis.pace = { bot: 0.01, hurried_bot: 0.01, dealing: 0, unseen_win: 600, showdown: 600 };

globalThis.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    globalThis.worker = this;
    this.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "ready") globalThis.workerReady = true;
      if (message.type === "version") globalThis.obeyed = true;
      if (message.type !== "state") return;
      globalThis.state = message;
      globalThis.onState?.(message);
    });
  }

  postMessage(message) {
    super.postMessage(typeof message === "string" ? message : { ...message, pace });
  }
};

/** Answer a state as a player would, but at once. */
globalThis.playOn = ({ table: { hand }, you }) => {
  const send = (command) =>
    worker.postMessage(JSON.stringify({ id: `${Math.random()}`, ...command }));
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
globalThis.askWorker = (name, fields) =>
  new Promise((resolve, reject) => {
    const [id, began] = [`${Math.random()}`, performance.now()];
    worker.addEventListener("message", ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.id !== id) return;
      if (reply.type === "done") resolve([performance.now() - began, reply.answer]);
      else reject(new Error(data));
    });
    worker.postMessage(JSON.stringify({ type: "ask", id, name, fields }));
  });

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
