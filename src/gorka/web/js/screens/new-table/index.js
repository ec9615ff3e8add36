// The form for a new table: the game, the company and the rules, with all else folded away.

import { ask, device, offer } from "../../net/room.js";
import { nameField, typedName } from "../../panels/name-field.js";
import { openSettings } from "../../panels/settings.js";
import { recall, remember } from "../../storage/preferences.js";
import { t } from "../../text/words.js";
import { go, goToTable } from "../../ui/addresses.js";
import { button, fill, h } from "../../ui/dom.js";
import { asField } from "../../ui/drafts.js";
import { segments } from "../../ui/fields.js";
import { toast } from "../../ui/sheet.js";

const WAYS = ["link", "one_phone", "real"];

/** @param {Requests["new_table"][0]} order */
async function create(order) {
  await goToTable((await ask("new_table", order)).id);
}

export function open() {
  const note = h("span");
  const choices = WAYS.map((each) => [each, t(`way.${each}.name`)]);
  const way = segments(t("way.label"), choices, WAYS[0], note);
  const name = nameField(recall("name"));
  const people = nameFields();

  /** @param {Choices} settings */
  async function alone(settings) {
    const typed = typedName(name);
    if (typed === null) return false;
    await create({ name: typed, settings });
    remember("name", typed);
    return true;
  }
  /** @param {Choices} chosen */
  async function together(chosen) {
    const names = people.read(offer.games[chosen.variant ?? ""].seats);
    if (!names) return false;
    const real = way.value === "real";
    const settings = { ...chosen, seats: null };
    await create({
      name: names[0],
      company: names.slice(1),
      settings,
      real_deck: real,
      start: real,
    });
    remember("company", names.join("\n"));
    return true;
  }

  const { seats, presets } = offer.games.classic;
  const game = { variant: "classic", options: presets.friendly, seats };
  /** @type {import("../../panels/settings.js").Start} */
  const usual = {
    ...game,
    chips: offer.chips,
    timer: null,
    hints: null,
    format: offer.formats[0],
    rounds: null,
  };
  const more = h("summary", {}, t("form.more"), " ", h("small", {}, t("form.more_note")));
  more.onclick = () => requestAnimationFrame(() => more.scrollIntoView());
  const sheet = openSettings(
    t("front.new_table"),
    t("form.create"),
    usual,
    ({ game, rules, rest }) => [
      [game, way, name, people.element, rules],
      h("details", {}, more, h("div", "fields", rest)),
    ],
    (settings) => (name.hidden ? together(settings) : alone(settings)),
  );
  sheet.classList.add("new-table");
  if (device) sheet.querySelector("h2")?.after(button(t("way.join"), () => go("pair"), "link"));
  function draw() {
    fill(note, t(`way.${way.value}.note`));
    name.hidden = way.value !== WAYS[0];
    people.element.hidden = !name.hidden;
    sheet.dataset.way = way.value;
  }
  way.addEventListener("change", draw);
  draw();
  return sheet;
}

/** A field for each person at the phone. Those of the last time are filled in. */
function nameFields() {
  const most = Math.max(...Object.values(offer.games).map(({ seats }) => seats));
  /** @type {HTMLInputElement[]} */
  const fields = [];
  /** @param {string} name */
  const add = (name) => {
    const field = nameField(name, t("shared.player", { number: fields.length + 1 }));
    Object.assign(field, { autocomplete: "off", name: "player" });
    fields.push(field);
    more.before(field);
    more.hidden = fields.length >= most;
    return field;
  };
  const more = button(`+ ${t("shared.add_short")}`, () => {
    add("").focus();
    edited();
  });
  const list = h("div", "pair", more);
  const fillUpTo = (/** @type {number} */ count) => {
    while (fields.length < count) add("");
  };
  const edited = asField(list, () => fields.length, fillUpTo);
  const [first, second = "", ...rest] = (recall("company") || recall("name")).split("\n");
  for (const name of [first, second, ...rest].slice(0, most)) add(name);

  /** The names; or null, after saying what is wrong. Empty fields are nobody. @param {number} seats */
  function read(seats) {
    const filled = fields.filter((field) => field.value.trim());
    if (filled.length < 2) fields.find((field) => !filled.includes(field))?.focus();
    if (filled.length < 2 || filled.length > seats) {
      toast(t("shared.how_many", { most: seats }));
      return null;
    }
    return filled.every(typedName) ? filled.map((field) => field.value.trim()) : null;
  }
  return { read, element: h("fieldset", "field", h("legend", {}, t("shared.names")), list) };
}
