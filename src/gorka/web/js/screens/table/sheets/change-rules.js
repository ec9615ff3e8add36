// The host changes the table's settings.

import { openSettings } from "../../../panels/settings.js";
import { t } from "../../../text/words.js";
import { quiet } from "../../../ui/dom.js";

/** @param {Table} table */
export function openChangeRules(table) {
  const { wanted, settings, match, stage } = table.state;
  const evening = [t("form.from_next_hand"), " ", t("match.ends_evening")];
  const lead = stage !== "gathering" && quiet(match ? t("match.later") : evening);
  const sheet = openSettings(
    t("host.rules"),
    t("page.save"),
    wanted ?? { ...settings, options: match?.options ?? settings.options },
    ({ game, rules, rest }) => [lead, game, rules, rest],
    async (chosen) => {
      await table.send("configure", { settings: chosen });
      return true;
    },
  );
  const { dealing } = table.state;
  sheet.dataset.way = table.you.company && dealing !== "real" ? "one_phone" : dealing;
}
