// The buttons that save the progress to a file, open one, and erase it all.

import { download } from "../net/download.js";
import { Refused } from "../net/refused.js";
import { device } from "../net/room.js";
import { eraseProgress } from "../progress/erase.js";
import { merge, progressAsText, progressIn } from "../progress/file.js";
import { catchUp, howFar, reviewing } from "../progress/reviewing.js";
import { t } from "../text/words.js";
import { button, fill, h, quiet, whileBusy } from "../ui/dom.js";
import { confirm } from "../ui/sheet.js";

export function movingProgress() {
  const outcome = h("p", { role: "status" });

  /** @param {HTMLButtonElement} pressed @param {() => Promise<Child>} work */
  async function report(pressed, work) {
    fill(outcome, t("moving.working"));
    try {
      fill(outcome, await whileBusy(pressed, work()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(outcome, alarm(error.message));
    }
    pressed.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }
  const save = button(t("moving.save"), () => report(save, saveToAFile));
  const picker = h("input", { type: "file", hidden: true });
  const open = button(t("moving.open"), () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await report(open, () => openFile(file));
    picker.value = "";
  });
  async function askToErase() {
    const sure = confirm(
      t("moving.erase_title"),
      t("moving.erase_question"),
      t("moving.erase_yes"),
    );
    if (await sure) await report(erase, () => eraseProgress().then(() => t("moving.erased")));
  }
  const erase = button(t("moving.erase"), askToErase, "link");
  return [quiet(t("moving.lead")), h("div", "pair", save, open), picker, erase, outcome];
}

async function saveToAFile() {
  const today = new Intl.DateTimeFormat("sv").format(); // as in 2026-12-31
  download(`gorka-progress-${today}.json`, await progressAsText());
  const { read, all } = howFar();
  return t(reviewing.looked && read === all ? "moving.saved" : "moving.saved_in_part");
}

/** @param {File} file */
async function openFile(file) {
  const { progress, withTables } = await progressIn(file);
  const tables = withTables && device && ` ${t("moving.tables_left")}`;
  if (!progress) return [alarm(t("moving.no_progress")), tables];
  const told = await merge(progress);
  catchUp();
  return [told.join(" ") || t("moving.nothing_new"), tables];
}

/** @param {string} text */
function alarm(text) {
  return h("span", "alarm", text);
}
