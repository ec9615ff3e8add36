// Having the room count the reader's new hands and review them in the background, the latest first.

import { ask } from "../net/room.js";
import { Refused } from "../text/refused.js";
import {
  COACH,
  erasedUpTo,
  hands,
  isReviewed,
  loadHands,
  refuseStorage,
  reviews,
} from "./hands.js";
import { sound } from "./kinds.js";
import { add, events } from "./log.js";
import { askInTurn, reviewInTurn } from "./queue.js";

const [FIRST_RETRY, LONGEST_RETRY] = [2000, 60_000];
/** These say that the request can never be answered, and that the next one may be. */
const HOPELESS = ["no_such_table", "table_damaged", "message_too_large", "bad_record"];
HOPELESS.push("illegal_action", "hand_over", "out_of_turn", "bad_amount"); // in a hand's code

/** `found` is how many new hands are on their way to the log. */
export const reviewing = { looked: false, found: 0, fault: "" };

/** @type {Promise<void> | undefined} */
let running;
let lookAgain = false;
let wake = () => {};
/** Hands that the room has failed at wait for all the others. @type {Set<string>} */
const failed = new Set();

/** Settles when every hand has been reviewed. */
export function catchUp() {
  lookAgain = true;
  reviewing.looked = false;
  wake();
  running ??= work().finally(() => (running = undefined));
  return running;
}

/** For a table on a friend's phone, which is asked only for what is new, and at once: it may soon be gone. @param {string} id @param {number} finished */
export async function countVisit(id, finished) {
  await patiently(loadHands);
  const latest = Math.max(1, ...events("hand").flatMap((e) => (e.table === id ? e.number : [])));
  await count(
    { id, at: Date.now() / 1000, finished, counts: true },
    Math.min(latest, finished),
    ask,
  );
}

/** All of the reader's tables, the latest played first. */
export async function allTables(first = false) {
  /** @type {TableSoFar[]} */
  const tables = [];
  for (let skip = /** @type {number | null} */ (0); skip !== null; ) {
    /** @type {TablesPage} */
    const page = await askInTurn("all_tables", { skip }, first);
    tables.push(...page.tables);
    skip = page.next;
  }
  return tables;
}

/** Try until it works, and meanwhile tell why it doesn't. @template T @param {() => Promise<T>} step */
export async function patiently(step) {
  for (let retry = FIRST_RETRY; ; retry = Math.min(2 * retry, LONGEST_RETRY)) {
    try {
      const outcome = await step();
      if (retry > FIRST_RETRY) tell({ fault: "" });
      return outcome;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      tell({ fault: error.message });
      await new Promise((resolve) => {
        wake = () => resolve(null);
        setTimeout(resolve, retry);
      });
    }
  }
}

async function work() {
  await patiently(loadHands);
  while (lookAgain || nextToReview()) {
    if (lookAgain) {
      lookAgain = false;
      for (const table of await patiently(allTables)) await count(table);
      tell({ looked: !lookAgain });
    }
    await patiently(reviewNext);
  }
}

/**
 * Read back from the table's last hand to one that the log has from there, and add them all at once.
 * So the log never has a hand without those before it, whatever backup the table has gone back to.
 * @param {TableSoFar} table
 */
async function count(
  { id: table, at: seconds, finished, counts },
  earliest = 1,
  asking = askInTurn,
) {
  const [at, met] = [Math.round(1000 * seconds), events("hand").filter((e) => e.table === table)];
  if (!counts || met.some((each) => each.at === at)) return;
  const first = Math.max((erasedUpTo().get(table) ?? 0) + 1, earliest);
  const ends = new Set(met.map(({ hand }) => hand));
  const known = new Map(hands().map((each) => [each.hand, each]));
  /** @type {Draft<"hand">[]} */
  const found = [];
  for (let last = finished; last >= first; ) {
    const asked = () => asking("own_hands", { table, first, last }).catch(unlessHopeless);
    const page = await patiently(asked);
    if (!page) return tell({ found: 0 });
    for (const { id: hand, mistakes: _, ...figures } of page.hands) {
      // The latest goes in even if it is known, to show that the table has been read as it stands.
      const had = known.get(hand);
      const isNews = !found.length || !had?.table || figures.net > had.net;
      const draft = sound({ ...figures, kind: "hand", at, hand, table });
      if (isNews && draft) found.push(draft);
    }
    tell({ found: found.filter(({ hand }) => !known.has(hand)).length });
    last = page.hands.some(({ id }) => ends.has(id)) ? 0 : Math.min(page.next, last - 1);
  }
  const unerased = () => found.filter(({ number }) => number > (erasedUpTo().get(table) ?? 0));
  if (found.length) await patiently(() => add(unerased()).catch(refuseStorage));
  tell({ found: 0 });
}

function nextToReview() {
  const waiting = hands().filter((each) => !isReviewed(each));
  if (waiting.every(({ hand }) => failed.has(hand))) failed.clear();
  return waiting.filter(({ hand }) => !failed.has(hand)).at(-1);
}

async function reviewNext() {
  const next = nextToReview();
  if (!next) return;
  const { hand, code, forced } = next;
  failed.add(hand);
  const opinion = await reviewInTurn({ code, brief: true }).catch(unlessHopeless);
  // A turn that can't be judged now keeps what an earlier coach said of it.
  const isJudged = (/** @type {{turn: number}} */ { turn }) => opinion && !forced.includes(turn);
  const earlier = (reviews().get(hand)?.mistakes ?? []).filter((each) => !isJudged(each));
  const mistakes = [...earlier, ...(opinion?.mistakes ?? []).filter(isJudged)];
  failed.delete(hand);
  if (!hands().some((each) => each.hand === hand)) return; // it has been erased meanwhile
  await add([{ kind: "review", at: Date.now(), hand, coach: COACH, mistakes }]).catch(
    refuseStorage,
  );
}

/** @param {Refused} error */
function unlessHopeless(error) {
  if (HOPELESS.includes(error.code)) return null;
  throw error;
}

/** @param {Partial<typeof reviewing>} news */
function tell(news) {
  Object.assign(reviewing, news);
  dispatchEvent(new Event("hands-changed"));
}
