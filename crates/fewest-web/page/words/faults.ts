// Why the page refuses a lock.

import { counted, numeral, pick } from "player/words/language.ts";

export const faultWords = {
  /** `what` is the label of the lock's size, as in "Plates". */
  halfTyped: (typed: number, all: number, what: string) =>
    pick(
      `Only ${typed} of the ${all} ${what.toLowerCase()} ${typed === 1 ? "is" : "are"} typed`,
      `只输入了 ${typed} 个，而${what}是 ${all}`,
    ),
  shrink: (count: number, what: string) =>
    pick(`Make it ${counted(count, what.toLowerCase().slice(0, -1))}`, `把${what}改为 ${count}`),
  overfull: (jug: number, capacity: number, amount: string) =>
    pick(
      `Jug ${jug} holds at most ${numeral(capacity)}, not ${numeral(amount)}`,
      `水壶 ${jug} 最多能装 ${numeral(capacity)}，装不下 ${numeral(amount)}`,
    ),
  enlargeJug: pick("Type less, or raise its capacity below.", "请减少水量，或在下方调大它的容量。"),
  forbid: {
    notOne: (item: string) =>
      pick(`“${item}” is not a code of this lock`, `“${item}”不是这把锁的密码`),
    howToWrite: (wheels: number) =>
      pick(
        `A code has ${counted(wheels, "digit")}, and ? is any digit.`,
        `密码应有 ${wheels} 位数字，? 表示任意数字。`,
      ),
  },
  edges: {
    notOne: (item: string) => pick(`“${item}” is not an edge`, `“${item}”不是一条边`),
    howToWrite: (places: number) =>
      pick(
        `Join two different places from 1 to ${places}, as in 1-2.`,
        `请连接 1 到 ${places} 中两个不同的位置，例如 1-2。`,
      ),
  },
  notOneRow: (title: string, rows: number) =>
    pick(`${title} takes one row, but this has ${rows}`, `“${title}”只有一行，这里却有 ${rows} 行`),
  noRed: pick("No piece is red", "还没有红色的一块"),
  chooseRed: (tool: string) =>
    pick(
      `Pick ${tool}, and tap the piece that must get out.`,
      `请选择“${tool}”，再点一下要移出去的那一块。`,
    ),
  wallOnGoal: pick("A wall stands on the goal", "目标位置上有墙"),
  removeWall: pick(
    "Tap the wall to remove it, or change the goal.",
    "点一下墙即可移除，或者修改目标。",
  ),
  noColour: pick("Nothing is filled in yet", "还没有填上任何颜色"),
  count: (colour: string, count: number, whole: number) =>
    count < whole
      ? pick(`${colour} has ${count} of ${whole}`, `${colour}只有 ${count} 个，应有 ${whole} 个`)
      : pick(`${colour} has ${count}, not ${whole}`, `${colour}有 ${count} 个，应是 ${whole} 个`),
  gap: (stack: string) => pick(`There is a gap in ${stack}`, `${stack} 中间有空位`),
  noRoom: pick("Every tube is full: add the empty ones", "试管全是满的：请把空试管也加上"),
  noTarget: pick("The board has no target", "棋盘上还没有目标"),
  noRobot: (colour: string) =>
    pick(`The board has no ${colour} robot`, `棋盘上还没有${colour}机器人`),
  noPeg: pick("The board has no peg", "棋盘上还没有棋子"),
  noLastPeg: pick(
    "The goal has no peg: tap where the last one ends",
    "目标里没有棋子：请点选最后一子的位置",
  ),
  tooFewPegs: (goal: number, start: number) =>
    pick(
      `The goal has ${counted(goal, "peg")}, but the start only ${start}`,
      `目标有 ${goal} 个棋子，起始却只有 ${start} 个`,
    ),
  cube: {
    unpainted: (count: number) =>
      pick(`${counted(count, "sticker")} still to paint`, `还有 ${count} 格没有涂`),
    centres: pick("Two centres have one colour", "有两个中心块颜色相同"),
    noSuch: {
      corner: (colours: string[]) =>
        pick(
          `No corner is ${colours.join(", ")}, clockwise`,
          `没有顺时针为${colours.join("、")}的角块`,
        ),
      edge: (colours: string[]) =>
        pick(`No edge is ${colours.join(" and ")}`, `没有${colours.join("和")}的棱块`),
    },
    twice: {
      corner: (colours: string[]) =>
        pick(`Two corners are ${colours.join(", ")}`, `有两个${colours.join("、")}的角块`),
      edge: (colours: string[]) =>
        pick(`Two edges are ${colours.join(" and ")}`, `有两个${colours.join("和")}的棱块`),
    },
    turned: {
      corner: pick(
        "A corner is twisted, which no turning can undo",
        "有一个角块被拧转了，无法靠转动复原",
      ),
      edge: pick(
        "An edge is flipped, which no turning can undo",
        "有一个棱块被翻转了，无法靠转动复原",
      ),
    },
    swapped: pick(
      "Two pieces have traded places, which no turning can undo",
      "有两个块被对调了，无法靠转动复原",
    ),
  },
  noPlayer: pick("The level has no player", "关卡里还没有玩家"),
  noGoal: pick("The level has no goal", "关卡里还没有目标点"),
  tooFewBoxes: (goals: number, boxes: number) =>
    pick(
      `The level has ${counted(goals, "goal")} but ${boxes} ${boxes === 1 ? "box" : "boxes"}`,
      `关卡里有 ${goals} 个目标点，却只有 ${boxes} 个箱子`,
    ),
};
