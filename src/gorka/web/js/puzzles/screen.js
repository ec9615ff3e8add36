// The screen on which puzzles are put, one after another, and what an answer counts for.

import { Refused } from "../net/refused.js";
import { paths } from "../net/room.js";
import { opening } from "../parts.js";
import { copyAndShare } from "../sheets/invite.js";
import { failure } from "../study/coach.js";
import { signed, t } from "../text/words.js";
import { button, fill, h, iconButton, quiet } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { moveQuestion } from "./move.js";
import { countDay, countOwn, countTry } from "./progress.js";
import { Run } from "./run.js";
import { whoWinsQuestion } from "./who-wins.js";

/** @typedef {import("./run.js").Posed} Posed @typedef {import("./progress.js").Outcome} Outcome */
/** Counts an answer, and gives what stands above and below its reasons, and the ways on. */
/** @typedef {(outcome: Outcome) => {heading: HTMLElement, facts: Child, buttons: Child}} OnAnswer */

export class PuzzleScreen {
  #run;
  #sheet;
  #share = iconButton("send", t("puzzles.share"), () => share(this.#code));
  #code = "";

  /** @param {Run} run @param {() => Promise<Posed | null>} [first] if it isn't the run's own */
  constructor(run, first) {
    this.#run = run;
    this.#sheet = openSheet(t("puzzles.title"), null, "screen");
    this.#part(".head > :last-child").before(this.#share);
    this.#load(first);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#sheet.querySelector(selector));
  }

  /** @param {...Child} content */
  #say(...content) {
    this.#share.hidden = true;
    fill(this.#part(".body"), h("div", { class: "puzzle-wait", role: "status" }, content));
    this.#part("h2").focus();
  }

  /** @param {() => Promise<Posed | null>} [source] */
  async #load(source = () => this.#run.next()) {
    this.#say(quiet(t("puzzles.loading")));
    const others = button(t("puzzles.more"), () => {
      this.#run = new Run();
      this.#load();
    });
    try {
      const puzzle = await source();
      if (puzzle) this.#pose(puzzle, false);
      else this.#say(h("p", {}, t("puzzles.no_own")), others);
    } catch (error) {
      const [why, retry] = failure(error, () => this.#load(source));
      const isTheLink = error instanceof Refused && FOR_GOOD.includes(error.code);
      this.#say(why, isTheLink ? others : retry);
    }
  }

  /** @param {Posed} puzzle @param {boolean} isRetry */
  #pose(puzzle, isRetry) {
    const { code, position, hands, own, day } = puzzle;
    const theme = own ? "own" : this.#run.theme;
    const title = day ? t("puzzles.daily") : theme ? themeName(theme) : t("puzzles.one");
    const study = opening("study", (part) => part.openHands(title, [{ code }]));
    /** @type {OnAnswer} */
    const onAnswer = (outcome) => ({
      heading: h("h3", `result ${outcome}`, t(`puzzles.outcome.${outcome}`)),
      facts: [isRetry ? quiet(t("puzzles.not_counted")) : count(puzzle, outcome), about(puzzle)],
      buttons: [
        position && button(t("puzzles.study"), study),
        position &&
          outcome !== "right" &&
          button(t("puzzles.again"), () => this.#pose(puzzle, true)),
        button(t("puzzles.next"), () => this.#load(), "primary"),
      ],
    });
    const question = position
      ? moveQuestion(puzzle, position, onAnswer)
      : hands && whoWinsQuestion(puzzle, hands, onAnswer);
    this.#code = code;
    this.#share.hidden = false;
    fill(this.#part("h2"), title);
    fill(this.#part(".body"), question);
    if (this.#sheet.open) this.#part(".puzzle-notes").focus({ preventScroll: true });
  }
}

/** What is wrong with a link itself, so that asking again is no use. */
const FOR_GOOD = ["damaged_puzzle", "no_turn_to_solve", "bad_record", "message_too_large"];

/** @param {string} theme */
const themeName = (theme) => t(`puzzles.theme.${theme}.name`);

/** @param {Posed} puzzle @param {Outcome} outcome */
function count({ name, difficulty, day, own }, outcome) {
  if (day) countDay(day, outcome);
  if (own) countOwn(own, outcome === "right");
  if (!name || !difficulty) return null;
  const now = countTry(name, difficulty, outcome);
  if (!now) return quiet(t("puzzles.not_counted"));
  return quiet(t("puzzles.level", { level: `${now.level}`, change: signed(now.change) }));
}

/** Only after the answer, as a theme gives it away. @param {Posed} puzzle */
function about({ difficulty, themes, position }) {
  const named = position ? themes.map(themeName) : [];
  const hard = t("puzzles.difficulty", { difficulty: `${difficulty}` });
  return difficulty ? quiet([hard, ...named].join(" · ")) : null;
}

/** @param {string} code */
function share(code) {
  const url = new URL(`${paths.home}#puzzle=${code}`, location.href);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  const note = h("p", {}, t("puzzles.share_note"));
  openSheet(t("puzzles.share"), [
    note,
    copyAndShare(url.href),
    isLocal && quiet(t("puzzles.share_local")),
  ]);
}
