// Under the table: what is going on, and whatever this person can do about it.

import { barOfActions } from "../../felt/bar.js";
import { moveButtons } from "../../felt/move-buttons.js";
import { countdown } from "../../felt/seat.js";
import { t } from "../../text/words.js";
import { group, h } from "../../ui/dom.js";
import { redraw, refresh } from "../../ui/redraw.js";
import { guardAgainstStrayTaps } from "../../ui/stray-taps.js";
import { dealingOf } from "./dealings.js";
import { idleActions } from "./idle-actions.js";
import { joinForm } from "./joining.js";
import { curtain } from "./one-phone/curtain.js";
import { passesAhead } from "./pass-ahead.js";
import { status, wayRound } from "./status.js";

/** @param {Table} table */
export function actionBar(table) {
  const words = group("words", t("actions.status"), true);
  const controls = h("div", "controls");
  const timer = h("div", "clock");
  const element = barOfActions(timer, words, controls);
  const noteChange = guardAgainstStrayTaps(controls);

  let skipTimer = 0;

  return table.watch(element, () => {
    const { hand, wait } = table.state;
    const { live } = table;
    const myTurn = Boolean(table.you.legal && live) && !passesAhead(table);
    element.classList.toggle("my-turn", myTurn);
    element.classList.toggle("offline", !table.online);
    words.hidden = myTurn;
    refresh(words, myTurn ? null : status(table));
    const counts = wait.until && (myTurn || (hand?.result && table.online)) ? wait.until : null;
    redraw(timer, counts, () => counts && countdown(counts - table.now, counts - wait.since));

    const hadFocus = controls.contains(document.activeElement);
    const way = !table.online && wayRound(table);
    let changed;
    if (myTurn && table.covered) {
      changed = redraw(controls, ["covered", table.turn, table.name(table.me ?? "")], () =>
        curtain(table),
      );
    } else if (myTurn && hand) {
      // At a real deck, a blind or an undo changes what may be done at the same turn.
      const facts = [table.turn, table.you.legal, table.you.costs];
      changed = redraw(controls, facts, () =>
        moveButtons(table, hand, dealingOf(table).prompt?.(table)),
      );
    } else if (way) {
      changed = redraw(controls, "way round", () => h("div", "row", way));
    } else if (table.may("join")) {
      changed = redraw(
        controls,
        ["join", table.freeSeats > 0, table.me && table.name(table.me)],
        () => joinForm(table),
      );
    } else {
      changed = refresh(controls, h("div", "row", live && idleActions(table)));
    }
    if (changed && (myTurn || !controls.querySelector(".pass-ahead"))) noteChange();
    const adrift = document.activeElement === document.body;
    if (changed && adrift && (hadFocus || myTurn)) element.focus({ preventScroll: true });

    clearTimeout(skipTimer);
    if (wait.skip_at && wait.skip_at > table.now) {
      skipTimer = setTimeout(() => table.tell(), (wait.skip_at - table.now) * 1000 + 100);
    }
  });
}
