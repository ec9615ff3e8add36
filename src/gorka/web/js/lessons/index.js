export function openLessons() {}
