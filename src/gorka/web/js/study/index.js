export { openHand, openHistory, openLastHand } from "./history.js";
export function openStudy() {}
