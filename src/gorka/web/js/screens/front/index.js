// The front page.

import { ask, device, offer } from "../../net/room.js";
import { tableLink } from "../../panels/table-link.js";
import { languageButtons } from "../../panels/ways-out.js";
import { Refused } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { drawCards } from "../../ui/cards.js";
import { art, button, fill, h, quiet } from "../../ui/dom.js";
import { keepDraft } from "../../ui/drafts.js";
import { dailyButton } from "./daily-button.js";
import { firstLessonOffer } from "./first-lesson.js";
import { playButton } from "./play-button.js";

const TABLES_IN_SIGHT = 3;

export function frontPage() {
  const own = h("section", "own-tables");
  const play = playButton();
  const list = () => play.follow(listOwnTables(own));
  list();
  addEventListener("tables-changed", list);
  // A phone keeps the page for days, and meanwhile the turn comes round.
  document.addEventListener("visibilitychange", () => {
    if (offer.days.length && own.isConnected && !document.hidden) list();
  });

  const [friends, learn] = [wayIn("friends", "new-table"), wayIn("learn", "learn")];
  const savedGames =
    device && button([art("phone"), t("saved.title")], () => go("saved-games"), "bare");
  const elsewhere = h("p", { class: "alarm", hidden: true });
  device?.keeping().then(({ copy }) => {
    elsewhere.hidden = copy !== "unsupported";
    if (!elsewhere.hidden) fill(elsewhere, t("saved.copy.unsupported"));
  });
  return h(
    "main",
    "front",
    h("div", { class: "fan", "aria-hidden": "true" }, drawCards(["Jc", "Qh", "Ks", "Ad"])),
    h("h1", {}, t("page.title")),
    h("p", "tagline", t("page.tagline")),
    elsewhere,
    firstLessonOffer(),
    h("div", "ways-in", play.element, friends, h("div", "to-learn", learn, dailyButton())),
    own,
    h("div", {}, savedGames, languageButtons()),
    quiet(t("front.chips_only")),
  );
}

/** @param {string} name @param {string} address */
function wayIn(name, address) {
  return button([t(`front.${name}`), h("small", {}, t(`front.${name}_note`))], () => go(address));
}

/** @param {HTMLElement} section */
async function listOwnTables(section) {
  try {
    const { tables } = await ask("own_tables", {});
    const due = tables.filter((table) => table.your_turn);
    const shared = new Set([...due, ...tables.filter(hasCompany)]);
    const inSight = [...shared].slice(0, Math.max(TABLES_IN_SIGHT, due.length));
    const rest = tables.filter((table) => !inSight.includes(table));
    const title = t("front.your_tables");
    const more = inSight[0] ? t("front.more_tables", { n: rest.length }) : title;
    const fold = h("div", {}, h("details", {}, h("summary", {}, more), links(rest)));
    keepDraft(fold, "own-tables");
    fill(section, inSight[0] && [h("h2", {}, title), links(inSight)], rest[0] && fold);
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
