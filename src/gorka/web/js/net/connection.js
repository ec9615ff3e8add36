// A connection to a room, over any transport. It opens itself again when it is lost or falls
// silent, and sends again whatever wasn't answered, which each message's id makes safe.

import { Refused } from "../text/refused.js";

const LONGEST_PAUSE = 2500;
const PASSING = ["storage_failed", "too_fast", "too_slow", "too_many_requests"];

/** Not crypto.randomUUID, which a page on plain http doesn't get. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

export class Connection {
  /** @type {Wire | null} */
  #wire = null;
  /** @type {Map<string | null, Unanswered>} */
  #unanswered = new Map();
  #timer = 0;
  #failures = 0;
  #waitingSince = 0;
  #isOpen = false;
  #ended = false;

  /** @param {Transport} transport @param {OnMessage} [onMessage] @param {OnLoss} [onLoss] */
  constructor(transport, onMessage, onLoss) {
    this.transport = transport;
    this.onMessage = onMessage;
    this.onLoss = onLoss;
    // Timers stand still while a phone is locked, so on waking the wire may be long dead.
    const wake = () => {
      if (document.hidden || this.#ended) return;
      if (this.#wire && Date.now() - this.#waitingSince > transport.silence) this.#onSilence();
      if (!this.#wire) this.#open();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    this.#open();
  }

  /** Settles when the room has answered. @param {object} message @returns {Promise<any>} */
  send(message) {
    const id = Reflect.get(message, "id") ?? newId();
    return new Promise((resolve, reject) => {
      const waiting = { text: JSON.stringify({ ...message, id }), tries: 0, resolve, reject };
      this.#unanswered.set(id, waiting);
      if (this.#isOpen) this.#try(id, waiting);
    });
  }

  /** For good. @param {Omit<Refusal, "cause">} why */
  end(why) {
    this.#ended = true;
    this.#lose();
    clearTimeout(this.#timer);
    for (const id of this.#unanswered.keys()) this.#answered(id)?.reject(new Refused(why));
  }

  /** @param {string | null} id @param {Unanswered} waiting */
  #try(id, waiting) {
    const error = this.transport.givesUp?.(waiting.tries++);
    if (error) this.#answered(id)?.reject(error);
    else this.#wire?.send(waiting.text);
  }

  /** @param {string | null} id */
  #answered(id) {
    const waiting = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    return waiting;
  }

  #open() {
    const wire = this.transport.open();
    this.#wire = wire;
    this.#expectNews();
    wire.onopen = () => {
      this.#isOpen = true;
      for (const [id, waiting] of this.#unanswered) this.#try(id, waiting);
    };
    wire.onmessage = (event) => this.#hear(JSON.parse(event.data));
    wire.onclose = () => this.#lose();
  }

  /** @param {Message} message */
  #hear(message) {
    this.#expectNews();
    if (message.type === "ping") return this.#wire?.send('{"type":"pong"}');
    if (message.type === "fatal") {
      if (PASSING.includes(message.error)) return this.#lose(message.message);
      this.end(message);
    }
    this.#failures = 0;
    if (message.type === "done") this.#answered(message.id)?.resolve(Object(message).answer);
    else if (message.type === "refused") this.#answered(message.id)?.reject(new Refused(message));
    else this.onMessage?.(message);
  }

  #expectNews() {
    this.#waitingSince = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#onSilence(), this.transport.silence);
  }

  #onSilence() {
    if (this.#wire?.isWorthWaitingFor?.()) this.#expectNews();
    else this.#lose();
  }

  /** @param {string} [why] */
  #lose(why) {
    if (!this.#wire) return;
    clearTimeout(this.#timer);
    this.#wire.onopen = this.#wire.onmessage = this.#wire.onclose = null;
    this.#wire.close();
    [this.#wire, this.#isOpen] = [null, false];
    if (this.#ended) return;
    this.onLoss?.(why);
    const pause = Math.min(200 * 2 ** this.#failures++, LONGEST_PAUSE);
    this.#timer = setTimeout(() => this.#open(), pause * (0.75 + Math.random() / 2));
  }
}
