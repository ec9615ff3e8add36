// What the server sends. docs/protocol.md says what each field means.

type Card = string | null;
type Options = Record<string, number | string | boolean | string[] | null>;

interface Offer {
  games: Record<string, { seats: number; presets: Record<string, Options> }>;
  chips: number;
  bots: string[];
  limits: { name: number; line: number; chips: number };
}

interface Settings {
  variant: string;
  options: Options;
  seats: number;
  chips: number;
  timer: number | null;
  hints: boolean | null;
}

interface Person {
  id: string;
  name: string;
  bot: string | null;
  number: number;
  program?: boolean;
  away?: boolean;
}

interface Account {
  player: string;
  chair: number | null;
  chips: number;
  brought: number;
  sitting_out: boolean;
}

interface Combination {
  kind: string;
  cards: string[];
  wilds: Record<string, string>;
  suit: string | null;
  rank: string | null;
  points: number | null;
}

interface Player {
  id: string;
  chair: number;
  starting_stack: number;
  stack: number;
  stake: number;
  passed: boolean;
  contends: boolean;
  open: number[];
  open_points: number;
  cards: Card[];
  combination: Combination | null;
}

interface Move {
  player: string;
  action: string;
  paid: number;
  stake: number;
  stack: number;
}

interface Verdict {
  winners: string[];
  runner_up: string | null;
  decided_by: string;
}

interface Pot {
  amount: number;
  winners: string[];
  shares: number[];
  verdict: Verdict | null;
}

interface Result {
  pots: Pot[];
  verdict: Verdict | null;
  returned: Record<string, number>;
  carried: number;
}

interface Hand {
  number: number;
  variant: string;
  options: Options;
  wild: string[];
  phase: "choosing" | "opening" | "betting" | "over";
  turn: number;
  to_act: string | null;
  claimant: string | null;
  pot: number;
  carried_in: number;
  players: Player[];
  moves: Move[];
  result: Result | null;
}

interface Wait {
  reason: string;
  who: string[];
  since: number;
  until: number | null;
  skip_at: number | null;
}

interface Night {
  evening: number;
  hands: number;
  scores: { player: string; brought: number; net: number }[];
}

interface TableState {
  settings: Settings;
  wanted: Settings | null;
  stage: "gathering" | "playing" | "paused" | "closed";
  owner: string;
  host: string;
  people: Person[];
  ledger: Account[];
  carried: number;
  min_chips: number;
  queue: string[];
  requests: { id: number; player: string }[];
  wait: Wait;
  hand: Hand | null;
  hints: boolean;
  hands_dealt: number;
  last_round: string[] | null;
  night: Night | null;
  season: { player: string; evenings: number; wins: number; net: number }[];
}

interface Plan {
  blind: number | "smallest" | null;
  expose: number;
  ask: boolean;
}

interface You {
  id: string | null;
  request: number | null;
  plan?: Plan;
  removed?: boolean;
  rebuy?: number;
  rebuying?: boolean;
  ready?: boolean;
  may_show?: boolean;
  cards?: Card[];
  combination?: Combination | null;
  legal?: Record<string, [number, number] | null>;
  costs?: Record<string, number>;
}

interface Line {
  id: number;
  at: number;
  player: string;
  text: string | null;
  reaction: string | null;
}

interface Refusal {
  error: string;
  message: string;
  details: Record<string, string | number>;
}

type Message =
  | { type: "state"; version: number; now: number; stalled: boolean; table: TableState; you: You }
  | { type: "chat"; lines: Line[] }
  | { type: "ping" }
  | { type: "done"; id: string }
  | ({ type: "refused"; id: string } & Refusal)
  | ({ type: "fatal" } & Refusal);

type Command = { type: string } & Record<string, unknown>;

interface Odds {
  win: number;
  tie: number;
  lose: number;
  deals: number;
  exact: boolean;
  margin: number;
}

/** A hint, or one decision of a review. */
interface Advice {
  turn: number;
  odds: Odds | null;
  solved: boolean;
  better?: string | null;
  text: string[];
}

interface Links {
  links: { url: string; nearby_only: boolean; qr: string[] }[];
  may_open_lan: boolean;
}

interface OwnTable {
  id: string;
  at: number;
  stage: string;
  settings: Settings;
  hands_dealt: number;
  you: string | null;
  seated: Person[];
}

// The page's own.

type Child = Node | string | number | false | null | undefined | Child[];

/** Who is looking, and what everyone is called. */
interface Company {
  me: string | null;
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

/** All that the felt draws. `clock` is in seconds, while a turn is timed. */
interface Scene {
  places: Place[];
  me: string | null;
  hand: Hand | null;
  clock: { left: number; of: number; until: number } | null;
  caption: string;
}
