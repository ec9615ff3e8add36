// The strip above the table: a request for a seat, rules that are about to change, or a hint for a newcomer.

import { declineLessons, hasLearnt, isNewcomer } from "../../progress/lessons.js";
import { recall, remember } from "../../storage/preferences.js";
import { say } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { button, h, iconButton } from "../../ui/dom.js";
import { keyed, refresh } from "../../ui/redraw.js";
import { dealingOf } from "./dealings.js";

const TIPS = { classic: ["cards", "uphill", "ladder"], points: ["sum", "claim"] };

/** @param {Table} table */
export function notice(table) {
  const element = h("div", { class: "notice", role: "status" });
  /** Those in the queue whom the host has chosen to leave there. @type {Set<string>} */
  const leftWaiting = new Set();
  /** The hand in which a tip was last shown. @type {Hand | undefined} */
  let tipped;
  /** @returns {Child} */
  function news() {
    const { requests, queue, hand, changes, stage, settings } = table.state;
    const request = requests.find(({ player }) => table.isHost || table.isHere(player));
    if (request && (request.moves_seat || table.isHost)) return asking(table, request);
    if (changes[0]) {
      return h(
        "p",
        {},
        t("pot.new_rules", { changes: changes.map((each) => say(each)).join(", ") }),
      );
    }

    const waiting = queue.find((player) => !leftWaiting.has(player));
    const bot = table.seated.findLast(({ player }) => table.person(player).bot)?.player;
    if (table.isHost && waiting && bot && queue.length > table.freeSeats) {
      const replace = () => table.send("remove", { player: bot });
      return [
        keyed(`${waiting}.${bot}`, h("p", {}, t("host.queued", { name: table.name(waiting) }))),
        button(t("host.replace_bot"), replace, "primary"),
        dismissal(table, "close", "page.close", () => leftWaiting.add(waiting)),
      ];
    }
    // Whoever comes by a link never sees the front page's offer.
    if (table.account && !table.isHost && stage === "gathering" && isNewcomer(settings.variant)) {
      const decline = dismissal(table, "close", "front.no_lessons", declineLessons);
      return [h("p", {}, t("front.lessons_while_waiting")), lessonsButton(table), decline];
    }
    const fallsAsleep = !Object(navigator).wakeLock && navigator.maxTouchPoints > 0;
    if (table.account && !hand && fallsAsleep && !table.isSlow && !recall("tips.asleep")) {
      const seen = dismissal(table, "close", "tips.got_it", () => remember("tips.asleep", "seen"));
      return [h("p", {}, t("tips.asleep")), seen];
    }
    if (!hand || !table.you.cards || !dealingOf(table).teaches || hasLearnt(hand.variant)) return;

    // A tip lasts a hand, and then the next one takes its place.
    const variant = /** @type {keyof typeof TIPS} */ (hand.variant);
    const passed = tipped?.variant === variant && tipped.number !== hand.number;
    const seen = Number(recall(`tips.${variant}`)) + Number(passed);
    if (passed) remember(`tips.${variant}`, String(seen));
    tipped = hand;
    element.dataset.tip = variant;
    return tip(table, variant, seen);
  }

  return table.watch(element, () => {
    if (!element.dataset.tip) tipped = undefined;
    delete element.dataset.tip;
    refresh(element, news());
  });
}

/** @param {Table} table @param {keyof typeof TIPS} variant @param {number} number */
function tip(table, variant, number) {
  const [shown, next] = TIPS[variant].slice(number);
  const skip = () => remember(`tips.${variant}`, String(number + 1));
  const skipAll = () => {
    remember("tips.classic", String(TIPS.classic.length));
    remember("tips.points", String(TIPS.points.length));
  };
  const onward = next ? dismissal(table, "forward", "tips.next", skip) : lessonsButton(table);
  const close = dismissal(table, "close", "tips.dismiss", skipAll);
  return shown && [h("p", {}, t(`tips.${shown}`)), onward, close];
}

/** @param {Table} table @param {string} icon @param {string} key @param {() => unknown} note that it has been read */
function dismissal(table, icon, key, note) {
  return iconButton(icon, t(key), () => {
    note();
    table.tell();
  });
}

/** @param {Table} table */
function lessonsButton(table) {
  const open = () => go({ lesson: table.state.settings.variant });
  return button(t("front.lessons"), open, "primary");
}

/** Each answers for his own place. The host answers for those that nobody holds. @param {Table} table @param {SeatRequest} request */
function asking(table, { id, player, moves_seat, held }) {
  const { name, away } = table.person(player);
  const own = moves_seat && table.isHere(player);
  const others = !held ? "request" : away ? "request_kept" : "request_online";
  const key = own ? "request_own" : moves_seat ? others : "request_back";
  /** @param {boolean} allow */
  const answer = (allow) => () => table.send(own ? "agree" : "answer", { request: id, allow });
  return [
    keyed(id, h("p", {}, t(`reclaim.${key}`, { name }))),
    !(key === others && held) && button(t("reclaim.allow"), answer(true), "primary"),
    button(t("reclaim.deny"), answer(false)),
  ];
}
