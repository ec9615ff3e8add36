// The front page.

import { playButton } from "./hill/play-button.js";
import { firstLessonOffer } from "./lessons/offer.js";
import { Refused } from "./net/refused.js";
import { ask, device, paths } from "./net/room.js";
import { opening } from "./parts.js";
import { tableLink } from "./table-link.js";
import { LANGUAGES, language, switchLanguage, t } from "./text/words.js";
import { drawCards } from "./ui/cards.js";
import { art, button, fill, h, quiet } from "./ui/dom.js";

const TABLES_IN_SIGHT = 3;

/** The front page is drawn without it, so that a first visit needn't wait. */
export const laterCode = () => import("./later.js");

/** @param {(id: string) => Promise<void>} goToTable */
export function frontPage(goToTable) {
  /** @param {Requests["new_table"][0]} order */
  const create = async (order) => goToTable((await ask("new_table", order)).id);
  const own = h("section", "own-tables");
  const play = playButton(goToTable);
  const list = () => play.follow(listOwnTables(own));
  const friends = wayIn(
    "friends",
    later((code) => code.openNewTable(create)),
  );
  const learn = wayIn(
    "learn",
    opening("learn", (code) => code.openLearn()),
  );
  list();
  const savedGames =
    device &&
    button(
      [art("phone"), t("saved.title")],
      later((code) => code.openSavedGames(list)),
      "bare",
    );
  return h(
    "main",
    "front",
    h("div", { class: "fan", "aria-hidden": "true" }, drawCards(["Jc", "Qh", "Ks", "Ad"])),
    h("h1", {}, t("page.title")),
    h("p", "tagline", t("page.tagline")),
    firstLessonOffer(),
    h("div", "ways-in", play.element, friends, learn),
    own,
    h("div", {}, savedGames, languageButtons()),
    quiet(t("front.chips_only")),
  );
}

/** One sheet, however often it is tapped for while the code is on its way. @param {(code: Awaited<ReturnType<typeof laterCode>>) => void} open */
function later(open) {
  return () => laterCode().then((code) => document.querySelector("dialog[open]") || open(code));
}

/** @param {string} name @param {() => unknown} go */
function wayIn(name, go) {
  return button([t(`front.${name}`), h("small", {}, t(`front.${name}_note`))], go);
}

export function languageButtons() {
  return Object.entries(LANGUAGES)
    .filter(([code]) => code !== language)
    .map(([code, name]) =>
      button([art("globe"), h("span", { lang: code }, name)], () => switchLanguage(code), "bare"),
    );
}

/** A page that can only say what went wrong. @param {string} message */
export function deadEnd(message) {
  const told = h("p", { class: "tagline", role: "alert" }, message);
  return h("main", "front", h("h1", {}, t("page.title")), told, homeLink("button primary"));
}

/** @param {string} kind @param {Child} [icon] */
export function homeLink(kind, icon) {
  return h("a", { class: kind, href: paths.home }, icon, t("page.home"));
}

/** @param {HTMLElement} section */
async function listOwnTables(section) {
  try {
    const { tables } = await ask("own_tables", {});
    const inSight = tables.filter(hasCompany).slice(0, TABLES_IN_SIGHT);
    const rest = tables.filter((table) => !inSight.includes(table));
    const title = t("front.your_tables");
    const more = inSight[0] ? t("front.more_tables", { n: rest.length }) : title;
    fill(
      section,
      inSight[0] && [h("h2", {}, title), links(inSight)],
      rest[0] && h("details", {}, h("summary", {}, more), links(rest)),
    );
    return tables;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fill(
      section,
      h("p", { class: "alarm", role: "alert" }, error.message),
      button(t("page.retry"), () => location.reload()),
    );
    return [];
  }
}

/** Or awaits it. "Play now" is the way back to a game with bots. @param {OwnTable} table */
function hasCompany({ stage, seated, you }) {
  const others = seated.filter(({ id }) => id !== you);
  return stage !== "closed" && (!others[0] || others.some(({ bot }) => !bot));
}

/** @param {OwnTable[]} tables */
function links(tables) {
  const rows = tables.map((table) => h("li", {}, tableLink(table)));
  return h("ul", {}, rows);
}
