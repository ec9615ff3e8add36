// The form for a table's settings, new or changed.

import { offer } from "../net/room.js";
import { numberIn, t } from "../text/words.js";
import { fill, h } from "../ui/dom.js";
import { labelled, numberField, segments, select, worded } from "../ui/fields.js";
import { openForm } from "../ui/sheet.js";
import { formatFields } from "./format.js";
import { cardsField, ruleField } from "./house-rules.js";
import { presetAt, presetField, presetOf, setByPresets } from "./presets.js";

/** @typedef {Omit<Settings, "summary" | "noun" | "days"> & {days?: number | null}} Start */

const TIMERS = [15, 30, 60, 120];

/**
 * @param {string} title @param {string} verb @param {Start} start
 * @param {(fields: {game: Child, rules: Child, rest: Child}) => Child} arrange
 * @param {(settings: Choices) => Promise<boolean>} submit says whether the form is done with
 */
export function openSettings(title, verb, start, arrange, submit) {
  const [gameNote, more] = [h("span"), h("div", "fields")];
  const format = formatFields(start);
  const games = worded("form.variant", Object.keys(offer.games));
  const game = segments(t("form.variant.label"), games, start.variant, gameNote);
  const preset = presetField(presetOf(start));
  const ante = numberField(t("rule.ante.label"), start.options.ante, 1, offer.limits.chips);
  const chips = numberField(t("form.chips.label"), start.chips, 1, offer.limits.chips);
  const seconds = [...new Set([...TIMERS, start.timer ?? TIMERS[0]])].sort((a, b) => a - b);
  const timers = seconds.map((n) => [String(n), t("form.timer.seconds", { n })]);
  const timer = select([["", t("form.timer.off")], ...timers], String(start.timer ?? ""));
  const pace = paceField(start.days);
  const hints = select(worded("form.hints", ["null", "true", "false"]), String(start.hints));
  const hinting = labelled(t("form.hints.label"), hints, t("form.hints.note"));
  const cards = Object.values(offer.games).flatMap(({ rules, presets }) =>
    rules
      .filter(({ kind }) => kind === "cards")
      .map(({ name }) => cardsField(name, start.options[name] ?? presets.book[name])),
  );
  let seatsWanted = start.seats < offer.games[start.variant].seats ? start.seats : Infinity;
  const seatsRow = h("div", "seats-row");
  const anteNow = () => numberIn(ante.input.value, 1, offer.limits.chips);
  /** Each game keeps its own fields, so a look at the other loses nothing. */
  const houses = { [start.variant]: moreFields(start.variant, start.options) };
  const presetFor = { [start.variant]: preset.value };
  let lastAnte = start.options.ante;
  const seatsNow = () => Math.min(seatsWanted, offer.games[game.value].seats);

  /** Set what the presets decide, and leave the other rules as they are. */
  function followPreset() {
    const options = presetAt(game.value, preset.value, anteNow());
    houses[game.value] ??= moreFields(game.value, options);
    if (presetFor[game.value] !== preset.value) {
      const decided = setByPresets(game.value).map(({ name }) => name);
      for (const { name, set } of houses[game.value])
        if (decided.includes(name)) set(options[name]);
    }
    presetFor[game.value] = preset.value;
  }
  /** A limit that is still the preset's goes up and down with the ante. */
  function followAnte() {
    const now = anteNow() ?? lastAnte;
    for (const [variant, fields] of Object.entries(houses)) {
      const [old, next] = [lastAnte, now].map((each) =>
        presetAt(variant, presetFor[variant], each),
      );
      for (const { name, kind, peek, set } of fields) {
        if (kind === "limit" && !typedIn.has(name) && peek() === old[name]) set(next[name]);
      }
    }
    lastAnte = now;
  }
  /** Those that are the reader's own, even if the ante makes one equal the preset's on its way. */
  const usual = presetAt(start.variant, preset.value, lastAnte);
  const typedIn = new Set(Object.keys(usual).filter((name) => usual[name] !== start.options[name]));

  function draw() {
    const { seats: most, presets } = offer.games[game.value];
    const counts = Array.from({ length: most - 1 }, (_, index) => Array(2).fill(`${index + 2}`));
    const seats = segments(t("form.seats.label"), counts, seatsNow());
    seats.addEventListener("change", () => (seatsWanted = Number(seats.value)));
    fill(seatsRow, seats);
    fill(gameNote, t(`form.variant.${game.value}_note`));
    fill(more, ...houses[game.value].map(({ element }) => element));
    for (const each of cards)
      each.element.hidden = each.custom.hidden = !(each.name in presets.book);
    describe();
  }
  /** Rules that have been changed by hand may have become those of the other preset. */
  function describe() {
    const variant = game.value;
    const options = Object.fromEntries(houses[variant].map(({ name, peek }) => [name, peek()]));
    presetFor[variant] = presetOf({ variant, options });
    preset.show(variant, presetFor[variant], (name) =>
      name === preset.value ? options : presetAt(variant, name, lastAnte),
    );
  }
  for (const choice of [game, preset]) {
    choice.addEventListener("change", () => {
      if (choice === preset) typedIn.clear();
      followPreset();
      draw();
    });
  }
  ante.input.addEventListener("input", () => {
    followAnte();
    describe();
  });
  more.addEventListener("input", ({ target }) => {
    const field = houses[game.value].find(({ element }) => element.contains(Object(target)));
    typedIn.add(field?.name ?? "");
    describe();
  });

  const save = async () => {
    const shown = cards.filter(({ element }) => !element.hidden);
    const asked = [{ name: "ante", ...ante }, ...houses[game.value], ...shown];
    const settings = {
      ...format.read(),
      variant: game.value,
      preset: preset.value,
      options: Object.fromEntries(asked.map(({ name, read }) => [name, read()])),
      seats: seatsNow(),
      chips: chips.read() ?? offer.chips,
      timer: Number(timer.value) || null,
      days: pace.offsetParent ? Number(pace.value) || null : null,
      hints: JSON.parse(hints.value),
    };
    return submit(settings);
  };
  draw();
  const timing = labelled(t("form.timer.label"), timer);
  for (const each of [timing, hinting]) each.classList.add("dealt-here");
  const followPace = () => timing.classList.toggle("live-only", Boolean(pace.value));
  pace.addEventListener("change", followPace);
  followPace();
  const amounts = [ante.element, chips.element, timing];
  const rest = [
    [format.element, pace, seatsRow],
    h("div", "pair", amounts, ...cards.map(({ element }) => element)),
    [cards.map(({ custom }) => custom), more, hinting],
  ];
  return openForm(title, arrange({ game, rules: preset, rest }), verb, save, { foot: true });
}

/** It is out of sight, and so counts for nothing, where a table can't be slow. @param {Start["days"]} chosen */
function paceField(chosen) {
  const days = [...new Set([...offer.days, chosen ?? 1])].sort();
  const slow = days.map((n) => [String(n), t("summary.days", { n })]);
  const note = h("span");
  const pace = segments(
    t("form.pace.label"),
    [["", t("form.pace.live")], ...slow],
    chosen ?? "",
    note,
  );
  const draw = () => fill(note, pace.value && t("form.pace.note"));
  pace.addEventListener("change", draw);
  draw();
  pace.classList.add("pace");
  pace.hidden = !offer.days.length;
  return pace;
}

/** A game's house rules, the presets' own first. @param {string} variant @param {Options} options */
function moreFields(variant, options) {
  const { rules } = offer.games[variant];
  const listed = [...new Set([...setByPresets(variant), ...rules])];
  return listed
    .filter(({ name, kind }) => name !== "ante" && kind !== "cards")
    .map((rule) => ({ name: rule.name, kind: rule.kind, ...ruleField(rule, options) }));
}
