// Today's puzzle on the front page. It says what has been done, and never what is owed.

import { followingProgress } from "../../panels/following-progress.js";
import { today } from "../../progress/days.js";
import { load } from "../../progress/log.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { art, button, h, spoken } from "../../ui/dom.js";

export function dailyButton() {
  load("day").catch(() => {}); // without storage there is no streak to show
  const open = button([], () => go({ puzzle: "daily" }), "daily");
  return followingProgress(open, () => {
    const { solved, streak } = today();
    return [
      solved ? h("i", "tick") : art("bulb"),
      h("small", {}, t("front.daily")),
      solved && spoken(t("front.daily_done")),
      streak > 1 && h("small", "quiet", t("front.streak", { n: streak })),
    ];
  });
}
