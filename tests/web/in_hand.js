// What a person has in hand, found from the page itself: fields, choices, folds, scrolling and the caret.
// It runs in every tab. One that is named "copy" leaves no trace: it writes to its own storage, and
// its commands are refused before they reach the room.

(() => {
  /** The messages that say that something is on its way. */
  const WAITS = globalThis.waits.map((pattern) => new RegExp(pattern));
  const REFUSAL = { error: "not_now", message: "The room says no.", details: {} };
  const PANELS = ".back-closes:not([hidden])";
  const isCopy = window.name.startsWith("copy");
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const top = () => all("dialog[open]").at(-1) ?? document.body;
  const isShown = (each) => each.checkVisibility();
  const nameOf = (each) =>
    each.ariaLabel ?? (each.labels?.[0] ?? each.querySelector("summary") ?? each).textContent;
  const gist = (name) => name.split(/[,:]/)[0];
  const titleOf = (layer) => (layer.open ? layer.querySelector("h2").textContent : "");
  const waitsIn = (layer) => {
    const said = all("p, small", layer).filter(isShown);
    return WAITS.filter((wait) => said.some((each) => wait.test(each.textContent)));
  };
  const buttons = () => all("button", top()).filter(isShown);
  // Until the page has nothing queued. Not a frame, of which a tab behind others gets few.
  const tick = () => new Promise((done) => requestIdleCallback(done, { timeout: 50 }));
  const page = { states: 0, asking: 0, refused: 0, refusing: false };

  async function eventually(condition, what) {
    for (const end = Date.now() + 30_000; !condition(); await tick()) {
      if (Date.now() > end) throw new Error(`${titleOf(top())}: ${what}`);
    }
    return condition();
  }

  function load(module) {
    return import(new URL(`../../${module}`, all("script[src$='/room.js']")[0].src));
  }

  async function loadAll(modules, parts) {
    const { part } = await load("net/parts.js");
    await Promise.all([...modules.map(load), ...parts.map((each) => part(each))]);
  }

  async function settle() {
    for (let calm = 0; calm < 3; calm = page.asking ? 0 : calm + 1) await tick();
  }

  /** The page isn't at rest until this has ended. */
  function awaited(work) {
    page.asking++;
    return work.finally(() => page.asking--);
  }
  const heard = (target, ...types) =>
    new Promise((done) => types.map((type) => target.addEventListener(type, done)));
  const isInTheBackground = (request) => request?.includes('"background":true');

  /** What a copy hears in the room's place. */
  function answerTo({ type, id }) {
    if (type !== "prefer" && !(type === "say" && top().matches(".lesson"))) page.refused++; // sent unasked
    const answer = type === "prefer" ? { type: "done", id } : { type: "refused", id, ...REFUSAL };
    return JSON.stringify(answer);
  }

  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      page.socket = this;
      page.cut = () => this.onclose();
      this.addEventListener("message", ({ data }) => {
        const { type, id } = JSON.parse(data);
        if (type === "state") page.states++;
        if (id) this.answered = id;
      });
    }

    /** A stale command is answered after all the news that went before it. */
    catchUp() {
      const id = `late${crypto.getRandomValues(new Uint32Array(1))}`;
      super.send(JSON.stringify({ type: "next", hand: 0, id }));
      return eventually(() => this.answered === id || this.readyState > 1, "no answer");
    }

    send(text) {
      const command = JSON.parse(text);
      if (!isCopy || command.type === "pong") return super.send(text);
      const data = answerTo(command);
      queueMicrotask(() => this.onmessage?.({ data }));
    }
  };

  /** On the static site, a copy opens its lines to the Python of the tour's own tab. */
  class BorrowedWorker {
    #lines = new Set();
    #answers = new Map();

    #hear = ({ data }) => {
      if (data === "alive" || this.#lines.has(data.line)) this.onmessage?.({ data });
      const { type, id } = this.#lines.has(data.line) ? JSON.parse(data.text) : {};
      if (type === "state") page.states++;
      this.#answers.get(id)?.();
    };

    postMessage(message) {
      if (!Array.isArray(message)) {
        page.cut = () => this.onerror();
        opener.worker.addEventListener("message", this.#hear);
        return queueMicrotask(() => this.onmessage({ data: "ready" }));
      }
      const [call, line, text] = message;
      const sent = call === "hear" ? JSON.parse(text) : {};
      const isAwaited = sent.type === "ask" && !isInTheBackground(text);
      this.#lines.add(line);
      if (isAwaited ? page.refusing : sent.id && sent.type !== "ask") {
        const data = { line, text: answerTo(sent) };
        return queueMicrotask(() => this.#hear({ data }));
      }
      if (isAwaited) awaited(new Promise((done) => this.#answers.set(sent.id, done)));
      opener.worker.postMessage(message);
    }

    terminate() {
      for (const line of this.#lines) opener.worker.postMessage(["close", line]);
      for (const answered of this.#answers.values()) answered();
    }
  }

  if (isCopy) {
    if (!sessionStorage.copied) Object.assign(sessionStorage, localStorage, { copied: "yes" });
    Object.defineProperty(globalThis, "localStorage", { value: sessionStorage });
    for (const write of ["put", "delete", "clear"]) IDBObjectStore.prototype[write] = () => {};
    BroadcastChannel.prototype.postMessage = HTMLAnchorElement.prototype.click = () => {};
    addEventListener("click", (e) => e.target.type === "file" && e.preventDefault(), true);
    globalThis.Worker = BorrowedWorker;
    // A timer's bar would have every copy drawn anew in each frame.
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
      const animation = animate.apply(this, given);
      animation.finish();
      return animation;
    };

    const [ask, { transaction }, { readAsDataURL }] = [
      fetch,
      IDBDatabase.prototype,
      FileReader.prototype,
    ];
    const whole = async (response) => (await response.clone().blob()) && response;
    globalThis.fetch = async (url, options) => {
      if (isInTheBackground(options?.body)) return ask(url, options);
      if (!page.refusing || !String(url).includes("/api/")) {
        return awaited(ask(url, options).then(whole));
      }
      page.refused++;
      return new Response(JSON.stringify(REFUSAL), { status: 409 });
    };
    IDBDatabase.prototype.transaction = function (...given) {
      const begun = transaction.apply(this, given);
      awaited(heard(begun, "complete", "abort"));
      return begun;
    };
    FileReader.prototype.readAsDataURL = function (file) {
      awaited(heard(this, "loadend"));
      readAsDataURL.call(this, file);
    };
  }

  // Each sheet remembers the taps that led to it from the page, or from a screen with an address.
  // The results open by themselves, and a copy comes to them by their button.
  let taps = [];
  addEventListener(
    "click",
    ({ target }) => {
      const pressed = target.closest("button");
      if (pressed) taps = [...(top().dataset.address ? [] : (top().taps ?? [])), nameOf(pressed)];
    },
    true,
  );
  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    this.isResults = !top().open && this.querySelector(".champion");
    [this.taps, taps] = [this.isResults ? ["Results"] : taps, []];
    showModal.call(this);
  };

  function where() {
    const address = all("dialog[open][data-address]").at(-1)?.dataset.address;
    const way = top().dataset.address ? [] : (top().taps ?? []);
    const looks = !top().open && all(".turn").length > 0;
    return { address, taps: way, looks, isResults: Boolean(top().isResults) };
  }

  async function closeDownTo(layer) {
    await eventually(() => {
      if (top() !== layer) top().close();
      else if (!layer.open) all(PANELS)[0]?.dispatchEvent(new Event("cancel"));
      const left = all(`dialog[open], ${PANELS}`).length;
      const isInStep = (history.state?.trail.length ?? 0) === left;
      return top() === layer && !all("dialog:not([open])").length && isInStep;
    }, "not closed");
  }

  async function goTo(place) {
    const { address, taps: way } = place;
    await eventually(() => all("main").length, "no page");
    await closeDownTo(document.body);
    if (address) await (await load("ui/addresses.js")).go(address);
    for (const name of way) {
      const [before, find] = [
        all("dialog"),
        () => buttons().find((e) => gist(nameOf(e)) === gist(name)),
      ];
      (await eventually(find, `no button ${name}`)).click();
      await eventually(() => all("dialog").some((e) => !before.includes(e)), `${name} is dead`);
    }
    await arrive(place);
  }

  /** The screen has opened, and all that it was waiting for has come. */
  async function arrive({ address, looks }) {
    await eventually(() => !address || all("dialog[data-address]")[0], `no ${address}`);
    if (looks) await uncover();
    await filled();
  }

  async function filled() {
    await settle();
    await eventually(() => !top().open || !waitsIn(top())[0], "it waits for ever");
  }

  async function uncover() {
    (await eventually(() => all(".curtain button, .turn")[0], "no turn")).click();
    await eventually(() => all(".turn").length, "no moves");
  }

  const FIELDS = "input:not([type=file], [readonly]), select, textarea, details, [aria-pressed]";
  const fields = () => all(FIELDS, top());
  const rangeOf = (each) => each.scrollHeight - each.clientHeight;
  const scrollers = () =>
    all("*", top()).filter(
      (e) => rangeOf(e) > 90 && /auto|scroll/.test(getComputedStyle(e).overflowY),
    );
  const isText = (each) => /^text/.test(each.type);

  function change(field) {
    if (field.matches("details")) field.open = true;
    else if (field.matches("[type=checkbox], [type=radio], button")) field.click();
    else {
      if (isText(field)) field.value += field.inputMode === "numeric" ? "1" : "Вера";
      else field.selectedIndex = (field.selectedIndex + 1) % field.length;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  /** A choice may bring fields of its own, so the others are changed both before and after it. */
  async function changeEverything() {
    const done = new Set();
    const groupOf = (each) => nameOf(each.closest("fieldset").firstChild);
    const next = () => {
      const left = fields().filter((each) => isShown(each) && !done.has(each));
      const cards = all(".deck [aria-pressed=false], .turn [aria-pressed=false]", top());
      return (
        left.find((each) => !each.matches("[type=radio], button")) ??
        (done.has("a card") ? null : cards.find(isShown)) ??
        left.find((e) => e.type === "radio" && !e.checked && !done.has(groupOf(e)))
      );
    };
    for (let field = next(); field; field = next()) {
      done.add(field.type === "radio" ? groupOf(field) : field.ariaPressed ? "a card" : field);
      change(field);
      if (field.matches(":not(form *, .fields *)")) await settle();
    }
    await filled();
  }

  async function takeHold() {
    top().dispatchEvent(new Event("wheel"));
    for (const each of all("details", top())) each.open = true;
    const typed = fields().findLast((each) => isText(each) && isShown(each));
    (typed ?? buttons().at(-1))?.focus({ preventScroll: true });
    typed?.setSelectionRange(1, 2);
    await filled();
    for (const each of scrollers()) {
      const scrolled = heard(each, "scroll");
      const before = each.scrollTop;
      each.scrollTop = rangeOf(each) / 3;
      if (each.scrollTop !== before && each.isConnected) await scrolled;
    }
    return held();
  }

  async function catchUp() {
    if (page.socket?.readyState === 1) await page.socket.catchUp();
  }

  async function held() {
    await catchUp();
    await settle();
    const stateOf = (e) =>
      e.ariaPressed ?? e.open ?? (/checkbox|radio/.test(e.type) ? e.checked : e.value);
    const told = (each) => `${nameOf(each).slice(0, 30)}: ${stateOf(each)}`;
    const focused = document.activeElement;
    return {
      title: titleOf(top()),
      fields: fields()
        .filter((each) => !each.matches("details"))
        .map(told),
      hasDraft: fields().some((each) => !each.matches("details") && isShown(each)),
      folds: all("details[open]", top()).map(told),
      focus: [nameOf(focused).slice(0, 80), focused.selectionStart, focused.selectionEnd],
      controls: all("button, input, textarea", top()).map((each) => nameOf(each).slice(0, 80)),
      scrolls: Object.fromEntries(
        scrollers().map((each) => [
          each.classList[0] ?? each.localName,
          [Math.round(each.scrollTop), rangeOf(each)],
        ]),
      ),
    };
  }

  async function loseTheConnection() {
    const { states } = page;
    page.cut();
    testClock.skip(300);
    await eventually(() => page.states > states, "no new connection");
  }

  async function passMidnight() {
    testClock.setDate(Date.now() + 86_400_000);
    for (const name of ["progress-made", "hands-changed", "tables-changed"]) {
      dispatchEvent(new Event(name)); // as the date does, and as another tab's work does
    }
    await settle();
  }

  // A toast may have gone again by the time that a slow machine looks.
  const watcher = new MutationObserver(() => {
    page.told ||= page.refused > 0 && document.body.textContent.includes(REFUSAL.message);
  });
  const met = new Set();
  const pressable = () => buttons().filter((e) => !e.disabled && !e.querySelector("[lang]"));
  const LISTS = ".deck, .hand-rows, .move-list, .card-picker, .reactions, .themes, .hill, .prose";
  const kindOf = (each) =>
    each.closest(`${LISTS}, .lesson-list ul, .past-days .row`)?.className ??
    (each.matches(".choice:has(.portrait), .next")
      ? each.className
      : gist(nameOf(each)).replace(/\d+/g, "") + (each.form ? titleOf(top()) : each.classList[0]));

  /** Work in the background tries again by itself, which mustn't be blamed on the next button. */
  async function letRetriesThrough() {
    const { reviewing } = await load("progress/reviewing.js");
    await eventually(() => !reviewing.fault || testClock.skip(16_000), "the retries don't end");
    await settle();
  }

  /** Presses each button that it hasn't met, while the room refuses all. Gives those that asked it, and the faults. */
  async function pressAll(place, kinds) {
    const isNew = (each) => !met.has(kindOf(each));
    const [asked, faults] = [[], []];
    const must = (...given) => eventually(...given).catch((error) => faults.push(error.message));
    if (kinds.every((each) => met.has(each))) return [asked, faults];
    watcher.observe(document, { childList: true, subtree: true });
    Object.assign(sessionStorage, opener.sessionStorage); // a record, or a line that is being tried
    await catchUp();
    await goTo(place);
    while (pressable().some(isNew)) {
      const [layer, pressed] = [top(), pressable().find(isNew)];
      met.add(kindOf(pressed));
      const [name, address] = [nameOf(pressed), location.hash];
      const press = async () => {
        for (const each of all(".toast")) each.remove();
        Object.assign(page, { refused: 0, refusing: true, told: false });
        const before = waitsIn(document.body);
        const lingers = () => waitsIn(document.body).find((each) => !before.includes(each));
        pressed.click();
        await settle();
        if (top() !== layer) top().querySelector(".question .row .primary")?.click();
        testClock.skip(250); // past a pause for the next tap
        await settle();
        await must(() => !lingers(), `${name} leaves up ${lingers()}`);
        await settle();
        page.refusing = false;
        return page.refused;
      };
      if (await press()) {
        asked.push(name);
        await must(() => page.told, `${name} fails in silence`);
        await must(() => !pressed.disabled, `${name} stays disabled`);
        const isStillThere = isShown(pressed) && top() === layer && !pressed.ariaExpanded;
        if (isStillThere && !(await press())) faults.push(`${name} works only once`);
        await letRetriesThrough();
      }
      if (top() !== layer && (layer.open || layer === document.body)) await closeDownTo(layer);
      if (top() !== layer || location.hash !== address) await goTo(place);
    }
    return [asked, faults];
  }

  /** Whether there is anything to lose here, as a text that is the same for the same things. */
  function kindOfPlace() {
    // A tick on the table itself is a command, and not a draft.
    const drafted = fields().filter((e) => isShown(e) && (top().open || e.type !== "checkbox"));
    const things = [...drafted, ...(top().open ? scrollers() : [])];
    const sorts = things.map((each) =>
      each.closest(".turn") ? `turn ${each.type}` : (each.type ?? each.className),
    );
    const name = where().address?.split("=")[0] ?? titleOf(top());
    return things.length ? [name, ...new Set(sorts.sort())].join() : "";
  }

  const survey = () => [where(), pressable().map(kindOf), kindOfPlace()];

  globalThis.inHand = {
    ...{ where, goTo, arrive, uncover, survey, changeEverything, takeHold, held },
    ...{ loseTheConnection, passMidnight, loadAll, pressAll },
  };
})();
