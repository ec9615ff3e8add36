export function openPuzzles() {}
/** @param {string} _code */
export function openPuzzle(_code) {}
