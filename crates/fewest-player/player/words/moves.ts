// Cells, symbols and steps, named after what the picture shows.

import { lookOf } from "../looks/choose.ts";
import { colourInWords, paintOf } from "../looks/paints.ts";
import { ANY, type Frame, type Picture, symbolName, WALL } from "../scene.ts";
import { numeral, pick } from "./language.ts";
import { phrases } from "./phrases.ts";

export function cellLetter(cell: number) {
  return String.fromCharCode(65 + cell);
}

/** Wheels and plates are opened. Any other puzzle is solved. */
export function endingsOf(picture: Picture | null) {
  const isLock = picture && ["plates", "wheels"].includes(lookOf(picture));
  return isLock ? phrases.opened : phrases.solved;
}

function isCompass(picture: Picture) {
  return picture.start.length === phrases.rings.length && lookOf(picture) === "rings";
}

/** Of a net, in the order of its rows. */
export const FACES = "URFDLB";

export function stackTitle({ stack }: Picture, row: number) {
  const nouns = {
    same: pick("tube", "试管"),
    larger: pick("peg", "柱子"),
    any: pick("stack", "堆"),
  };
  return `${nouns[stack?.onto ?? "any"]} ${row + 1}`;
}

/** What is printed beside a cell: as the command's text has it, but plates always have letters. */
export function cellLabel(picture: Picture, cell: number) {
  const { columns, start, links, edges } = picture;
  if (picture.labels) return picture.labels[cell] ?? "";
  if (isCompass(picture)) return phrases.rings[cell] ?? "";
  if (lookOf(picture) === "plates" || (links.length > 0 && start.length <= 26)) {
    return cellLetter(cell);
  }
  if (edges || columns === start.length) return String(cell + 1);
  const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
  return pick(`r${row}c${column}`, `${row}行${column}列`);
}

export function cellTitle(picture: Picture, cell: number) {
  const label = cellLabel(picture, cell);
  const [row, place] = [Math.floor(cell / picture.columns), (cell % picture.columns) + 1];
  if (lookOf(picture) === "net") return `${FACES[row]}${place}`;
  if (lookOf(picture) === "stacks")
    return stackTitle(picture, row) + pick(`, place ${place}`, ` 第 ${place} 层`);
  if (isCompass(picture)) return pick(`${label} ring`, `${label}环`);
  const nouns: Record<string, string> = {
    jugs: pick("jug", "水壶"),
    wheels: pick("wheel", "转轮"),
    plates: pick("plate", "滑板"),
    cubes: pick("cube", "方块"),
    rings: pick("ring", "圆环"),
    graph: pick("place", "位置"),
  };
  const noun = nouns[lookOf(picture)] ?? (label.length > 3 ? "" : pick("cell", "格子"));
  return `${noun} ${label}`.trim();
}

export function symbolInWords(picture: Picture, symbol: number) {
  if (symbol === WALL) return phrases.wall;
  if (symbol === ANY) return phrases.anything;
  const paint = paintOf(picture, symbol);
  const look = lookOf(picture);
  const named = look === "lights" ? phrases.light : look === "cubes" ? phrases.directions : [];
  const shape = paint.shape && paint.shape !== "ball" ? phrases.shapes[paint.shape] : undefined;
  return (
    named[symbol] ?? shape ?? paint.mark ?? colourInWords(paint) ?? symbolName(picture, symbol)
  );
}

export function repeatsOf(times: string) {
  const count = times.replace("-", "");
  return count === "1" ? "" : `×${numeral(count)}`;
}

/** The library calls a jug by its number alone. */
function jugStep(picture: Picture, name: string, cells: number[]) {
  const [jug, other] = cells.map((cell) => cellTitle(picture, cell));
  if (name === "pour") return pick(`Pour ${jug} into ${other}`, `把${jug} 倒入${other}`);
  if (name === "fill") return pick(`Fill ${jug}`, `装满${jug}`);
  return name === "empty" ? pick(`Empty ${jug}`, `倒空${jug}`) : undefined;
}

const capitalized = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

function stackStep(picture: Picture, rows: number[], carried = 0) {
  const [from, to] = rows.map((row) => stackTitle(picture, row));
  if (picture.stack?.together) return pick(`Pour ${from} into ${to}`, `把${from} 倒入${to}`);
  const noun = picture.stack?.onto === "larger" ? pick("disk ", "圆盘 ") : "";
  const piece = noun + symbolInWords(picture, carried);
  return pick(`Move ${piece} from ${from} to ${to}`, `把${piece} 从${from} 移到${to}`);
}

/** A picture that goes some way is told by no more than sets it apart. */
function headedStep(picture: Picture, { name, heading, told, from, carried }: Partial<Frame>) {
  if (!name || !heading || (from !== undefined && !told) || !picture.hasPictures) return undefined;
  const [verb, way] = [capitalized(name), phrases.headings[heading]];
  const [piece, cell] = [symbolInWords(picture, carried ?? 0), cellLabel(picture, from ?? 0)];
  if (told === "piece") return pick(`${verb} ${piece} ${way}`, `${piece} 向${way}${name}`);
  if (told === "cell") return pick(`${verb} ${way} from ${cell}`, `从 ${cell} 向${way}${name}`);
  return pick(`${verb} ${way}`, `向${way}${name}`);
}

/** A step as an instruction, and how often to follow it if more than once. */
export function stepInWords(
  picture: Picture,
  step: Pick<Frame, "name" | "cells" | "times"> & Partial<Frame>,
) {
  const { name, cells, times } = step;
  const isBack = times.startsWith("-");
  const [first = 0, second = 0] = cells;
  const [title, label] = [cellTitle(picture, first), cellLabel(picture, first)];
  const backward = isBack ? pick(" backward", "（反向）") : "";
  let text = name + backward;
  if (step.rows) {
    text = stackStep(picture, step.rows, step.carried);
  } else if (step.from !== undefined && lookOf(picture) === "cubes") {
    text = capitalized(text);
  } else if (step.text) {
    const isSlide = step.piece !== undefined;
    const own =
      lookOf(picture) === "jugs"
        ? jugStep(picture, name, cells)
        : !isSlide && headedStep(picture, step);
    text = own || pick(step.text, step.textZh ?? step.text);
  } else if (name === "swap") {
    const other = cellLabel(picture, second);
    // A bare number could be taken for the symbol that a cell shows.
    const noun = title.slice(0, -label.length).trim();
    text = pick(
      `Swap ${noun && `${noun}s `}${label} and ${other}`,
      `交换${noun} ${label} 和 ${other}`,
    );
  } else if (name === "press") {
    text = pick(`Press ${label}`, `按下 ${label}`) + backward;
  } else if (name === "turn" && lookOf(picture) === "plates") {
    // The pins stand still, so a plate slides left to bring a later hole under its pin.
    text = isBack
      ? pick(`Slide ${label} right`, `${label} 向右滑`)
      : pick(`Slide ${label} left`, `${label} 向左滑`);
  } else if (name === "turn" && lookOf(picture) === "jugs") {
    text = isBack
      ? pick(`Less in ${title}`, `${title} 少一点`)
      : pick(`More in ${title}`, `${title} 多一点`);
  } else if (name === "turn") {
    text = isBack
      ? pick(`Turn ${title} down`, `${title} 往小拨`)
      : pick(`Turn ${title} up`, `${title} 往大拨`);
  }
  let repeats = repeatsOf(times);
  for (const bend of step.bends ?? []) {
    const way = phrases.headings[bend.heading];
    text = `${text} ${repeats}`.trim() + pick(`, then ${way}`, `，再向${way}`);
    repeats = repeatsOf(bend.times);
  }
  return { text, repeats };
}
