// "Your game", and the progress that is kept with it.

import { load } from "../progress/database.js";
import { catchUp } from "../progress/reviewing.js";
import { openScreen } from "./screen.js";

export { merge, progressAsText, progressIn } from "../progress/file.js";

export async function openStats() {
  await load();
  catchUp();
  openScreen();
}
