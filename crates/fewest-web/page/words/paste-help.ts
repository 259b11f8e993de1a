// What the Paste box takes.

import { pick } from "player/words/language.ts";

const FILE = `symbols = "0123"
start = "012"
goal = "all:0"
one_way = true

[[move]]
name = "left"
turn = [1, 1, 0]

[[move]]
name = "middle"
turn = [1, 1, 1]

[[move]]
name = "right"
turn = [0, 1, 1]
`;
const TWSEARCH =
  "Set P 4 1\nSolved\nP\n1 2 3 4\nEnd\nMove A\nP\n2 3 1 4\nEnd\nMove B\nP\n1 3 4 2\nEnd\nScrambleAlg mine\nA B\nEnd\n";

export const pasteHelp = {
  otherText: pick("A code, a level, a link or a file", "代码、关卡、链接或文件"),
  restore: pick("Back to my text", "恢复我的文本"),
  readAs: (kind: string) =>
    pick(
      `This is no lock file, link, code or level, so it was read as a start of ${kind}.`,
      `这不是锁文件、链接、代码或关卡，所以按“${kind}”的起始状态来读取。`,
    ),
  couldBe: pick("It could be:", "它可能是："),
  level: pick("Level", "关卡"),
  contestCase: pick("Case", "测试用例"),
  choose: (count: number) => pick(`Choose one of ${count}`, `从 ${count} 个中选择`),
  numbered: (at: number, count: number, title: string) =>
    pick(`${at} of ${count}${title && `: ${title}`}`, `${at} / ${count}${title && `：${title}`}`),
  samplesTitle: pick("Samples", "示例"),
  samples: [
    [
      pick("Gothic code", "哥特锁代码"),
      pick(
        "Plate A is the nearest one, which the game draws at the bottom. A code counts holes from 0 to 6; this page counts them from 1 to 7.",
        "滑板 A 是最近的一块，游戏里画在最下面。代码中孔位从 0 数到 6，本页则从 1 数到 7。",
      ),
      "040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-",
    ],
    [
      pick("Rush Hour", "塞车时间"),
      pick(
        "36 letters: A is the red car, o an empty cell and x a wall.",
        "36 个字母：A 是红车，o 是空格，x 是墙。",
      ),
      "BCDDEoBCFoEGBoFAAGHHHIoGooJIKKLLJMMo",
    ],
    [
      pick("Sokoban", "推箱子"),
      pick(
        "A level or a collection: #\u00a0wall, @\u00a0player, $\u00a0box, .\u00a0goal.",
        "一个关卡或关卡集：#\u00a0墙，@\u00a0玩家，$\u00a0箱子，.\u00a0目标。",
      ),
      "#######\n#@ $ .#\n# $  .#\n#######\n",
    ],
    [
      "twsearch",
      pick("A puzzle's definition, and then its scramble.", "谜题的定义，后面接打乱。"),
      TWSEARCH,
    ],
    [
      pick("Lock file", "锁文件"),
      pick("Any puzzle, in the keys below.", "用下面的键描述任何谜题。"),
      FILE,
    ],
  ] as const,
  keysTitle: pick("The keys of a lock file", "锁文件的键"),
  keys: [
    [
      "start, goal",
      pick(
        "Rows are parted by /. # is a wall, ? any symbol, and all:X is X everywhere.",
        "行之间用 / 分隔。# 是墙，? 是任意符号，all:X 表示每格都是 X。",
      ),
    ],
    ["symbols", pick("In turning order.", "按转动顺序列出的符号。")],
    ["rules", "turn, swap, press, slide, flip, set, pass, pour, fill, empty, stack"],
    ["costs", "{ turn = 3, swap = 5 }"],
    [
      "links",
      pick("A:C- says that turning A turns C the other way.", "A:C- 表示转动 A 时 C 反向转动。"),
    ],
    [
      "forbidden, allowed",
      pick(
        "Patterns that no state may match, or that each must.",
        "禁止出现的状态，或只允许出现的状态。",
      ),
    ],
    ["edges, neighbours, join_ends", pick("Which cells touch.", "哪些格子相邻。")],
    [
      "wrap, one_way",
      pick(
        "End stops, and moves that cannot be made backward.",
        "是否循环，以及是否不能反向操作。",
      ),
    ],
    [
      "sizes, capacities",
      pick("How many symbols each cell has, or how much it holds.", "每格的符号数或容量。"),
    ],
    [
      "blank, lengthwise, bends",
      pick("The empty symbol, and how pieces slide.", "空格的符号，以及滑块如何滑动。"),
    ],
    [
      "expect",
      pick(
        "How freely a typed state is read, and how it is checked.",
        "如何识别并检查输入的状态。",
      ),
    ],
    [
      "onto, together",
      pick(
        "What a stack's top may go onto, and how much of it.",
        "栈顶可以放到什么上面，一次移动多少。",
      ),
    ],
    [
      "legend, fences",
      pick(
        "Floors under the pieces, and thin walls between cells.",
        "棋子下面的地板，以及格子之间的薄墙。",
      ),
    ],
    [
      "any, runs",
      pick(
        "Names in pictures, for one cell and for any number.",
        "图案里的名字，代表一格或任意多格。",
      ),
    ],
    [
      "never, settle",
      pick(
        "Pictures that must not show, and that apply by themselves.",
        "不许出现的图案，以及自动生效的图案。",
      ),
    ],
    ["minimize", "cost | cost,steps | steps,cost"],
    [
      "[[move]]",
      pick(
        "A move of your own: name, and then from, cycles, turn, or before and after.",
        "自定义操作：name，再加 from、cycles、turn，或 before 和 after。",
      ),
    ],
  ] as const,
};
