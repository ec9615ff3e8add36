// Drawing a QR code.

import { t } from "../text/words.js";
import { svg } from "./dom.js";

/** @param {string[]} rows of 0 and 1 */
export function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const named = { class: "qr", viewBox, role: "img", "aria-label": t("invite.qr") };
  return svg("svg", named, svg("path", { d: squares.join("") }));
}
