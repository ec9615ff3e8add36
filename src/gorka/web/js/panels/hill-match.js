// The way to a match on the hill.

import { ask } from "../net/room.js";
import { keepScore, nextRung } from "../progress/hill.js";
import { loadBasics } from "../progress/log.js";
import { recall, remember } from "../storage/preferences.js";
import { t } from "../text/words.js";
import { goToTable } from "../ui/addresses.js";

const LOG_WAIT = 10_000; // ms

/** Start or resume the match for this rung, or for the one that is next. @param {string} [chosen] */
export async function playRung(chosen) {
  // The page may have started without the log, and one that never opens mustn't keep him from playing.
  const log = Promise.race([loadBasics(), new Promise((done) => setTimeout(done, LOG_WAIT))]);
  const [{ tables }] = await Promise.all([ask("own_tables", {}), log]);
  tables.forEach(keepScore);
  const { rung, table } = comingUp(tables, chosen);
  await sitDown(table, { rung });
}

/** At this table, or else at a new one. @param {OwnTable | undefined} table @param {{rung: string} | {bots: string[], settings?: Choices}} order */
export async function sitDown(table, order) {
  const name = recall("name") || t("page.guest");
  const { id } = table ?? (await ask("new_table", { ...order, name, start: true }));
  remember("match_to_start", table?.id ?? "");
  await goToTable(id);
}

/** The latest match goes on if it is unfinished, whatever its rung. @param {OwnTable[]} tables newest first @param {string} [chosen] */
export function comingUp(tables, chosen) {
  /** @param {OwnTable} table */
  const unfinished = ({ stage, match }) => ["playing", "paused"].includes(stage) && !match?.over;
  const latest = tables.find((table) => table.rung);
  const rung = chosen ?? ((latest && unfinished(latest) && latest.rung) || nextRung());
  const his = tables.filter((table) => table.stage !== "closed" && table.rung === rung);
  return { rung, table: his.find(unfinished) ?? his.at(0), resumes: his.some(unfinished) };
}
