// Plates with a row of holes, each under a pin that stands still. To be set, they lie in line
// instead, and the pin goes to the hole that is tapped.

import { button, h } from "../dom.ts";
import { cellSize, type Picture, symbolName } from "../scene.ts";
import { pick } from "../words/language.ts";
import { cellLabel, cellTitle } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { printed, turnButton } from "./controls.ts";

export function drawPlates(picture: Picture, hands: Hands): Drawing {
  const { set } = hands;
  const [goal] = picture.goals;
  const plates = picture.start.map((_, cell) => {
    const holes = Array.from({ length: cellSize(picture, cell) }, (_, symbol) => {
      const name = symbolName(picture, symbol);
      const isWanted = picture.goalCount === 1 && goal !== "same" && goal?.[cell] === symbol;
      const attributes = { class: isWanted ? "hole wanted" : "hole" };
      const face = h("span", {}, name);
      if (!set) return h("span", attributes, face);
      const label = cellTitle(picture, cell) + pick(`, hole ${name}`, `，第 ${name} 孔`);
      return button({ ...attributes, "aria-label": label }, () => set(cell, symbol), face);
    });
    const plate = h("div", { class: "plate", "aria-hidden": !set && "true" }, ...holes);
    const rail = h("div", "cell rail", plate, !set && h("span", "pin"));
    const row = h(
      "div",
      "plate-row",
      printed(cellLabel(picture, cell)),
      !set && turnButton(picture, hands, cell, 1, "left"),
      rail,
      !set && turnButton(picture, hands, cell, -1, "right"),
    );
    return { holes, rail, row };
  });
  const kind = set ? "plates in-line" : "plates casing";
  const element = h("div", kind, ...plates.map((plate) => plate.row));
  element.style.setProperty("--holes", String(picture.symbolCount));
  return {
    element,
    cells: plates.map((plate) => plate.rail),
    paint(cell, symbol) {
      const plate = plates[cell];
      plate?.rail.style.setProperty(
        "--at",
        String(symbol < 0 ? (plate.holes.length - 1) / 2 : symbol),
      );
      plate?.rail.classList.toggle("any", symbol < 0);
      plate?.holes.forEach((hole, index) => {
        hole.classList.toggle("pinned", index === symbol);
        if (set) hole.ariaPressed = String(index === symbol);
      });
    },
  };
}
