// The data channel between a guest's phone and the host's. It carries any number of lines, as frames
// of a kind, a line's name and a text. Whatever breaks that form closes the channel.

const STREAM = 100; // any that Trystero's own channel won't take
/** In characters. Escaped, a piece still fits the 64 KiB that every browser takes. */
const PIECE = 8000;
/**
 * Chromium sends four packets, and the rest of a message only a round trip later. A state needs five, or
 * two once deflated. Only the host deflates, so a guest can't send him anything that swells.
 */
const PACKET = 1000;
const MOST_UNREAD = 2 ** 23;

export class Channel {
  /** @type {(kind: string, line: string, text: string) => void} */
  onframe = () => {};
  onclose = () => {};
  /** Asked before each piece is read. */
  admits = () => true;
  #data;
  #pieces = "";
  /** Deflating takes a moment, and frames must keep their order. */
  #sending = Promise.resolve();
  #reading = Promise.resolve();

  /** @param {RTCPeerConnection} peer @param {number} largest message that it takes, in characters */
  constructor(peer, largest, isHosts = false) {
    this.peer = peer;
    this.largest = largest;
    this.isHosts = isHosts;
    this.#data = peer.createDataChannel("gorka", { negotiated: true, id: STREAM });
    this.#data.binaryType = "arraybuffer";
    /** @type {Promise<unknown>} */
    this.opened = new Promise((resolve) => (this.#data.onopen = resolve));
    this.#data.onclose = () => this.close();
    this.#data.onmessage = ({ data }) => {
      if (!this.admits()) return this.close();
      const text = typeof data === "string" || isHosts ? data : inflated(data);
      this.#reading = this.#reading.then(async () => this.#hear(await text)).catch(reportError);
    };
  }

  /** No event tells of a connection that this side has closed. */
  get isClosed() {
    return ["closing", "closed"].includes(this.#data.readyState);
  }

  /** @param {string} kind */
  send(kind, line = "", text = "") {
    if (this.#data.readyState !== "open") return;
    let start = 0;
    for (; start + PIECE < text.length; start += PIECE) {
      this.#put(JSON.stringify(["more", line, text.slice(start, start + PIECE)]));
    }
    this.#put(JSON.stringify([kind, line, text.slice(start)]));
  }

  close() {
    this.#data.onmessage = this.#data.onclose = null;
    this.peer.close();
    this.onclose();
  }

  /** @param {string} frame */
  #put(frame) {
    const packing = this.isHosts && frame.length > PACKET ? deflated(frame) : frame;
    const put = async () => {
      const data = await packing;
      if (this.#data.readyState !== "open") return;
      if (this.#data.bufferedAmount > MOST_UNREAD) return this.close();
      this.#data.send(/** @type {string} */ (data));
    };
    this.#sending = this.#sending.then(put).catch(() => this.close());
  }

  /** @param {unknown} data */
  #hear(data) {
    if (!this.#data.onmessage) return;
    const frame = read(data);
    if (!frame || this.#pieces.length + frame[2].length > this.largest) return this.close();
    const [kind, line, text] = [frame[0], frame[1], this.#pieces + frame[2]];
    this.#pieces = kind === "more" ? text : "";
    if (kind !== "more") this.onframe(kind, line, text);
  }
}

/* eslint-disable compat/compat -- only the site has this, and visit.js looks for it */
/** @param {BodyInit} body @param {GenericTransformStream} stream */
const through = (body, stream) => new Response(new Response(body).body?.pipeThrough(stream));
/** @param {string} text */
const deflated = (text) => through(text, new CompressionStream("deflate")).arrayBuffer();
/** Empty if it is damaged. @param {ArrayBuffer} data */
const inflated = (data) =>
  through(data, new DecompressionStream("deflate"))
    .text()
    .catch(() => "");

/** @param {unknown} data @returns {string[] | null} */
function read(data) {
  const frame = parsed(data);
  const isSound = Array.isArray(frame) && frame.length === 3;
  return isSound && frame.every((part) => typeof part === "string") ? frame : null;
}

/** Null unless it is JSON. @param {unknown} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}
