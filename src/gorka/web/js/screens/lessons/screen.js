// A lesson being played: the table, one sentence, and whatever the learner is to do.

import { BLIND, nextCards } from "../../felt/next-cards.js";
import { Practice } from "../../felt/practice.js";
import { keepPlace } from "../../progress/lessons.js";
import { say } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { setAddress } from "../../ui/addresses.js";
import { button, fill, h, iconButton, quiet } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { addressOf, titleOf } from "./courses.js";
import { openList } from "./list.js";
import { pointAt, seatOf } from "./pointing.js";
import { written } from "./sentence.js";

const PAUSE = 900; // ms for each move that is only watched

export class LessonScreen {
  #practice = new Practice();
  #speech = h("div", { class: "speech", id: "lesson-speech", role: "status", tabindex: 0 });
  #progress = h("div", { class: "lesson-progress", "aria-hidden": "true" });
  #nextCards = cardsToTry();
  #back = iconButton("back", t("lessons.back"), () => this.#stepBack(), "bare repeats");
  #courses;
  #onEnd;
  #ending = false;
  #lesson = /** @type {Lesson} */ ({});
  #index = 0;
  #timer = 0;
  /** @type {((seat: Element | null) => void) | null} */
  #onSeatTapped = null;

  /** @param {Record<string, Lesson[]>} courses @param {(game: string) => Promise<unknown>} onEnd */
  constructor(courses, onEnd) {
    this.#courses = courses;
    this.#onEnd = onEnd;
    const { element, felt, bar } = this.#practice;
    bar.before(this.#speech);
    bar.setAttribute("aria-describedby", this.#speech.id);
    felt.element.addEventListener("click", ({ target }) => {
      this.#onSeatTapped?.(/** @type {Element} */ (target).closest(".seat"));
    });
    this.sheet = openSheet(t("lessons.title"), [this.#progress, element], "screen lesson");
    this.sheet.addEventListener("close", () => clearTimeout(this.#timer));
    const skip = iconButton("last", t("lessons.skip"), () => this.#nextLesson(), "bare repeats");
    const list = iconButton("list", t("lessons.all"), () =>
      openList(courses, this.show.bind(this)),
    );
    this.#title.before(this.#back);
    this.#title.after(skip, list);
  }

  get #title() {
    return /** @type {HTMLElement} */ (this.sheet.querySelector("h2"));
  }

  get #course() {
    return this.#courses[this.#lesson.game];
  }

  get #number() {
    return this.#course.indexOf(this.#lesson);
  }

  get #step() {
    return this.#lesson.steps[this.#index];
  }

  /** @param {Lesson} lesson @param {number} index @param {Position[]} [leadIn] to be watched first */
  show(lesson, index, leadIn = []) {
    clearTimeout(this.#timer);
    [this.#lesson, this.#index, this.#onSeatTapped] = [lesson, index, null];
    keepPlace(this.#course, lesson, index);
    setAddress(this.sheet, addressOf(lesson, index));
    this.#drawHead();
    const [watched, ...rest] = leadIn;
    const step = this.#step;
    this.#practice.draw(watched ?? step.position, 100 * this.#number + step.hand);
    if (watched || !step.point.some(({ part }) => part === "next")) this.#nextCards.remove();
    else this.#practice.felt.element.querySelector(".ring")?.append(this.#nextCards);
    if (watched) {
      const told = watched.hand.moves.at(-1)?.told;
      this.#practice.tell(null);
      this.#say(told ? say(told, this.#practice) : t("status.dealing"), [], "watching");
      this.#timer = setTimeout(() => this.show(lesson, index, rest), PAUSE);
    } else {
      if (step.move) this.#askForMove();
      else if (step.tap) this.#askForHand();
      else this.#offerNext();
      this.#say(t(step.say), step.point);
    }
    const { classList } = this.#practice.felt.element;
    classList.toggle("tappable", Boolean(this.#onSeatTapped));
    classList.toggle("compared", Boolean(step.tap || step.position.hand.result));
    if (document.activeElement?.matches(".lesson .repeats.bare")) return;
    const { bar } = this.#practice;
    (bar.querySelector(/** @type {"button"} */ (".next")) ?? bar).focus({ preventScroll: true });
  }

  #drawHead() {
    fill(this.#title, titleOf(this.#lesson));
    this.#back.setAttribute("aria-disabled", String(!this.#number && !this.#index));
    const bars = this.#course.map((lesson, number) => {
      const own = (this.#index + 1) / lesson.steps.length;
      const share = number === this.#number ? own : Number(number < this.#number);
      return h("i", { style: { "--share": `${100 * share}%` } });
    });
    fill(this.#progress, bars);
  }

  /** @param {string} sentence @param {LessonTarget[]} targets */
  #say(sentence, targets, mood = "") {
    this.#speech.dataset.mood = mood;
    fill(this.#speech, written(sentence));
    pointAt(this.#practice, targets, this.#step.move);
  }

  #askForMove() {
    const step = this.#step;
    this.#practice.offerTurn((action) => {
      const wrong = wrongKind(action, step.move ?? "");
      if (!wrong) return this.#next();
      this.#askForMove();
      const button = { part: "button", player: null, card: null };
      const amountFirst = step.point.some(({ part }) => ["plus", "most"].includes(part));
      const targets = amountFirst ? step.point : [...step.point, button];
      this.#say(t(`${step.say}_${wrong}`), targets, "again");
    });
  }

  #askForHand() {
    const [practice, step] = [this.#practice, this.#step];
    /** @param {string} id */
    const answer = (id) => {
      if (id === step.tap) return this.#next();
      const made = step.position.hand.players.find((each) => each.id === id)?.combination;
      const sentence = t(`${step.say}_wrong`, { hand: made ? say(made.name) : "" });
      this.#say(sentence, [{ part: "cards", player: id, card: null }], "again");
    };
    this.#onSeatTapped = (seat) => {
      const id = step.among.find((each) => seatOf(practice, each) === seat);
      if (id) answer(id);
    };
    const names = step.among.map((id) => button(practice.name(id), () => answer(id), "answer"));
    practice.tell(quiet(t("lessons.choose")), names);
  }

  #offerNext() {
    const following = this.#course[this.#number + 1];
    let label = t("lessons.next");
    if (!this.#lesson.steps[this.#index + 1]) {
      label = following
        ? t("lessons.next_lesson", { title: titleOf(following) })
        : t("lessons.finish");
    }
    const place = t("lessons.place", { number: this.#number + 1, all: this.#course.length });
    const next = button(label, () => this.#next(), {
      class: "primary next",
      "data-keys": t("keys.next"),
    });
    this.#practice.tell(quiet(place), next);
  }

  #next() {
    const step = this.#lesson.steps[this.#index + 1];
    if (step) this.show(this.#lesson, this.#index + 1, step.lead_in);
    else this.#nextLesson();
  }

  #nextLesson() {
    const following = this.#course[this.#number + 1];
    if (following) this.show(following, 0);
    else this.#finish();
  }

  async #finish() {
    if (this.#ending) return;
    this.#ending = true;
    await this.#onEnd(this.#lesson.game);
    this.sheet.close();
  }

  #stepBack() {
    const earlier = this.#course[this.#number - 1];
    if (this.#index) this.show(this.#lesson, this.#index - 1);
    else if (earlier) this.show(earlier, earlier.steps.length - 1);
  }
}

/** No deal follows, and a tap shows each choice in turn. */
function cardsToTry() {
  let choice = 0;
  const { element, show } = nextCards(
    (dragged) => (choice = dragged),
    () => {
      choice = choice === BLIND ? 2 : choice - 1;
      show(choice);
    },
  );
  element.classList.add("repeats");
  return element;
}

/** The name of its explanation, or null for the right move. @param {string} action @param {string} right */
function wrongKind(action, right) {
  const [[verb, ...numbers], [wanted, ...asked]] = [action.split(" "), right.split(" ")];
  if (verb !== wanted) return verb;
  if (String(numbers.sort()) === String(asked)) return null;
  if (asked.length > 1) return verb;
  return Number(numbers[0]) > Number(asked[0]) ? "more" : "less";
}
