// Sound, vibration and keeping the screen on. A browser may withhold any of them.

import { recall } from "../storage/preferences.js";

/** @type {AudioContext | undefined} */
let audio;
let tapped = false;
/** @type {(() => void) | undefined} */
let stayAwake;
/** @type {WakeLockSentinel | null | undefined} */
let wakeLock;

/** Sound may start only within a tap, and a phone suspends it again when locked. */
export function listenForFirstTap() {
  const unlock = () => {
    tapped = true;
    if (!("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
    stayAwake?.();
  };
  for (const type of ["click", "keydown"]) addEventListener(type, unlock, true);
}

/** @param {import("./sounds.js").Sound} name @param {number} [delay] in seconds */
export function play(name, delay = 0) {
  const context = audio;
  if (context?.state !== "running" || recall("muted")) return;
  import("./sounds.js").then(
    (code) => code.sound(context, name, delay),
    () => {}, // the game goes on in silence
  );
}

export function signalTurn() {
  play("turn", 0.35); // once the move before it has been heard
  if (tapped) navigator.vibrate?.(80);
}

/** A phone that is saving its battery may refuse. */
export const isKeptAwake = () => wakeLock?.released === false;

export function keepAwake() {
  if (!("wakeLock" in navigator)) return;
  let asking = Promise.resolve();
  const renew = () => {
    asking = asking.then(async () => {
      if (document.hidden || isKeptAwake()) return;
      // eslint-disable-next-line compat/compat -- looked for above
      wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
    });
  };
  stayAwake = renew;
  document.addEventListener("visibilitychange", renew);
  renew();
}
