/** @returns {Child} */
export function firstLessonOffer() {
  return null;
}
