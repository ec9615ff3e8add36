// The people who share this phone: seating them, and what each would have in a menu of his own.

import { playerIn } from "../../../felt/hand.js";
import { nameField, openNameForm, typedName } from "../../../panels/name-field.js";
import { figure, t } from "../../../text/words.js";
import { art, button, h, iconButton, titled } from "../../../ui/dom.js";
import { keyed } from "../../../ui/redraw.js";
import { openSheet, toast } from "../../../ui/sheet.js";
import { leave, sitOut } from "../joining.js";

/** Those who have a seat, each with his line of the ledger. @param {Table} table */
export function seatedHere(table) {
  return (table.you.company ?? []).flatMap((each) => {
    const account = table.seated.find(({ player }) => player === each.id);
    return account ? [{ ...each, ...account, name: table.name(each.id) }] : [];
  });
}

/** The button for the first who can't be dealt in, if the game waits for him or he is broke. @param {Table} table */
export function wayBack(table) {
  const { min_chips, hand, wait } = table.state;
  const people = hand && !hand.result ? [] : seatedHere(table);
  const short = people.filter((each) => each.chips < min_chips && !each.sitting_out);
  const broke = short.find((each) => each.may.includes("rebuy"));
  if (broke) {
    const label = t("shared.rebuy", { name: broke.name, chips: broke.rebuy });
    return button(label, () => table.send("rebuy", { by: broke.id }));
  }
  if (wait.reason !== "players" && wait.reason !== "person") return null;
  const resting = people.find((each) => each.sitting_out);
  if (!resting) return button(t("shared.people"), () => openPeople(table));
  return button(t("shared.plays_again", resting), () => table.send("sit_in", { by: resting.id }));
}

/** @param {Table} table */
export function openPeople(table) {
  const view = table.showing(() => {
    const people = seatedHere(table).sort((a, b) => (a.chair ?? 0) - (b.chair ?? 0));
    const gone = (table.you.company ?? []).filter(({ id }) => !people.some((e) => e.id === id));
    const comeBack = gone.map(({ id }) => {
      const name = table.name(id);
      return button(t("shared.come_back", { name }), () => table.send("add_person", { name }));
    });
    const add = button([art("plus"), t("shared.add")], () => openAddPerson(table));
    return [
      people.map((person) => keyed(person.id, personRow(table, person))),
      table.may("add_person") && [comeBack, add],
    ];
  });
  const sheet = openSheet(t("shared.people"), view);
  table.watch(sheet, () => table.you.company || sheet.close());
}

/** @param {Table} table @param {ReturnType<typeof seatedHere>[number]} person */
function personRow(table, { id: by, name, chips, rebuy, sitting_out, may }) {
  const { hand } = table.state;
  const stack = (hand && !hand.result ? playerIn(hand, by)?.stack : null) ?? chips;
  const topUp = async () => {
    await table.send("rebuy", { by });
    if (table.you.company?.some((each) => each.id === by && each.rebuy))
      toast(t("shared.rebought_later", { name }));
  };
  const rename = () =>
    askName(t("menu.rename"), name, (typed) => table.send("rename", { name: typed, by }));
  const change = () => (sitting_out ? table.send("sit_in", { by }) : sitOut(table, by));
  const buttons = [
    may.includes("rebuy") && button(t("actions.rebuy", { chips: rebuy }), topUp),
    button(t(sitting_out ? "shared.sit_in" : "menu.sit_out"), change),
  ];
  const swap = () => table.send("swap_chairs", { player: by });
  const icons = [
    table.may("swap_chairs") &&
      button(art("forward", "icon down"), swap, titled("bare", t("shared.move_down"))),
    iconButton("pen", t("menu.rename"), rename),
    iconButton("door", t("menu.leave"), () => leave(table, by)),
  ];
  const title = h("p", {}, name, " ", h("small", "quiet", figure(stack)));
  const named = { class: "companion", role: "group", "aria-label": name, "data-player": by };
  return h("div", named, h("div", "line", title, icons), h("div", "row", buttons));
}

/** @param {Table} table */
export function openAddPerson(table) {
  askName(t("shared.add_here"), "", (name) => table.send("add_person", { name }));
}

/** @param {string} title @param {string} value @param {(name: string) => Promise<void>} send */
function askName(title, value, send) {
  const field = nameField(value, t("shared.name"));
  field.autocomplete = "off";
  openNameForm(title, field, async () => {
    const name = typedName(field);
    return name !== null && send(name);
  });
}
