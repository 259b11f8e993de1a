// Adds or drops a lock's last column or row, and keeps the rest as it was set.

import { h } from "player/dom.ts";
import { type State, stateText } from "player/scene.ts";
import type { Kind } from "../catalog.ts";
import type { Current, Session } from "../session.ts";
import type { Setup } from "../solver/protocol.ts";
import { stepper } from "../widgets.ts";
import { type Editor, stateAt } from "./editor.ts";
import { linksText } from "./links.ts";

const [FEWEST_CELLS, MOST_CELLS] = [2, 10];

export function sizeEditor(session: Session, size: NonNullable<Kind["size"]>): Editor {
  const side = (label: string, rows: number, columns: number) =>
    stepper(label, FEWEST_CELLS, MOST_CELLS, (by) =>
      session.edit((current) => resized(current, rows * by, columns * by, size.blank)),
    );
  const across = side(size.across, 0, 1);
  const down = size.down === undefined ? undefined : side(size.down, 1, 0);
  return {
    element: h("div", "sizes", down?.element, across.element),
    show({ start, columns }) {
      across.show(columns);
      down?.show(start.length / columns);
    },
  };
}

function resized(current: Current, moreRows: number, moreColumns: number, blank: number) {
  const { picture } = current.lock;
  if (!picture) return {};
  const rows = picture.start.length / picture.columns + moreRows;
  const columns = picture.columns + moreColumns;
  const text = (state: State) => {
    const cells = Array.from({ length: rows * columns }, (_, cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      return column < picture.columns ? (state[row * picture.columns + column] ?? blank) : blank;
    });
    return stateText({ ...picture, columns }, cells);
  };
  const change: Partial<Setup> = { start: text(picture.start) };
  // A goal that is the lock file's own, such as all:4, fits any size.
  const goal = current.setup.goal !== undefined && stateAt(picture, "goal");
  if (goal) change.goal = text(goal);
  if (current.setup.links) {
    change.links = linksText(picture.links.filter(([a, b]) => Math.max(a, b) < rows * columns));
  }
  return change;
}
