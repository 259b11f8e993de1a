// What a game's level has yet to be given. The library would call such a level solved, or impossible.

import { paintOf } from "player/looks/paints.ts";
import { type Picture, WALL } from "player/scene.ts";
import { stackTitle, symbolInWords } from "player/words/moves.ts";
import { phrases } from "player/words/phrases.ts";
import { type Fault, ownFault } from "../solver/protocol.ts";
import { faultWords } from "../words/faults.ts";
import { cellsOf, goalCells, placesOf } from "./cells.ts";
import { flawOfCube } from "./cube.ts";
import type { Draft } from "./draft.ts";
import { FIRST_ROBOT, PEG } from "./game-kinds.ts";
import { MARKS } from "./level.ts";

/** The colours that one message names. */
const MOST_TOLD = 3;

/** Whether each colour must fill whole rows, and no move changes how much there is of it. */
export function sortsColours({ sortsRows, stack, as, hasPictures, anyTurns, start }: Picture) {
  return (
    (as === "net" || (sortsRows && !!stack)) && !hasPictures && !anyTurns && !start.includes(WALL)
  );
}

const isEmpty = (picture: Picture, symbol = 0) => paintOf(picture, symbol).shape === "empty";

function wrongCounts(picture: Picture): Fault | undefined {
  const { start, columns, stack } = picture;
  const colours = [...new Set(start)].filter((symbol) => !isEmpty(picture, symbol));
  if (colours.length === 0) return ownFault(faultWords.noColour);
  const wrong = colours.flatMap((colour) => {
    const count = start.filter((symbol) => symbol === colour).length;
    const isRight = stack ? count % columns === 0 : count === columns;
    return isRight ? [] : faultWords.count(symbolInWords(picture, colour), count, columns);
  });
  const told =
    wrong.slice(0, MOST_TOLD).join(phrases.comma) + (wrong.length > MOST_TOLD ? "…" : "");
  return told ? ownFault(told.replace(/^./, (first) => first.toUpperCase())) : undefined;
}

function gapInStack(picture: Picture): Fault | undefined {
  const { start, columns, blank } = picture;
  const cell = start.findIndex(
    (symbol, at) =>
      at % columns > 0 && start[at - 1] === blank && symbol !== blank && symbol !== WALL,
  );
  return cell < 0
    ? undefined
    : ownFault(faultWords.gap(stackTitle(picture, Math.floor(cell / columns))));
}

const LACKS: Record<string, (picture: Picture, draft: Draft) => string | false | undefined> = {
  sokoban(picture) {
    const [start, goal] = [cellsOf(picture, picture.start), goalCells(picture)];
    const [boxes = 0, goals = 0] = [start, goal].map((cells) => placesOf(cells, MARKS.box).length);
    if (goal.length === 0) return undefined;
    if (!start.flat().includes(MARKS.player)) return faultWords.noPlayer;
    if (goal.flat().every((name) => "?#".includes(name))) return faultWords.noGoal;
    return goals > boxes && faultWords.tooFewBoxes(goals, boxes);
  },
  robots(picture, { fields: { robot = FIRST_ROBOT, goal } }) {
    if (goal !== undefined) return undefined;
    if (!picture.floors?.some(Boolean)) return faultWords.noTarget;
    const symbol = Array.isArray(picture.symbols) ? picture.symbols.indexOf(robot) : 0;
    return !picture.start.includes(symbol) && faultWords.noRobot(symbolInWords(picture, symbol));
  },
  pegs(picture) {
    const ends = [cellsOf(picture, picture.start), goalCells(picture)];
    const [pegs = 0, left = 0] = ends.map((cells) => placesOf(cells, PEG).length);
    if (pegs === 0) return faultWords.noPeg;
    const isWhole = ends[1]?.length && !ends[1].flat().includes("?");
    if (isWhole && left === 0) return faultWords.noLastPeg;
    return left > pegs && faultWords.tooFewPegs(left, pegs);
  },
  cube(picture) {
    const bare = picture.start.filter((symbol) => isEmpty(picture, symbol)).length;
    return bare > 0 ? faultWords.cube.unpainted(bare) : flawOfCube(picture);
  },
  water: (picture) => !picture.start.includes(picture.blank ?? 0) && faultWords.noRoom,
  balls: (picture) => !picture.start.includes(picture.blank ?? 0) && faultWords.noRoom,
};

export function lackOfLevel(draft: Draft, picture: Picture): Fault | undefined {
  // A net of one's own may have any goal.
  const hasCounts = sortsColours(picture) && (!!picture.stack || draft.kind === "cube");
  const general = (hasCounts && wrongCounts(picture)) || (picture.stack && gapInStack(picture));
  const own = !general && Object.hasOwn(LACKS, draft.kind) && LACKS[draft.kind]?.(picture, draft);
  return general || (own ? ownFault(own) : undefined);
}
