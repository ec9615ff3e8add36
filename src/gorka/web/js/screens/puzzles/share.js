// A puzzle's link, and the reader's result as a line that gives nothing away.

import { paths } from "../../net/room.js";
import { dateOf, dayNow, noonOf, outcomeOn, today } from "../../progress/days.js";
import { firstTries } from "../../progress/puzzles.js";
import { day as inWords, t } from "../../text/words.js";
import { fragment } from "../../ui/addresses.js";
import { h, quiet } from "../../ui/dom.js";
import { copyAndShare } from "../../ui/share.js";
import { openSheet } from "../../ui/sheet.js";

/** @param {import("./run.js").Posed} puzzle */
export function share(puzzle) {
  const address = fragment({ puzzle: puzzle.day ? dateOf(puzzle.day) : puzzle.code });
  const url = new URL(`${paths.home}#${address}`, location.href);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  const line = resultLine(puzzle);
  openSheet(t("puzzles.share"), [
    line && h("p", "result-line baize", line),
    h("p", {}, t("puzzles.share_note")),
    copyAndShare(url.href, line),
    isLocal && quiet(t("puzzles.share_local")),
  ]);
}

/** Of his first answer, if he has given one. @param {import("./run.js").Posed} puzzle */
function resultLine({ day, name }) {
  const outcome = day ? outcomeOn(day) : firstTries().get(name ?? "")?.outcome;
  if (!outcome) return undefined;
  const { solved, streak } = today();
  const parts = [
    day ? t("puzzles.line.daily", { date: inWords.format(noonOf(day)) }) : t("puzzles.line.any"),
    // A wrong size is told as a miss, or it would say that the answer is a raise.
    t(outcome === "right" ? "puzzles.line.solved" : "puzzles.line.missed"),
    day === dayNow() && solved && streak > 1 && t("puzzles.line.streak", { n: streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}
