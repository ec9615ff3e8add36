// The device's own channel: what its owner does with all the tables that it keeps. What needs
// Python goes down a line of its own, to browser/device.py. Listing and deleting needn't wait for it.

import { forgetInvitation, visitedTables } from "../friend/invitations.js";
import { faultOf, forgetTable, ROW_FORMAT, tableRows } from "./database.js";
import { refused } from "./engine.js";
import { keeper } from "./engines.js";
import { forgetLast, forgetLastState } from "./last-table.js";
import { copyState } from "./offline-copy.js";

/** @type {Ask<DeviceRequests>} */
const ask = keeper.asking("device");

/** @type {ReturnType<Device["installPrompt"]>} */
let installPrompt;
addEventListener("beforeinstallprompt", (event) => (installPrompt = Object(event)));
addEventListener("appinstalled", () => (installPrompt = undefined));

/** @type {Omit<Device, "visit" | "pairing">} */
export const device = {
  async tables() {
    const rows = await tableRows().catch(refuse);
    const areTodays = rows.every((row) => row.format === ROW_FORMAT);
    return (areTodays ? rows : await ask("list_tables", {}))
      .map(({ listed, played, copy }) => ({ ...listed, at: played, copy }))
      .concat(visitedTables())
      .sort((a, b) => b.at - a.at);
  },
  async forget(table) {
    await forgetTable(table).catch(refuse);
    forgetLast(table);
    forgetInvitation(table);
  },
  savedTables: () => ask("saved_tables", {}),
  bringBack(tables) {
    forgetLastState();
    return ask("bring_back", { tables }).finally(askToPersist);
  },
  keeping: async () => ({
    copy: await copyState(),
    persistent: Boolean(await navigator.storage?.persisted?.().catch(() => false)),
  }),
  whenReady: keeper.whenReady,
  visits: visitedTables,
  installPrompt: () => installPrompt,
};

/** So that the browser doesn't clear the games away when it is short of space. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {unknown} error @returns {never} */
function refuse(error) {
  throw refused(faultOf(error));
}
