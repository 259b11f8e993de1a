// The moves of the page's own lock files, named in the reader's language.

import { pick } from "player/words/language.ts";

const CHINESE = new Map(
  Object.entries({
    fall: "倒下",
    flood: "染色",
    jump: "跳",
    off: "摘下",
    on: "套上",
    push: "推",
    rise: "立起",
    roll: "滚动",
    skate: "滑行",
    slide: "滑动",
    take: "拿钥匙",
    tilt: "倾斜",
    walk: "走",
  }),
);

export function moveName(english: string): string {
  return pick(english, CHINESE.get(english) ?? english);
}

export function inReadersLanguage(file: string): string {
  return file.replace(/(?<=name = ")\w+/g, moveName);
}
