export { openHand, openHistory, openLastHand } from "./history.js";
export function openStudy() {}
/** @param {string} _title @param {{code: string, turn?: number}[]} _hands */
export function openHands(_title, _hands) {}
