// A plan's steps as a list to jump about in. A long plan shows the hundred around the current one.

import { assign, button, fill, h } from "./dom.ts";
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
  const element = h("div", "step-list", list);
  let first = -1;
  let rows: HTMLElement[] = [];

  function show(at: number) {
    const page = Math.floor(Math.min(at, frames.length - 1) / LISTED_STEPS) * LISTED_STEPS;
    if (page !== first) {
      first = page;
      rows = frames.slice(page, page + LISTED_STEPS).map((frame, index) => {
        const number = h("span", "step-number", numeral(page + index + 1));
        return button({}, () => jump(page + index), number, " ", stepLabel(picture, frame));
      });
      fill(list, ...rows.map((row) => h("li", {}, row)));
    }
    rows.forEach((row, index) => {
      assign(row, {
        "aria-current": first + index === at && "step",
        "data-done": first + index < at,
      });
    });
    // Not scrollIntoView, which would scroll the page away from the lock too.
    const current = rows[Math.min(at - first, rows.length - 1)];
    if (current) element.scrollTop = current.offsetTop - element.clientHeight / 2;
  }
  return { element, show };
}
