// The buttons and labels that the looks share.

import { button, h } from "../dom.ts";
import { icon } from "../icons.ts";
import type { Picture } from "../scene.ts";
import { cellLabel, cellTitle, stepInWords, symbolInWords } from "../words/moves.ts";
import { phrases } from "../words/phrases.ts";
import type { Hands } from "./choose.ts";

/** Printed beside a cell. A screen reader has the cell's own name. */
export function printed(text: string) {
  return h("span", { class: "label", "aria-hidden": "true" }, text);
}

/** A cell's element: a button if it can be tapped. */
export function cellElement({ tap }: Hands, cell: number, kind: string, ...children: Node[]) {
  const attributes = { class: `cell ${kind}`, "data-cell": cell };
  return tap ? button(attributes, () => tap(cell), ...children) : h("div", attributes, ...children);
}

/** Names a tappable cell by its place and what it shows. */
export function nameCell(picture: Picture, element: HTMLElement, cell: number, symbol: number) {
  if (element instanceof HTMLButtonElement) {
    const floor = picture.floors?.[cell];
    element.ariaLabel = `${cellTitle(picture, cell)}: ${symbolInWords(picture, symbol)}${floor ? ` (${floor})` : ""}`;
  }
}

/** For the edges to a cell's right and below it. */
export function betweenButtons(picture: Picture, { between }: Hands, cell: number) {
  const { columns, start, fences = [] } = picture;
  const sides = {
    beside: (cell + 1) % columns > 0 && cell + 1,
    below: cell + columns < start.length && cell + columns,
  };
  return Object.entries(sides).flatMap(([side, other]) => {
    if (!between || other === false) return [];
    const attributes = {
      class: `between ${side}`,
      "aria-label": phrases.fenceBetween(cellLabel(picture, cell), cellLabel(picture, other)),
      "aria-pressed": String(fences.some(([a, b]) => a === cell && b === other)),
    };
    return button(attributes, () => between(cell, other));
  });
}

export function turnButton(
  picture: Picture,
  { turn }: Hands,
  cell: number,
  by: number,
  arrow: "up" | "down" | "left" | "right",
) {
  const { text } = stepInWords(picture, { name: "turn", cells: [cell], times: String(by) });
  const attributes = { class: `turner ${arrow}`, "aria-label": text };
  return turn && button(attributes, () => turn(cell, by), icon(arrow));
}
