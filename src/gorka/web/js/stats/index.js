// "Your game", and the progress that is kept with it.

import { keptHands, load } from "../progress/database.js";
import { catchUp } from "../progress/reviewing.js";
import { openScreen } from "./screen.js";

export { merge, progressAsText, progressIn } from "../progress/file.js";

const PATIENCE = 3000; // ms

export async function openStats() {
  await load();
  openScreen();
  catchUp();
}

/**
 * Those made in the betting, the latest first. Hands that haven't been reviewed get a moment.
 * @returns {Promise<{code: string, cost: number, theme: string}[]>}
 */
export async function ownMistakes() {
  await load();
  await Promise.race([catchUp(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  const all = keptHands().flatMap((hand) => hand.mistakes ?? []);
  return all.flatMap(({ code, cost, theme }) => (theme ? { code, cost, theme } : [])).reverse();
}
