// Jugs, each as tall as it holds.

import { h } from "../dom.ts";
import { cellSize, type Picture, symbolName } from "../scene.ts";
import { cellLabel } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { cellElement, nameCell, printed, turnButton } from "./controls.ts";

export function drawJugs(picture: Picture, hands: Hands): Drawing {
  const jugs = picture.start.map((_, cell) => {
    const [capacity, amount] = [cellSize(picture, cell) - 1, h("strong")];
    const face = h("span", { class: "face", "aria-hidden": "true" }, amount, `/${capacity}`);
    const jug = cellElement(hands, cell, "jug", face);
    jug.style.setProperty("--size", String(capacity / Math.max(picture.symbolCount - 1, 1)));
    const column = h(
      "div",
      "wheel",
      turnButton(picture, hands, cell, 1, "up"),
      jug,
      turnButton(picture, hands, cell, -1, "down"),
      printed(cellLabel(picture, cell)),
    );
    return { capacity, amount, jug, column };
  });
  return {
    element: h("div", "wheels jugs casing", ...jugs.map(({ column }) => column)),
    cells: jugs.map(({ jug }) => jug),
    paint(cell, symbol) {
      const drawn = jugs[cell];
      if (!drawn) return;
      drawn.amount.textContent = symbolName(picture, symbol);
      drawn.jug.style.setProperty("--full", String(Math.max(symbol, 0) / (drawn.capacity || 1)));
      nameCell(picture, drawn.jug, cell, symbol);
    },
  };
}
