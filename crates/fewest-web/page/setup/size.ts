// Adds or drops a lock's last column or row.

import { h } from "player/dom.ts";
import type { Size } from "../model/catalog.ts";
import { shapeOf } from "../model/cells.ts";
import type { Session } from "../model/session.ts";
import { stepper } from "../widgets.ts";
import type { Editor } from "./editor.ts";

const [FEWEST_CELLS, MOST_CELLS] = [2, 10];

export function sizeEditor(session: Session, size: Size): Editor {
  const side = (label: string, rows: number, columns: number, most = size.most ?? MOST_CELLS) =>
    stepper(label, FEWEST_CELLS, most, (by) =>
      session.resize({ rows: rows * by, columns: columns * by }),
    );
  const across = side(size.across, 0, 1);
  const down = size.down === undefined ? undefined : side(size.down, 1, 0, size.mostDown);
  return {
    element: h("div", "sizes", down?.element, across.element),
    show(picture) {
      const { rows, columns } = shapeOf(picture);
      across.show(columns);
      down?.show(rows);
    },
  };
}
