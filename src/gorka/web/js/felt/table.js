// The table as this page knows it: the latest state, and who wants to hear of the next.

import { rungNamed } from "../net/ladder.js";
import { ask, roomOf } from "../net/room.js";
import { say } from "../text/phrases.js";
import { isOpen } from "../ui/addresses.js";
import { asName, h } from "../ui/dom.js";
import { isOn } from "../ui/options.js";
import { refresh } from "../ui/redraw.js";
import { playerIn } from "./hand.js";
import { Talk } from "./talk.js";

export class Table {
  /** Nothing reads these until the table is `known`. */
  state = /** @type {TableState} */ ({});
  /** @type {You} */
  you = { id: null, request: null, awaited: null, standing: null, may: [] };
  /** @type {Line[] | null} */
  lines = null;
  online = false;
  stalled = false;
  /** Why it can't be shown. */
  fault = "";
  /** @type {Map<Element, () => void>} */
  #watchers = new Map();
  #clockLead = 0;
  #socket;

  #preferred = "";
  /** Whom the felt faces. A shared phone stays turned to him until it is another person's turn. @type {string | null} */
  holder = null;
  /** At a shared phone: the cards that the player to act has asked to see. @type {OwnCards | null} */
  look = null;
  /** What a slow table adds, once that is fetched. @type {{timeLeft(): string, reminder(): Child} | undefined} */
  slow;
  /** What may hold a state back, to lead up to it. @type {{hear(news: State): void, skip(): void, areUnderWay: boolean} | undefined} */
  steps;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.room = roomOf(id);
    let settle = (/** @type {boolean} */ _) => {};
    /** Whether its first state has come, or a fault instead. @type {Promise<boolean>} */
    this.known = new Promise((resolve) => (settle = resolve));
    /** @param {string} why */
    const fail = (why) => {
      this.fault = why;
      settle(false);
    };
    this.talk = new Talk(this);
    /** @param {Message} message */
    const hear = (message) => {
      if (message.type === "fatal") fail(message.message);
      if (message.type === "chat") this.lines = message.lines;
      if (message.type === "state") {
        const first = !this.state.stage;
        if (this.steps) this.steps.hear(message);
        else this.show(message);
        this.online = true;
        this.stalled = message.stalled;
        this.#clockLead = message.now - Date.now() / 1000;
        this.fault = "";
        settle(true);
        if (first) this.talk.sendWaiting();
      }
      this.tell();
    };
    this.#socket = this.room.connect(id, hear, (why) => {
      this.online = false;
      this.look = null;
      if (why && !this.state.stage) fail(why); // until a later try gets through
      this.tell();
    });
  }

  /** Take this for the state of things. Nothing is drawn before `tell`. @param {Pick<State, "table" | "you">} news */
  show({ table, you }) {
    const [first, turn] = [!this.state.stage, this.turn];
    [this.state, this.you] = [table, you];
    for (const { name } of table.people) asName(name);
    if (this.turn !== turn) this.look = null;
    if (first || this.reader || this.turn || !this.me) this.holder = this.me;
  }

  /**
   * Call `draw` now, and after all news for as long as the element is on the page.
   * @template {Element} E @param {E} element @param {() => void} draw
   */
  watch(element, draw) {
    this.#watchers.set(element, draw);
    draw();
    return element;
  }

  get hasCharacters() {
    return this.seated.some(({ player }) => rungNamed(this.person(player).bot));
  }

  /** Content that is built anew after all news. @param {() => Child} build */
  showing(build, element = h("div", "contents")) {
    return this.watch(element, () => refresh(element, build()));
  }

  tell() {
    for (const [element, draw] of this.#watchers) {
      if (element.isConnected) draw();
      else this.#watchers.delete(element);
    }
    this.#sayWhatIsPreferred();
  }

  /** Each change is said once, or two tabs that differed would never stop. */
  #sayWhatIsPreferred() {
    if (!this.live || !this.account || !this.reader || this.state.stage === "closed") return;
    // Alone with bots, nothing is dealt while he looks through the earlier hands.
    const waits_for_next = isOn("waits_for_next") || isOpen("history");
    const over_blinds = isOn("over_blinds");
    const preferred = [this.me, waits_for_next, over_blinds].join();
    if (preferred === this.#preferred) return;
    this.#preferred = preferred;
    this.send("prefer", { waits_for_next, over_blinds }).catch(() =>
      setTimeout(() => (this.#preferred = ""), 2000),
    );
  }

  /** @template {keyof Commands} Type @param {Type} type @param {Commands[Type] & {by?: string, id?: string}} [fields] */
  send(type, fields) {
    return this.#socket.send({ type, ...fields });
  }

  async uncover() {
    const { turn: asked, state } = this;
    const { number = 0, turn = 0 } = state.hand ?? {};
    const look = await ask("look", { table: this.id, hand: number, turn });
    if (this.turn === asked && !document.hidden) this.look = look;
    this.tell();
  }

  cover() {
    this.look = null;
    this.tell();
  }

  /** Names the present turn while it is this device's, and is empty otherwise. */
  get turn() {
    const { hand } = this.state;
    return this.you.legal && hand ? `${this.me}.${hand.number}.${hand.turn}` : "";
  }

  /** Whether the player to act has closed cards that he hasn't asked to see. */
  get covered() {
    return Boolean(this.turn && this.you.curtain && !this.look);
  }

  /** By the server's clock, in seconds. */
  get now() {
    return Date.now() / 1000 + this.#clockLead;
  }

  /** Whether a command can be carried out just now. */
  get live() {
    return this.online && !this.stalled;
  }

  /** At a shared phone it is whoever must act, or else any one of the company. */
  get me() {
    return this.you.id;
  }

  /** Whether the room offers him this now. @param {keyof Commands | "download"} type */
  may(type) {
    return this.you.may.includes(type);
  }

  /** A shared phone speaks of everyone by name. */
  get reader() {
    return this.you.company ? null : this.me;
  }

  /** Whether he plays from this device. @param {string} id */
  isHere(id) {
    return id === this.me || Boolean(this.you.company?.some((each) => each.id === id));
  }

  /** Whether there is nobody but bots beyond this device, or nobody any more. */
  get alone() {
    const seated = this.seated.map(({ player }) => player);
    return this.state.people.every(
      ({ id, bot, away }) => bot || this.isHere(id) || (away && !seated.includes(id)),
    );
  }

  get isSlow() {
    return this.state.pace === "slow";
  }

  get isHost() {
    return this.isHere(this.state.host) || this.isHere(this.state.owner);
  }

  get seated() {
    return this.state.ledger.filter((account) => account.chair !== null);
  }

  get freeSeats() {
    return Math.max(this.state.settings.seats - this.seated.length, 0);
  }

  /** My line in the ledger, while I have a seat. */
  get account() {
    return this.seated.find((account) => account.player === this.me);
  }

  /** The hand, with my own closed cards put in. @returns {Hand | null} */
  get hand() {
    const { hand } = this.state;
    const { cards, combination = null } = this.look ?? this.you;
    if (!hand || !cards) return hand;
    const players = hand.players.map((player) =>
      player.id === this.me ? { ...player, cards, combination } : player,
    );
    return { ...hand, players, unseen: this.you.unseen ?? null };
  }

  /** Whether I was dealt into a hand that is still going on. */
  get inPlay() {
    const { hand } = this.state;
    return Boolean(hand && !hand.result && playerIn(hand, this.me));
  }

  /** @param {string} id @returns {Person} */
  person(id) {
    const unknown = { id, name: "?", bot: null, number: 1, program: false, called: "?" };
    return this.state.people.find((person) => person.id === id) ?? unknown;
  }

  /** @param {string} id */
  name(id) {
    return say(this.person(id).called);
  }
}
