// A table that lives on a friend's phone, as a room. Nothing that he sends is trusted: the page draws it
// only as text, and what is kept of it is first made sound.

import { say } from "../../text/phrases.js";
import { Refused } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { toast } from "../../ui/sheet.js";
import { Connection } from "../connection.js";
import { SITE } from "../here/site.js";
import { offer } from "../room.js";
import { HostPhone } from "./host-phone.js";
import { keepVisit, visited } from "./invitations.js";
import { randomLetters } from "./keys.js";
import { linksOf } from "./links.js";

const LOOK = 500; // ms between looks at why the host isn't heard

/** @type {Map<string, Visiting>} */
const visits = new Map();

/** @param {string} pin of an invitation that has been taken up */
export function visiting(pin) {
  const visit = visits.get(pin) ?? new Visiting(pin);
  visits.set(pin, visit);
  return visit;
}

/** @implements {Room} */
class Visiting {
  isRemote = true;
  /** @type {Connection | undefined} */
  #table;
  /** @type {Connection | undefined} */
  #requests;
  #isOnline = false;
  #listed = "";
  #pin;
  #secret;

  /** @param {string} pin */
  constructor(pin) {
    const { secret = "", seat = randomLetters(32) } = visited(pin) ?? {};
    keepVisit(pin, { seat });
    this.#pin = pin;
    this.#secret = secret;
    this.phone = new HostPhone(pin, secret, seat);
  }

  trouble() {
    if (!isSecureContext) return "needs_https";
    const isAble = "RTCPeerConnection" in window && "DecompressionStream" in window;
    return isAble ? this.phone.trouble : "needs_webrtc";
  }

  /** @type {Room["connect"]} */
  connect(_, onMessage, onLoss) {
    let told = "";
    const lose = () => {
      [this.#isOnline, told] = [false, this.trouble()];
      // What was asked would wait for as long as the host is gone, and hold up whatever comes after.
      this.#requests?.end(unreachable());
      this.#requests = undefined;
      onLoss();
    };
    /** @type {OnMessage} */
    const hear = (message) => {
      if (message.type !== "state") return onMessage(message);
      if (!this.#listed && this.phone.host.app !== SITE.app) toast(t("friends.other_version"));
      this.#isOnline = true;
      this.#list(message);
      const night = message.table.night && { ...message.table.night, climb: null };
      onMessage({ ...message, table: { ...message.table, rung: null, night } }); // or it would count on the hill
    };
    setInterval(() => this.#isOnline || told === this.trouble() || lose(), LOOK);
    this.#table = new Connection(this.phone.transport("table"), hear, lose);
    return this.#table;
  }

  /** @type {Room["ask"]} */
  async ask(name, fields) {
    if (name === "invitation" || name === "seat_link") {
      return linksOf(name, { pin: this.#pin, secret: this.#secret }, this.#table);
    }
    if (!this.#isOnline) throw new Refused(unreachable());
    this.#requests ??= new Connection(this.phone.transport("requests"));
    const asked = { ...fields, table: this.phone.host.table };
    const answer = await this.#requests.send({ type: "ask", name, fields: asked });
    const isSafe = name !== "download" || /^[\w-]+\.toml$/.test(answer.name);
    return isSafe ? answer : { ...answer, name: "gorka.toml" };
  }

  /** Its line on the front page. @param {State} state */
  #list({ table: { settings, stage, people, ledger, hands_dealt, hand }, you }) {
    const sitting = ledger.filter(({ chair }) => chair !== null).map(({ player }) => player);
    const seated = people.filter(({ id }) => sitting.includes(id)).slice(0, 5);
    const count = Number.isSafeInteger(hands_dealt) ? Math.max(hands_dealt, 0) : 0;
    const listed = {
      stage: stage === "closed" ? stage : "playing",
      settings: {
        variant: oneOf(Object.keys(offer.games), settings.variant),
        format: oneOf(offer.formats, settings.format),
      },
      hands_dealt: count,
      finished: Math.max(count - Number(Boolean(hand && !hand.result)), 0),
      you: short(you.id),
      seated: seated.map(({ id, called }) => ({ id: short(id), called: short(say(called)) })),
    };
    if (JSON.stringify(listed) === this.#listed) return;
    this.#listed = JSON.stringify(listed);
    const at = Date.now() / 1000;
    keepVisit(this.#pin, { listed: Object({ ...listed, id: this.#pin, at, isVisit: true }) });
  }
}

const unreachable = () => ({ error: "unreachable", message: t("friends.waiting"), details: {} });
/** @param {unknown} text */
const short = (text) => String(text).slice(0, 64);
/** @param {string[]} known @param {string} given */
const oneOf = (known, given) => (known.includes(given) ? given : known[0]);
