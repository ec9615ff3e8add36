// Starting up.

import { ask, device, files, home, offer, paths } from "../net/room.js";
import { deadEnd } from "../panels/ways-out.js";
import { openLog } from "../progress/log.js";
import { keep, kept } from "../storage/tab.js";
import { Refused } from "../text/refused.js";
import { language, t, useWords } from "../text/words.js";
import { followAddresses } from "../ui/addresses.js";
import { listenForFirstTap } from "../ui/alerts.js";
import { h } from "../ui/dom.js";
import { dressCards } from "../ui/options.js";
import { toast } from "../ui/sheet.js";
import { guardAgainstDoubleTaps } from "../ui/stray-taps.js";
import { takeLink } from "./links.js";
import { loadPage, routes } from "./routes.js";

// Into the page itself, so that cards can still be drawn while the connection is down.
async function loadArt() {
  const source = await files.art();
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(h("div", { class: "spoken", "aria-hidden": "true" }, drawings));
}

async function loadWords() {
  useWords(await files.catalogue());
  document.documentElement.lang = language;
  document.title = t("page.title");
}

async function start() {
  if (!home) return; // its script didn't come, and cannot-start.js says so
  takeLink();
  const loading = [loadWords(), loadArt(), openLog()];
  const table = paths.openTable();
  const [draw] = await Promise.all([loadPage(table), ...loading]);
  try {
    Object.assign(offer, await ask("session", {}));
    const token = kept("starter");
    if (token && !device) await ask("claim_starter", { token });
    keep("starter");
  } catch (error) {
    if (!(error instanceof Refused) || error.code === "unreachable") throw error;
    document.getElementById("app")?.replaceChildren(deadEnd(error.message));
    return;
  }
  const drawn = draw();
  followAddresses(routes, table ? new URL(paths.table(table), location.href).hash : "");
  await drawn;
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
