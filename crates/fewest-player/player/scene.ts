// The data that the library's `Lock::view` methods give, and how to read it.

export interface LockView {
  name: string | null;
  summary: string;
  summaryZh: string;
  rules: string[];
  rulesZh: string[];
  objective: "cost" | "cost,steps" | "steps,cost" | "rounds";
  /** None for a lock too large to draw. */
  picture: Picture | null;
}

/** A colour is a name, or `#` and hex digits. A mark is shown in place of the symbol's name. */
export interface Paint {
  colour?: string | null;
  shape?: "ball" | "crate" | "player" | "empty" | null;
  mark?: string | null;
}

export interface Picture {
  as: "board" | "stacks" | "net" | "arrows";
  /** By the symbol's name. */
  paints: Record<string, Paint>;
  columns: number;
  symbolCount: number;
  symbols: string[] | { from: string };
  sizes: number[] | null;
  wrap: boolean;
  edges: [number, number][] | null;
  /** Pairs of cells, side by side, that are not neighbours. The lower comes first. */
  fences?: [number, number][];
  /** By cell: the name of its floor, unless that is plain. */
  floors?: (string | null)[];
  floorPaints?: Record<string, Paint>;
  /** What each mark of a start stands for. */
  legend?: [mark: string, symbol: string, floor: string | null][];
  links: Link[];
  stack?: { onto: "any" | "same" | "larger"; together: boolean };
  /** Whether some moves are pictures. */
  hasPictures: boolean;
  /** Whether the goal is one symbol in each row. */
  sortsRows: boolean;
  /** Where the other moves are free: the one that the cost counts. */
  paid: string | null;
  turn: boolean;
  swap: boolean;
  press: boolean;
  slide: boolean;
  /** Whether one piece's slides in a row are one step. */
  bends: boolean;
  pour: boolean;
  blank: number | null;
  anyTurns: boolean;
  onlyTurns: boolean;
  priced: boolean;
  start: State;
  /** The first few. */
  goals: (State | "same")[];
  goalCount: number;
  /** For a part of a lock, what the whole calls each cell. */
  labels?: string[];
}

export type Link = [driver: number, driven: number, by: number];
/** Positions in the alphabet, WALL or ANY. */
export type State = number[];

export type Heading = "right" | "down" | "left" | "up";

/** A step, and what it does. */
export interface Frame {
  name: string;
  cells: number[];
  /** For a slide, and a picture that lies some way. */
  piece?: number;
  heading?: Heading;
  /** The cell that a picture carries a piece from, or that a move is made on. */
  from?: number;
  carried?: number;
  /** The least that tells it from the other legal moves, with its heading. */
  told?: "piece" | "name" | "cell";
  /** The stack that it takes from, and the one that it puts on. */
  rows?: [number, number];
  /** What changes before each round of its automatic pictures. */
  stages?: [cell: number, symbol: number][][];
  /** The step in words, where its name and cells do not say it. */
  text?: string;
  textZh?: string;
  times: string;
  /** The slides with which the piece goes on, in the same step. */
  bends?: { heading: Heading; times: string }[];
  changes: [cell: number, before: number, after: number][];
  illegal?: string;
  illegalZh?: string;
  /** The cell whose end stop makes it illegal. */
  stopped?: number;
}

export interface Plan {
  cost: string;
  moves: string;
  steps: string;
  /** Where the lock asks for the fewest. */
  rounds?: number | null;
  frames: Frame[];
  /** As its players write it, if the lock has a way. */
  notation?: string | null;
}

/** No plan costs less than `bound`. Unless solved, a plan is only the best that was found. */
export type Outcome = { bound: string; reason: string | null; reasonZh: string | null } & (
  | ({ status: "solved" | "near" } & Plan)
  | ({ status: "gave_up" } & Partial<Plan>)
  | { status: "impossible"; tied?: Tie[] }
);

/** A cell in a sum that no move changes, and its weight: 1, -1, 0 if it is fixed, or another. */
export type Tie = [cell: number, pace: number | null];

export const WALL = -1;
export const ANY = -2;

export function hasPlan(outcome: Outcome): outcome is Outcome & Plan {
  return "frames" in outcome && !!outcome.frames;
}

/** A very long plan has frames for its first steps only. */
export function isWhole({ frames, steps }: Plan) {
  return String(frames.length) === steps;
}

export function symbolName({ symbols }: Picture, symbol: number) {
  if (symbol < 0) return symbol === WALL ? "#" : "?";
  if (Array.isArray(symbols)) return symbols[symbol] ?? "";
  return String(BigInt(symbols.from) + BigInt(symbol));
}

/** How many symbols a cell can show. */
export function cellSize(picture: Picture, cell: number) {
  return picture.sizes?.[cell] ?? picture.symbolCount;
}

/** The symbol printed `by` places along a cell's rim, if the rim goes on so far. */
export function symbolBeside(picture: Picture, cell: number, symbol: number, by: number) {
  const size = cellSize(picture, cell);
  const beside = picture.wrap ? (((symbol + by) % size) + size) % size : symbol + by;
  return symbol >= 0 && beside >= 0 && beside < size ? beside : undefined;
}

/** A state as a user would type it. */
export function stateText(picture: Picture, state: State, areAmounts = false) {
  const names = state.map((symbol) => symbolName(picture, symbol));
  const gap = longestName(picture) === 1 && !areAmounts ? "" : " ";
  const rows = [];
  for (let at = 0; at < names.length; at += picture.columns) {
    rows.push(names.slice(at, at + picture.columns).join(gap));
  }
  return rows.join("/");
}

export function longestName(picture: Picture) {
  const ends = [0, picture.symbolCount - 1].map((symbol) => symbolName(picture, symbol));
  const names = Array.isArray(picture.symbols) ? picture.symbols : ends;
  return names.reduce((most, name) => Math.max(most, [...name].length), 1);
}

/** The same in widths of a Latin letter. */
export function widestName(picture: Picture) {
  const names = Array.isArray(picture.symbols) ? picture.symbols : [];
  const width = (name: string) => name.replace(/[\u2e80-\u{10ffff}]/gu, "xx").length;
  return names.reduce((most, name) => Math.max(most, width(name)), longestName(picture));
}

/** Makes a frame's changes in place, or takes them back. */
export function applyFrame(state: State, frame: Frame, undo = false) {
  for (const [cell, before, after] of frame.changes) state[cell] = undo ? before : after;
}
