// A table on a friend's phone: the wait for that phone, and keeping the reader's own hands.

import { part } from "../../../net/parts.js";
import { homeLink } from "../../../panels/ways-out.js";
import { t } from "../../../text/words.js";
import { h, quiet } from "../../../ui/dom.js";
import { wayRound, whyOffline } from "../status.js";

/** What stands in the table's place until its first state has come. @param {Table} table */
export function waitingPage(table) {
  const why = () => [h("p", { role: "status" }, whyOffline(table)), wayRound(table)];
  const rest = [quiet(t("friends.who_sees")), homeLink("button link")];
  return h("main", "front visit", h("h1", {}, t("page.title")), table.showing(why), rest);
}

/** They go into his log as they end, since that phone may be gone by the time he looks. @param {Table} table */
export function keepHands(table) {
  let [counted, isCounting] = [{ finished: -1, carried: 0 }, false];
  async function count() {
    if (isCounting || !table.online || !table.reader) return;
    const { hand, hands_dealt, carried } = table.state;
    const isInPlay = Boolean(hand && !hand.result);
    const finished = hands_dealt - Number(isInPlay);
    if (!Number.isSafeInteger(finished)) return;
    // A carried pot that goes back changes the hand that left it.
    if (finished === counted.finished && (isInPlay || carried === counted.carried)) return;
    isCounting = true;
    await part(undefined, () => import("../../../progress/reviewing.js"), null)
      .then((code) => code.countVisit(table.id, finished))
      .finally(() => (isCounting = false));
    counted = { finished, carried };
    count();
  }
  table.watch(document.body, count);
}
