// All that the reader has done, as events that never change. An id is a hash of its event, so two
// logs merge by union. Two events may still tell of one thing, which each fold must count once.

import { Database, result } from "../storage/indexed-db.js";
import { hash } from "./hash.js";

const LATEST = 10 ** 14; // ms, that a file may have
const PATIENCE = 2000; // ms, after which the page starts without its storage

const database = new Database("gorka-log", { events: { keyPath: "id" } });
const otherTabs = new BroadcastChannel("gorka-log");
otherTabs.onmessage = ({ data }) => take(data.batch, data.afresh);

/** @type {Map<string, Logged>} */
const known = new Map();
/** @type {Map<EventKind, any[]>} */
const sorted = new Map();
/** @type {Map<EventKind, Promise<void>>} */
const loads = new Map();
/** @type {Logged[]} */
const unsaved = [];

/** What the front page and a table need. Without storage, they go on from nothing. */
export const loadBasics = () => load("step", "decline", "entry", "match", "stars").catch(() => {});

export function openLog() {
  const opening = Promise.allSettled([loadBasics(), migrate()]);
  return Promise.race([opening, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

/** Until this has settled, the events that are stored may be missing. @param {...EventKind} kinds */
export function load(...kinds) {
  for (const kind of kinds.filter((each) => !loads.has(each))) {
    const loading = database
      .transact("readonly", (all) => result(all.getAll(IDBKeyRange.bound(`${kind}-`, `${kind}.`))))
      .then(take);
    loading.catch(() => loads.delete(kind));
    loads.set(kind, loading);
  }
  return Promise.all(kinds.map((kind) => loads.get(kind)));
}

/** The earliest first. It is the same array until one is added. @template {EventKind} K @param {K} kind @returns {Logged<K>[]} */
export function events(kind) {
  const all = sorted.get(kind) ?? [...known.values()].filter((each) => each.kind === kind);
  if (!sorted.has(kind)) all.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  sorted.set(kind, all);
  return all;
}

/** It counts at once, and is stored as soon as it can be. @template {EventKind} K @param {K} kind @param {EventFields[K]} fields */
export function note(kind, fields) {
  // The order holds though the clock is put back.
  const at = Math.min(Math.max(Date.now(), (events(kind).at(-1)?.at ?? 0) + 1), LATEST);
  const event = withId(/** @type {Draft} */ ({ kind, at, ...Object(fields) }));
  tellAll([event]);
  const batch = [...unsaved.splice(0).filter(({ id }) => known.has(id)), event];
  const again = write(batch).catch(() => write(batch)); // on a new connection
  again.catch(() => unsaved.push(...batch));
}

/** All of them or none, once they are stored; `afresh`, in place of the whole log. @param {Draft[]} drafts */
export async function add(drafts, afresh = false) {
  const batch = drafts.map(withId);
  await write(batch, afresh);
  tellAll(batch, afresh);
}

/** The module that reads what came before the log, if this browser has any of that. */
export async function oldProgress() {
  const isOld =
    Object.keys(localStorage).some((key) => key.startsWith("gorka.progress.")) ||
    !indexedDB.databases ||
    (await indexedDB.databases()).some(({ name }) => name === "gorka-progress");
  return isOld ? import("./migration.js") : null;
}

/** The old is shown at once, and dropped only when the new has been stored. */
async function migrate() {
  const old = await oldProgress();
  if (!old) return;
  const { drafts, isWhole } = await old.readStorage();
  const batch = drafts.map(withId);
  take(batch);
  const stored = write(batch).then(() => tellAll(batch));
  stored.then(() => isWhole && old.clearStorage()).catch(() => {}); // the next start tries again
}

/** An id that came with it isn't trusted. @param {Draft} draft @returns {Logged} */
function withId(draft) {
  const text = JSON.stringify({ ...draft, id: undefined });
  return { ...draft, id: [draft.kind, hash(text), hash(text, 0x5bd1e995)].join("-") };
}

/** @param {Logged[]} batch */
function write(batch, afresh = false) {
  return database.transact("readwrite", async (store) => {
    if (afresh) store.clear();
    for (const event of batch) store.put(event);
    store.transaction.commit(); // the page may be about to close
  });
}

/** @param {Logged[]} batch */
function tellAll(batch, afresh = false) {
  take(batch, afresh);
  otherTabs.postMessage({ batch, afresh });
}

/** @param {Logged[]} batch */
function take(batch, afresh = false) {
  const changed = new Set([...(afresh ? known.values() : []), ...batch].map(({ kind }) => kind));
  if (afresh) known.clear();
  for (const event of batch) known.set(event.id, event);
  for (const kind of changed) sorted.delete(kind);
  // Hands and reviews come by the thousand, and only one screen follows them.
  const news = [...changed].map((e) => (/hand|review/.test(e) ? "hands-changed" : "progress-made"));
  for (const name of new Set(news)) dispatchEvent(new Event(name));
}
