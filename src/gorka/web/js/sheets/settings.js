// The form for a table's settings, new or changed.

import { offer } from "../api.js";
import { fill, form, h } from "../dom.js";
import { recall, remember } from "../remember.js";
import { nameField, typedName } from "../table/joining.js";
import { numberIn, t } from "../words.js";
import { ifValid, labelled, numberField, segments, select } from "./fields.js";
import { houseFields, wildField } from "./house.js";
import { openSheet } from "./sheet.js";

const TIMERS = [15, 30, 60, 120];

/** @param {(order: object) => Promise<void>} create */
export function openNewTable(create) {
  const name = nameField(recall("name"));
  const { seats, presets } = offer.games.classic;
  const usual = {
    variant: "classic",
    options: presets.friendly,
    seats,
    chips: offer.chips,
    timer: null,
    hints: null,
  };
  openSettings(
    t("front.new_table"),
    t("form.create"),
    usual,
    labelled(t("page.your_name"), name),
    async (settings) => {
      const typed = typedName(name);
      if (typed === null) return false;
      await create({ name: typed, settings });
      remember("name", typed);
      return true;
    },
  );
}

/** @param {import("../table/table.js").Table} table */
export function openChangeRules(table) {
  const { wanted, settings } = table.state;
  const lead = h("p", "quiet", t("form.from_next_hand"));
  openSettings(t("host.rules"), t("page.save"), wanted ?? settings, lead, async (chosen) => {
    await table.send("configure", { settings: chosen });
    return true;
  });
}

/**
 * @param {string} title @param {string} verb @param {Settings} start @param {Child} lead
 * @param {(settings: object) => Promise<boolean>} submit says whether the form is done with
 */
function openSettings(title, verb, start, lead, submit) {
  let { variant, seats } = start;
  let preset = presetOf(start);
  const ante = numberField(t("form.ante.label"), start.options.ante, 1, offer.limits.chips);
  const chips = numberField(t("form.chips.label"), start.chips, 1, offer.limits.chips);
  const seconds = [...new Set([...TIMERS, start.timer ?? TIMERS[0]])].sort((a, b) => a - b);
  const timer = select(
    [
      ["", t("form.timer.off")],
      ...seconds.map(
        (n) => /** @type {[string, string]} */ ([String(n), t("form.timer.seconds", { n })]),
      ),
    ],
    String(start.timer ?? ""),
  );
  const hints = select(
    ["null", "true", "false"].map((value) => [value, t(`form.hints.${value}`)]),
    String(start.hints),
  );
  const hinting = labelled(t("form.hints.label"), hints, t("form.hints.note"));
  const wild = wildField(start.options.wild ?? offer.games.classic.presets.book.wild);
  const [variantNote, presetNote, seatsRow, more] = [
    h("span"),
    h("span"),
    h("div"),
    h("div", "fields"),
  ];
  let house = houseFields(variant, start.options);

  const presetOptions = () =>
    scaled(offer.games[variant].presets[preset], numberIn(ante.input.value, 1, offer.limits.chips));
  function draw() {
    const most = offer.games[variant].seats;
    const counts = Array.from({ length: most - 1 }, (_, index) => String(index + 2));
    seats = Math.min(seats, most);
    fill(variantNote, t(`form.variant.${variant}_note`));
    fill(presetNote, t(`form.preset.${variant}_${preset}`));
    fill(
      seatsRow,
      segments(
        t("form.seats.label"),
        counts.map((n) => [n, n]),
        String(seats),
        (n) => {
          seats = Number(n);
        },
      ),
    );
    fill(more, house.elements);
    wild.element.hidden = wild.custom.hidden = variant !== "classic";
  }
  function reset() {
    house = houseFields(variant, presetOptions());
    draw();
  }
  ante.input.addEventListener("input", () => house.follow(presetOptions()));

  /** @param {"variant" | "preset"} name @param {string[]} values @param {string} chosen @param {Child} note @param {(value: string) => void} set */
  const choice = (name, values, chosen, note, set) =>
    segments(
      t(`form.${name}.label`),
      values.map((value) => [value, t(`form.${name}.${value}`)]),
      chosen,
      (value) => {
        set(value);
        reset();
      },
      note,
    );
  const send = h("button", "primary", verb);
  const save = async () => {
    const options = {
      ante: ante.read(),
      ...house.read(),
      ...(variant === "classic" && { wild: wild.read() }),
    };
    const settings = {
      variant,
      preset,
      options,
      seats,
      chips: chips.read(),
      timer: Number(timer.value) || null,
      hints: JSON.parse(hints.value),
    };
    send.disabled = true;
    const done = await submit(settings).finally(() => {
      send.disabled = false;
    });
    if (done) sheet.close();
  };
  draw();
  const sheet = openSheet(
    title,
    form(
      () => ifValid(save),
      "fields",
      lead,
      choice("variant", Object.keys(offer.games), variant, variantNote, (value) => {
        variant = value;
      }),
      choice("preset", Object.keys(offer.games[variant].presets), preset, presetNote, (value) => {
        preset = value;
      }),
      seatsRow,
      h(
        "div",
        "pair",
        ante.element,
        chips.element,
        labelled(t("form.timer.label"), timer),
        wild.element,
      ),
      wild.custom,
      h("details", {}, h("summary", {}, t("form.more")), h("div", "fields", more, hinting)),
      h("div", "foot", send),
    ),
  );
}

/** A preset's options at another ante: its amounts are so many antes. @param {Options} options @param {number | null} ante */
function scaled(options, ante) {
  const times = (ante ?? Number(options.ante)) / Number(options.ante);
  const amounts = ["ante", "min_raise", "cap"].filter((name) => options[name]);
  return {
    ...options,
    ...Object.fromEntries(amounts.map((name) => [name, Math.round(Number(options[name]) * times)])),
  };
}

/** The preset that these settings are nearest to. @param {Settings} settings */
function presetOf({ variant, options }) {
  const { book } = offer.games[variant].presets;
  return ["cap", "laps", "look_at_closed"].every((name) => options[name] === book[name])
    ? "book"
    : "friendly";
}
