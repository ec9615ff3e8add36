export function openHill() {}
