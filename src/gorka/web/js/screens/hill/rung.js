// One rung: its character, and the way to a match with him.

import { portrait } from "../../felt/portrait.js";
import { rungNamed, rungNames } from "../../net/ladder.js";
import { nameOf, playFor, starsDrawn, tipAgainst } from "../../panels/character.js";
import { matchesAgainst, nextRung, starsOn, winsOver } from "../../progress/hill.js";
import { both, t } from "../../text/words.js";
import { h, quiet } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {Details} details */
export function open({ rung = "" }) {
  const offered = rungNamed(rung);
  if (!offered) return;
  const [, ...others] = offered.bots;
  const played = matchesAgainst(rung).length;
  const company = ["two", "three"][others.length] ?? "many";
  const terms = { hands: offered.hands, name: both(others.map(nameOf)) };
  const isOpen = rungNames().indexOf(rung) <= rungNames().indexOf(nextRung());
  const stars = h("details", "weakness", h("summary", {}, t("hill.how_stars")));
  stars.append(h("p", {}, t("hill.stars_rule")));
  const content = [
    h("div", "character", portrait(rung), h("p", {}, t(`hill.story.${rung}`))),
    h("p", {}, h("q", {}, t(`hill.intro.${rung}`).replace(/\.$/, ""))),
    quiet(t(`hill.terms.${offered.hands ? company : "knockout"}`, terms)),
    played > 0 && [
      starsDrawn(starsOn(rung)),
      quiet(t("hill.record", { won: winsOver(rung), played })),
    ],
    tipAgainst(rung),
    stars,
    isOpen ? playFor(rung) : h("p", {}, t("hill.opens")),
  ];
  return openSheet(nameOf(rung), content);
}
