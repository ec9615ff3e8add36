// A long stretch of time, in words.

import { language } from "./words.js";

/** In days and hours, or within the last hour in minutes. @param {number} seconds */
export function timeSpan(seconds) {
  const minutes = Math.max(Math.ceil(seconds / 60), 1);
  const hours = Math.floor(minutes / 60);
  const day = hours > 24 ? Math.floor(hours / 24) : 0;
  return Object.entries({ day, hour: hours - 24 * day, minute: hours ? 0 : minutes })
    .filter(([, n]) => n)
    .map(([unit, n]) => n.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }))
    .join(" ")
    .replaceAll(" ", "\u00a0");
}
