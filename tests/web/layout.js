// Evaluated in the page: everything that is out of place on a table.
() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className} “${element.textContent}”`;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");

  const pieces = shown(
    ".bar > *, .notice:not(:empty), .plate, .closed, .open .card, .sum, .all-see, .tag, .holds:not(:empty), " +
      ".pot, .caption:not(:empty), .blind-tick > *, .hint-button, .hint-panel, .action-bar button, .action-bar input, .hint, .words",
  );
  pieces.forEach((piece, number) => {
    const a = box(piece);
    if (a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5) {
      faults.push(`${name(piece)} is off the screen`);
    }
    for (const other of pieces.slice(number + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1 && !piece.contains(other)) {
        faults.push(`${name(piece)} overlaps ${name(other)}`);
      }
    }
  });

  for (const target of shown("button, a, input[type=text], label.check")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.9) faults.push(`${name(target)} is too small to tap`);
  }
  for (const text of shown(".stack, .action-bar button, .words")) {
    if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 3) {
      faults.push(`${name(text)} is cut short`);
    }
  }
  for (const index of shown(".felt .index")) {
    const { x, y, width, height } = box(index);
    const onTop = document.elementFromPoint(x + width * 0.9, y + height / 2);
    if (height < 14 || !index.parentElement.contains(onTop)) {
      faults.push(`${name(index)} can't be read`);
    }
  }
  return faults;
};
