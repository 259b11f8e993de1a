// Why cells that only turn cannot all reach their goals, in the terms of the picture.

import type { Picture, Tie } from "../scene.ts";
import { languageTag, pick } from "./language.ts";
import { cellTitle } from "./moves.ts";

const MOST_NAMED = 8;

/** Nothing, if the cells are too many to name. */
export function tiesInWords(picture: Picture, ties: Tie[]) {
  const names = ties.map(([cell]) => cellTitle(picture, cell));
  const [[a, b], [pace, other]] = [names, ties.map(([, pace]) => pace)];
  if (ties.length > MOST_NAMED) return undefined;
  if (ties.length === 1) {
    return pace === 0
      ? pick(
          `No move changes ${a}, and it is not at its goal`,
          `没有操作能改变${a}，而它还没有到位`,
        )
      : pick(`However you move, ${a} skips past its goal`, `无论怎样操作，${a} 都会跳过目标位置`);
  }
  if (ties.length === 2 && pace && other) {
    const way = pace === other ? pick("the other way", "反向") : pick("the same way", "同向");
    return pick(
      `Whenever ${a} moves, ${b} moves just as far ${way}, so they are never at their goals together`,
      `${a} 每动一下，${b} 就${way}动同样多，所以两者无法同时到位`,
    );
  }
  const all = new Intl.ListFormat(languageTag).format(names);
  return pick(
    `The moves tie ${all} together, so that they are never at their goals at once`,
    `这些操作把${all} 绑在了一起，它们无法同时到位`,
  );
}
