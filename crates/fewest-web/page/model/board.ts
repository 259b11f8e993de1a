// A level of any game: a symbol on a floor in each cell, as a brush changes them.

import { paintOf } from "player/looks/paints.ts";
import { type Picture, symbolName } from "player/scene.ts";
import {
  type Cells,
  cellsOf,
  filled,
  goalCells,
  isAmong,
  mapped,
  type Place,
  shapeOf,
  textOf,
} from "./cells.ts";
import { type Fields, items, type Shape } from "./draft.ts";
import type { Origin } from "./resize.ts";

export const [WALL_MARK, PLAIN] = ["#", "_"];

export interface Board {
  symbols: Cells;
  floors: Cells;
}

export interface Brush {
  layer: keyof Board;
  name: string;
  /** Whether a level has just one, which the brush moves. */
  isSingle?: boolean;
}

export function boardOf(picture: Picture): Board {
  const floor = (row: number, column: number) =>
    picture.floors?.[row * picture.columns + column] ?? PLAIN;
  return { symbols: cellsOf(picture, picture.start), floors: filled(shapeOf(picture), floor) };
}

export function emptyName(picture: Picture): string | undefined {
  const symbols = Array.isArray(picture.symbols) ? picture.symbols : [];
  const empty = symbols.findIndex((_, symbol) => paintOf(picture, symbol).shape === "empty");
  return empty < 0 ? undefined : symbolName(picture, empty);
}

/** In the legend's marks. The floors that those cannot say follow as a second picture. */
export function boardText({ legend = [] }: Picture, { symbols, floors }: Board): string {
  const markAt = ([row, column]: Place) =>
    legend.find(
      ([, symbol, floor]) =>
        symbol === symbols[row]?.[column] && (floor ?? PLAIN) === floors[row]?.[column],
    )?.[0];
  const marks = mapped(symbols, (name, place) => markAt(place) ?? name);
  const others = mapped(floors, (name, place) => (markAt(place) ? PLAIN : name));
  const pictures = others.flat().every((name) => name === PLAIN) ? [marks] : [marks, others];
  const hasWords = pictures.flat(2).some((name) => [...name].length > 1);
  return pictures.map((cells) => textOf(cells, hasWords)).join(" on ");
}

/** A stroke that begins on the brush's own mark takes that away. No floor lies under a wall. */
export function brushed(
  picture: Picture,
  { layer, name, isSingle }: Brush,
  stroke: Place[],
): Fields {
  const [board, empty] = [boardOf(picture), emptyName(picture)];
  const places = isSingle ? stroke.slice(-1) : stroke;
  const nothing = (layer === "floors" ? PLAIN : empty) ?? name;
  const [row = 0, column = 0] = places[0] ?? [];
  const isErasing = board[layer][row]?.[column] === name && picture.as !== "net";
  board[layer] = mapped(board[layer], (old, place) => {
    const isHit = isAmong(places, place);
    if (isHit && !isErasing) return name;
    return old === name && (isHit || isSingle) ? nothing : old;
  });
  const clearsFloor = layer === "symbols" && (name === WALL_MARK || (name === empty && isErasing));
  if (clearsFloor)
    board.floors = mapped(board.floors, (old, place) => (isAmong(places, place) ? PLAIN : old));
  if (layer === "floors") {
    const opened = (old: string, place: Place) =>
      old === WALL_MARK && isAmong(places, place) && empty;
    board.symbols = mapped(board.symbols, (old, place) => opened(old, place) || old);
  }
  return { start: boardText(picture, board), ...goalWithWalls(picture, board.symbols) };
}

/** A goal that is written out has the start's walls. */
function goalWithWalls(picture: Picture, start: Cells): Fields {
  const goal = goalCells(picture);
  const open = goal.flat().includes("?") ? "?" : (emptyName(picture) ?? "?");
  const walled = mapped(goal, (name, [row, column]) =>
    start[row]?.[column] === WALL_MARK ? WALL_MARK : name === WALL_MARK ? open : name,
  );
  return String(walled) === String(goal) ? {} : { goal: textOf(walled) };
}

/** As a lock file names a cell, in any language. */
const cellName = ({ columns }: Picture, cell: number) =>
  `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`;

export function withFenceSwitched(picture: Picture, a: number, b: number): Fields {
  const { fences = [] } = picture;
  const others = fences.filter((fence) => String(fence) !== String([a, b]));
  const all = others.length < fences.length ? others : [...fences, [a, b]];
  return {
    fences: String(all.map((ends) => ends.map((cell) => cellName(picture, cell)).join("-"))),
  };
}

/** The same level at another size, with the floors and the fences that still fit. */
export function boardAt({ draft, picture, start }: Origin, shape: Shape): Fields {
  const cut = (cells: Cells, name: string) =>
    filled(shape, (row, column) => cells[row]?.[column] ?? name);
  const board = {
    symbols: cut(start, emptyName(picture) ?? "."),
    floors: cut(boardOf(picture).floors, PLAIN),
  };
  const fits = (fence: string) =>
    [...fence.matchAll(/r(\d+)c(\d+)/g)].every(
      ([, row, column]) => Number(row) <= shape.rows && Number(column) <= shape.columns,
    );
  const { fences } = draft.fields;
  return { start: boardText(picture, board), fences: fences && String(items(fences).filter(fits)) };
}
