export function openStats() {}
