// Taking a seat with a name, asking for an old one back, and getting up.

import { nameField, typedName } from "../../panels/name-field.js";
import { recall, remember } from "../../storage/preferences.js";
import { say } from "../../text/phrases.js";
import { Refused } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { button, form, h } from "../../ui/dom.js";
import { dropDraft, keepDraft } from "../../ui/drafts.js";
import { confirm, openSheet } from "../../ui/sheet.js";

/**
 * Give a name, and say whether it was taken as new. One that the table knows may be his own.
 * @param {Table} table @param {"join" | "watch" | "rename"} type @param {HTMLInputElement} field
 */
export async function giveName(table, type, field) {
  const name = typedName(field);
  if (name === null) return false;
  try {
    await table.send(type, { name });
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "name_taken" || table.account) throw error;
    const question = t("reclaim.is_it_you", error.details);
    if (await confirm(t("reclaim.title"), question, t("reclaim.yes"))) {
      await table.send("reclaim", { player: error.details.player });
    }
    return false;
  }
  remember("name", name);
  return true;
}

/** @param {Table} table */
export function joinForm(table) {
  const field = nameField(table.me ? table.name(table.me) : recall("name"));
  const submit = h("button", "primary", t(table.freeSeats ? "actions.sit" : "actions.queue"));
  return namingForm(table, "join", field, "row", [field, submit]);
}

/**
 * @param {Table} table @param {"join" | "watch" | "rename"} type @param {HTMLInputElement} field
 * @param {string} kind @param {Child} content
 */
export function namingForm(table, type, field, kind, content, onNamed = () => {}) {
  const send = async () => {
    if (!(await giveName(table, type, field))) return;
    dropDraft(element);
    onNamed();
  };
  const element = form(send, kind, content);
  keepDraft(element, type);
  return element;
}

/** @param {Table} table */
export function beenHere(table) {
  const anyAway = table.state.people.some((person) => person.away);
  return !table.me && anyAway && button(t("actions.been_here"), () => openReclaim(table), "link");
}

/** @param {Table} table */
export function openReclaim(table) {
  const people = table.state.people.filter(
    (person) => !person.bot && !person.program && person.id !== table.me,
  );
  const choices = people.map(({ id, name }) =>
    button(name, () => table.send("reclaim", { player: id }).then(() => sheet.close())),
  );
  const lead = h("p", {}, t(table.isSlow ? "reclaim.choose_slow" : "reclaim.choose"));
  const sheet = openSheet(t("reclaim.title"), [lead, h("div", "stacked", choices)]);
}

/** Whether he has a match still to finish. @param {Table} table @param {string | null} id */
export function inMatch({ state: { match } }, id) {
  return match?.over === false && match.entrants.some(({ player, out }) => player === id && !out);
}

/** After asking whether he means to. @param {Table} table @param {string} by */
export async function leave(table, by) {
  const key = inMatch(table, by) ? "match.leave_question" : "menu.leave_question";
  const question = `${say([key, { name: { player: by } }], table)} ${potWarning(table, by, "leave")}`;
  if (await confirm(t("menu.leave"), question, t("menu.leave_yes")))
    await table.send("leave", { by });
}

/** @param {Table} table @param {string} by */
export async function sitOut(table, by) {
  const [step, warning] = [t("menu.sit_out"), potWarning(table, by, "sit_out")];
  if (!warning || (await confirm(step, warning, step))) await table.send("sit_out", { by });
}

/** Empty if the pot would be played for without him. @param {Table} table @param {string} by @param {string} type */
function potWarning({ you, state }, by, type) {
  const goesBack = (you.company?.find(({ id }) => id === by) ?? you).pot_goes_back?.includes(type);
  const key = state.hand?.result ? "menu.pot_goes_back" : "menu.pot_may_go_back";
  return goesBack ? t(key, { amount: state.carried }) : "";
}
