// A square table of buttons: a row and a column for each cell of the lock.

import { assign, button, type Child, fill, h } from "player/dom.ts";
import { rove } from "player/gestures.ts";

export interface Entry {
  label: string;
  /** How it is coloured. */
  way: "none" | "same" | "other";
  face: Child;
}

export function pairTable(
  labels: string[],
  hasDiagonal: boolean,
  tap: (row: number, column: number) => void,
) {
  const heading = (text: string) => h("b", { "aria-hidden": "true" }, text);
  const buttons = labels.map((_, row) =>
    labels.map((_, column) =>
      hasDiagonal || row !== column ? button({ class: "link" }, () => tap(row, column)) : undefined,
    ),
  );
  const rows = buttons.flatMap((own, row) => [
    heading(labels[row] ?? ""),
    ...own.map((it) => it ?? h("span", "no-link")),
  ]);
  const element = h("div", "link-table", heading(""), ...labels.map(heading), ...rows);
  element.style.setProperty("--plates", String(labels.length));
  rove(element);
  return {
    element,
    show(entry: (row: number, column: number) => Entry) {
      for (const [row, own] of buttons.entries()) {
        for (const [column, element] of own.entries()) {
          if (!element) continue;
          const { label, way, face } = entry(row, column);
          fill(assign(element, { "data-way": way, "aria-label": label }), face);
        }
      }
    },
  };
}

export function section(title: string, note: string, ...children: Child[]) {
  return h("section", "part", h("h3", {}, title), h("p", "note", note), ...children);
}
