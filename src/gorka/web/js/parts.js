// The parts of the page that are fetched only when they are asked for, each with its words and style.

import { refusal } from "./net/refused.js";
import { files } from "./net/room.js";
import { t, useWords } from "./text/words.js";
import { h } from "./ui/dom.js";

const CODE = {
  hill: () => import("./hill/index.js"),
  learn: () => import("./learn/index.js"),
  lessons: () => import("./lessons/index.js"),
  puzzles: () => import("./puzzles/index.js"),
  stats: () => import("./stats/index.js"),
  study: () => import("./study/index.js"),
};

/** @typedef {keyof typeof CODE} Name */
/** @template {Name} N @typedef {Awaited<ReturnType<typeof CODE[N]>>} Code */

/** @type {Map<Name, Promise<any>>} */
const asked = new Map();
let busy = false;

/** @template {Name} N @param {N} name @returns {Promise<Code<N>>} */
export function part(name) {
  const loading = asked.get(name) ?? load(name);
  asked.set(name, loading);
  loading.catch(() => asked.delete(name));
  return loading;
}

/**
 * What a button does to open something of a part: once, however often it is tapped meanwhile.
 * @template {Name} N @param {N} name @param {(code: Code<N>) => unknown} open
 */
export function opening(name, open) {
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await open(await part(name));
    } finally {
      busy = false;
    }
  };
}

/** A browser never asks again for a script that has failed, so the words try the network first. @param {Name} name */
async function load(name) {
  useWords(await files.catalogue(name));
  const [code] = await Promise.all([CODE[name](), style(name)]).catch(() => {
    throw refusal("unreachable", t("front.part_missing"));
  });
  return code;
}

/** @param {Name} name */
function style(name) {
  return new Promise((onload, onerror) => {
    const href = new URL(`../css/${name}.css`, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
