// Hands side by side: which is the best?

import { say } from "../../text/phrases.js";
import { capital, has, t } from "../../text/words.js";
import { drawCards, drawReading } from "../../ui/cards.js";
import { button, fill, group, h, quiet } from "../../ui/dom.js";
import { guardAgainstStrayTaps } from "../../ui/stray-taps.js";

/** @param {Puzzle} puzzle @param {HandsToCompare} hands @param {import("./screen.js").OnAnswer} onAnswer */
export function whoWinsQuestion({ themes }, hands, onAnswer) {
  const { cards, wild, combinations, winners, ties, right } = hands;
  const cloth = h("div", "cloth baize");
  const notes = group("puzzle-notes", t("puzzles.one"), true);
  const controls = h("div", "row");
  const element = h("div", "quick-puzzle", notes, cloth, controls);
  const noteChange = guardAgainstStrayTaps(element);
  /** @param {number} seat */
  const title = (seat) => t("referee.hand", { number: seat + 1 });

  /** @param {number | null} chosen a hand, or null for a tie */
  function answer(chosen) {
    const isRight = chosen === null ? ties : right.includes(chosen);
    const { heading, aside, facts, buttons } = onAnswer(isRight ? "right" : "wrong");
    const shown = combinations.map((made, seat) => {
      const wins = winners.includes(seat);
      const label = [
        title(seat),
        wins && t(ties ? "puzzles.ties" : "puzzles.wins"),
        seat === chosen && t("puzzles.your_answer"),
      ];
      const read = cards[seat].map((card) => drawReading(card, wild, made));
      return h(
        "div",
        right.includes(seat) ? "candidate best" : "candidate",
        h("b", {}, label.filter(Boolean).join(" · ")),
        h("span", "cards", read),
        h("small", {}, say(made.name)),
      );
    });
    const lessons = themes.filter((theme) => has(`puzzles.lesson.${theme}`));
    fill(cloth, shown);
    fill(
      notes,
      heading,
      h("p", {}, capital(say(hands.told))),
      lessons.map((theme) => h("p", "reason", t(`puzzles.lesson.${theme}`))),
      aside,
      facts,
    );
    fill(controls, buttons);
    noteChange();
    notes.setAttribute("aria-label", t("puzzles.answer"));
    notes.focus({ preventScroll: true });
    notes.scrollIntoView({ block: "nearest" });
  }

  const task = t(hands.variant === "points" ? "puzzles.who_wins_points" : "puzzles.who_wins");
  fill(notes, h("p", "task", task), quiet(hands.rules.map((rule) => say(rule)).join(" · ")));
  fill(
    cloth,
    cards.map((held, seat) =>
      button([h("b", {}, title(seat)), drawCards(held, wild)], () => answer(seat), "candidate"),
    ),
  );
  fill(
    controls,
    button(t("puzzles.tie"), () => answer(null)),
  );
  noteChange();
  return element;
}
