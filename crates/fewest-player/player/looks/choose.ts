// Picks the picture that suits a lock, from its structure alone.

import {
  ANY,
  type Frame,
  type Heading,
  longestName,
  type Picture,
  type State,
  WALL,
} from "../scene.ts";

/** What the user may do to a picture. Without any, it is only shown. */
export interface Hands {
  tap?: (cell: number) => void;
  /** Whether walls can be tapped too. */
  onWalls?: boolean;
  /** Whether a stack is tapped as a whole, and then stands for its lowest cell. */
  onStacks?: boolean;
  /** A tap between two cells that lie side by side, the lower first. */
  between?: (a: number, b: number) => void;
  /** With the cell that it began on, if any. */
  swipe?: (heading: Heading, cell?: number) => void;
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
  /** Marks a step in a way of its own, and tells whether it has. */
  mark?: (frame?: Frame) => boolean;
  /** What shows that a cell is chosen, if not its own element. */
  chosen?: (cell: number) => HTMLElement | undefined;
  /** How high on the screen a piece is lifted to leave a cell. */
  above?: (cell: number) => number | undefined;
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
  | "pieces"
  | "stacks"
  | "net";

const MOST_ELEMENTS = 400;
const LONGEST_SIDE = 20;
const MOST_NODES = 40;
/** Pieces that need no letters can be drawn smaller. */
export const LONGEST_PIECES_SIDE = 50;
const MOST_STACKED = 1000;

function needsNoLetters({ symbols, paints, hasPictures }: Picture) {
  return hasPictures && Array.isArray(symbols) && Object.keys(paints).length >= symbols.length - 1;
}

/** A goal that names only some pieces, whose homes are then drawn. Otherwise no cells. */
export function homesOf(picture: Picture): State {
  const [goal = "same"] = picture.goalCount === 1 ? picture.goals : [];
  const hasHomes = picture.slide || picture.hasPictures;
  return hasHomes && goal !== "same" && goal.includes(ANY) ? goal : [];
}

export function isSmall({ start, columns }: Picture) {
  const side = columns === start.length ? 1 : Math.max(columns, start.length / columns);
  return start.length <= MOST_ELEMENTS && side <= LONGEST_SIDE;
}

export function lookOf(picture: Picture): Look {
  const { start, columns, symbolCount, turn, swap, press, wrap } = picture;
  const isRow = columns === start.length;
  if ((picture.as === "stacks" || picture.as === "net") && start.length <= MOST_STACKED)
    return picture.as;
  if (!isSmall(picture)) {
    const side = Math.max(columns, start.length / columns);
    return needsNoLetters(picture) && side <= LONGEST_PIECES_SIDE ? "pieces" : "bitmap";
  }
  if (picture.pour && isRow && !start.includes(WALL)) return "jugs";
  if (picture.edges && start.length <= MOST_NODES) return "graph";
  if (picture.slide) return "blocks";
  if (picture.as === "arrows") return "cubes";
  if (picture.hasPictures && !picture.anyTurns) return "pieces";
  if (press && symbolCount === 2) return "lights";
  const isBare =
    !picture.floors && Object.values(picture.paints).every((it) => swap && it.shape === "empty");
  if (!picture.anyTurns)
    return symbolCount === 2 && longestName(picture) < 3 && isBare ? "tokens" : "tiles";
  if (!isRow || press || start.includes(WALL)) return "tiles";
  const isSimple = picture.onlyTurns && !swap && symbolCount <= 9 && longestName(picture) === 1;
  if (isSimple && turn && !wrap && columns <= 26) return "plates";
  return isSimple && !turn && wrap && columns <= 4 ? "rings" : "wheels";
}
