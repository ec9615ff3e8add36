export function openGuide() {}
