// A character's face, or a regular's.

import { rungNamed } from "../net/ladder.js";
import { has } from "../text/words.js";
import { h } from "../ui/dom.js";

/** @param {string | null} bot @returns {HTMLElement | null} */
export function portrait(bot) {
  const src = new URL(`../../portraits/${bot}.svg`, import.meta.url);
  return rungNamed(bot) || has(`regular.${bot}`)
    ? h("img", { class: "portrait", src, alt: "" })
    : null;
}
