// The hill: every rung, and how far the reader has climbed.

import { portrait } from "../../felt/portrait.js";
import { rungNames } from "../../net/ladder.js";
import { aboutOf, nameOf, starsDrawn } from "../../panels/character.js";
import { followingProgress } from "../../panels/following-progress.js";
import { isSummitTaken, nextRung, starsOn } from "../../progress/hill.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { button, h, spoken } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { eveningButton } from "./evening.js";

export function open() {
  const steps = followingProgress(h("ol", { class: "hill", reversed: true }), () =>
    rungNames().map(step).reverse(),
  );
  const rule = followingProgress(h("p", "hill-rule"), () =>
    t(isSummitTaken() ? "hill.conquered" : "hill.rule"),
  );
  const foot = h("div", "foot", eveningButton());
  const sheet = openSheet(t("hill.title"), [rule, steps, foot], "screen");
  steps.querySelector(".next")?.scrollIntoView({ block: "nearest" });
  return sheet;
}

/** @param {string} rung @param {number} height */
function step(rung, height) {
  const stars = starsOn(rung);
  const isBeaten = rung === "master" ? isSummitTaken() : stars > 0;
  const next = !isBeaten && rung === nextRung();
  const title = h("span", {}, h("b", {}, nameOf(rung)), " ", h("i", {}, t(`hill.brings.${rung}`)));
  const words = h("span", "who-he-is", title, h("small", {}, aboutOf(rung)));
  const isClosed = height > rungNames().indexOf(nextRung());
  const standing = next ? "next" : isBeaten ? "beaten" : isClosed ? "locked" : "";
  const state = h("span", "state", stars ? starsDrawn(stars) : height + 1);
  const label = [portrait(rung), words, state, standing && spoken(t(`hill.${standing}`))];
  const choice = button(label, () => go({ rung }));
  return h("li", { class: standing, style: { "--height": height } }, choice);
}
