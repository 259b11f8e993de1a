// A cube unfolded into a cross. Each row of the lock is a face.

import { assign, h } from "../dom.ts";
import { ANY, type Picture, symbolName, widestName } from "../scene.ts";
import { FACES } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { cellElement, nameCell, printed } from "./controls.ts";
import { colouredPaint, dress } from "./paints.ts";

export function drawNet(picture: Picture, hands: Hands): Drawing {
  const { start, columns } = picture;
  const faces = start.map(() => h("span", { class: "face", "aria-hidden": "true" }));
  const cells = faces.map((face, cell) => cellElement(hands, cell, "sticker", face));
  const sides = [...FACES].map((name, row) => {
    const stickers = h("div", "stickers", ...cells.slice(row * columns, (row + 1) * columns));
    const side = h("div", "side", printed(name), stickers);
    side.style.gridArea = name;
    return side;
  });
  const element = h("div", "net casing", ...sides);
  element.style.setProperty("--side", String(Math.sqrt(columns)));
  element.style.setProperty("--letters", String(widestName(picture)));
  return {
    element,
    cells,
    paint(cell, symbol) {
      const [face, sticker] = [faces[cell], cells[cell]];
      if (!face || !sticker) return;
      nameCell(picture, sticker, cell, symbol);
      dress(face, symbolName(picture, symbol), colouredPaint(picture, symbol));
      assign(face, { "data-symbol": symbol === ANY ? "any" : symbol });
    },
    mark(frame) {
      const turned = frame?.from === undefined ? -1 : Math.floor(frame.from / columns);
      for (const [row, side] of sides.entries()) assign(side, { "data-mark": row === turned });
      return turned >= 0;
    },
  };
}
