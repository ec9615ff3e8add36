// Starting up, and choosing between the front page and a table.

import { deadEnd, frontPage, laterCode } from "./front.js";
import { Refused } from "./net/refused.js";
import { ask, files, offer, paths, sharing } from "./net/room.js";
import { part } from "./parts.js";
import { listenForFirstTap } from "./table/alerts.js";
import { useWords } from "./text/words.js";
import { listenForBack, moveTo } from "./ui/back-button.js";
import { fill, h } from "./ui/dom.js";
import { dressCards } from "./ui/options.js";
import { toast } from "./ui/sheet.js";
import { guardAgainstDoubleTaps } from "./ui/stray-taps.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** A link to a table needs none of the front page's sheets. */
const tableCode = () => import("./table/page.js");

// Into the page itself, so that cards can still be drawn while the connection is down.
async function loadArt() {
  const source = await files.art();
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(h("div", { class: "spoken", "aria-hidden": "true" }, drawings));
}

/** Without loading a new page, which would lock the sound again. @param {string} id */
async function goToTable(id) {
  const { tablePage } = await laterCode();
  const address = new URL(paths.table(id), location.href);
  const asked = new URLSearchParams(location.search).get("lang");
  if (asked) address.searchParams.set("lang", asked);
  moveTo(address);
  fill(app, tablePage(id, null));
}

async function start() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const puzzle = secrets.get("puzzle") ?? history.state?.puzzle;
  history.replaceState({ ...history.state, puzzle }, "", location.pathname + location.search);
  const id = paths.openTable();
  listenForBack();
  if (id) tableCode();
  await Promise.all([files.catalogue().then(useWords), loadArt()]);
  try {
    Object.assign(offer, await ask("session", {}));
    if (secrets.has("starter")) await sharing?.claimStarter(secrets.get("starter"));
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    fill(app, deadEnd(error.message));
    return;
  }
  fill(app, id ? (await tableCode()).tablePage(id, secrets.get("seat")) : frontPage(goToTable));
  if (!id) await laterCode();
  if (puzzle) (await part("puzzles")).openPuzzle(puzzle);
  if (paths.isWhoWins()) (await part("learn")).openWhoWins();
}

// Whatever the room refuses is told to the reader, unless its caller has a better answer.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message);
});
guardAgainstDoubleTaps();
listenForFirstTap();
dressCards();
start().catch((error) => {
  dispatchEvent(new Event("not-loaded")); // for cannot-start.js
  if (!(error instanceof Refused)) throw error;
});
