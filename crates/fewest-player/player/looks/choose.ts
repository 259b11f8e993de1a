// Picks the picture that suits a lock, from its structure alone.

import { longestName, type Picture, type State, WALL } from "../scene.ts";

/** What the user may do to a picture. Without any, it is only shown. */
export interface Hands {
  tap?: (cell: number) => void;
  /** Whether walls can be tapped too. */
  onWalls?: boolean;
  drag?: (from: number, to: number) => void;
  turn?: (cell: number, by: number) => void;
  set?: (cell: number, symbol: number) => void;
}

export interface Drawing {
  element: HTMLElement;
  /** Where marks go, if there is an element for each cell. */
  cells: HTMLElement[];
  /** `by` is the way it turned. */
  paint: (cell: number, symbol: number, by: number) => void;
  /** Marks cells where their elements do not show them. */
  point?: (cells: number[]) => void;
  /** Draws what depends on more than one cell. */
  join?: (state: State) => void;
}

export type Look =
  | "bitmap"
  | "graph"
  | "plates"
  | "cubes"
  | "rings"
  | "wheels"
  | "lights"
  | "tokens"
  | "tiles"
  | "jugs"
  | "blocks"
  | "crates";

const MOST_ELEMENTS = 400;
const LONGEST_SIDE = 20;
const MOST_NODES = 40;

export function lookOf(picture: Picture): Look {
  const { start, columns, symbols, symbolCount, turn, swap, press, wrap } = picture;
  const isRow = columns === start.length;
  const side = isRow ? 1 : Math.max(columns, start.length / columns);
  if (start.length > MOST_ELEMENTS || side > LONGEST_SIDE) return "bitmap";
  if (picture.pour && isRow && !start.includes(WALL)) return "jugs";
  if (picture.edges && start.length <= MOST_NODES) return "graph";
  if (picture.slide) return "blocks";
  if (String(symbols) === "$,.,@") return "crates";
  if (press && symbolCount === 2) return "lights";
  if (!picture.anyTurns) return symbolCount === 2 && longestName(picture) < 3 ? "tokens" : "tiles";
  if (symbolCount === 4 && String(symbols) === "north,east,south,west") return "cubes";
  if (!isRow || press || start.includes(WALL)) return "tiles";
  const isSimple = picture.onlyTurns && !swap && symbolCount <= 9 && longestName(picture) === 1;
  if (isSimple && turn && !wrap && columns <= 26) return "plates";
  return isSimple && !turn && wrap && columns <= 4 ? "rings" : "wheels";
}
