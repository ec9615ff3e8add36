// Marking what a sentence speaks of. Only an outline is drawn, so nothing moves and nothing is covered.

/** In a seat if the target names a player, or else anywhere on the table. @type {Record<string, string>} */
const PARTS = {
  cards: ":scope:not(.mine) > .held, :scope.mine > .held > :not(:empty)",
  open: ".open",
  closed: ".closed",
  said: ".tag",
  sum: ".sum",
  holds: ".holds",
  dealer: ".dealer",
  pot: ".pot",
  plus: ".amount > :last-child",
  most: ".amount > .preset:nth-child(3)",
  picker: ".card-picker",
  next: ".next-cards",
};
/** @type {Record<string, string>} */
const BUTTONS = { pass: ".yield", ready: ".yield", call: ".level" };

/** @typedef {import("../../felt/practice.js").Practice} Practice */

/** @param {Practice} practice @param {string} player */
export function seatOf(practice, player) {
  const seats = [...practice.element.querySelectorAll(".seat")];
  return seats.find((seat) => seat.getAttribute("aria-label") === practice.name(player));
}

/** @param {Practice} practice @param {LessonTarget[]} targets @param {string | null} move that the button makes */
export function pointAt(practice, targets, move) {
  const { element } = practice;
  for (const each of element.querySelectorAll("[data-pointed]"))
    each.removeAttribute("data-pointed");
  targets.forEach(({ part, player, card }, number) => {
    const within = player ? seatOf(practice, player) : element;
    const button = `.slots ${BUTTONS[move?.split(" ")[0] ?? ""] ?? ".press"}`;
    const selector = card ? `.felt [data-card="${card}"]` : (PARTS[part] ?? button);
    for (const each of within?.querySelectorAll(selector) ?? []) {
      each.setAttribute("data-pointed", String(number));
    }
  });
}
