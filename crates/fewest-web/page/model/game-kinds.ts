// The games that have a tile and an editor of their own.

import { LONGEST_PIECES_SIDE } from "player/looks/choose.ts";
import { pick } from "player/words/language.ts";
import balls from "../../../fewest/locks/balls.toml";
import cube from "../../../fewest/locks/cube.toml";
import hanoi from "../../../fewest/locks/hanoi.toml";
import pegs from "../../../fewest/locks/pegs.toml";
import robots from "../../../fewest/locks/robots.toml";
import water from "../../../fewest/locks/water.toml";
import { inReadersLanguage } from "../words/move-names.ts";
import { boardAt } from "./board.ts";
import type { Kind } from "./catalog.ts";
import { emptyRoom } from "./level.ts";
import { EMPTY } from "./pieces.ts";
import { classicTowers, towersAt } from "./towers.ts";

export const PEG = "o";
export const FIRST_ROBOT = "R";
export const ROBOT_COLOURS: Record<string, string> = {
  R: "red",
  G: "green",
  B: "blue",
  Y: "yellow",
};
/** Of a cube's faces, with white up and green in front. */
export const FACE_COLOURS = "WRGYOB";
export const SOLVED_CUBE = [...FACE_COLOURS].map((colour) => colour.repeat(9)).join("/");

/** The rules that the library gives an imported level. */
const SOKOBAN = `symbols = "$.@"
move = [
  { name = "walk", before = "@.", after = ".@", rotate = true, letters = "rdlu" },
  { name = "push", before = "@$.", after = ".@$", rotate = true, letters = "RDLU" },
]
`;

const boardSize = { across: pick("Columns", "列数"), down: pick("Rows", "行数"), blank: EMPTY };

const tubes = {
  size: {
    across: pick("Places in a tube", "每管层数"),
    down: pick("Tubes", "试管数"),
    blank: EMPTY,
    mostDown: 20,
  },
  whenImpossible: pick(
    "These tubes cannot be sorted. Check each against your level, or add an empty tube.",
    "这些试管无法整理好。请逐管核对，或加一根空试管。",
  ),
};

export const GAME_KINDS: Record<string, Kind> = {
  water: {
    ...tubes,
    title: pick("Water", "倒水"),
    about: pick(
      "Water sort: pour a colour onto its like, or into an empty tube, until each tube has one colour.",
      "倒水排序：把一种颜色倒在同色上或倒进空试管，直到每根试管只有一种颜色。",
    ),
    icon: "M8 3v14a4 4 0 008 0V3M8 10h8M8 15h8",
    file: water,
    example: { start: "RYBG/OBRY/GOYB/YRGO/BGOR/..../...." },
  },
  balls: {
    ...tubes,
    title: pick("Balls", "彩球"),
    about: pick(
      "Ball sort: move one ball onto its like, or into an empty tube, until each tube has one colour.",
      "彩球排序：每次把一个球放到同色球上或放进空试管，直到每根试管只有一种颜色。",
    ),
    icon: "M7 3v13a5 5 0 0010 0V3M12 14a2 2 0 100 4 2 2 0 000-4M12 7a2 2 0 100 4 2 2 0 000-4",
    file: balls,
    example: { start: "RYYB/GBRG/BGYR/YRBG/..../...." },
  },
  hanoi: {
    title: pick("Hanoi", "汉诺塔"),
    about: pick(
      "The Tower of Hanoi: move one disk at a time, and never onto a smaller one.",
      "汉诺塔：每次移动一个圆盘，大盘不能压在小盘上。",
    ),
    icon: "M3 20h18M6 16h12M8 12h8M10 8h4M12 3v5",
    file: hanoi,
    example: classicTowers({ rows: 3, columns: 4 }),
    size: {
      across: pick("Disks", "圆盘数"),
      down: pick("Pegs", "柱子数"),
      blank: EMPTY,
      most: 12,
      mostDown: 5,
    },
    resized: towersAt,
    clearedAt: classicTowers,
  },
  robots: {
    title: pick("Robots", "机器人"),
    about: pick(
      "Ricochet Robots: a robot slides until a fence, a wall or another robot stops it. Bring one to the target.",
      "碰撞机器人：机器人会一直滑到隔板、墙或别的机器人前才停下。让其中一个停在目标上。",
    ),
    icon: "M4 19V7h13M14 4l3 3-3 3M21 3v8M4 19h.1",
    file: `${inReadersLanguage(robots)}legend = { t = ". on t" }\ngoal = { some = "${FIRST_ROBOT} on t" }\n`,
    example: {
      start: "R......Y/......../...t..../......../.....G../......../......../B.......",
      fences: "r1c5-r1c6,r2c4-r3c4,r3c3-r3c4,r4c7-r5c7,r5c2-r5c3,r6c1-r7c1,r7c5-r8c5,r8c6-r8c7",
    },
    choice: {
      field: "robot",
      title: pick("Who must reach the target?", "哪个机器人要到达目标？"),
      options: {
        R: pick("Red", "红色"),
        G: pick("Green", "绿色"),
        B: pick("Blue", "蓝色"),
        Y: pick("Yellow", "黄色"),
      },
    },
    singles: [...Object.keys(ROBOT_COLOURS), "t"],
    size: { ...boardSize, counted: pick("Cells", "格子数"), most: 16 },
    resized: boardAt,
    clearedAt: ({ rows, columns }) => ({
      start: Array(rows).fill(EMPTY.repeat(columns)).join("/"),
      fences: "",
    }),
    whenImpossible: pick(
      "The robot can never stop on the target. Check the fences around it.",
      "机器人无法停在目标上。请核对目标附近的隔板。",
    ),
  },
  sokoban: {
    title: pick("Sokoban", "推箱子"),
    about: pick(
      "Push each box onto a marked cell. Draw a level of your own, or paste one.",
      "把每个箱子推到标记的位置。可以自己画关卡，也可以粘贴。",
    ),
    icon: "M5 5h14v14H5zM5 5l14 14M19 5L5 19",
    file: inReadersLanguage(SOKOBAN),
    example: {
      start: "#######/#..#..#/#.$...#/#.@$#.#/#.....#/#######",
      goal: "#######/#$?#?$#/#?????#/#???#?#/#?????#/#######",
    },
    choice: {
      field: "count",
      title: pick("What counts?", "按什么计数？"),
      options: { moves: pick("Moves", "移动次数"), pushes: pick("Pushes", "推动次数") },
    },
    size: { ...boardSize, most: LONGEST_PIECES_SIDE },
    marks: /[$.@#]/,
    clearedAt: emptyRoom,
    whenImpossible: pick(
      "The boxes cannot all be pushed home. Look for one that is stuck in a corner or along a wall.",
      "箱子无法全部推到位。看看是否有箱子卡在角落或墙边。",
    ),
  },
  pegs: {
    title: pick("Pegs", "孔明棋"),
    about: pick(
      "Peg solitaire: a peg jumps over its neighbour into a hole, and takes it. End with the goal's pegs.",
      "孔明棋：棋子跳过相邻的棋子落入空位，并吃掉它。最后只留下目标里的棋子。",
    ),
    icon: "M4 15a2 2 0 100 4 2 2 0 000-4M12 15a2 2 0 100 4 2 2 0 000-4M20 17h.1M4 12q8-14 16 0",
    file: inReadersLanguage(pegs),
    example: {
      start: "##...##/##.o.##/..ooo../...o.../...o.../##...##/##...##",
      goal: "##...##/##...##/......./...o.../......./##...##/##...##",
    },
    size: { ...boardSize, most: 9 },
    whenImpossible: pick(
      "No jumps leave just those pegs. Try another hole for the last one.",
      "怎么跳都无法只留下这些棋子。试试把最后一子换个位置。",
    ),
  },
  cube: {
    title: pick("3×3 cube", "魔方"),
    about: pick(
      "Paint your cube, or type its scramble. Hold U up and F toward you: R turns that face clockwise, R' back, and R2 twice.",
      "涂出你的魔方，或输入打乱公式。U 面朝上、F 面朝自己：R 表示该面顺时针转，R' 是逆时针，R2 是转两次。",
    ),
    icon: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
    file: cube,
    example: { scramble: "R U F' D2 L B'" },
    clearedAt: () => ({ start: [...FACE_COLOURS].map((colour) => `....${colour}....`).join("/") }),
  },
};
