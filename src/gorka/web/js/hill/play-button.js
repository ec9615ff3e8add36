// "Play now" on the front page.

import { ask } from "../net/room.js";
import { t } from "../text/words.js";
import { button, h, whileBusy } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";

/** @param {(id: string) => Promise<void>} goToTable */
export function playButton(goToTable) {
  let earlier = Promise.resolve(/** @type {OwnTable | undefined} */ (undefined));
  const play = async () => {
    const order = {
      name: recall("name") || t("page.guest"),
      bots: ["bold", "timid", "random"],
      start: true,
    };
    await goToTable(((await earlier) ?? (await ask("new_table", order))).id);
  };
  const note = h("small", {}, t("front.play_now_note"));
  const element = button([t("front.play_now"), note], () => whileBusy(element, play()), "primary");
  /** @param {Promise<OwnTable[]>} own */
  const follow = (own) => {
    earlier = own.then((tables) => {
      const table = tables.find(isAloneWithBots);
      note.replaceChildren(t(table ? "front.go_on" : "front.play_now_note"));
      return table;
    });
  };
  return { element, follow };
}

/** @param {OwnTable} table */
function isAloneWithBots({ stage, seated, you }) {
  const others = seated.filter(({ id }) => id !== you);
  const sits = others.length === seated.length - 1;
  return stage !== "closed" && sits && others.length > 0 && others.every(({ bot }) => bot);
}
