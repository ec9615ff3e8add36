// What browser/site/layout.py has written into the HTML of this version of the site.

const written = document.querySelector("meta[name=site]")?.getAttribute("content");

export const ROOT = new URL("../../../../", import.meta.url).href;

/**
 * The names of its two folders, the number of files in each, the bytes that Python needs, where
 * phones meet, and what a guest may send.
 * @type {{app: string, runtime: string, counts: Record<string, number>, size: number,
 *   meeting: {relays: string[], iceServers: RTCIceServer[]}, limits: {message: number, frames: [number, number]}}}
 */
export const SITE = JSON.parse(written ?? "");

/** It says "ready", or what has failed. @param {boolean} isKept whether its files are in the offline copy @param {string} name */
export function startWorker(isKept, name = "") {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  const { maxTouchPoints } = navigator;
  worker.postMessage({
    runtime: `${ROOT}${SITE.runtime}/`,
    size: SITE.size,
    isKept,
    maxTouchPoints,
  });
  return worker;
}
