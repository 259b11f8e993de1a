// A combination lock: a drum for each cell, with the symbols either side of the one it shows.

import { h, settle } from "../dom.ts";
import { type Picture, symbolBeside, symbolName, widestName } from "../scene.ts";
import { cellLabel } from "../words/moves.ts";
import type { Drawing, Hands } from "./choose.ts";
import { cellElement, nameCell, printed, turnButton } from "./controls.ts";

/** From the top of a drum to its bottom. The outermost two show only while it rolls. */
const DRUM_PLACES = [2, 1, 0, -1, -2];

export function drawWheels(picture: Picture, hands: Hands): Drawing {
  const wheels = picture.start.map((_, cell) => {
    const faces = DRUM_PLACES.map(() => h("span"));
    const strip = h("span", { class: "strip", "aria-hidden": "true" }, ...faces);
    const drum = cellElement(hands, cell, "drum", h("span", "face", strip));
    const column = h(
      "div",
      "wheel",
      turnButton(picture, hands, cell, 1, "up"),
      drum,
      turnButton(picture, hands, cell, -1, "down"),
      printed(cellLabel(picture, cell)),
    );
    return { faces, strip, drum, column };
  });
  const element = h("div", "wheels casing", ...wheels.map((wheel) => wheel.column));
  element.style.setProperty("--letters", String(widestName(picture)));
  element.classList.toggle("many", wheels.length > 5);
  return {
    element,
    cells: wheels.map((wheel) => wheel.drum),
    paint(cell, symbol, by) {
      const wheel = wheels[cell];
      if (!wheel) return;
      wheel.faces.forEach((face, index) => {
        const place = DRUM_PLACES[index] ?? 0;
        const shown = place === 0 ? symbol : symbolBeside(picture, cell, symbol, place);
        face.textContent = shown === undefined ? "" : symbolName(picture, shown);
      });
      nameCell(picture, wheel.drum, cell, symbol);
      if (by) settle(wheel.strip, { transform: `translateY(${-20 * by}%)` });
    },
  };
}
