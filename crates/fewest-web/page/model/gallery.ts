// The games of the gallery, each a lock file that opens as it is.

import { pick } from "player/words/language.ts";
import atomix from "../../../../examples/games/atomix.toml";
import ballSort from "../../../../examples/games/ball-sort.toml";
import blocksWorld from "../../../../examples/games/blocks-world.toml";
import bloxorz from "../../../../examples/games/bloxorz.toml";
import chineseRings from "../../../../examples/games/chinese-rings.toml";
import floodIt from "../../../../examples/games/flood-it.toml";
import hanoi from "../../../../examples/games/hanoi.toml";
import ice from "../../../../examples/games/ice.toml";
import keysAndDoors from "../../../../examples/games/keys-and-doors.toml";
import lunarLockout from "../../../../examples/games/lunar-lockout.toml";
import pegSolitaire from "../../../../examples/games/peg-solitaire.toml";
import ricochetRobots from "../../../../examples/games/ricochet-robots.toml";
import sokobanPushes from "../../../../examples/games/sokoban-pushes.toml";
import tilt from "../../../../examples/games/tilt.toml";
import towerOfLondon from "../../../../examples/games/tower-of-london.toml";
import vexed from "../../../../examples/games/vexed.toml";
import waterSort from "../../../../examples/games/water-sort.toml";
import { inReadersLanguage } from "../words/move-names.ts";
import type { Kind } from "./catalog.ts";

function game(file: string, title: string, about: string): Kind {
  return { title, about, file: inReadersLanguage(file), example: {} };
}

export const GALLERY: Record<string, Kind> = {
  "water-sort": game(
    waterSort,
    pick("Water sort", "倒水排序"),
    pick(
      "All of a colour at the top pours at once. Give each tube one colour.",
      "顶上的同色会一起倒出。让每根试管只有一种颜色。",
    ),
  ),
  "ball-sort": game(
    ballSort,
    pick("Ball sort", "彩球排序"),
    pick(
      "One ball goes onto its like. Give each tube one colour.",
      "每次把一个球放到同色球上。让每根试管只有一种颜色。",
    ),
  ),
  "hanoi-4": game(
    hanoi,
    pick("Hanoi, 4 pegs", "四柱汉诺塔"),
    pick(
      "Move the tower to the last peg. No disk may lie on a smaller one.",
      "把整座塔移到最后一根柱子上，大盘不能压小盘。",
    ),
  ),
  "tower-of-london": game(
    towerOfLondon,
    pick("Tower of London", "伦敦塔"),
    pick(
      "Move one bead at a time between posts of three heights.",
      "在三根高矮不同的柱子之间，每次移动一颗珠子。",
    ),
  ),
  "blocks-world": game(
    blocksWorld,
    pick("Blocks world", "积木世界"),
    pick(
      "Build a tower of A to E, from the bottom up, in any place.",
      "在任意位置从下到上叠出 A 到 E。",
    ),
  ),
  "ricochet-robots": game(
    ricochetRobots,
    pick("Ricochet Robots", "碰撞机器人"),
    pick(
      "A robot slides until it is stopped. Bring the red one to the target.",
      "机器人会一直滑到被挡住。让红色的停在目标上。",
    ),
  ),
  "lunar-lockout": game(
    lunarLockout,
    pick("Lunar Lockout", "月球机器人"),
    pick(
      "Only another robot can stop a robot. Bring X to the middle.",
      "只有别的机器人才能挡住机器人。让 X 停在正中。",
    ),
  ),
  atomix: game(
    atomix,
    pick("Atomix", "原子拼图"),
    pick(
      "Atoms slide until they are stopped. Line up H, O, H anywhere.",
      "原子会一直滑到被挡住。在任意位置横排成 H、O、H。",
    ),
  ),
  ice: game(
    ice,
    pick("Ice floor", "冰面"),
    pick(
      "You skate until a wall stops you. Stop on the exit.",
      "你会一直滑到墙前才停下。要停在出口上。",
    ),
  ),
  "sokoban-pushes": game(
    sokobanPushes,
    pick("Sokoban, by pushes", "推箱子（计推动）"),
    pick("Push every box onto a target. Walking is free.", "把每个箱子推到目标上，走动不计数。"),
  ),
  bloxorz: game(
    bloxorz,
    pick("Bloxorz", "翻滚方块"),
    pick(
      "Roll the block until it stands on ◎. It cannot stand on ✕.",
      "翻滚方块，让它立在 ◎ 上。它不能立在 ✕ 上。",
    ),
  ),
  tilt: game(
    tilt,
    pick("Tilting maze", "倾斜迷宫"),
    pick(
      "All the marbles roll at once. Bring each to a target.",
      "所有弹珠会一起滚动。让每一颗都停在目标上。",
    ),
  ),
  "flood-it": game(
    floodIt,
    pick("Flood-It", "颜色填充"),
    pick(
      "Take one colour at the flood's edge each turn, until all is flooded.",
      "每次吞下边上的一种颜色，直到占满整个棋盘。",
    ),
  ),
  vexed: game(
    vexed,
    pick("Vexed", "消除方块"),
    pick(
      "Push a block left or right. Blocks fall, and like ones that touch vanish. Clear them all.",
      "左右推动方块。方块会下落，相同的相碰就消失。把它们全部消除。",
    ),
  ),
  "keys-and-doors": game(
    keysAndDoors,
    pick("Keys and doors", "钥匙与门"),
    pick("A key opens the doors of its colour. Reach the exit.", "钥匙能打开同色的门。走到出口。"),
  ),
  "chinese-rings": game(
    chineseRings,
    pick("Chinese rings", "九连环"),
    pick(
      "Take all the rings off. The first is always free, and so is the one after the first that is on.",
      "摘下所有的环。第一个环随时能动；最前面那个套着的环，它的下一个也能动。",
    ),
  ),
  "peg-solitaire": game(
    pegSolitaire,
    pick("Peg solitaire", "孔明棋（小）"),
    pick(
      "A peg jumps over its neighbour and takes it. Leave one, where the goal shows it.",
      "棋子跳过相邻的棋子并吃掉它。最后只在目标位置留下一子。",
    ),
  ),
};
