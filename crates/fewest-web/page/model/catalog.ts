// The kinds of lock to pick from. Most of their rules are the library's own lock files.

import { pick } from "player/words/language.ts";
import blocks from "../../../fewest/locks/blocks.toml";
import board from "../../../fewest/locks/board.toml";
import cars from "../../../fewest/locks/cars.toml";
import dial from "../../../fewest/locks/dial.toml";
import jugs from "../../../fewest/locks/jugs.toml";
import lights from "../../../fewest/locks/lights.toml";
import plates from "../../../fewest/locks/plates.toml";
import tiles from "../../../fewest/locks/tiles.toml";
import wheels from "../../../fewest/locks/wheels.toml";
import { type Cells, filled } from "./cells.ts";
import { type Draft, FIRST_SECONDS, type Field, type Fields, type Shape } from "./draft.ts";
import { GALLERY } from "./gallery.ts";
import { GAME_KINDS } from "./game-kinds.ts";
import { EMPTY, exitOfCar, homeOfBlock } from "./pieces.ts";
import type { Origin } from "./resize.ts";

export interface Kind {
  title: string;
  about: string;
  /** A path for `lineIcon`. The gallery's games have none. */
  icon?: string;
  /** A lock file that fits any size. */
  file: string;
  example: Fields;
  /** The example's fields that every lock of the kind has. An address may leave them out. */
  rules?: Fields;
  /** Fields that are left out unless they are switched on, and then have these values. */
  switches?: Fields;
  /** What Clear leaves, besides a start with no move to make. */
  cleared?: Fields;
  /** Or all that it leaves, at a size. */
  clearedAt?: (shape: Shape) => Fields;
  /** For a board that is drawn: what may stand in a cell. */
  marks?: RegExp;
  /** Without it, the size is fixed. */
  size?: Size;
  /** The fields that another size changes, where cutting the start and the goal will not do. */
  resized?: (origin: Origin, shape: Shape, isTyped: boolean) => Fields;
  choice?: Choice;
  /** The symbols and floors of which a level has one each. */
  singles?: string[];
  /** What to look at, if there is no plan. */
  whenImpossible?: string;
  /** The goal that goes with a start, given the one before it, and perhaps another red piece. */
  goalFor?: (start: Cells, goal: Cells | undefined, red?: string) => Cells | undefined;
}

/** A field with a few values. It is left out for the first. */
export interface Choice {
  field: Field;
  title: string;
  options: Record<string, string>;
}

export interface Size {
  across: string;
  down?: string;
  /** What its cells are called, if that is not `across`. */
  counted?: string;
  most?: number;
  mostDown?: number;
  /** The symbol of a new cell; or where no two cells are alike, the start at another size. */
  blank?: string;
  newStart?: (start: Cells, shape: Shape) => Cells;
}

const wheelCount = { across: pick("Wheels", "转轮数"), blank: "0" };
const gridSize = { across: pick("Columns", "列数"), down: pick("Rows", "行数"), blank: "0" };

const PIECE_MARKS = /[A-Za-z\d.#]/;

/** Tiles cannot be cut to size, so at a new one they start in order. */
function tilesAt(start: Cells, shape: Shape): Cells {
  const { rows, columns } = shape;
  if (start.length === rows && start[0]?.length === columns) return start;
  return filled(shape, (row, column) => String((row * columns + column + 1) % (rows * columns)));
}

function tokensAt(start: Cells, shape: Shape): Cells {
  const kept = start.flat().slice(0, shape.columns);
  const unused = Array.from({ length: 2 * shape.columns }, (_, at) => `q${at + 1}`).filter(
    (name) => !kept.includes(name),
  );
  return filled(shape, (_, column) => kept[column] ?? unused.shift() ?? "");
}

export const KINDS = new Map<string, Kind>(
  Object.entries({
    plates: {
      title: pick("Plates", "滑板"),
      about: pick(
        "The locks of Gothic 1 Remake: slide linked plates until every pin is in the middle hole.",
        "《哥特王朝：重制版》的锁：滑动相互联动的滑板，让每根锁销都落进正中的孔。",
      ),
      icon: "M3 4h14v4H3zM7 10h14v4H7zM4 16h14v4H4z",
      file: plates,
      cleared: { links: "" },
      example: { start: "151726", links: "A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-" },
      size: { across: pick("Plates", "滑板数"), blank: "4" },
    },
    dial: {
      title: pick("Dial", "密码锁"),
      about: pick(
        "Wheels of 1 to 9: turn one, or swap two neighbours (HDU 1195).",
        "转轮上是 1 到 9：可以拨动一个转轮，或交换相邻的两个（HDU 1195）。",
      ),
      icon: "M4 3h6v12H4zM14 3h6v12h-6zM7 18q5 5 10 0",
      file: dial,
      example: { start: "3719", goal: "7285" },
      size: { ...wheelCount, blank: "1" },
    },
    wheels: {
      title: pick("Wheels", "转轮"),
      about: pick(
        "A combination lock: turn one wheel of 0 to 9 at a time.",
        "普通的数字锁：每次把一个转轮拨动一位，数字从 0 到 9。",
      ),
      icon: "M3 6h18v12H3zM9 6v12M15 6v12M6 12h.1M12 12h.1M18 12h.1",
      file: wheels,
      example: { start: "0000", goal: "2817" },
      size: wheelCount,
    },
    board: {
      title: pick("Board", "棋盘"),
      about: pick(
        "Swap neighbouring cells until the board matches the goal (Luogu P4289).",
        "交换相邻的格子，把棋盘变成目标的样子（再破难关、洛谷 P4289）。",
      ),
      icon: "M4 4h16v16H4zM12 4v16M4 12h16M8 8h.1M16 16h.1",
      // Listed, so that both symbols are there to tap even while a board shows only one.
      file: `${board}symbols = "01"\n`,
      example: {
        start: "1100/1100/1100/1100",
        goal: "0110/1001/1001/0110",
      },
      size: gridSize,
    },
    lights: {
      title: pick("Lights", "关灯"),
      about: pick(
        "Lights Out: a press switches a light and its neighbours. Turn them all off.",
        "关灯游戏：按一盏灯，它和相邻的灯都会翻转。目标是全部熄灭。",
      ),
      icon: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
      file: lights,
      example: { start: "01010/11011/00000/11011/01010" },
      size: gridSize,
    },
    cubes: {
      title: pick("Cubes", "方块"),
      about: pick(
        "Genshin Impact: a hit turns a cube and some others. Make them all face north.",
        "《原神》的机关方块：击打一个，会带动其他几个一起转。让它们全部朝北。",
      ),
      icon: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
      file: 'symbols = ["north", "east", "south", "west"]\nrules = ["turn"]\ngoal = "all:north"\none_way = true',
      example: { start: "north south north south north" },
      rules: { turns: "10100,11100,10101,00111,00101" },
      cleared: { turns: "" },
      size: { across: pick("Cubes", "方块数"), blank: "north", most: 9 },
    },
    compass: {
      title: pick("Compass", "罗盘"),
      about: pick(
        "Honkai: Star Rail: each button turns two of three rings. Bring them all to the mark.",
        "《崩坏：星穹铁道》的引航罗盘：每个按钮转动三环中的两环。让它们全部对准标记。",
      ),
      icon: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8M12 3v5",
      file: 'symbols = "012345"\nrules = ["turn"]\ngoal = "all:0"\none_way = true',
      example: { start: "030" },
      rules: { speeds: "2,-3,3", pairs: "12,23,13" },
      cleared: { speeds: "1,1,1" },
    },
    "dead-ends": {
      title: pick("Jams", "死锁"),
      about: pick(
        "A combination lock that jams on certain codes (LeetCode 752).",
        "转到某些密码就会卡死的转盘锁（LeetCode 752）。",
      ),
      icon: "M3 6h18v12H3zM9.5 9.5l5 5M14.5 9.5l-5 5",
      file: wheels,
      example: { start: "0000" },
      rules: { goal: "0202", forbid: "0201,0101,0102,1212,2002" },
      cleared: { forbid: "" },
      size: wheelCount,
    },
    tokens: {
      title: pick("Graph", "图"),
      about: pick(
        "Token swapping, as in routing qubits: only joined places may swap.",
        "图上的棋子交换（如量子比特路由）：只有相连的位置才能交换。",
      ),
      icon: "M12 3a2.5 2.5 0 100 5 2.5 2.5 0 000-5M5 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M19 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M10.7 8l-4.4 8M13.3 8l4.4 8M8 18.5h8",
      file: board,
      example: { start: "q1 q2 q3 q4 q5 q6" },
      rules: { goal: "q6 ? q4 q3 ? q1", edges: "1-2,2-3,2-4,3-5,4-5,5-6" },
      cleared: { edges: "" },
      size: { across: pick("Places", "位置数"), newStart: tokensAt },
    },
    jugs: {
      title: pick("Jugs", "水壶"),
      about: pick(
        "Fill, empty and pour jugs that have no marks, to measure an amount.",
        "用没有刻度的水壶装满、倒空或互倒，量出想要的水量。",
      ),
      icon: "M6 4h10v14a2 2 0 01-2 2H8a2 2 0 01-2-2zM16 8h3v6h-3M6 12h10",
      file: `${jugs}capacities = 1000000000\n`,
      example: { start: "0 0", goal: "? 4" },
      rules: { capacities: "3,5" },
      switches: { pour: "only" },
      size: { across: pick("Jugs", "水壶数"), blank: "0", most: 5 },
    },
    tiles: {
      title: pick("Tiles", "数字盘"),
      about: pick(
        "The 8-puzzle and the 15-puzzle: slide tiles into the gap until they are in order.",
        "数字华容道：把数字滑进空位，直到排好顺序。",
      ),
      icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4z",
      file: tiles,
      example: { start: "413/726/580" },
      size: { ...gridSize, most: 5, newStart: tilesAt },
    },
    cars: {
      title: pick("Cars", "挪车"),
      about: pick(
        "Rush Hour: slide the cars along their lanes until the red one is at the exit.",
        "塞车时间：沿车道挪动车辆，让红车开到出口。",
      ),
      icon: "M3 16v-4l3-5h9l3 5h3v4zM7 19h.1M17 19h.1",
      file: cars,
      example: {
        start: "BB...C/D..E.C/DAAE.C/D..E../F...GG/F.HHH.",
        goal: "??????/??????/????AA/??????/??????/??????",
      },
      size: { ...gridSize, blank: EMPTY, most: 7 },
      marks: PIECE_MARKS,
      goalFor: exitOfCar,
    },
    blocks: {
      title: pick("Blocks", "华容道"),
      about: pick(
        "Klotski: slide the blocks any way until the red one is in its place.",
        "华容道：滑动方块，把红色的一块移到目标位置。",
      ),
      icon: "M4 4h10v10H4zM17 4h3v10h-3zM4 17h10v3H4z",
      file: blocks,
      example: { start: "BAAC/BAAC/DEEF/DGHF/I..J", goal: "????/????/????/?AA?/?AA?" },
      size: { ...gridSize, blank: EMPTY, most: 7 },
      marks: PIECE_MARKS,
      goalFor: homeOfBlock,
    },
    ...GAME_KINDS,
    ...GALLERY,
  }),
);

export const GROUPS: [title: string, kinds: string[]][] = [
  [pick("Locks", "锁"), ["plates", "dial", "wheels", "dead-ends"]],
  [pick("Sorting", "整理"), ["water", "balls", "hanoi", "jugs"]],
  [pick("Sliding", "滑块"), ["tiles", "cars", "blocks", "robots"]],
  [pick("Boards", "棋类"), ["sokoban", "pegs", "board", "tokens"]],
  [pick("Turning", "机关"), ["cube", "cubes", "compass", "lights"]],
  [pick("Gallery", "更多"), Object.keys(GALLERY)],
];

export const FIRST_KIND = "plates";

export function exampleOf(kind: string): Draft {
  const { example, rules } = KINDS.get(kind) ?? {};
  return { kind, fields: { ...rules, ...example }, seconds: FIRST_SECONDS };
}
