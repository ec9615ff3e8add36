// What happened at the table since this device last showed it.

import { story } from "../../../felt/hand.js";
import { ask } from "../../../net/room.js";
import { recallJson, remember } from "../../../storage/preferences.js";
import { say } from "../../../text/phrases.js";
import { t } from "../../../text/words.js";
import { go } from "../../../ui/addresses.js";
import { button, h } from "../../../ui/dom.js";
import { openSheet } from "../../../ui/sheet.js";
import { shown } from "../sheets/chat.js";
import { openScores, openScoresheet } from "../sheets/scores.js";

/**
 * The latest of each thing that was shown. `lines` counts the hand's story, and is null once it is over.
 * @typedef {{hand: number, lines: number | null, note: number, evening: number, chat: number}} Seen
 */

const MOST_HANDS = 5;

/** Returns what to call after any news. @param {Table} table */
export function followMissed(table) {
  const key = /** @type {const} */ (`seen.${table.id}`);
  let looking = false;
  /** @type {HTMLDialogElement | undefined} */
  let sheet;
  return async () => {
    const wasLooking = looking;
    looking = table.online && !document.hidden && Boolean(table.lines);
    if (!looking || !table.me) return;
    const [seen, now] = [recallJson(key), JSON.stringify(seenNow(table))];
    remember(key, table.isSlow ? now : "");
    if (wasLooking || !seen || JSON.stringify(seen) === now) return;
    const news = await missedSince(table, seen);
    if (!news.length) return;
    sheet?.close();
    const onward = button(t("slow.to_the_table"), () => sheet?.close(), "primary");
    sheet = openSheet(t("slow.missed"), [news, h("div", "foot", onward)], "missed");
  };
}

/** @param {Table} table @returns {Seen} */
function seenNow(table) {
  const { hand, hands_dealt, night, notes } = table.state;
  return {
    hand: hands_dealt,
    lines: hand && !hand.result ? story(hand, table).length : null,
    note: notes.at(-1)?.id ?? 0,
    evening: night?.evening ?? 0,
    chat: table.lines?.at(-1)?.id ?? 0,
  };
}

/** @param {Table} table @param {Seen} seen */
async function missedSince(table, seen) {
  const { hand, hands_dealt, night, match, stage } = table.state;
  const earlier =
    hand?.number === seen.hand || !hands_dealt
      ? []
      : (await ask("hands", { table: table.id, before: hand?.number ?? null })).hands;
  const hands = [...earlier.reverse(), ...(hand ? [hand] : [])].filter(
    ({ number }) => number >= seen.hand,
  );
  const told = hands.slice(-MOST_HANDS).map((each) => handSince(table, each, seen));
  const more = hands.length > MOST_HANDS && button(t("menu.history"), () => go("history"));
  if (night && night.evening > seen.evening) {
    const goesOn = stage === "playing" || stage === "paused";
    const open = () => (goesOn ? openScores(table) : openScoresheet(table, night));
    const results = button(t("actions.results"), open);
    const after = match?.hand ?? (goesOn ? told.length : 0);
    const ended = section(t(`slow.ended.${night.noun}`), [say(night.outcome, table)], results);
    told.splice(Math.max(told.length - after, 0), 0, ended);
  }
  const said = table.talk.lines
    .filter(({ id, player }) => id > seen.chat && !table.isHere(player))
    .map((line) => [h("bdi", "speaker", table.name(line.player)), " ", h("bdi", {}, shown(line))]);
  return [more, ...told, said[0] && section(t("chat.title"), said)].filter(Boolean);
}

/** @param {Table} table @param {Hand} hand @param {Seen} seen */
function handSince(table, hand, seen) {
  const [title, ...lines] = story(hand, table);
  const notes = hand.notes.filter(({ id }) => id > seen.note).map(({ told }) => say(told, table));
  const rest = seen.lines === null ? notes : lines.slice(seen.lines - 1);
  const fresh = hand.number === seen.hand ? rest : lines;
  const replay =
    hand.result && button(t("slow.replay"), () => go({ history: hand.number, turn: 1 }));
  return fresh[0] && section(title, fresh, replay);
}

/** @param {string} title @param {Child[]} lines @param {Child} [action] */
function section(title, lines, action) {
  const told = lines.map((line) => h("p", {}, line));
  return h("section", {}, h("h3", {}, title), told, action);
}
