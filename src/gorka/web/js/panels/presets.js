// The two sets of rules: the game as it was written down, and the friendly one.

import { offer } from "../net/room.js";
import { capital, t } from "../text/words.js";
import { fill, h } from "../ui/dom.js";
import { segments, worded } from "../ui/fields.js";

const PRESETS = ["book", "friendly"];

/** Each has a line on the rules in which they differ. @param {string} chosen */
export function presetField(chosen) {
  const field = segments(t("form.preset.label"), worded("form.preset", PRESETS), chosen);
  field.classList.add("presets");
  const radios = [...field.querySelectorAll("input")];
  const lines = radios.map((radio) => radio.nextElementSibling?.appendChild(h("small")));
  /** @param {string} variant @param {string} value @param {(preset: string) => Options} optionsOf */
  function show(variant, value, optionsOf) {
    field.value = value;
    radios.forEach((radio, place) => {
      radio.checked = radio.value === value;
      fill(/** @type {Element} */ (lines[place]), " ", inWords(variant, optionsOf(radio.value)));
    });
  }
  return Object.assign(field, { show });
}

/** @param {string} variant @param {Options} options */
function inWords(variant, options) {
  const parts = setByPresets(variant).map(({ name }) => {
    const n = options[name];
    if (name === "cap") return t(n ? "form.preset.cap" : "form.preset.no_cap", { n });
    return t(`rule.${name}.${n ? "summary" : "none"}`, { n: Number(n) });
  });
  return `${capital(parts.join(", "))}.`;
}

/** A preset's options at another ante. @param {string} variant @param {string} preset @param {number | null} ante */
export function presetAt(variant, preset, ante) {
  const { presets, rules } = offer.games[variant];
  const options = { ...presets[preset] };
  const times = (ante ?? options.ante) / options.ante;
  for (const { name, kind } of rules) {
    const inAntes = name === "ante" || kind === "limit" || kind === "chips_or_ante";
    if (inAntes && options[name]) options[name] = Math.round(options[name] * times);
  }
  return options;
}

/** @param {string} variant */
export function setByPresets(variant) {
  const { presets, rules } = offer.games[variant];
  return rules.filter(({ name }) => String(presets.book[name]) !== String(presets.friendly[name]));
}

/** The preset that these settings are nearest to. @param {Pick<Settings, "variant" | "options">} settings */
export function presetOf({ variant, options }) {
  const { book } = offer.games[variant].presets;
  const byTheBook = setByPresets(variant).every(({ name }) => options[name] === book[name]);
  return byTheBook ? "book" : "friendly";
}
