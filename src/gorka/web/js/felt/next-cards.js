// The cards of the next deal, still face down. As with dealt ones, what goes up on to the cloth is
// open, and what is drawn down into the hand is closed.

import { t } from "../text/words.js";
import { drawCard } from "../ui/cards.js";
import { art, button, fill, h } from "../ui/dom.js";

/** A choice is this, or the number of cards exposed. */
export const BLIND = -1;
const STEPS = [30, 80]; // px that move the choice on by one, and by two

/**
 * A drag shows its choice as it goes, and makes it when the finger lifts. `show` draws the one in force.
 * @param {(choice: number, isDragged: boolean) => unknown} choose @param {() => unknown} tap
 */
export function nextCards(choose, tap, blindInWords = () => t("plan.blind")) {
  const element = button([], tap, "bare next-cards");
  let chosen = 0;
  /** @type {{x: number, y: number, choice: number} | null} */
  let drag = null;
  let hasMoved = false;
  let drawn = "";

  function draw() {
    const choice = drag?.choice ?? chosen;
    const words = choice === BLIND ? blindInWords() : t(`plan.choice.${choice}`);
    element.classList.toggle("dragged", Boolean(drag && hasMoved));
    const ways = !choice && !(drag && hasMoved) && t("plan.ways");
    if (drawn === words + ways) return;
    drawn = words + ways;
    const cards = [1, 2].map((number) =>
      number > choice ? drawCard(null) : h("span", "card suit-s", h("b", "index", "?")),
    );
    const fanned = h("span", { role: "img", "aria-hidden": "true" }, cards);
    if (choice === BLIND) fanned.append(art("chip", "chip"));
    fill(
      element,
      h("small", {}, t("plan.next")),
      h(ways ? "span" : "b", {}, ways || words),
      fanned,
    );
  }
  /** @param {number} choice @param {boolean} isDragged */
  function make(choice, isDragged) {
    if (choice === chosen) return;
    show(choice);
    choose(choice, isDragged);
  }
  function letGo() {
    drag = null;
    element.style.translate = "";
    draw();
  }

  element.onpointerdown = ({ clientX, clientY, pointerId, button, isPrimary }) => {
    if (button || !isPrimary) return;
    [drag, hasMoved] = [{ x: clientX, y: clientY, choice: chosen }, false];
    element.setPointerCapture(pointerId);
  };
  element.onpointermove = ({ clientX, clientY, isPrimary }) => {
    if (!drag || !isPrimary) return;
    const up = drag.y - clientY;
    const isABrush = Math.abs(clientX - drag.x) > Math.abs(up);
    const steps = isABrush ? 0 : STEPS.filter((step) => Math.abs(up) >= step).length;
    drag.choice = movedOn(chosen, Math.sign(up) * steps);
    hasMoved ||= steps > 0 || Math.abs(clientX - drag.x) >= STEPS[0];
    element.style.translate = `0 ${-Math.min(Math.max(up, -12), 90)}px`;
    draw();
  };
  element.onpointerup = () => {
    // They are out of sight if the deal has come meanwhile.
    if (drag && element.offsetParent) make(drag.choice, true);
    letGo();
  };
  element.onkeydown = (event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!steps || event.repeat) return;
    event.preventDefault();
    make(movedOn(chosen, steps), false);
  };
  element.onlostpointercapture = letGo;
  /** @param {MouseEvent} event */
  const endsADrag = (event) => hasMoved && event.detail && event.stopImmediatePropagation();
  element.addEventListener("click", endsADrag, true);

  /** @param {number} choice */
  function show(choice) {
    chosen = choice;
    draw();
  }
  draw();
  return { element, show };
}

/** Taking one choice back never makes the other, which might cost chips. @param {number} choice @param {number} steps */
function movedOn(choice, steps) {
  const wanted = Math.min(Math.max(choice + steps, BLIND), 2);
  return wanted * choice < 0 ? 0 : wanted;
}
