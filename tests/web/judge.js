// Evaluated in the page: all that can't be read or reached in its topmost layer.
// It goes by what is drawn, and knows a class only where it makes an exception.

(names) => {
  const LEAST_TEXT = 11; // px
  const LEAST_TARGET = 44; // px
  const LEAST_KEY = 28; // px across, in a row of keys such as a suit of the deck
  const LEAST_NAME = 4.5; // em that are left of a name that gives way
  const CONTROLS = "a[href], button, input, select, summary, textarea";
  /** What is said soon goes by itself. */
  const COVERS = ".bubble, .toast";
  /** It repeats, in short, what the chat shows whole. */
  const PREVIEWS = ".bubble";
  /** What a small screen may leave out: a tip, a chat with nobody, and the header until a hint closes. */
  const SPARE = "[data-tip], .nobody-to-hear, .room:has(.hint-panel:not([hidden])) .bar";

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const once =
    (work, known = new Map()) =>
    (of) =>
      known.get(of) ?? known.set(of, work(of)).get(of);
  const style = once((element) => getComputedStyle(element));
  const box = (element) => element.getBoundingClientRect();
  const lineage = once((each) => (each === root ? [each] : [each, ...lineage(each.parentElement)]));
  const called = (element) => {
    const path = lineage(element).flatMap((each) => each.classList[0] ?? []);
    const text = element.textContent || element.ariaLabel || element.value || "";
    return `${path.slice(0, 2).reverse().join(" ")} ${element.localName} “${text.slice(0, 40)}”`;
  };
  const blame = (element, fault) => faults.add(`${called(element)} ${fault}`);
  const isSpoken = once((each) => style(each).clipPath === "inset(50%)");
  const isDrawn = (element) =>
    !lineage(element).some(isSpoken) &&
    lineage(element)
      .find((each) => style(each).display !== "contents")
      .checkVisibility({ visibilityProperty: true });
  const paints = once((element) => {
    const { backgroundColor, backgroundImage, opacity } = style(element);
    const filled = !/^rgba.* 0(\.[0-2]\d*)?\)$/.test(backgroundColor) || backgroundImage !== "none";
    return filled && opacity !== "0";
  });
  const scrolls = once(
    (each) => /auto|scroll/.test(style(each).overflowY) && each.scrollHeight > each.clientHeight,
  );
  const isPinned = (each) => /sticky|fixed/.test(style(each).position);
  /** The ancestors that move it or clip it. */
  const frames = (element) => {
    const fixed = lineage(element).findIndex((each) => style(each).position === "fixed");
    return fixed < 0 ? lineage(element) : lineage(element).slice(0, fixed + 1);
  };
  const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  const within = (a, b) => across(a, b) > a.width - 1 && down(a, b) > a.height - 1;
  const isName = (text) => names.some((name) => !text.replaceAll(name, "").trim());

  function sizeOf(element) {
    const size = Number.parseFloat(style(element).fontSize);
    const stretch = ({ c, d }) => Math.hypot(c, d);
    if (element instanceof SVGElement) return size * stretch(element.getScreenCTM());
    return lineage(element).reduce((so, each) => {
      const { transform, scale, zoom } = style(each);
      const scaled = Number(scale.split(" ").slice(0, 2).at(-1)) || 1;
      return so * scaled * zoom * (transform === "none" ? 1 : stretch(new DOMMatrix(transform)));
    }, size);
  }

  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  /** Of each line, the band that its letters fill, as far as no ellipsis takes it away. */
  function inkOf(node) {
    const half = 0.35 * Number.parseFloat(style(node.parentElement).fontSize);
    const short = lineage(node.parentElement).find((e) => style(e).textOverflow === "ellipsis");
    return linesOf(node).map(({ left, right, top, height }) => {
      const end = Math.min(right, short ? box(short).right : right);
      return new DOMRect(left, top + height / 2 - half, end - left, 2 * half);
    });
  }

  /** Scroll to it as a finger could. Gives what is wrong with it even then. */
  function outOfSight(element, measure, points) {
    const trouble = () => {
      const rect = measure();
      const cutter = frames(element).find(
        (each) => style(each).overflow !== "visible" && !within(rect, box(each)),
      );
      if (cutter) return `is cut off by ${cutter.classList[0] ?? cutter.localName}`;
      if (!within(rect, new DOMRect(0, 0, innerWidth, innerHeight))) return "is off the screen";
      if (style(element).pointerEvents === "none") return null;
      for (const share of points) {
        const pile = document.elementsFromPoint(
          rect.x + share * rect.width,
          rect.y + rect.height / 2,
        );
        const own = pile.findIndex((each) => each.contains(element) || element.contains(each));
        const cover = pile.slice(0, own).find((each) => paints(each) || element.matches(CONTROLS));
        if (cover && !cover.closest(COVERS)) return `is covered by ${called(cover)}`;
      }
      return null;
    };
    for (const share of [0.5, 0.2, 0.8]) {
      if (!trouble()) return null;
      for (const each of frames(element).slice(1).filter(scrolls)) {
        const [rect, view] = [measure(), box(each)];
        each.scrollTop += rect.top + rect.height / 2 - view.top - share * view.height;
      }
      scrollBy(0, measure().top - share * innerHeight);
    }
    return trouble();
  }

  function judgeText(node) {
    const element = node.parentElement;
    const size = sizeOf(element);
    if (size < LEAST_TEXT - 0.01) blame(element, `is ${size.toFixed(1)} px`);
    const isCard = element.closest("[role=img][data-card]");
    if ((isCard || names.some((name) => node.data.includes(name))) && element.translate) {
      blame(element, "may be translated");
    }
    if (element.closest(PREVIEWS)) return;

    const short = lineage(element).find((each) => style(each).textOverflow === "ellipsis");
    if (short && linesOf(node).some(({ right }) => right > box(short).right + 0.5)) {
      const mayGiveWay = isName(node.data) && inkOf(node)[0].width >= LEAST_NAME * size;
      if (!mayGiveWay) blame(element, "ends in an ellipsis");
    }
    const lines = inkOf(node);
    const ground = frames(element).find((each) => paints(each) || scrolls(each));
    if (ground && !scrolls(ground) && !lines.every((line) => within(line, box(ground)))) {
      blame(element, `sticks out of ${ground.classList[0] ?? ground.localName}`);
    }
    for (const word of lines[1]
      ? node.data.matchAll(/(?<!\p{L})\p{L}{2,16}(?!\p{L})|\d[\d,\u00a0]*\d/gu)
      : []) {
      const parts = linesOf(node, word.index, word.index + word[0].length);
      if (parts.at(-1).top > parts[0].top + 2) blame(element, `breaks “${word[0]}”`);
    }
    for (const place of new Set([0, lines.length - 1])) {
      const fault = outOfSight(element, () => inkOf(node)[place], [0.08, 0.5, 0.92]);
      if (fault) blame(element, fault);
    }
  }

  function judgeControl(control) {
    const target = control.closest("label") ?? control;
    const { width, height } = box(target);
    const isKey = target.parentElement.querySelectorAll(":scope > button").length > 7;
    const small = width < (isKey ? LEAST_KEY : LEAST_TARGET) - 0.1 || height < LEAST_TARGET - 0.1;
    if (small && style(target).display !== "inline") {
      blame(target, `is too small to tap: ${Math.round(width)}×${Math.round(height)}`);
    }
    const middle = () => {
      const rect = box(target);
      const part = Math.min(rect.height, LEAST_TARGET - 4);
      return new DOMRect(rect.x, rect.y + (rect.height - part) / 2, rect.width, part);
    };
    const fault = outOfSight(target, middle, [0.2, 0.5, 0.8]);
    if (fault) blame(target, fault);

    // What a field shows is in no text node. Typed words may scroll in it, but not a figure.
    const figure = control.inputMode === "numeric" && /^\d+$/.test(control.value) && control.value;
    const empty = control.matches("input:placeholder-shown") && control.placeholder;
    const shown = control.selectedOptions?.[0]?.text ?? (figure || empty);
    if (!shown || isName(shown)) return;
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(control);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const margins = [paddingLeft, paddingRight, control.options ? 16 : 0].map(Number.parseFloat);
    if (margins.reduce((a, b) => a + b, pen.measureText(shown).width) > control.clientWidth + 1) {
      blame(control, `has no room for “${shown}”`);
    }
  }

  /** Pieces that move together lie apart, but for one on another, and for cards that are fanned. */
  function judgeOverlaps(pieces) {
    const placed = pieces.map(([element, rect]) => {
      const layer = lineage(element).find(
        (e) => isPinned(e) || e.matches(COVERS) || (e !== element && scrolls(e)),
      );
      return { element, rect, layer };
    });
    placed.forEach((a, place) => {
      for (const b of placed.slice(place + 1)) {
        if (a.layer !== b.layer || down(a.rect, b.rect) < 2 || across(a.rect, b.rect) < 2) continue;
        const nested = a.element.contains(b.element) || b.element.contains(a.element);
        const [one, other] = [a, b].map(({ element }) => element.closest("[role=img]"));
        if (!nested && !(one && one.parentElement === other?.parentElement)) {
          blame(a.element, `overlaps ${called(b.element)}`);
        }
      }
    });
  }

  const elements = [root, ...root.querySelectorAll("*")].filter(isDrawn);
  const texts = elements
    .flatMap((each) => [...each.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && linesOf(node)[0]);
  const controls = elements.filter((each) => each.matches(CONTROLS) && box(each).width);
  const scrolled = [document.scrollingElement, ...elements.filter(scrolls)];
  const places = scrolled.map((each) => each.scrollTop);

  for (const each of [document.scrollingElement, ...elements]) {
    const may = each === document.scrollingElement || /auto|scroll/.test(style(each).overflowX);
    if (may && each.scrollWidth > each.clientWidth + 1 && !each.matches("textarea")) {
      faults.add(`${each.classList[0] ?? each.localName} scrolls sideways`);
    }
  }
  // All cards are in sight at once, unless a question that is soon answered takes their room.
  const felt = elements.find((each) => each.matches(".felt"));
  const asked = root.querySelector(".notice:not([data-tip]) button");
  if (felt?.scrollHeight > felt?.clientHeight + 4 && !asked) {
    faults.add(`the felt is ${felt.scrollHeight - felt.clientHeight} px too tall`);
  }
  judgeOverlaps([
    ...texts.flatMap((node) => inkOf(node).map((line) => [node.parentElement, line])),
    ...elements
      .filter((each) => paints(each) && style(each).display !== "inline")
      .map((each) => [each, box(each)]),
  ]);
  texts.forEach(judgeText);
  controls.forEach(judgeControl);
  for (const each of scrolled) each.scrollTo(0, places.shift());

  // A control that another size has drawn must be drawn at this one too.
  globalThis.drawnControls ??= new Set();
  for (const each of controls) if (!each.closest(SPARE)) drawnControls.add(each);
  for (const each of drawnControls) {
    if (root.contains(each) && !controls.includes(each)) blame(each, "is hidden");
  }
  return [...faults];
};
