// Why no turning leads to a painted cube, as a cuber would say it.

import type { Picture } from "player/scene.ts";
import { symbolInWords } from "player/words/moves.ts";
import { faultWords } from "../words/faults.ts";

const STICKERS = 9;

/** The stickers of each piece: clockwise, from the one that is up or down, or else in front or behind. */
const PIECES = {
  corner: [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
  ],
  edge: [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
  ],
};

/** For a cube with nine stickers of each of six colours. */
export function flawOfCube(picture: Picture): string | undefined {
  const { start } = picture;
  const centre = (cell: number) => start[cell - (cell % STICKERS) + (STICKERS >> 1)];
  if (new Set(start.map((_, cell) => centre(cell))).size < start.length / STICKERS)
    return faultWords.cube.centres;
  let crossings = 0;
  const flaws: string[] = [];
  for (const kind of ["corner", "edge"] as const) {
    const homes = PIECES[kind].map((cells) => String(cells.map(centre)));
    const found: number[] = [];
    let twist = 0;
    for (const cells of PIECES[kind]) {
      const colours = cells.map((cell) => start[cell] ?? 0);
      const ways = colours.map((_, by) =>
        homes.indexOf(String([...colours.slice(by), ...colours.slice(0, by)])),
      );
      const home = Math.max(...ways);
      const names = colours.map((colour) => symbolInWords(picture, colour));
      if (home < 0) return faultWords.cube.noSuch[kind](names);
      if (found.includes(home)) return faultWords.cube.twice[kind](names);
      crossings += found.filter((other) => other > home).length;
      found.push(home);
      twist = (twist + ways.indexOf(home)) % cells.length;
    }
    if (twist > 0) flaws.push(faultWords.cube.turned[kind]);
  }
  return flaws[0] ?? (crossings % 2 > 0 ? faultWords.cube.swapped : undefined);
}
