// What is fetched only when it is first needed: a part's words and style, and code that goes with them.

import { refusal } from "../text/refused.js";
import { t, useWords } from "../text/words.js";
import { h } from "../ui/dom.js";
import { fetched } from "./fetched.js";
import { files } from "./room.js";

const UNSTYLED = ["remarks"];
/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();
let hasFailed = false;

/**
 * A browser never asks again for a script that has failed. So the words try the network first, and a
 * second failure, with the network back, ends in a `reload`. What nobody has asked for gives null.
 * @template T @param {string | undefined} name @param {() => Promise<T>} [code]
 * @param {(() => void) | null} [reload] @returns {Promise<T>}
 */
export async function part(name, code, reload = () => location.reload()) {
  if (name) await once(`${name}.json`, () => files.catalogue(name).then(useWords));
  const styled = name && !UNSTYLED.includes(name) && once(name, () => style(name));
  const [loaded] = await Promise.all([code?.(), styled]).catch(async () => {
    if (reload && hasFailed) await fetched(location.href, { cache: "no-store" }).then(reload);
    hasFailed = true;
    throw refusal("unreachable", t("front.part_missing"));
  });
  return /** @type {T} */ (loaded);
}

/** @param {string} name @param {() => Promise<unknown>} load */
function once(name, load) {
  const loading = asked.get(name) ?? load();
  asked.set(name, loading);
  loading.catch(() => asked.delete(name));
  return loading;
}

/** @param {string} name */
export function style(name) {
  return new Promise((onload, onerror) => {
    const href = new URL(`../../css/${name}.css`, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
