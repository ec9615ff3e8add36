// What is told of a character of the hill, and the button to play him.

import { MOST_STARS } from "../progress/hill.js";
import { t } from "../text/words.js";
import { art, busyButton, h, spoken } from "../ui/dom.js";
import { playRung } from "./hill-match.js";

/** @param {string} rung */
export function tipAgainst(rung) {
  const summary = h("summary", {}, t("hill.show_tip"));
  return h("details", "weakness", summary, h("p", {}, t(`hill.tip.${rung}`)));
}

/** @param {string} rung */
export function playFor(rung) {
  const label = t("hill.play", { against: t(`rung.${rung}`) });
  return busyButton(label, () => playRung(rung), "primary");
}

/** @param {number} count */
export function starsDrawn(count) {
  const all = Array.from({ length: MOST_STARS }, (_, n) => art("star", n < count ? "lit" : ""));
  return h("span", "stars", all, spoken(t(`hill.stars.${count}`)));
}

export const nameOf = (/** @type {string} */ rung) => t(`bot.${rung}.name`);
export const aboutOf = (/** @type {string} */ rung) => t(`bot.${rung}.about`);
