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
  noPlayer: pick("The level has no player", "关卡里还没有玩家"),
  noGoal: pick("The level has no goal", "关卡里还没有目标点"),
  tooFewBoxes: (goals: number, boxes: number) =>
    pick(
      `The level has ${counted(goals, "goal")} but ${boxes} ${boxes === 1 ? "box" : "boxes"}`,
      `关卡里有 ${goals} 个目标点，却只有 ${boxes} 个箱子`,
    ),
};
