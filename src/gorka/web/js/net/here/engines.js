// The device's workers. One keeps the tables. Once guests have come, a second one answers requests,
// so that nobody's review or history holds up another's move. It reads the tables as another tab would.

import { Engine, QUICK } from "./engine.js";
import { showFault, showProgress } from "./loading-strip.js";
import { keepCopy } from "./offline-copy.js";
import { SITE } from "./site.js";

const RETRY = 10_000; // ms
const HEAD_START = 3000; // ms, for the first guest to come in before the phone starts a second Python
let [isKept, hasGuests] = [false, false];

export const keeper = new Engine({
  name: "keeper",
  /** Python starts from the offline copy; or, if there can be none, from the network. */
  async prepare() {
    const { kept, fault } = await keepCopy(showProgress);
    if (fault === "AbortError") return "download_broke";
    if (kept && kept !== SITE.app) return new Promise(() => location.reload()); // a new site
    isKept = Boolean(kept);
    return isKept;
  },
  onShare: showProgress,
  onFault: showFault,
});

const answerer = new Engine({
  name: "answerer",
  prepare: () => keeper.whenReady.then(() => isKept),
  onShare() {},
  onFault: () => new Promise((resolve) => setTimeout(resolve, RETRY)),
});

const [askKeeper, askAnswerer] = [keeper.asking("requests"), answerer.asking("requests")];

/** @param {string} name @param {object} fields */
export function askPython(name, fields) {
  return (hasGuests && !QUICK.includes(name) ? askAnswerer : askKeeper)(name, fields);
}

/** @param {{table: string, carries: "table" | "requests", secret: unknown, language: unknown}} opening */
export function guestLine(opening) {
  if (!hasGuests) setTimeout(() => answerer.start(), HEAD_START);
  hasGuests = true;
  return (opening.carries === "table" ? keeper : answerer).open({ ...opening, who: "guest" });
}
