// The list of hands, each with its cards, its result and the coach's marks.

import { gainOrLoss } from "../sheets/scores.js";
import { gainOf, playerIn } from "../table/hand.js";
import { say } from "../text/phrases.js";
import { t } from "../text/words.js";
import { drawCards } from "../ui/cards.js";
import { art, button, h, quiet, refresh, whileBusy } from "../ui/dom.js";
import { gradeMark } from "./comments.js";
import { knownOpinion, urgent } from "./opinions.js";

/** @typedef {import("./hands.js").Entry} Entry */

const MOST_MARKS = 5;

export class HandList {
  #rows = h("ol", "hand-rows");
  /** @type {Map<Entry, {row: HTMLElement, marks: HTMLElement}>} */
  #drawn = new Map();
  #older;
  #hands;
  #choose;

  /** @param {import("./hands.js").Hands} hands @param {(entry: Entry) => void} choose */
  constructor(hands, choose) {
    this.#hands = hands;
    this.#choose = choose;
    this.#older = button(t("study.more"), async () => {
      const last = hands.entries.length;
      await whileBusy(this.#older, urgent(hands.more()));
      this.draw();
      this.#drawn.get(hands.entries[last])?.row.focus();
    });
    const { download } = hands;
    /** @type {HTMLButtonElement | null} */
    const all =
      download &&
      button([art("download"), t("study.download_all")], () => all && whileBusy(all, download()));
    const legend = ["sound", "playable", "mistake"].map((grade) =>
      h("span", {}, gradeMark(grade), t(`study.grade.${grade}`)),
    );
    const coached = hands.entries.some(({ opinion }) => typeof opinion !== "string");
    const key = coached && h("p", { class: "mark-key quiet", "aria-hidden": "true" }, legend);
    const named = { class: "study-list", "aria-label": hands.title, tabindex: -1 };
    this.element = h("section", named, hands.lead, all, key, this.#rows, this.#older);
    this.draw();
  }

  /** Add the rows and the marks that have come since. */
  draw() {
    for (const row of this.#hands.rows.slice(this.#rows.children.length)) {
      this.#rows.append(h("li", {}, typeof row === "string" ? quiet(row) : this.#row(row)));
    }
    for (const [entry, { marks }] of this.#drawn) {
      if (!marks.classList.contains("awaited") || !knownOpinion(entry)) continue;
      marks.classList.remove("awaited");
      refresh(marks, marksOf(knownOpinion(entry)?.decisions ?? []));
    }
    this.#older.hidden = !this.#hands.hasMore;
  }

  /** @param {Entry} current */
  point(current) {
    this.draw();
    for (const [entry, { row }] of this.#drawn) {
      row.setAttribute("aria-current", String(entry === current));
    }
    this.#drawn.get(current)?.row.scrollIntoView({ block: "nearest" });
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { hand, cast, title } = entry;
    const mine = playerIn(hand, cast.reader);
    const told = hand.result ? say(hand.result.outcome[0], cast) : t("study.unfinished");
    const marks = h("span", "marks awaited");
    const parts = [
      h("b", { class: "title", dir: "auto" }, title),
      mine?.cards.some(Boolean) && drawCards(mine.cards, hand.wild),
      mine && hand.result && h("span", "net", gainOrLoss(gainOf(mine))),
      marks,
      h("small", {}, told),
    ];
    const row = button(parts, () => this.#choose(entry), "hand-row");
    this.#drawn.set(entry, { row, marks });
    return row;
  }
}

/** Of a great many, the mistakes come first. @param {Decision[]} decisions */
function marksOf(decisions) {
  const mistakes = decisions.filter(({ grade }) => grade === "mistake");
  const kept = [...new Set([...mistakes, ...decisions])].slice(0, MOST_MARKS);
  return decisions.filter((each) => kept.includes(each)).map(({ grade }) => gradeMark(grade));
}
