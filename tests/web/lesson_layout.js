// Evaluated in the page: what is out of place in a lesson, and where its sentence and buttons stand.
(targets) => {
  const lesson = document.querySelector(".lesson");
  const all = (selector) => [...lesson.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className} “${element.textContent}”`;
  const faults = [];

  for (let number = 0; number < targets; number++) {
    if (!all(`[data-pointed="${number}"]`).length) faults.push(`target ${number} is missing`);
  }
  for (const each of all("[data-pointed], button, .speech")) {
    if (each.matches(".call-back")) continue;
    const { x, y, width, height, right, bottom } = box(each);
    const whole = width > 0 && x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    const onTop = document.elementFromPoint(x + width / 3, y + height / 2);
    if (!whole || !each.contains(onTop)) faults.push(`${name(each)} is out of sight`);
    if (each.matches("button") && Math.min(width, height) < 43.9) {
      faults.push(`${name(each)} is too small to tap`);
    }
  }
  for (const each of all(".body, h2, .speech, .words, .action-bar button")) {
    if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3) {
      faults.push(`${name(each)} is cut short`);
    }
  }
  return [faults, JSON.stringify(all(".felt, .speech, .action-bar").map(box))];
};
