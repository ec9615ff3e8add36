// Where the reader is. The page is the front page or a table, and screens lie over it, each with an
// address in the fragment: `#learn`, `#puzzle=CODE`, `#history=12&turn=3`.
//
// Whatever lies open, a screen or a mere sheet, has an entry of its own in the browser's history. The
// entry holds the trail of addresses up to it, so Back, Forward and a reload all mean: show this trail.

import { keepPlace } from "./reading-place.js";

/** Its first name is the screen's. @typedef {Record<string, string | number | boolean | null | undefined>} Address */
/** Null stands for a sheet or a panel with no address. @typedef {(string | null)[]} Trail */
/** @typedef {{screen(name: string, reload: () => void): Promise<ScreenCode["open"] | undefined>, table(id: string): Promise<void>}} Routes */

let routes = /** @type {Routes} */ ({});
/** The path and the query of what is drawn under the screens. */
let page = "";
/** The page's own fragment, shown while no screen is open, so that its address is a whole link. */
let ownFragment = "";
/** Counts the reader's moves. A screen that comes after a later move is closed again. */
let moves = 0;
/** The page to load in this one's place, once its screens have left the history. @type {URL | null} */
let successor = null;
let [restoring, goingBack] = [false, false];

const here = () => location.pathname + location.search;
/** The lowest first. @returns {HTMLElement[]} */
const layers = () =>
  Array.from(document.querySelectorAll("dialog[open], .back-closes:not([hidden])"));
const shownTrail = () => layers().map((layer) => layer.dataset.address ?? null);
const startTrail = () =>
  history.replaceState({ ...history.state, trail: [] }, "", here() + ownFragment);

/** Open a screen over what is shown. @param {string | Address} address */
export async function go(address) {
  moveOn();
  await show(fragment(address)).finally(keepHistoryInStep);
}

/** @param {string} id */
export function goToTable(id) {
  moveOn();
  return routes.table(id);
}

/** For a screen that has moved on to something else. @param {HTMLElement} screen @param {Address} address */
export function setAddress(screen, address) {
  screen.dataset.address = fragment(address);
  keepHistoryInStep();
}

/** @param {string} name of a screen */
export function isOpen(name) {
  return shownTrail().some((address) => address?.split(/[=&]/)[0] === name);
}

/** @param {string | Address} address */
export function fragment(address) {
  if (typeof address === "string") return address;
  const parts = Object.entries(address).flatMap(([name, value], place) => {
    if (value && value !== true)
      return `${name}=${encodeURIComponent(value).replaceAll("%3A", ":")}`;
    return value || !place ? name : [];
  });
  return parts.join("&");
}

/** Make this the page, without loading it. @param {URL} url */
export function setPage(url) {
  [page, ownFragment] = [url.pathname + url.search, url.hash];
  keepHistoryInStep();
}

/** @param {URL} url */
export function replacePage(url) {
  successor = url;
  keepHistoryInStep();
}

/** Show what the browser's address asks for, now and whenever it changes. @param {Routes} given */
export function followAddresses(given, fragmentOfThePage = "") {
  [routes, page, ownFragment] = [given, here(), fragmentOfThePage];
  const trail = history.state?.trail ?? [location.hash.slice(1)];
  // One who comes by a link gets an entry for the page too, so that Back leads there.
  if (!history.state?.trail) startTrail();

  addEventListener("popstate", () => {
    const [ours, wanted] = [goingBack, history.state?.trail];
    goingBack = false;
    if (ours) keepHistoryInStep();
    else if (here() !== page || !wanted) location.reload();
    else showTrail(wanted);
  });
  showTrail(trail);
}

/** Call it whenever a sheet or a panel has opened or closed. */
export function keepHistoryInStep() {
  queueMicrotask(() => {
    if (restoring || goingBack || !page) return;
    dispatchEvent(new Event("screens-changed"));
    // Where the browser has cleared its history, a step back would never arrive.
    if (history.length <= history.state?.trail?.length) startTrail();
    const [trail, stored] = [shownTrail(), history.state?.trail ?? []];
    const samePage = here() === page;
    const kept = samePage ? inCommon(trail, stored) : -1;
    // The latest entry can be written over, but the front page's own stays under a table's.
    const surplus = stored.length - Math.max(kept, 0) - Number(samePage && trail.length > kept);
    goingBack = surplus > 0;
    if (goingBack) return history.go(-surplus);
    if (successor) location.replace(successor);
    successor = null;

    for (let depth = kept + 1; depth <= trail.length; depth++) {
      const upTo = trail.slice(0, depth);
      const address = upTo.findLast(Boolean);
      const state = { ...(samePage && history.state), trail: upTo };
      const write = samePage && depth === stored.length ? "replaceState" : "pushState";
      history[write](state, "", address ? `${page}#${address}` : page + ownFragment);
    }
  });
}

function moveOn() {
  restoring = false;
  return ++moves;
}

/** @param {Trail} trail */
async function showTrail(trail) {
  const [move, kept] = [moveOn(), inCommon(trail, shownTrail())];
  restoring = true;
  try {
    if (!layers().slice(kept).reverse().every(closed)) return;
    for (const address of trail.slice(kept)) {
      if (address && move === moves) await show(address, true);
    }
  } finally {
    restoring &&= move !== moves;
    keepHistoryInStep();
  }
}

/** As with Escape, a screen may take a step back of its own and stay open. @param {HTMLElement} layer */
function closed(layer) {
  const agrees = layer.dispatchEvent(new Event("cancel", { cancelable: true }));
  if (agrees && layer instanceof HTMLDialogElement) layer.close();
  return agrees;
}

/** @param {string} address */
async function show(address, again = false) {
  const [move, below] = [moves, layers().at(-1)];
  const isWanted = () => move === moves && (!below || layers().includes(below));
  const details = new URLSearchParams(address);
  const [name] = details.keys();
  const open = await routes.screen(name, () => {
    const trail = [...shownTrail(), address];
    history.pushState({ ...history.state, trail }, "", `${page}#${address}`);
    restoring = true;
    location.reload();
  });
  if (!open || !isWanted()) return;
  const screen = await open(Object.fromEntries(details));
  if (!screen || !isWanted()) return screen?.close();
  screen.dataset.address ??= address;
  keepPlace(screen, again);
}

/** @param {Trail} one @param {Trail} other */
function inCommon(one, other) {
  const differs = one.findIndex((address, place) => address !== other[place]);
  return differs < 0 ? one.length : differs;
}
