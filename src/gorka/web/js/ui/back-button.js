// Back closes the top sheet, or else a panel. While any is open, the history has one extra entry
// for Back to take.

let goingBack = false;
/** The address of what is drawn. */
let drawn = "";

const here = () => location.pathname + location.search;
const openSheets = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);
const openPanel = () => document.querySelector(".back-closes:not([hidden])");

function closeTheTop() {
  const sheet = openSheets().at(-1);
  // As with Escape, a sheet may take a step back of its own and stay open.
  const cancel = new Event("cancel", { cancelable: true });
  if ((sheet ?? openPanel())?.dispatchEvent(cancel)) sheet?.close();
}

/** Call it whenever a sheet or a panel has opened or closed. */
export function keepHistoryInStep() {
  if (goingBack) return;
  const [needed, there] = [openSheets().length > 0 || openPanel(), history.state?.sheet];
  if (needed && !there) history.pushState({ ...history.state, sheet: true }, "");
  if (there && !needed) {
    goingBack = true;
    history.back();
  }
}

/** Go on to another address, without loading it. @param {URL} address */
export function moveTo(address) {
  if (history.state?.sheet && !goingBack) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  drawn = here();
}

export function listenForBack() {
  drawn = here();
  if (history.state?.sheet) history.replaceState({ ...history.state, sheet: false }, "");
  addEventListener("popstate", () => {
    if (here() !== drawn || location.hash) return location.reload();
    if (!goingBack && !history.state?.sheet) closeTheTop();
    goingBack = false;
    keepHistoryInStep();
  });
}
