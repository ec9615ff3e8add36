// The page's end of a worker, which is a transport for any number of lines. A worker that dies is
// started again, and each line's connection then does what it would after any loss.

import { refusal } from "../../text/refused.js";
import { capital, language, t } from "../../text/words.js";
import { Connection, newId } from "../connection.js";
import { startWorker } from "./site.js";

const SILENCE = 2000; // the worker speaks every second
/** In silences, not seconds, since no timer runs while a phone is locked. */
const PATIENCE = { usual: 4, long: 30 };
/** Any other request, like starting, may keep a slow phone from speaking. */
export const QUICK = ["new_table", "look"];
/** A message that so many workers have died over may be what kills them. */
const MOST_TRIES = 3;

/**
 * `prepare` says whether Python's files are in the offline copy, and `onFault` when to try again.
 * @typedef {{name: string, prepare(): Promise<boolean | StartFault>, onShare(share: number | null): void, onFault(fault: StartFault): Promise<unknown>}} Launcher
 */

export class Engine {
  /** @type {Map<string, Line>} */
  lines = new Map();
  /** The requests that wait for an answer. @type {Set<{name: string}>} */
  asked = new Set();
  /** @type {Worker | undefined} */
  worker;
  isReady = false;
  #isStarted = false;
  /** It doubles each time that it runs out, so that a very slow phone gets there in the end. */
  #longPatience = PATIENCE.long;
  #onReady = () => {};
  /** @type {Promise<void>} */
  whenReady = new Promise((resolve) => (this.#onReady = resolve));
  #launcher;

  /** @param {Launcher} launcher */
  constructor(launcher) {
    this.#launcher = launcher;
  }

  /** The first line does this too. */
  start() {
    if (this.#isStarted || document.querySelector(".too_old")) return;
    this.#isStarted = true;
    this.#launch();
    new Connection(this.transport("requests")); // it notices a death while nothing is being asked
  }

  /** browser/worker.py says what an opening holds. @param {object} opening */
  open(opening) {
    this.start();
    return new Line(this, opening);
  }

  /** Lines of the device's owner. @param {"table" | "requests" | "device"} carries @param {string} [table] @returns {Transport} */
  transport(carries, table) {
    return {
      silence: SILENCE,
      open: () => this.open({ who: "owner", language, carries, table }),
      givesUp: (tries) => (tries < MOST_TRIES ? undefined : refused("room_fault")),
    };
  }

  /** A function that asks down a line of its own. @param {"requests" | "device"} carries */
  asking(carries) {
    /** @type {Connection | undefined} */
    let connection;
    return (/** @type {string} */ name, /** @type {object} */ fields) => {
      const request = { type: "ask", name, fields };
      this.asked.add(request);
      connection ??= new Connection(this.transport(carries));
      return connection.send(request).finally(() => this.asked.delete(request));
    };
  }

  /** If not, it is replaced. @param {number} silences in a row */
  mayBeWorking(silences) {
    const isAskedMuch = [...this.asked].some(({ name }) => !QUICK.includes(name));
    const isAskedByGuests = [...this.lines.values()].some(({ isAGuestsRequests: is }) => is);
    const slow = !this.isReady || isAskedMuch || isAskedByGuests;
    if (silences < (slow ? this.#longPatience : PATIENCE.usual)) return true;
    if (slow) this.#longPatience *= 2;
    this.#launch();
    return false;
  }

  async #launch() {
    this.#stop();
    const isKept = await this.#launcher.prepare();
    if (typeof isKept === "string") return this.#fail(isKept);
    this.#launcher.onShare(null);
    this.worker = startWorker(isKept, this.#launcher.name);
    this.worker.onmessage = ({ data }) =>
      data.line ? this.lines.get(data.line)?.hear(data.text) : this.#hear(data);
    this.worker.onerror = () =>
      this.isReady ? this.#launch() : this.#fail(isKept ? "not_started" : "download_broke");
  }

  #stop() {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    [this.worker, this.isReady] = [undefined, false];
    for (const line of [...this.lines.values()]) line.onclose?.(new CloseEvent("close"));
  }

  /** @param {StartFault} fault @returns {Promise<void>} */
  async #fail(fault) {
    this.#stop();
    await this.#launcher.onFault(fault);
    this.#launcher.onShare(null);
    this.#launch();
  }

  /** What the worker says of itself. @param {"alive" | "ready" | {fault: StartFault} | {share: number | null}} news */
  #hear(news) {
    if (news === "alive") {
      for (const line of this.lines.values()) line.hear('{"type":"ping"}');
    } else if (news === "ready") {
      this.isReady = true;
      this.#onReady();
      this.#launcher.onShare(1);
      for (const line of this.lines.values()) line.open();
    } else if ("share" in news) {
      this.#launcher.onShare(news.share && Math.min(news.share, 0.99));
    } else {
      this.#fail(news.fault);
    }
  }
}

/** @param {string} code */
export function refused(code) {
  return refusal(code, capital(t(`error.${code}`)));
}

/** It opens once Python is ready. @implements {Wire} */
class Line {
  #name = newId();
  #silences = 0;
  #engine;
  #opening;
  /** @type {Wire["onopen"]} */
  onopen = null;
  /** @type {Wire["onmessage"]} */
  onmessage = null;
  /** @type {Wire["onclose"]} */
  onclose = null;

  /** @param {Engine} engine @param {{who?: string, carries?: string}} opening */
  constructor(engine, opening) {
    this.#engine = engine;
    this.#opening = JSON.stringify(opening);
    this.isAGuestsRequests = opening.who === "guest" && opening.carries === "requests";
    engine.lines.set(this.#name, this);
    if (engine.isReady) queueMicrotask(() => engine.isReady && this.open());
  }

  open() {
    this.#post("open", this.#opening);
    this.onopen?.(new Event("open"));
  }

  /** @param {string} text */
  send(text) {
    this.#post("hear", text);
  }

  close() {
    this.#engine.lines.delete(this.#name);
    this.#post("close");
  }

  /** @param {string} data */
  hear(data) {
    this.#silences = 0;
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  /** A silent line means a silent worker, so giving it up takes a new one. */
  isWorthWaitingFor() {
    this.#silences = this.#engine.worker && !document.hidden ? this.#silences + 1 : 0;
    return this.#engine.mayBeWorking(this.#silences);
  }

  /** @param {string} call @param {...string} more */
  #post(call, ...more) {
    if (this.#engine.isReady) this.#engine.worker?.postMessage([call, this.#name, ...more]);
  }
}
