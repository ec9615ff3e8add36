// Work that can wait is asked of the room one request at a time, and only when the room will have it.

import { ask, device, roomOf } from "../net/room.js";

/** @typedef {Pick<Requests["review"][0], "table" | "hand" | "code" | "turn" | "brief">} Subject */

/** @type {Set<{run: () => Promise<void>, fail: (error: unknown) => void, first: boolean}>} */
const line = new Set();
/** @type {Set<Promise<unknown>>} */
const awaited = new Set();

/** For the hand that the reader is looking at. The line stands still meanwhile. @param {Subject} subject */
export function reviewNow(subject) {
  const asked = ask("review", subject).finally(() => awaited.delete(asked));
  awaited.add(asked);
  return asked;
}

/** A moment's worth at a time. @param {Subject} subject @param {boolean} [first] @returns {Promise<Opinion>} */
export async function reviewInTurn(subject, first) {
  /** @type {Opinion[]} */
  const parts = [];
  do {
    const after = parts.at(-1)?.left_off ?? 0;
    parts.push(await askInTurn("review", { ...subject, background: true, after }, first));
  } while (parts[parts.length - 1].left_off);
  const [decisions, mistakes] = [
    parts.flatMap((e) => e.decisions),
    parts.flatMap((e) => e.mistakes),
  ];
  return { ...parts[parts.length - 1], decisions, mistakes };
}

/**
 * It goes `first` if the reader is waiting for it.
 * @template {keyof Requests} N @param {N} name @param {Requests[N][0]} fields @returns {Promise<Requests[N][1]>}
 */
export function askInTurn(name, fields, first = false) {
  return new Promise((resolve, fail) => {
    line.add({ run: () => ask(name, fields).then(resolve), fail, first });
    if (line.size === 1) serve();
  });
}

async function serve() {
  while (line.size) {
    while (awaited.size) await Promise.allSettled(awaited);
    const [job] = [...line].sort((a, b) => Number(b.first) - Number(a.first));
    const tried = () => job.run().catch((error) => error.details?.seconds || job.fail(error));
    const wait = !job.first && isPlayingHere() ? 1 : await tried();
    if (wait) await new Promise((resolve) => setTimeout(resolve, 1000 * wait));
    else line.delete(job);
  }
}

/** A device has one worker, and once that is solving a hand, a move would have to wait for it. */
function isPlayingHere() {
  const table = new URLSearchParams(location.search).get("table");
  return (
    device && table && !roomOf(table).isRemote && !document.querySelector("dialog.screen[open]")
  );
}
