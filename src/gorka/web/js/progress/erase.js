// Starting from nothing.

import { device } from "../net/room.js";
import { remember } from "../storage/preferences.js";
import { erasedUpTo, loadHands, refuseStorage } from "./hands.js";
import { add, oldProgress } from "./log.js";
import { allTables } from "./reviewing.js";

/**
 * The events go from this browser, and one takes their place: the tables stay, so it says how far
 * each is not to be counted again. It hides nothing that a file brings, and erases nothing elsewhere.
 */
export async function eraseProgress() {
  const [listed] = await Promise.all([allTables(true), loadHands()]);
  const tables = erasedUpTo();
  for (const { id, finished } of [...listed, ...(device?.visits() ?? [])])
    tables.set(id, Math.max(finished, tables.get(id) ?? 0));
  await add([{ kind: "erasing", at: Date.now(), tables: Object.fromEntries(tables) }], true).catch(
    refuseStorage,
  );
  remember("sums", "");
  // There may have been no room to migrate it.
  await oldProgress().then((old) => old?.clearStorage(), Boolean);
}
