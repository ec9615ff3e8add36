// The types of play between phones, and as much of its two libraries as is used.

/** An invitation that this device has made. `pin` is the hash of the key's public half. */
type Hosted = { pin: string; secret: string; key: JsonWebKey };
/** One that it has taken up: the link's `secret`, and its own for its `seat`. */
type Visit = { secret: string; seat?: string; listed?: Visited };
type Visited = OwnTable & { finished: number; isVisit: true };
type Proof = Pick<JsonWebKey, "x" | "y"> & { signature: number[] };

type Pairing = Omit<typeof import("./pairing.js"), "offerAt"> & {
  offer?: () => Promise<PairingOffer>;
};
interface PairingOffer {
  code: string;
  accept(answer: string): Promise<{ connected: Promise<unknown> }>;
  /** Unless it has connected. */
  giveUp(): void;
}

interface Trystero {
  joinRoom(config: object, room: string): unknown;
  getRelaySockets(): Record<string, WebSocket>;
  pauseRelayReconnection(): void;
  resumeRelayReconnection(): void;
}

interface QrLibrary {
  encodeQR(text: string, output: "raw", options: object): boolean[][];
  decodeQR(picture: ImageData): string;
}
