// A position on the felt, and the verdict on the move that is made in it.

import { Practice } from "../../felt/practice.js";
import { rungNamed } from "../../net/ladder.js";
import { ask } from "../../net/room.js";
import { working } from "../../panels/coach.js";
import { houseRules, say } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { fill, group, h, quiet } from "../../ui/dom.js";

/**
 * @param {import("./run.js").Posed} puzzle @param {Position} position
 * @param {import("./screen.js").OnAnswer} onAnswer
 */
export function moveQuestion({ code, own }, position, onAnswer) {
  const practice = new Practice();
  const notes = group("puzzle-notes", t("puzzles.one"), true);
  practice.element.classList.add("puzzle");
  notes.id = "puzzle-notes";
  practice.bar.setAttribute("aria-describedby", notes.id);
  practice.bar.before(notes);
  practice.draw(position, 1, rules(position.hand));
  const story = h("p", "story", betting(position.hand, practice));
  const task = position.people.some(({ bot }) => rungNamed(bot))
    ? "puzzles.ask"
    : "puzzles.ask_sound";
  fill(notes, h("p", "task", t(own ? "puzzles.ask_own" : task)), story);

  // The coach solves a new board while the reader thinks, and then has any answer to hand.
  const [verb] = Object.keys(position.legal ?? {});
  const solved = verb === "pass" && ask("answer_puzzle", { code, action: verb }).catch(() => null);

  practice.offerTurn(async (action) => {
    const ready = await solved;
    const { outcome, told, reasons, decision } =
      (action === verb && ready) || (await ask("answer_puzzle", { code, action }));
    const { heading, aside, facts, buttons } = onAnswer(outcome);
    practice.element.classList.add("answered");
    practice.tell(null, buttons);
    notes.setAttribute("aria-label", t("puzzles.answer"));
    const [reason, ...further] = reasons.map((line) => h("p", "reason", line));
    const gist = h("div", "gist", heading, h("p", {}, told[0]), reason, aside);
    fill(
      notes,
      gist,
      further,
      told.slice(1).map((line) => h("p", {}, line)),
      quiet(decision.basis),
      working(decision, decision.action),
      facts,
    );
    gist.scrollIntoView({ block: "nearest" });
    notes.focus({ preventScroll: true });
  });
  return practice.element;
}

/** The game is named only if it isn't the usual one, to keep to one line. @param {Hand} hand */
function rules(hand) {
  const { variant: _, ...options } = hand.summary;
  return houseRules(hand.variant === "classic" ? { ...hand, summary: options } : hand);
}

/** The moves so far, in order. @param {Hand} hand @param {Naming} cast */
function betting(hand, cast) {
  const lines = hand.moves.flatMap(({ told }) => (told ? [say(told, cast)] : []));
  return lines.length ? lines.map((line) => [h("span", {}, line), " "]) : t("puzzles.first");
}
