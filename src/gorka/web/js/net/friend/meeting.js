// How phones find each other over the internet: Trystero, through the relays that the site names.
//
// Trystero may take a minute to recover from a sleep or a change of network, and never notices a socket
// that has died in silence. So then a new copy of it is started, as a reload would.

import { SITE } from "../here/site.js";

const LIBRARY = new URL("../../../lib/trystero.js", import.meta.url).href;
/** In place of a description's empty name, so that a guest can tell which peer claims to be the host. */
const HOST = "\r\ns=host\r\n";
/** All in ms. */
const [TICK, SLEEP, FIRST_PAUSE, LONGEST_PAUSE] = [500, 3000, 5000, 300_000];
const REDIAL = { soon: 2000, soonFor: 120_000, later: 60_000 };

export class Meeting {
  hasRelays = SITE.meeting.relays.length > 0;
  /** @type {(() => Trystero) | undefined} */
  #library;
  /** @type {{trystero: Trystero, others: RTCPeerConnection[]} | undefined} */
  #current;
  #timer = 0;
  #pause = FIRST_PAUSE;
  #wasHeard = false;
  #isClosed = false;
  #at = { tick: Date.now(), renewal: 0, dial: 0 };

  /**
   * @param {string} secret @param {boolean} isHost
   * @param {(peer: RTCPeerConnection) => void} onPeer given each that may be the other side, before it connects
   * @param {() => boolean} isHeard whether the other side has just been heard from
   */
  constructor(secret, isHost, onPeer, isHeard) {
    this.secret = secret;
    this.isHost = isHost;
    this.onPeer = onPeer;
    this.isHeard = isHeard;
  }

  /** A browser never asks again for a script that has failed, so each try has its own address. */
  async open(tries = 0) {
    if (!this.hasRelays) return;
    const library = await import(tries ? `${LIBRARY}?try=${tries}` : LIBRARY).catch(() => null);
    if (this.#timer || this.#isClosed) return;
    const pause = Math.min(REDIAL.soon * 2 ** tries, REDIAL.later);
    if (!library) return void setTimeout(() => this.open(tries + 1), pause);
    this.#library = library.trystero;
    this.#renew();
    this.#timer = setInterval(() => this.#tick(), TICK);
    addEventListener("online", () => this.#renew());
  }

  close() {
    clearInterval(this.#timer);
    this.#isClosed = true;
    this.#retire();
  }

  get isAtARelay() {
    return this.#sockets.some(({ readyState }) => readyState === WebSocket.OPEN);
  }

  get #sockets() {
    return Object.values(this.#current?.trystero.getRelaySockets() ?? {});
  }

  #tick() {
    const [now, at, isHeard] = [Date.now(), this.#at, this.isHeard()];
    const hasWoken = now - at.tick > SLEEP && !document.hidden;
    const isAtALoss = !this.isHost && !isHeard && now - at.renewal > this.#pause;
    const isUrgent = !this.isAtARelay && now - at.renewal < REDIAL.soonFor;
    if (hasWoken || (this.#wasHeard && !isHeard)) this.#renew();
    else if (isAtALoss && this.isAtARelay) this.#renew(Math.min(2 * this.#pause, LONGEST_PAUSE));
    else if (now - at.dial > (isUrgent ? REDIAL.soon : REDIAL.later)) this.#redial();
    [this.#wasHeard, at.tick] = [isHeard, now];
  }

  #redial() {
    const trystero = this.#current?.trystero;
    this.#at.dial = Date.now();
    trystero?.resumeRelayReconnection();
    setTimeout(() => trystero?.pauseRelayReconnection());
  }

  #renew(pause = FIRST_PAUSE) {
    if (!this.#library || this.#isClosed) return;
    this.#retire();
    this.#pause = pause;
    this.#at.renewal = this.#at.dial = Date.now();
    const [trystero, { relays: urls, iceServers }] = [this.#library(), SITE.meeting];
    /** @type {RTCPeerConnection[]} */
    const others = [];
    trystero.pauseRelayReconnection();
    const config = {
      appId: "gorka",
      password: this.secret,
      relayConfig: { urls, manualReconnection: true, warnOnRelayFailure: false },
      rtcConfig: { iceServers },
      rtcPolyfill: connectionOf(this.isHost, this.onPeer, others),
      maxReceiveBytes: 2 ** 16,
    };
    trystero.joinRoom(config, this.secret);
    this.#current = { trystero, others };
  }

  /** It doesn't leave Trystero's room, which would end the connections that still carry the game. */
  #retire() {
    for (const each of [...this.#sockets, ...(this.#current?.others ?? [])]) each.close();
    this.#current = undefined;
  }
}

/**
 * Trystero connects everyone to everyone. Guests have nothing to say to each other, and are `others`.
 * @param {boolean} isHost @param {Meeting["onPeer"]} onPeer @param {RTCPeerConnection[]} others
 */
function connectionOf(isHost, onPeer, others) {
  return class extends RTCPeerConnection {
    #hasMet = false;

    /** @returns {any} */
    get localDescription() {
      const own = super.localDescription;
      return own && isHost ? { type: own.type, sdp: own.sdp.replace("\r\ns=-\r\n", HOST) } : own;
    }

    /** It may connect at once, and what comes before its channel is made is lost. @param {RTCSessionDescriptionInit} his */
    setRemoteDescription(his) {
      if (!this.#hasMet) {
        this.#hasMet = true;
        if (isHost === Boolean(his.sdp?.includes(HOST))) others.push(this);
        else onPeer(this);
      }
      return super.setRemoteDescription(his);
    }
  };
}
