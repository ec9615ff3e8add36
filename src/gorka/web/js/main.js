// Starting up, and choosing between the front page and a table.

import { beginSession, post, Refused } from "./api.js";
import { fill, h } from "./dom.js";
import { deadEnd, frontPage } from "./front.js";
import { toast } from "./sheets/sheet.js";
import { openWhoWins } from "./sheets/who-wins.js";
import { tablePage } from "./table/page.js";
import { listenForFirstTap } from "./table/signals.js";
import { loadWords } from "./words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

// Into the page itself, so that cards can still be drawn while the connection is down.
async function loadArt() {
  const source = await (await fetch("/static/art.svg")).text();
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  document.body.append(h("div", { class: "spoken", "aria-hidden": "true" }, drawings));
}

/** Without loading a new page, which would lock the sound again. @param {string} id */
function goToTable(id) {
  history.pushState(null, "", `/t/${id}${location.search}`);
  fill(app, tablePage(id, null));
}

async function start() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  await Promise.all([loadWords(), loadArt()]);
  try {
    await beginSession();
    if (secrets.has("starter")) await post("/starter", { token: secrets.get("starter") });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fill(app, deadEnd(error.message));
    return;
  }
  const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  fill(app, id ? tablePage(id, secrets.get("seat")) : frontPage(goToTable));
  if (location.pathname === "/who-wins") openWhoWins();
}

// Whatever the room refuses is told to the reader, unless its caller has a better answer.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message);
});
addEventListener("popstate", () => location.reload());
listenForFirstTap();
start();
