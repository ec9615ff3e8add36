// "Play now" on the front page.

import { portrait } from "../../felt/portrait.js";
import { rungNames } from "../../net/ladder.js";
import { comingUp, playRung } from "../../panels/hill-match.js";
import { keepScore, nextRung } from "../../progress/hill.js";
import { loadBasics } from "../../progress/log.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { art, busyButton, button, fill, h } from "../../ui/dom.js";

export function playButton() {
  const start = busyButton([], playRung, "primary");
  const hill = button([], () => go("hill"));
  const element = h("div", "play-now", start, hill);

  /** @type {OwnTable[]} */
  let tables = [];
  const draw = () => {
    const { rung, resumes } = comingUp(tables);
    const against = t(`rung.${rung}`);
    const note = h("small", {}, t(resumes ? "rung.go_on" : "rung.match", { against }));
    fill(start, portrait(rung), h("span", {}, t("front.play_now"), note));
    const step = { number: rungNames().indexOf(nextRung()) + 1, of: rungNames().length };
    fill(hill, art("hill"), h("small", {}, t("rung.short", step)));
    hill.setAttribute("aria-label", t("rung.open", step));
  };
  /** @param {Promise<OwnTable[]>} own */
  const follow = async (own) => {
    tables = await own;
    draw();
    await loadBasics(); // the page may have started without them
    tables.forEach(keepScore);
  };
  addEventListener("progress-made", draw);
  draw();
  return { element, follow };
}
