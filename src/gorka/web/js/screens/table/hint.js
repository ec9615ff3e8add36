// The coach's hint for this turn.

import { ask } from "../../net/room.js";
import { advice, awaited, working } from "../../panels/coach.js";
import { t } from "../../text/words.js";
import { keepHistoryInStep } from "../../ui/addresses.js";
import { art, button, fill, group, h, iconButton } from "../../ui/dom.js";
import { confirm } from "../../ui/sheet.js";

/** A button, and the panel that it opens. The felt makes room, so that nothing is covered. @param {Table} table */
export function hints(table) {
  const label = t("coach.hint");
  const body = group("hint-body", label, true);
  const cross = iconButton("close", t("page.close"), () => close());
  const panel = h("section", { class: "hint-panel back-closes", hidden: true }, body, cross);
  const attributes = { class: "bare hint-button", title: label, "aria-expanded": "false" };
  const opener = button([art("bulb"), label], () => (panel.hidden ? open() : close()), attributes);
  let askedAt = "";
  let hintedMatch = -1;

  /** @param {Child} content */
  function show(content) {
    panel.hidden = !content;
    opener.setAttribute("aria-expanded", String(!panel.hidden));
    fill(body, content);
    keepHistoryInStep();
  }
  async function open() {
    askedAt = table.turn;
    const match = table.state.night?.evening ?? 0;
    if (table.state.rung && hintedMatch !== match) {
      if (!(await confirm(label, t("rung.hinted"), label)) || askedAt !== table.turn) return;
      hintedMatch = match;
    }
    show(
      awaited(
        () => ask("hint", { table: table.id }),
        (hint) => [advice(hint), working(hint)],
      ),
    );
    body.focus({ preventScroll: true });
  }
  function close() {
    const hadFocus = panel.contains(document.activeElement);
    show(null);
    if (hadFocus) opener.focus();
  }
  panel.addEventListener("cancel", close);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  table.watch(opener, () => {
    opener.hidden = !table.state.hints || !table.turn || table.covered;
    if (!panel.hidden && (opener.hidden || table.turn !== askedAt)) close();
  });
  return { opener, panel };
}
