// A plan's steps as a list to jump about in. A long plan shows the hundred around the current one.

import { assign, button, fill, h, idle } from "./dom.ts";
import type { Frame, Picture } from "./scene.ts";
import { numeral } from "./words/language.ts";
import { stepInWords } from "./words/moves.ts";
import { phrases } from "./words/phrases.ts";

const LISTED_STEPS = 100;

export function stepLabel(picture: Picture, frame: Frame) {
  const { text, repeats } = stepInWords(picture, frame);
  return h("span", "step-label", text, repeats && " ", repeats && h("b", {}, repeats));
}

export function stepList(picture: Picture, frames: Frame[], jump: (at: number) => void) {
  const list = h("ol", { "aria-label": phrases.steps });
  const scroller = h("div", "step-list", list);
  const turn = (pages: number) => () => jump(Math.max(0, first + pages * LISTED_STEPS));
  const [earlier, later] = [-1, 1].map((pages) =>
    button({ class: "control" }, turn(pages), pages < 0 ? phrases.earlier : phrases.later),
  );
  const element = h(
    "div",
    {},
    scroller,
    frames.length > LISTED_STEPS && h("div", "pager", earlier, later),
  );
  list.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    jump(shown + by);
  });
  let shown = 0;
  let first = -1;
  let rows: HTMLElement[] = [];

  function show(at: number) {
    const hasFocus = list.contains(document.activeElement);
    shown = at;
    const page = Math.floor(Math.min(at, frames.length - 1) / LISTED_STEPS) * LISTED_STEPS;
    if (page !== first) {
      first = page;
      rows = frames.slice(page, page + LISTED_STEPS).map((frame, index) => {
        const number = h("span", "step-number", numeral(page + index + 1));
        return button({}, () => jump(page + index), number, " ", stepLabel(picture, frame));
      });
      fill(list, ...rows.map((row) => h("li", {}, row)));
    }
    if (earlier) idle(earlier, first === 0);
    if (later) idle(later, first + LISTED_STEPS >= frames.length);
    const current = rows[Math.min(at - first, rows.length - 1)];
    rows.forEach((row, index) => {
      assign(row, {
        tabindex: row === current ? 0 : -1,
        "aria-current": first + index === at && "step",
        "data-done": first + index < at,
      });
    });
    // Not scrollIntoView, which would scroll the page away from the lock too.
    if (current) scroller.scrollTop = current.offsetTop - scroller.clientHeight / 2;
    if (hasFocus) current?.focus({ preventScroll: true });
  }
  return { element, show };
}
