// The hill's own screen, the sheet of one rung, and what a match's end means.

import { marks } from "../progress/marks.js";
import { t } from "../text/words.js";
import { art, button, h, quiet, spoken, whileBusy } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { eveningButton } from "./evening.js";
import { play } from "./play-button.js";
import { company, HANDS, nextRung, portrait, RUNGS } from "./rungs.js";

export { remarkOn } from "./remarks.js";

export const playNext = () => play();

export function openHill() {
  const steps = h("ol", { class: "hill", reversed: true }, RUNGS.map(step).reverse());
  const rule = t(winsOver("master") ? "hill.conquered" : "hill.rule", { hands: HANDS });
  const foot = h("div", "foot", eveningButton());
  openSheet(t("hill.title"), [h("p", "hill-rule", rule), steps, foot], "screen");
  steps.querySelector(".next")?.scrollIntoView({ block: "nearest" });
}

/** @param {string} rung @param {number} height */
function step(rung, height) {
  const won = winsOver(rung) > 0;
  const next = !won && rung === nextRung();
  const words = h("span", "who-he-is", h("b", {}, nameOf(rung)), h("small", {}, aboutOf(rung)));
  const state = won ? [art("star", "star"), spoken(t("hill.beaten"))] : height + 1;
  const label = [portrait(rung), words, h("span", "state", state), next && spoken(t("hill.next"))];
  const item = h(
    "li",
    next ? "next" : won ? "beaten" : "",
    button(label, () => openRung(rung)),
  );
  item.style.setProperty("--height", String(height));
  return item;
}

/** @param {string} rung */
function openRung(rung) {
  const [, companion] = company(rung);
  const played = marks("hill")[`played.${rung}`];
  const terms = { hands: HANDS, name: companion && nameOf(companion) };
  const content = [
    h("div", "character", portrait(rung), h("p", {}, t(`hill.story.${rung}`))),
    quiet(t(companion ? "hill.three" : "hill.two", terms)),
    played > 0 && quiet(t("hill.record", { won: winsOver(rung), played })),
    tip(rung),
    playFor(rung),
  ];
  openSheet(nameOf(rung), content);
}

/** For the sheet at the end of a match. @param {string} rung @param {boolean} won */
export function outcome(rung, won) {
  const above = RUNGS[RUNGS.indexOf(rung) + 1];
  const coming = won && above ? above : rung;
  const said = won ? (above ? "hill.climbed" : "hill.conquered") : "hill.stayed";
  const about = won && above && h("small", {}, `${nameOf(above)} ${aboutOf(above)}.`);
  return [
    h("div", "character", portrait(coming), h("p", {}, h("b", {}, t(said)), about)),
    !won && tip(rung),
    won && above && playFor(above),
  ];
}

/** @param {string} rung */
function tip(rung) {
  const summary = h("summary", {}, t("hill.show_tip"));
  const caution = rung !== "master" && quiet(t("hill.coach_differs"));
  return h("details", "weakness", summary, h("p", {}, t(`hill.tip.${rung}`)), caution);
}

/** @param {string} rung */
function playFor(rung) {
  const label = t("hill.play", { against: t(`rung.${rung}`) });
  const start = button(label, () => whileBusy(start, play(rung)), "primary");
  return start;
}

const nameOf = (/** @type {string} */ rung) => t(`bot.${rung}.name`);
const aboutOf = (/** @type {string} */ rung) => t(`bot.${rung}.about`);
const winsOver = (/** @type {string} */ rung) => marks("hill")[`won.${rung}`] ?? 0;
