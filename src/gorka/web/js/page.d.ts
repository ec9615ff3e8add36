// The page's own types. Those of the wire are in types.d.ts.

type Table = import("./felt/table.js").Table;
type Card = string | null;
type Options = Settings["options"];
type Attributes = string | Record<string, unknown>;
type Child = Node | string | number | false | null | undefined | Child[];

/** What an address says, by name. The screen's own name is one of them. */
type Details = Record<string, string | undefined>;
/** `open` gives the screen's dialog, or nothing if the address names nothing to show. */
interface ScreenCode {
  open(
    details: Details,
    table?: Table,
  ): HTMLDialogElement | undefined | Promise<HTMLDialogElement | undefined>;
}

/** Who is spoken to as "you", and what everyone is called. */
interface Naming {
  reader: string | null;
  name(player: string): string;
}

/** One place round the table. `player` is his part in the hand that lies there. */
interface Place {
  person: Person;
  chair: number;
  stack: number;
  note: string;
  host: boolean;
  player: Player | undefined;
}

/** All that the felt draws. `me` sits at the bottom, and `clock` is in seconds. */
interface Scene {
  places: Place[];
  me: string | null;
  hand: Hand | null;
  clock: { left: number; of: number; until: number } | null;
  caption: string;
  /** While a showdown's cards are being turned, each hand is named as soon as it is whole. */
  turning?: boolean;
}

/** What the buttons of a turn need of a table. */
type Mover = Pick<Table, "you" | "look" | "me" | "reader" | "now"> &
  Pick<Table, "name" | "cover" | "watch"> & {
    state: { wait: { until: number | null } };
    isSlow?: boolean;
    send(type: "move", fields: Commands["move"]): Promise<void>;
  };

type OnMessage = (message: Message) => void;
type OnLoss = (why?: string) => void;

/** Each request's fields and its answer are given by name. */
type Ask<Known extends Record<string, [object, unknown]>> = <Name extends keyof Known & string>(
  name: Name,
  fields: Known[Name][0],
) => Promise<Known[Name][1]>;

/** `send` settles when the room has answered. */
type Sender = { send(command: object): Promise<void> };

/** Where tables live: on a server, in this very browser, or on a friend's phone. */
interface Room {
  ask: Ask<Asked>;
  connect(table: string, onMessage: OnMessage, onLoss: OnLoss): Sender;
  /** Only on a friend's phone: why that isn't being heard, as a message under `friends`. */
  trouble?(): string;
  /** Whether losing it is a fault of the network's. */
  isRemote: boolean;
}

/** What carries a `Connection`'s messages. */
interface Transport {
  open(): Wire;
  /** For how many ms nothing may be heard, not even a ping. */
  silence: number;
  /** The error for a message that has been sent so often, if it shouldn't be sent again. */
  givesUp?(tries: number): Error | undefined;
}

/** As much of a WebSocket as a `Connection` needs. */
interface Wire {
  send(text: string): void;
  close(): void;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  /** Asked after each silence. A wire without it is given up at the first. */
  isWorthWaitingFor?(): boolean;
}

interface Unanswered {
  text: string;
  tries: number;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** The addresses of the site that the page came from. */
interface Paths {
  home: string;
  table(id: string): string;
  openTable(): string | undefined;
  /** Only a static host needs the ending, to know the file's type. */
  file(path: string, ending: string): string | URL;
}

/** A phone adds sentences, and its host a `warning` that comes if the link can't work. */
type Invitation = Pick<Links, "links"> &
  Partial<Links> & { notes?: string[]; warning?: Promise<string> };

type Asked = Requests & {
  invitation: [{ table: string }, Invitation];
  seat_link: [{ table: string }, Invitation];
  claim_starter: [{ token: string }, null];
  open_lan: [object, null];
};

/** Of the offline copy. The last two say why there can be none. */
type CopyState = "kept" | "not_kept" | "unsupported" | "insecure";
type StartFault = "too_old" | "not_started" | "download_broke" | "wrong_file";

/** What only a device that keeps tables has. */
interface Device {
  tables(): Promise<OwnTable[]>;
  forget(table: string): Promise<void>;
  savedTables(): Promise<TablesToSave>;
  bringBack(tables: SavedTable[]): Promise<BroughtBack>;
  keeping(): Promise<{ copy: CopyState; persistent: boolean }>;
  /** The tables on friends' phones, which are among its `tables` too. */
  visits(): Visited[];
  /** Only for a table on a friend's phone. It settles once `roomOf` leads there. */
  visit(table: string): Promise<void> | undefined;
  /** It has an `offer` if the table is one of this device's. */
  pairing(table?: string): Promise<Pairing>;
  /** Settles once Python has started, by when the offline copy has been made or given up. */
  whenReady: Promise<void>;
  /** The browser's offer to put Gorka on the home screen, if it has made one. */
  installPrompt(): { prompt(): Promise<void> } | undefined;
}

// The one method from after ES2022 that iOS 15.4 has. The compiler refuses the rest.
interface Array<T> {
  findLast(test: (item: T) => unknown): T | undefined;
}
