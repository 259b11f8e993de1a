// The locks to pick from. Their rules are the library's own lock files and examples.

import { pick } from "player/words/language.ts";
import deadEnds from "../../../examples/dead-ends.toml";
import cubes from "../../../examples/genshin-cubes.toml";
import compass from "../../../examples/star-rail-compass.toml";
import tokens from "../../../examples/token-swapping.toml";
import board from "../../fewest/locks/board.toml";
import dial from "../../fewest/locks/dial.toml";
import lights from "../../fewest/locks/lights.toml";
import plates from "../../fewest/locks/plates.toml";
import wheels from "../../fewest/locks/wheels.toml";
import type { Setup } from "./solver/protocol.ts";

export interface Kind {
  title: string;
  about: string;
  /** A path for `lineIcon`. */
  icon: string;
  example: Setup;
  /** Without it, the size is fixed. `blank` is the symbol of a new cell. */
  size?: { across: string; down?: string; blank: number };
}

const wheelCount = { across: pick("Wheels", "转轮数"), blank: 0 };
const gridSize = { across: pick("Columns", "列数"), down: pick("Rows", "行数"), blank: 0 };

export const KINDS = new Map<string, Kind>(
  Object.entries({
    plates: {
      title: pick("Plates", "滑板"),
      about: pick(
        "The locks of Gothic 1 Remake: slide linked plates until every pin is in the middle hole.",
        "《哥特王朝：重制版》的锁：滑动相互联动的滑板，让每根锁销都落进正中的孔。",
      ),
      icon: "M3 4h14v4H3zM7 10h14v4H7zM4 16h14v4H4z",
      example: { file: plates, start: "151726", links: "A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-" },
      size: { across: pick("Plates", "滑板数"), blank: 3 },
    },
    dial: {
      title: pick("Dial", "密码锁"),
      about: pick(
        "Wheels of 1 to 9: turn one, or swap two neighbours (HDU 1195).",
        "转轮上是 1 到 9：可以拨动一个转轮，或交换相邻的两个（HDU 1195）。",
      ),
      icon: "M4 3h6v12H4zM14 3h6v12h-6zM7 18q5 5 10 0",
      example: { file: dial, start: "3719", goal: "7285" },
      size: wheelCount,
    },
    wheels: {
      title: pick("Wheels", "转轮"),
      about: pick(
        "A combination lock: turn one wheel of 0 to 9 at a time.",
        "普通的数字锁：每次把一个转轮拨动一位，数字从 0 到 9。",
      ),
      icon: "M3 6h18v12H3zM9 6v12M15 6v12M6 12h.1M12 12h.1M18 12h.1",
      example: { file: wheels, start: "0000", goal: "2817" },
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
      example: {
        file: `${board}symbols = "01"\n`,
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
      example: { file: lights, start: "01010/11011/00000/11011/01010" },
      size: gridSize,
    },
    cubes: {
      title: pick("Cubes", "方块"),
      about: pick(
        "Genshin Impact: a hit turns a cube and some others. Make them all face north.",
        "《原神》的机关方块：击打一个，会带动其他几个一起转。让它们全部朝北。",
      ),
      icon: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
      example: { file: cubes },
    },
    compass: {
      title: pick("Compass", "罗盘"),
      about: pick(
        "Honkai: Star Rail: each button turns two of three rings. Bring them all to the mark.",
        "《崩坏：星穹铁道》的引航罗盘：每个按钮转动三环中的两环。让它们全部对准标记。",
      ),
      icon: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8M12 3v5",
      example: { file: compass },
    },
    "dead-ends": {
      title: pick("Jams", "死锁"),
      about: pick(
        "A combination lock that jams on certain codes (LeetCode 752).",
        "转到某些密码就会卡死的转盘锁（LeetCode 752）。",
      ),
      icon: "M3 6h18v12H3zM9.5 9.5l5 5M14.5 9.5l-5 5",
      example: { file: deadEnds },
    },
    tokens: {
      title: pick("Graph", "图"),
      about: pick(
        "Token swapping, as in routing qubits: only joined places may swap.",
        "图上的棋子交换（如量子比特路由）：只有相连的位置才能交换。",
      ),
      icon: "M12 3a2.5 2.5 0 100 5 2.5 2.5 0 000-5M5 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M19 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M10.7 8l-4.4 8M13.3 8l4.4 8M8 18.5h8",
      example: { file: tokens },
    },
  }),
);

export const FIRST_KIND = "plates";
/** The kind of a pasted lock file. */
export const OWN_KIND = "file";
