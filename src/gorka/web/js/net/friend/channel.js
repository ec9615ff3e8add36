// The data channel between a guest's phone and the host's. It carries any number of lines, as frames
// of a kind, a line's name and a text. Whatever breaks that form closes the channel.

const STREAM = 100; // any that Trystero's own channel won't take
/** In characters. Escaped, a piece still fits the 64 KiB that every browser takes. */
const PIECE = 8000;
const MOST_UNREAD = 2 ** 23;

export class Channel {
  /** @type {(kind: string, line: string, text: string) => void} */
  onframe = () => {};
  onclose = () => {};
  /** Asked before each piece is read. */
  admits = () => true;
  #data;
  #pieces = "";

  /** @param {RTCPeerConnection} peer @param {number} largest message that it takes, in characters */
  constructor(peer, largest) {
    this.peer = peer;
    this.#data = peer.createDataChannel("gorka", { negotiated: true, id: STREAM });
    /** @type {Promise<unknown>} */
    this.opened = new Promise((resolve) => (this.#data.onopen = resolve));
    this.#data.onclose = () => this.close();
    this.#data.onmessage = ({ data }) => {
      const frame = this.admits() && read(data);
      if (!frame || this.#pieces.length + frame[2].length > largest) return this.close();
      const [kind, line, text] = [frame[0], frame[1], this.#pieces + frame[2]];
      this.#pieces = kind === "more" ? text : "";
      if (kind !== "more") this.onframe(kind, line, text);
    };
  }

  /** No event tells of a connection that this side has closed. */
  get isClosed() {
    return ["closing", "closed"].includes(this.#data.readyState);
  }

  /** @param {string} kind */
  send(kind, line = "", text = "") {
    if (this.#data.readyState !== "open") return;
    if (this.#data.bufferedAmount + text.length > MOST_UNREAD) return this.close();
    let start = 0;
    for (; start + PIECE < text.length; start += PIECE) {
      this.#data.send(JSON.stringify(["more", line, text.slice(start, start + PIECE)]));
    }
    this.#data.send(JSON.stringify([kind, line, text.slice(start)]));
  }

  close() {
    this.#data.onmessage = this.#data.onclose = null;
    this.peer.close();
    this.onclose();
  }
}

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
