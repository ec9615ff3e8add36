// The screen on which puzzles are put, one after another, and what an answer counts for.

import { failure } from "../../panels/coach.js";
import { countDay, dateOf, dayNow, dayOf, noonOf, outcomeOn } from "../../progress/days.js";
import { mistakesOf } from "../../progress/hands.js";
import { countPractice, countTry, loadPuzzles, missed, REST } from "../../progress/puzzles.js";
import { keep, kept } from "../../storage/tab.js";
import { say } from "../../text/phrases.js";
import { day as inWords, signed, t } from "../../text/words.js";
import { fragment, go, setAddress } from "../../ui/addresses.js";
import { button, fill, h, iconButton, quiet } from "../../ui/dom.js";
import { refresh } from "../../ui/redraw.js";
import { openSheet, toast } from "../../ui/sheet.js";
import { moveQuestion } from "./move.js";
import { nameRivals } from "./own-mistakes.js";
import { byCode, daily, isBadCode, Run, THEMES } from "./run.js";
import { share } from "./share.js";
import { whoWinsQuestion } from "./who-wins.js";

/** @typedef {import("./run.js").Posed} Posed @typedef {PuzzleOutcome} Outcome */
/** Counts an answer, and gives what stands above and below its reasons, and the ways on. */
/** @typedef {(outcome: Outcome) => {heading: HTMLElement, aside: Child, facts: Child, buttons: Child}} OnAnswer */

const OF_A_HABIT = 10;

/**
 * `puzzle` is a code, a date, "daily", or empty for the run's next. The run is of a `theme`, or of a
 * `habit`: then it starts with the reader's own mistakes.
 * @param {Details} details
 */
export async function open({ puzzle: code, theme: asked, habit, game, own }) {
  await loadPuzzles();
  const found = habit ? await mistakesOf(habit, game) : [];
  const mistakes = found.flatMap(({ mistake }) => (mistake.theme ? mistake : []));
  const theme = [...THEMES, "own", "missed"].find((each) => each === asked);
  const codes = mistakes.slice(0, OF_A_HABIT).map((mistake) => mistake.code);
  const ofTheRun = { theme, habit, game };
  /** @type {Posed | undefined} */
  const left = code ? undefined : kept(placeOf(ofTheRun));
  const given = async () =>
    left ?? { ...(await byCode(code ?? "")), own: own === undefined ? undefined : code };
  const day = code === "daily" ? dayNow() : dayOf(code);
  const first = day ? () => daily(day) : code || left ? given : undefined;
  const run = new Run(ofTheRun, codes, left?.code ?? code);
  return new PuzzleScreen(run, ofTheRun, first).sheet;
}

/** Where the tab keeps a run's unanswered puzzle, for one who has left by a slip. @param {Details} ofTheRun */
const placeOf = (ofTheRun) => fragment({ puzzle: "", ...ofTheRun });

export class PuzzleScreen {
  #run;
  #ofTheRun;
  #share = iconButton("share", t("puzzles.share"), () => share(this.#shown));
  #shown = /** @type {Posed} */ ({});
  #waiting = quiet(null);
  #mayWait = () => {
    refresh(this.#waiting, t("puzzles.reviewing"));
    return this.sheet.open;
  };

  #next = () => this.#run.next(this.#mayWait);

  /**
   * @param {Run} run @param {Details} ofTheRun what the address says of it
   * @param {() => Promise<Posed | null>} [first] if it isn't the run's own
   */
  constructor(run, ofTheRun, first) {
    this.#ofTheRun = ofTheRun;
    this.#run = run;
    this.sheet = openSheet(t("puzzles.title"), null, "screen");
    this.#part(".head > :last-child").before(this.#share);
    this.#load(first);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.sheet.querySelector(selector));
  }

  /** @param {...Child} content */
  #say(...content) {
    this.#share.hidden = true;
    fill(this.#part(".body"), h("div", { class: "puzzle-wait", role: "status" }, content));
    this.#part("h2").focus();
  }

  /** @param {() => Promise<Posed | null>} [source] */
  async #load(source = this.#next) {
    this.#say(this.#waiting);
    refresh(this.#waiting, t("puzzles.loading"));
    const others = button(t("puzzles.more"), () => {
      [this.#run, this.#ofTheRun] = [new Run(), {}];
      this.#load();
    });
    try {
      const puzzle = await source();
      if (puzzle?.own) await nameRivals(puzzle).catch(() => {}); // it can be solved without them
      if (source === this.#next) keep(placeOf(this.#ofTheRun), puzzle);
      if (puzzle) this.#pose(puzzle, false);
      else this.#say(h("p", {}, t(`puzzles.none.${this.#run.theme}`)), others);
    } catch (error) {
      const [why, retry] = failure(error, () => this.#load(source));
      this.#say(why, isBadCode(error) ? others : retry);
    }
  }

  /** @param {Posed} puzzle @param {Outcome} outcome @param {number} posedOn a day */
  #count(puzzle, outcome, posedOn) {
    const place = placeOf(this.#ofTheRun);
    if (kept(place)?.code === puzzle.code) keep(place);
    if (puzzle.day) countDay(puzzle.day, outcome, posedOn);
    return count(puzzle, outcome);
  }

  /** @param {Posed} puzzle */
  #titleOf({ day, own, name }) {
    if (day) return day === dayNow() ? t("front.daily") : inWords.format(noonOf(day));
    const theme = own ? "own" : isBack(name) ? "missed" : this.#run.theme;
    return theme ? themeName(theme) : t("puzzles.one");
  }

  /** @param {Posed} puzzle @param {boolean} isRetry */
  #pose(puzzle, isRetry, title = this.#titleOf(puzzle)) {
    const { code, position, hands, own, day } = puzzle;
    const posedOn = dayNow();
    const study = () => go({ hand: code, title, names: position && namesIn(position) });
    /** @type {OnAnswer} */
    const onAnswer = (outcome) => {
      const wasBack = isBack(puzzle.name);
      const now = isRetry ? null : this.#count(puzzle, outcome, posedOn);
      const isMissed = outcome !== "right";
      const comesBack = isMissed && (now || wasBack) && t("puzzles.comes_back", { n: REST });
      const again = button(t("puzzles.again"), () => this.#pose(puzzle, true, title));
      const tell = button(t("puzzles.tell"), () => share(puzzle));
      return {
        ...result(outcome, wasBack ? undefined : now),
        facts: [comesBack && quiet(comesBack), about(puzzle)],
        buttons: [
          position && button(t("puzzles.study"), study),
          position && (isMissed ? again : day ? tell : null),
          button(t("puzzles.next"), () => this.#load(), "primary"),
        ],
      };
    };
    const question = position
      ? moveQuestion(puzzle, position, onAnswer)
      : hands && whoWinsQuestion(puzzle, hands, onAnswer);
    if (day && !isRetry && outcomeOn(day) && !isBack(puzzle.name)) toast(t("puzzles.answered"));
    this.#shown = puzzle;
    const which = day ? (day === posedOn ? "daily" : dateOf(day)) : code;
    setAddress(this.sheet, { puzzle: which, own: Boolean(own), ...this.#ofTheRun });
    this.#share.hidden = false;
    fill(this.#part("h2"), title);
    fill(this.#part(".body"), question);
    this.#part(position ? ".action-bar" : ".puzzle-notes").focus({ preventScroll: true });
  }
}

/** @param {string} theme */
const themeName = (theme) => t(`puzzles.theme.${theme}.name`);

/** Whether it is one that he missed, and is due again. @param {string | null} name */
const isBack = (name) => name !== null && missed().includes(name);

/** As the study takes them, which has its own word for the reader. @param {Position} position */
function namesIn({ people, you }) {
  return people.map(({ id, called }) => (id === you ? "" : say(called))).join("\n");
}

/** Null for a second try, and undefined where a puzzle has no difficulty or clear answer. @param {Posed} puzzle @param {Outcome} outcome */
function count({ name, difficulty, own, clear }, outcome) {
  if (own) countPractice(own, outcome === "right");
  if (name && isBack(name)) countPractice(name, outcome === "right");
  return name && difficulty && clear ? countTry(name, difficulty, outcome) : undefined;
}

/** The outcome, and what it has done to his rating. @param {Outcome} outcome @param {ReturnType<typeof count>} now */
function result(outcome, now) {
  const rated = now && t("puzzles.rating", { rating: `${now.rating}`, change: signed(now.change) });
  const note = h("small", {}, now === null ? t("puzzles.not_counted") : rated);
  return {
    heading: h("div", "puzzle-result", h("h3", outcome, t(`puzzles.outcome.${outcome}`)), note),
    aside: now?.isFirst && quiet(t("puzzles.rating_is")),
  };
}

/** Only after the answer, as a theme gives it away. @param {Posed} puzzle */
function about({ difficulty, themes, position }) {
  const hard = t("puzzles.difficulty", { difficulty: `${difficulty}` });
  return position && difficulty ? quiet([hard, ...themes.map(themeName)].join(" · ")) : null;
}
