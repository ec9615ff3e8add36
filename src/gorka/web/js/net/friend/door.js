// The host's side: guests come in here, and their lines are passed on to this device's room. All that
// a guest chooses is his secret and his language. browser/guests.py holds him to the room's limits.

import { t } from "../../text/words.js";
import { toast } from "../../ui/sheet.js";
import { guestLine } from "../here/engines.js";
import { SITE } from "../here/site.js";
import { Channel, parsed } from "./channel.js";
import { prove } from "./keys.js";
import { Meeting } from "./meeting.js";

/** All in ms. A guest answers each ping. */
const [BEAT, QUIET, GONE, NO_PATH] = [1000, 2500, 4000, 12_000];
const MOST_CHANNELS = 40;
/** Each costs the room a whole state. @type {[number, number]} */
const OPENINGS = [2, 20];
const PING = '{"type":"ping"}';
const PONG = '{"type":"pong"}';

export class Door {
  /** @type {Set<Guest>} */
  #guests = new Set();
  #timer = setInterval(() => this.#beat(), BEAT);
  #lastCame = 0;
  #hasWarned = false;

  /**
   * @param {string} table @param {Hosted} invitation @param {() => void} onGuest
   * @param {() => boolean} isInPlay
   */
  constructor(table, invitation, onGuest, isInPlay) {
    this.onGuest = onGuest;
    // Some phones keep a locked page running. Guests wait for it all the same, but may gather meanwhile.
    this.isHostAway = () => document.hidden && isInPlay();
    document.addEventListener("visibilitychange", () => this.#beat());
    this.table = table;
    this.invitation = invitation;
    const isHeard = () => [...this.#guests].some(({ heardAt }) => Date.now() - heardAt < QUIET);
    this.meeting = new Meeting(invitation.secret, true, (peer) => this.#meet(peer), isHeard);
  }

  /** @param {RTCPeerConnection} peer one that has yet to connect */
  admit(peer) {
    const channel = new Channel(peer, 2 * SITE.limits.message, true);
    const guest = new Guest(channel, this.table, this.isHostAway);
    this.#guests.add(guest);
    if (this.#guests.size > MOST_CHANNELS) {
      const latest = (/** @type {Guest} */ each) => each.heardAt || each.cameAt;
      [...this.#guests].sort((a, b) => latest(a) - latest(b))[0].channel.close();
    }
    channel.opened.then(async () => {
      this.#lastCame = Date.now();
      this.onGuest();
      const proof = await prove(this.invitation.key, peer);
      channel.send("host", "", JSON.stringify({ ...proof, table: this.table, app: SITE.app }));
    });
    return channel;
  }

  close() {
    clearInterval(this.#timer);
    this.meeting.close();
    for (const { channel } of this.#guests) channel.close();
  }

  /** @param {RTCPeerConnection} peer */
  #meet(peer) {
    this.admit(peer);
    const met = Date.now();
    setTimeout(() => {
      if (this.#lastCame >= met || this.#hasWarned) return;
      this.#hasWarned = true;
      toast(t("friends.no_path_to_guest"));
    }, NO_PATH);
  }

  #beat() {
    for (const guest of this.#guests) {
      guest.beat();
      if (guest.channel.isClosed) this.#guests.delete(guest);
    }
  }
}

/** One channel, with at most a line for the table and a line for requests. */
class Guest {
  heardAt = 0;
  cameAt = Date.now();
  /** Lines that open when the host is back. @type {Map<string, () => void>} */
  #held = new Map();
  /** A channel is one person, or each new secret would bring a new allowance. @type {unknown} */
  #secret;
  /** @type {Map<string, {name: string, wire: Wire, heardAt: number}>} */
  #lines = new Map();
  #table;

  /** @param {Channel} channel @param {string} table @param {() => boolean} isHostAway */
  constructor(channel, table, isHostAway) {
    this.channel = channel;
    this.isHostAway = isHostAway;
    this.#table = table;
    channel.admits = allowance(SITE.limits.frames);
    channel.onclose = () => this.#dropDeadLines();
    const mayOpen = allowance(OPENINGS);
    channel.onframe = (kind, name, text) => {
      this.heardAt = Date.now();
      if (kind === "open") return mayOpen() ? this.#ask(name, parsed(text) ?? {}) : channel.close();
      const [carries, line] = [...this.#lines].find(([, each]) => each.name === name) ?? [];
      if (!carries || !line) return;
      line.heardAt = this.heardAt;
      if (kind === "close") this.#drop(carries);
      else if (text !== PONG) line.wire.send(text);
    };
  }

  /** The pings are the page's own, since a worker is silent while a bot thinks. */
  beat() {
    if (this.isHostAway()) {
      for (const carries of this.#lines.keys()) this.#drop(carries);
      return this.channel.send("wait");
    }
    this.#openHeld();
    this.#dropDeadLines();
    for (const { name } of this.#lines.values()) this.channel.send("hear", name, PING);
  }

  #dropDeadLines() {
    for (const [carries, { heardAt }] of this.#lines) {
      if (this.channel.isClosed || Date.now() - heardAt > GONE) this.#drop(carries);
    }
  }

  /** @param {string} name @param {Record<string, unknown>} asked */
  #ask(name, { carries, secret, language }) {
    this.#secret ??= secret;
    if (secret !== this.#secret) return this.channel.close();
    if (carries !== "table" && carries !== "requests") return this.channel.close();
    this.#held.set(carries, () => this.#open(name, carries, language));
    if (!this.isHostAway()) this.#openHeld();
  }

  #openHeld() {
    for (const open of this.#held.values()) open();
    this.#held.clear();
  }

  /** @param {string} name @param {"table" | "requests"} carries @param {unknown} language */
  #open(name, carries, language) {
    this.#drop(carries);
    const wire = guestLine({ table: this.#table, carries, secret: this.#secret, language });
    this.#lines.set(carries, { name, wire, heardAt: Date.now() });
    wire.onopen = () => this.channel.send("open", name);
    wire.onclose = () => this.#drop(carries);
    wire.onmessage = ({ data }) => data === PING || this.channel.send("hear", name, data);
  }

  /** @param {string} carries */
  #drop(carries) {
    const line = this.#lines.get(carries);
    if (!line) return;
    this.#lines.delete(carries);
    line.wire.close();
    this.channel.send("close", line.name);
  }
}

/** Says whether one more is within the rate. @param {[number, number]} rate a second, and at once */
function allowance([aSecond, atOnce]) {
  let [left, at] = [atOnce, performance.now()];
  return () => {
    const now = performance.now();
    [left, at] = [Math.min(left + (aSecond * (now - at)) / 1000, atOnce) - 1, now];
    return left >= 0;
  };
}
