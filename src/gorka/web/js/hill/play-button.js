// "Play now" on the front page, and the way to a match on the hill.

import { ask, paths } from "../net/room.js";
import { opening } from "../parts.js";
import { t } from "../text/words.js";
import { button, fill, h, svg, whileBusy } from "../ui/dom.js";
import { recall, remember } from "../ui/preferences.js";
import { closeSheets } from "../ui/sheet.js";
import { company, HANDS, keepScore, nextRung, portrait, RUNGS, rungAt } from "./rungs.js";

const HILL = "M2 21c5-2 6-11 10-11s5 9 10 11zM12 10V2l6 2.5L12 7";

/** The front page's way to a table, while that page is shown. @type {((id: string) => Promise<void> | false) | undefined} */
let fromTheFront;

/** @param {(id: string) => Promise<void>} goToTable */
export function playButton(goToTable) {
  const start = button([], () => whileBusy(start, play()), "primary");
  const hill = button(
    [],
    opening("hill", (code) => code.openHill()),
  );
  const element = h("div", "play-now", start, hill);
  fromTheFront = (id) => element.isConnected && goToTable(id);
  /** @type {OwnTable[]} */
  let tables = [];
  const draw = () => {
    const { rung, resumes } = comingUp(tables);
    const against = t(`rung.${rung}`);
    const note = h("small", {}, t(resumes ? "rung.go_on" : "rung.match", { against }));
    fill(start, portrait(rung), h("span", {}, t("front.play_now"), note));
    const step = { number: RUNGS.indexOf(rung) + 1, of: RUNGS.length };
    const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: HILL }));
    fill(hill, icon, h("small", {}, t("rung.short", step)));
    hill.setAttribute("aria-label", t("rung.open", step));
  };
  /** @param {Promise<OwnTable[]>} own */
  const follow = async (own) => {
    tables = await own;
    tables.forEach(keepScore);
    draw();
  };
  addEventListener("progress-made", draw);
  draw();
  return { element, follow };
}

/** Start or resume the match for this rung, or for the one that is next. @param {string} [chosen] */
export async function play(chosen) {
  const { tables } = await ask("own_tables", {});
  tables.forEach(keepScore);
  const { rung, table } = comingUp(tables, chosen);
  const bots = company(rung);
  const seats = bots.length + 1;
  const settings = { seats, format: /** @type {const} */ ("rounds"), rounds: HANDS / seats };
  await sitDown(table, { settings, bots });
}

/** At this table, or else at a new one. @param {OwnTable | undefined} table @param {{settings?: Choices, bots: string[]}} order */
export async function sitDown(table, order) {
  const name = recall("name") || t("page.guest");
  const { id } = table ?? (await ask("new_table", { ...order, name, start: true }));
  remember("progress.hill_begins", table?.id ?? "");
  const going = fromTheFront?.(id);
  if (going) return going.then(closeSheets);
  const address = new URL(paths.table(id), location.href);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) address.searchParams.set("lang", language);
  location.replace(address);
}

/** The latest match goes on if it is unfinished, whatever its rung. @param {OwnTable[]} tables newest first @param {string} [chosen] */
function comingUp(tables, chosen) {
  /** @param {OwnTable} table */
  const unfinished = ({ stage, match }) => ["playing", "paused"].includes(stage) && !match?.over;
  const latest = tables.find(rungAt);
  const rung = chosen ?? ((latest && unfinished(latest) && rungAt(latest)) || nextRung());
  const his = tables.filter((table) => table.stage !== "closed" && rungAt(table) === rung);
  return { rung, table: his.find(unfinished) ?? his.at(0), resumes: his.some(unfinished) };
}
