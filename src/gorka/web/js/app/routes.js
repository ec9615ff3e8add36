// An address in, a screen out. Only this file knows every screen.

import { part, style } from "../net/parts.js";
import { device, paths } from "../net/room.js";
import { replacePage, setPage } from "../ui/addresses.js";
import { fill } from "../ui/dom.js";
import { closeSheets } from "../ui/sheet.js";

/**
 * Each with its code, and the part that has its words and its style.
 * @type {Record<string, [() => Promise<ScreenCode>, string?]>}
 */
const SCREENS = {
  "new-table": [() => import("../screens/new-table/index.js"), "forms"],
  "saved-games": [() => import("../screens/saved-games/index.js"), "stats"],
  pair: [() => import("../screens/pair/index.js"), "friends"],
  rules: [() => import("../screens/rules/index.js")],
  learn: [() => import("../screens/learn/index.js"), "learn"],
  guide: [() => import("../screens/guide/index.js"), "learn"],
  "who-wins": [() => import("../screens/who-wins/index.js"), "learn"],
  lessons: [() => import("../screens/lessons/list.js"), "lessons"],
  lesson: [() => import("../screens/lessons/index.js"), "lessons"],
  hill: [() => import("../screens/hill/index.js"), "hill"],
  rung: [() => import("../screens/hill/rung.js"), "hill"],
  puzzles: [() => import("../screens/puzzles/menu.js"), "puzzles"],
  puzzle: [() => import("../screens/puzzles/screen.js"), "puzzles"],
  "your-game": [() => import("../screens/your-game/index.js"), "stats"],
  study: [() => import("../screens/study/start.js"), "study"],
  history: [() => import("../screens/study/history.js"), "study"],
  record: [() => import("../screens/study/record.js"), "study"],
  habit: [() => import("../screens/study/habit.js"), "study"],
  hand: [() => import("../screens/study/hand.js"), "study"],
};

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const frontCode = () => import("../screens/front/index.js");
const tableCode = () =>
  Promise.all([import("../felt/table.js"), import("../screens/table/index.js")]);
/** The one that the screens lie over. @type {Table | undefined} */
let table;

/** The code of a table, or of the front page. Gives what draws it. @param {string} [id] */
export async function loadPage(id) {
  if (!id) {
    const [{ frontPage }] = await Promise.all([frontCode(), style("home")]);
    return async () => {
      fill(app, frontPage());
      // A first visit needn't wait for these, but they should be here before the network may go.
      const countsMatches = import("../screens/table/hill/follow.js");
      const [formCode, itsPart] = SCREENS["new-table"];
      const plans = import("../screens/table/plan.js");
      const sounds = import("../ui/sounds.js");
      await Promise.all([tableCode(), countsMatches, plans, sounds, part(itsPart, formCode, null)]);
    };
  }
  const reached = device?.visit(id);
  const visitCode = reached && import("../screens/table/visit/index.js");
  const [[{ Table }, { tablePage }], visit] = await Promise.all([tableCode(), visitCode, reached]);
  return async () => {
    table = new Table(id);
    fill(app, tablePage(table, visit));
  };
}

/** @type {import("../ui/addresses.js").Routes} */
export const routes = {
  async screen(name, reload) {
    if (!Object.hasOwn(SCREENS, name)) return;
    const [code, itsPart] = SCREENS[name];
    const { open } = await part(itsPart, code, reload);
    return (details) => open(details, table);
  },

  // From the front page it loads no new page, which would lock the sound again.
  async table(id) {
    const url = new URL(paths.table(id), location.href);
    const language = new URLSearchParams(location.search).get("lang");
    if (language) url.searchParams.set("lang", language);
    const draw = await loadPage(id);
    closeSheets();
    if (table) return table.id === id ? table.tell() : replacePage(url);
    setPage(url);
    await draw();
  },
};
