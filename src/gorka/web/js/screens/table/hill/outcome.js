// What the end of a match means on the hill: its stars, and the decision that mattered most.

import { portrait } from "../../../felt/portrait.js";
import { rungNames } from "../../../net/ladder.js";
import { ask } from "../../../net/room.js";
import { nameOf, playFor, starsDrawn, tipAgainst } from "../../../panels/character.js";
import { awaited } from "../../../panels/coach.js";
import * as hill from "../../../progress/hill.js";
import { judge, nameOf as matchName } from "../../../progress/stars.js";
import { signed, t } from "../../../text/words.js";
import { go } from "../../../ui/addresses.js";
import { button, fill, h, quiet } from "../../../ui/dom.js";

/** @param {Table} table @param {Scoresheet} night @param {Climb} climb @param {HTMLElement} onward the place for the way to the next rung, which is always in sight */
export function outcome(table, night, { rung, hinted }, onward) {
  const result = hill.resultOf(night.scores, table.me);
  if (!result) return null;
  const match = { table: table.id, number: night.evening, won: result === "won" };
  return awaited(
    () => judge(match, true),
    (verdict) => [
      h("p", "earned", starsDrawn(verdict.stars), t(`hill.earned.${whyOf(verdict, hinted)}`)),
      quiet(t(verdict.lost ? "hill.luck_and_play" : "hill.luck_alone", figuresOf(verdict))),
      wayOn(rung, verdict, onward),
      verdict.hand > 0 && crux(verdict),
      !verdict.sharp && tipAgainst(rung),
    ],
  );
}

/** @param {EventFields["stars"]} verdict @param {boolean} hinted */
function whyOf({ stars, won, sharp, lost }, hinted) {
  if (!lost && !sharp) return "no_chance";
  if (stars !== 1) return stars;
  return hinted && sharp ? "hinted" : won ? "first" : "sound";
}

/** @param {EventFields["stars"]} verdict */
const figuresOf = ({ luck, lost }) => ({ luck: signed(luck), lost });

/** @param {EventFields["stars"]} verdict */
function crux({ table, hand, turn, lost }) {
  const said = h("span");
  ask("review", { table, hand, turn }).then(
    ({ decisions: [{ text }] }) => said.append(text[0], h("br"), text[2]),
    () => {}, // the hand itself says it too
  );
  const title = h("b", {}, t(lost ? "hill.costliest" : "hill.finest"));
  return button([title, said], () => go({ history: hand, turn }), "choice crux");
}

/** @param {string} rung @param {EventFields["stars"]} verdict @param {HTMLElement} onward */
function wayOn(rung, verdict, onward) {
  const higher = rungNames().slice(rungNames().indexOf(rung) + 1);
  const earlier = hill.matchesAgainst(rung).filter((e) => matchName(e) !== matchName(verdict));
  const [above] = verdict.stars ? higher : [];
  /** @param {string} who @param {...Child} words */
  const news = (who, ...words) => h("div", "character", portrait(who), h("p", {}, words));
  if (!higher.length) {
    const isTaken = verdict.stars === hill.MOST_STARS;
    if (!isTaken && hill.isSummitTaken(earlier)) return null;
    return news(rung, h("b", {}, t(isTaken ? "hill.conquered" : "hill.summit")));
  }
  if (!above) return null;
  const wasOpen = hill.starsOn(rung, earlier) || higher.some((each) => hill.starsOn(each));
  const next = t("hill.coming", { name: nameOf(above), what: t(`hill.brings.${above}`) });
  const climbed = !wasOpen && h("b", {}, t("hill.climbed"));
  fill(onward, playFor(above));
  return news(above, climbed, h("small", {}, next));
}
