// The guest's side: the way to the host's phone, over whichever channel has proved to lead there.

import { language } from "../../text/words.js";
import { newId } from "../connection.js";
import { Channel, parsed } from "./channel.js";
import { isHost } from "./keys.js";
import { Meeting } from "./meeting.js";

const LARGEST = 2 ** 23;
/** All in ms. The host pings every second. */
const [QUIET, SILENCE, SEARCHING, TO_CONNECT, FORGET] = [2000, 4000, 6000, 4500, 90_000];

export class HostPhone {
  /** What the host calls the table, and the version of his site. */
  host = { table: "", app: "" };
  /** @type {Channel | undefined} */
  #channel;
  /** One that came while the other was still good. @type {Channel | undefined} */
  #spare;
  /** @type {Map<string, GuestWire>} */
  #wires = new Map();
  #heardAt = 0;
  #since = Date.now();
  /** When the host has answered through a relay, since he was last reached. @type {number[]} */
  #met = [];
  #pin;
  #seat;

  /** @param {string} pin @param {string} secret the link's @param {string} seat this guest's own secret */
  constructor(pin, secret, seat) {
    this.#pin = pin;
    this.#seat = seat;
    /** @param {RTCPeerConnection} peer */
    const meet = (peer) => {
      this.#met.push(Date.now());
      this.try(peer);
    };
    this.meeting = new Meeting(secret, false, meet, () => this.#isHeardWithin(SILENCE));
  }

  /** Settles if it turns out to be the host's. @param {RTCPeerConnection} peer one that has yet to connect */
  try(peer) {
    const channel = new Channel(peer, LARGEST);
    return new Promise((resolve) => {
      channel.onframe = async (_, __, text) => {
        channel.onframe = () => {};
        const said = parsed(text);
        if (!(await isHost(said, this.#pin, peer))) return channel.close();
        this.host = { table: String(said.table), app: String(said.app) };
        this.#adopt(channel);
        resolve(null);
      };
    });
  }

  /** @param {"table" | "requests"} carries @returns {Transport} */
  transport(carries) {
    const opening = JSON.stringify({ carries, secret: this.#seat, language });
    const open = () => {
      if (this.#spare?.isClosed === false && !this.#isHeardWithin(QUIET)) this.#use(this.#spare);
      const wire = new GuestWire(opening, this.#wires);
      wire.knock(this.#channel);
      return wire;
    };
    return { open, silence: SILENCE };
  }

  /** Why he isn't being heard. One failed try may mean only that he left in the middle of it. */
  get trouble() {
    const now = Date.now();
    this.#met = this.#met.filter((at) => now - at < FORGET);
    if (now - this.#met[1] > TO_CONNECT) return "no_path";
    if (!this.meeting.hasRelays && !this.#channel) return "codes_only";
    const isEarly = now - (this.#heardAt ? this.#heardAt + SILENCE : this.#since) < SEARCHING;
    if (isEarly) return this.#heardAt ? "waiting" : "searching";
    if (this.meeting.isAtARelay) return "waiting";
    return this.#channel ? "pair_again" : "no_relay";
  }

  /** @param {number} ms */
  #isHeardWithin(ms) {
    return Date.now() - this.#heardAt < ms && this.#channel?.isClosed === false;
  }

  /** @param {Channel} channel */
  #adopt(channel) {
    this.#spare?.close();
    this.#met = [];
    if (this.#isHeardWithin(QUIET)) this.#spare = channel;
    else this.#use(channel);
  }

  /** @param {Channel} channel */
  #use(channel) {
    const old = this.#channel;
    [this.#channel, this.#spare, this.#heardAt] = [channel, undefined, Date.now()];
    if (old) old.onclose = () => {};
    old?.close();
    channel.onframe = (kind, name, text) => {
      [this.#heardAt, this.#met] = [Date.now(), []];
      this.#wires.get(name)?.hear(kind, text);
    };
    channel.onclose = () => this.#rewire(undefined);
    this.#rewire(channel);
  }

  /** @param {Channel | undefined} channel */
  #rewire(channel) {
    for (const wire of [...this.#wires.values()]) wire.knock(channel);
  }
}

/** It waits for as long as it takes the host to open it. @implements {Wire} */
class GuestWire {
  #name = newId();
  #isOpen = false;
  /** @type {Channel | undefined} */
  #channel;
  #opening;
  #wires;
  /** @type {Wire["onopen"]} */
  onopen = null;
  /** @type {Wire["onmessage"]} */
  onmessage = null;
  /** @type {Wire["onclose"]} */
  onclose = null;

  /** @param {string} opening @param {Map<string, GuestWire>} wires */
  constructor(opening, wires) {
    this.#opening = opening;
    this.#wires = wires.set(this.#name, this);
  }

  /** Ask to be opened on this channel. One that was open on another is lost. @param {Channel | undefined} channel */
  knock(channel) {
    if (this.#isOpen) return this.hear("close", "");
    this.#channel = channel;
    channel?.send("open", this.#name, this.#opening);
  }

  /** @param {string} kind @param {string} data */
  hear(kind, data) {
    this.#isOpen ||= kind === "open";
    if (kind === "open") this.onopen?.(new Event("open"));
    else if (kind === "close") this.onclose?.(new CloseEvent("close"));
    else this.onmessage?.(new MessageEvent("message", { data }));
  }

  /** @param {string} text */
  send(text) {
    this.#channel?.send("hear", this.#name, text);
  }

  close() {
    this.#wires.delete(this.#name);
    this.#channel?.send("close", this.#name);
  }

  isWorthWaitingFor() {
    return !this.#isOpen;
  }
}
