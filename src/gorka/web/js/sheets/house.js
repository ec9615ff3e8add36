// The fields for each game's own house rules.

import { offer } from "../api.js";
import { h } from "../dom.js";
import { cardText } from "../phrases.js";
import { capital, t } from "../words.js";
import { checkbox, labelled, numberField, segments, select } from "./fields.js";

/**
 * `follow` hands over the preset's options when the ante has changed.
 * @typedef {{elements: Child, read: () => Options, follow: (options: Options) => void}} House
 */

/** @param {string} variant @param {Options} options @returns {House} */
export function houseFields(variant, options) {
  return variant === "classic" ? classicFields(options) : pointsFields(options);
}

/** @param {Options} options @returns {House} */
function classicFields(options) {
  /** @param {string} name @param {unknown} value */
  const amount = (name, value) =>
    numberField(t(`form.${name}.label`), value, 1, offer.limits.chips, {
      note: t(`form.${name}.note`),
      optional: true,
    });
  const minRaise = amount(
    "min_raise",
    options.min_raise === options.ante ? null : options.min_raise,
  );
  const cap = amount("cap", options.cap);
  let counted = String(options.no_combination);
  let capTyped = false;
  cap.input.addEventListener("input", () => {
    capTyped = true;
  });
  const counting = segments(
    t("form.no_combination.label"),
    ["points", "best_suit"].map((value) => [value, t(`form.no_combination.${value}`)]),
    counted,
    (value) => {
      counted = value;
    },
    t("form.no_combination.note"),
  );
  return {
    elements: [cap.element, minRaise.element, counting],
    read: () => ({ min_raise: minRaise.read(), cap: cap.read(), no_combination: counted }),
    follow(preset) {
      if (!capTyped) cap.input.value = String(preset.cap ?? "");
    },
  };
}

/** @param {Options} options @returns {House} */
function pointsFields(options) {
  const laps = numberField(t("form.laps.label"), options.laps, 0, 99, {
    note: t("form.laps.note"),
  });
  const warning = h("small", { class: "alarm", role: "status" });
  const warn = () => {
    warning.textContent = /^\s*0+\s*$/.test(laps.input.value) ? t("house.laps_warning") : "";
  };
  laps.input.addEventListener("input", warn);
  laps.element.append(warning);
  warn();
  const look = checkbox(
    t("form.look_at_closed.label"),
    Boolean(options.look_at_closed),
    t("form.look_at_closed.note"),
  );
  return {
    elements: [laps.element, look.element],
    read: () => ({ laps: laps.read(), look_at_closed: look.input.checked }),
    follow() {},
  };
}

/** The usual choices in a list, and a field for any other. @param {Options[string]} chosen */
export function wildField(chosen) {
  const names = /** @type {string[]} */ (chosen);
  /** @type {[string, string][]} */
  const usual = [
    ["6", capital(t("rank.6.name"))],
    ["Q", capital(t("rank.Q.name"))],
    ["", t("form.wild.none")],
  ];
  const isUsual = usual.some(([value]) => value === names.join());
  const list = select(
    [...usual, ["custom", t("form.wild.custom")]],
    isUsual ? names.join() : "custom",
  );
  const value = names
    .map((name) => (name.length > 1 ? cardText(name) : t(`face.${name}`)))
    .join(", ");
  const typed = h("input", { type: "text", autocomplete: "off", value });
  const field = labelled(t("form.wild.custom_label"), typed, t("form.wild.note"));
  const show = () => {
    field.hidden = list.value !== "custom";
  };
  list.addEventListener("change", show);
  show();
  return {
    element: labelled(t("form.wild.label"), list),
    custom: h("div", "contents", field),
    read: () => (list.value === "custom" ? typed.value : list.value),
  };
}
