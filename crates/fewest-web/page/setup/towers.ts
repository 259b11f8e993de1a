// Disks on pegs, set by moving any disk to any peg.

import { h } from "player/dom.ts";
import type { Picture } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { phrases } from "player/words/phrases.ts";
import { cellsOf, type End, placeOf, stateAt, textOf } from "../model/cells.ts";
import type { Session } from "../model/session.ts";
import { withDiskOn } from "../model/towers.ts";
import { words } from "../words/phrases.ts";
import { type Editor, pairing } from "./editor.ts";

export function towersEditor(session: Session, picture: Picture, end: End): Editor {
  let shown = stateAt(picture, end) ?? [];
  const move = ([from = 0, to = 0]: number[]) =>
    session.edit((now) => {
      const [cells, order] = [
        cellsOf(now, stateAt(now, end) ?? []),
        Array.isArray(now.symbols) ? now.symbols : [],
      ];
      return { [end]: textOf(withDiskOn(cells, order, placeOf(now, from), placeOf(now, to)[0])) };
    });
  const pair = pairing(() => stage, move, { alone: (cell) => shown[cell] === picture.blank });
  const stage: Stage = new Stage(picture, phrases[end], {
    tap: pair.tap,
    drag: (from, to) => pair.stroke([from, to]),
  });
  return {
    element: h("div", {}, end === "start" && h("p", "note", words.howToStack), stage.element),
    show(now) {
      shown = stateAt(now, end) ?? [];
      stage.show(shown);
    },
  };
}
