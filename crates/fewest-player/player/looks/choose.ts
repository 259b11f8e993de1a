// Picks the picture that suits a lock, from its structure alone.

import { ANY, longestName, type Picture, type State, WALL } from "../scene.ts";

/** What the user may do to a picture. Without any, it is only shown. */
export interface Hands {
  tap?: (cell: number) => void;
  /** Whether walls can be tapped too. */
  onWalls?: boolean;
  drag?: (from: number, to: number) => void;
  /** A drag, as the cells that it passed over. */
  stroke?: (cells: number[]) => void;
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
/** Crates carry no letters, so they can be drawn smaller. */
export const LONGEST_CRATES_SIDE = 50;

export function hasCrates({ symbols, slide }: Picture) {
  return !slide && Array.isArray(symbols) && symbols.length === 3 && String(symbols) === "$,.,@";
}

/** A goal that names only some pieces, whose homes are then drawn. Otherwise no cells. */
export function homesOf(picture: Picture): State {
  const [goal = "same"] = picture.goalCount === 1 ? picture.goals : [];
  const hasHomes = picture.slide || hasCrates(picture);
  return hasHomes && goal !== "same" && goal.includes(ANY) ? goal : [];
}

export function isSmall({ start, columns }: Picture) {
  const side = columns === start.length ? 1 : Math.max(columns, start.length / columns);
  return start.length <= MOST_ELEMENTS && side <= LONGEST_SIDE;
}

export function lookOf(picture: Picture): Look {
  const { start, columns, symbols, symbolCount, turn, swap, press, wrap } = picture;
  const isRow = columns === start.length;
  if (!isSmall(picture)) {
    const side = Math.max(columns, start.length / columns);
    return hasCrates(picture) && side <= LONGEST_CRATES_SIDE ? "crates" : "bitmap";
  }
  if (picture.pour && isRow && !start.includes(WALL)) return "jugs";
  if (picture.edges && start.length <= MOST_NODES) return "graph";
  if (picture.slide) return "blocks";
  if (hasCrates(picture)) return "crates";
  if (press && symbolCount === 2) return "lights";
  const isBare = !picture.floors && !(Array.isArray(symbols) && symbols.includes(".") && !swap);
  if (!picture.anyTurns)
    return symbolCount === 2 && longestName(picture) < 3 && isBare ? "tokens" : "tiles";
  if (symbolCount === 4 && String(symbols) === "north,east,south,west") return "cubes";
  if (!isRow || press || start.includes(WALL)) return "tiles";
  const isSimple = picture.onlyTurns && !swap && symbolCount <= 9 && longestName(picture) === 1;
  if (isSimple && turn && !wrap && columns <= 26) return "plates";
  return isSimple && !turn && wrap && columns <= 4 ? "rings" : "wheels";
}
