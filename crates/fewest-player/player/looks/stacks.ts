// Rows that stand upright: tubes of water or of balls, pegs with disks, or piles.

import { assign, button, h } from "../dom.ts";
import { icon } from "../icons.ts";
import { ANY, type Picture, symbolName, WALL, widestName } from "../scene.ts";
import { stackTitle, symbolInWords } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { cellElement, nameCell, printed } from "./controls.ts";
import { colouredPaint, dress } from "./paints.ts";

/** So many tubes can be tapped side by side on a phone, and so many pegs. */
const [TUBES_ACROSS, PEGS_ACROSS] = [7, 5];

function styleOf({ stack }: Picture) {
  if (stack?.onto === "larger") return "disks";
  return stack?.together ? "water" : stack?.onto === "same" ? "balls" : "piles";
}

export function drawStacks(picture: Picture, hands: Hands): Drawing {
  const { start, columns, blank, symbolCount } = picture;
  const { tap, onStacks } = hands;
  const faces = start.map(() => h("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, cell) => {
    const isShut = start[cell] === WALL;
    return cellElement(onStacks || isShut ? {} : hands, cell, isShut ? "shut" : "place", face);
  });
  const stacks = Array.from({ length: start.length / columns }, (_, row) => {
    const own = cells.slice(row * columns, (row + 1) * columns);
    const parts = [h("div", "holder", ...own), printed(String(row + 1))];
    return onStacks && tap
      ? button({ class: "stack", "data-cell": row * columns }, () => tap(row * columns), ...parts)
      : h("div", "stack", ...parts);
  });
  const style = styleOf(picture);
  const lines = Math.ceil(stacks.length / (style === "disks" ? PEGS_ACROSS : TUBES_ACROSS));
  const element = h("div", `stacks casing ${style}`, ...stacks);
  element.style.setProperty("--columns", String(Math.ceil(stacks.length / lines)));
  element.style.setProperty("--height", String(columns));
  element.style.setProperty("--letters", String(widestName(picture)));
  return {
    element,
    cells,
    chosen: (cell) => (onStacks ? stacks[Math.floor(cell / columns)] : cells[cell]),
    paint(cell, symbol) {
      const [face, place] = [faces[cell], cells[cell]];
      if (!face || !place || symbol === WALL) return;
      nameCell(picture, place, cell, symbol);
      dress(face, symbolName(picture, symbol), colouredPaint(picture, symbol));
      assign(face, { "data-symbol": symbol === ANY ? "any" : symbol });
      const rank = symbol + Number(blank === null || symbol < blank);
      face.style.setProperty("--size", String(rank / Math.max(symbolCount - 1, 1)));
    },
    join(state) {
      for (const [row, stack] of onStacks ? stacks.entries() : []) {
        const held = state.slice(row * columns, (row + 1) * columns);
        const pieces = held.filter((symbol) => symbol !== blank && symbol !== WALL);
        const names = pieces.map((symbol) => symbolInWords(picture, symbol)).join(", ");
        stack.ariaLabel = `${stackTitle(picture, row)}: ${names || symbolInWords(picture, blank ?? 0)}`;
      }
    },
    mark(frame) {
      stacks.forEach((stack, row) => {
        const end = (["from", "to"] as const)[frame?.rows?.indexOf(row) ?? -1];
        assign(stack, { "data-mark": end ?? false })
          .querySelector(".badge")
          ?.remove();
        const arrow = end && icon(end === "from" ? "up" : "down");
        if (arrow) stack.append(h("span", { class: "badge", "aria-hidden": "true" }, arrow));
      });
      return !!frame?.rows;
    },
    above: (cell) => stacks[Math.floor(cell / columns)]?.getBoundingClientRect().top,
  };
}
