// Sound, vibration and keeping the screen on. A browser may withhold any of them.

import { recall } from "../storage/preferences.js";

// Notes are in Hz. Each starts a `beat` after the last, and rings for its `ring`, in seconds.
const TUNES = {
  turn: { loudness: 0.22, notes: [659, 988], beat: 0.13, ring: [0.3, 0.5] },
  win: { loudness: 0.12, notes: [523, 659, 784, 1047], beat: 0.1, ring: [0.25, 0.25, 0.25, 0.5] },
  chips: { loudness: 0.04, notes: [2300, 2900], beat: 0.06, ring: [0.04, 0.04] },
};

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

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (audio?.state !== "running" || recall("muted")) return;
  const { loudness, notes, beat, ring } = TUNES[name];
  for (const [number, frequency] of notes.entries()) {
    const [start, length] = [audio.currentTime + number * beat, ring[number]];
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function signalTurn() {
  play("turn");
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
