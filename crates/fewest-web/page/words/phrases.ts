// What the solver page says, beyond the step player's phrases.

import { counted, numeral, pick } from "player/words/language.ts";
import type { Count } from "player/words/phrases.ts";

export const words = {
  tagline: pick("The fewest moves that open a lock, proved.", "用最少的操作开锁，并证明不能更少。"),
  otherLanguage: pick({ tag: "zh-Hans", name: "中文" }, { tag: "en", name: "English" }),
  share: pick("Copy link", "复制链接"),
  copied: pick("Link copied", "已复制"),
  copyByHand: pick("Copy the address from the address bar.", "请从地址栏复制链接。"),
  cannotLoad: pick(
    "The solver could not be loaded. Reload the page, in a browser that runs WebAssembly.",
    "求解器加载失败。请用支持 WebAssembly 的浏览器重新加载本页。",
  ),
  damagedLink: pick(
    "This link is damaged or was cut short, so here is an example instead. Ask for the link again.",
    "这个链接已损坏或不完整，下面显示的是示例。请重新获取完整的链接。",
  ),
  damagedLinkKept: pick(
    "This link is damaged or was cut short, so here is your last lock instead. Ask for the link again.",
    "这个链接已损坏或不完整，下面显示的是你上次的锁。请重新获取完整的链接。",
  ),
  damagedPaste: pick("This link is damaged or was cut short", "这个链接已损坏或不完整"),
  skip: pick("Skip to the answer", "跳到答案"),
  overLimit: (n: Count) =>
    pick(
      `The lock is over this page's limit of ${counted(n, "character")}`,
      `这把锁超过了本页 ${numeral(n)} 个字符的上限`,
    ),
  pasteLess: pick(
    "Paste one level of it, or a smaller lock.",
    "请只粘贴其中一关，或换一把小一些的锁。",
  ),
  crashed: (why: string) =>
    pick(`The solver stopped unexpectedly: ${why}`, `求解器意外停止：${why}`),

  locks: pick("Kind of lock", "锁的种类"),
  paste: pick("Paste", "粘贴"),
  pasteLabel: pick(
    "This lock as a file. Paste a code, a level, a link or a file over it.",
    "当前这把锁的文件。可以粘贴代码、关卡、链接或文件来替换它。",
  ),
  unknownPaste: pick("This is no lock file, link, code or level", "这不是锁文件、链接、代码或关卡"),
  openPasted: pick("Open this lock", "载入"),
  ownLock: pick("Your lock", "我的锁"),
  reset: pick("Reset", "恢复示例"),
  undo: pick("Undo", "撤销"),
  redo: pick("Redo", "重做"),
  clear: pick("Clear", "清空"),
  fewer: (what: string) => pick(`Fewer ${what.toLowerCase()}`, `减少${what}`),
  more: (what: string) => pick(`More ${what.toLowerCase()}`, `增加${what}`),
  asText: (what: string) => pick(`${what}, as text`, `${what}（文本）`),
  place: (line: number, column: number) =>
    pick(`Line ${line}, column ${column}`, `第 ${line} 行，第 ${column} 列`),
  anySymbol: pick("Type ? where any symbol will do.", "输入 ? 表示任意符号。"),
  changeGoal: pick("Change the goal", "修改目标"),
  howToSet: {
    holes: pick(
      "Tap the hole that each pin is in. Plate A is the nearest one, which the game draws at the bottom.",
      "点选每根锁销所在的孔。滑板 A 是最近的一块，游戏里画在最下面。",
    ),
    turn: pick("Tap the arrows, or type.", "点箭头或直接输入。"),
    cycle: pick("Tap a cell to change it.", "点一下格子即可改变它。"),
    rings: pick(
      "Tap a ring to turn it a sixth clockwise. The white mark is the goal.",
      "点一下圆环，它就顺时针转六分之一圈。白色标记是目标。",
    ),
    cubes: pick("Tap a cube until it faces as yours does.", "点方块，直到朝向和游戏里一致。"),
    exchange: pick(
      "Tap two cells, or drag one to the other, to exchange them.",
      "先后点两个格子，或把一个拖到另一个上，即可对调。",
    ),
  },
  tool: pick("What to draw", "要画什么"),
  tools: {
    cars: { piece: pick("Car", "车"), red: pick("Red car", "红车"), wall: pick("Wall", "墙") },
    blocks: {
      piece: pick("Block", "方块"),
      red: pick("Red block", "红块"),
      shape: pick("Any shape", "任意形状"),
      wall: pick("Wall", "墙"),
    },
    level: {
      wall: pick("Wall", "墙"),
      floor: pick("Floor", "地板"),
      box: pick("Box", "箱子"),
      goal: pick("Goal", "目标点"),
      player: pick("Player", "玩家"),
    },
  },
  howToRedden: pick(
    "Tap a piece to make it the red one, or draw a new one from one end to the other.",
    "点一下某一块，即可把它设为红色；也可以从一端拖到另一端，重新画一块。",
  ),
  howToDraw: pick(
    "Drag from one end to the other, or tap both ends. Tap a piece to remove it.",
    "从一端拖到另一端，或先后点两端。点一下已有的块即可移除。",
  ),
  howToShape: pick(
    "Trace a new block. To add to one, trace from it, or tap it and then a cell beside it.",
    "划过几个格子即可画出新的块。要加大一块，就从它开始划，或先点它再点旁边的格子。",
  ),
  howToBrush: pick(
    "Tap or drag to paint. Paint a thing again to remove it.",
    "点按或拖动即可涂画。在同样的东西上再画一次即可擦除。",
  ),
  howToColour: pick(
    "Pick a colour, and tap its places. The number under it is how many are left.",
    "先选一种颜色，再点它所在的位置。颜色下面的数字是还差几个。",
  ),
  howToFence: pick(
    "Tap between two cells to put up a fence, or to take it down.",
    "点两个格子之间，即可加上或去掉隔板。",
  ),
  howToStack: pick(
    "Tap any disk and then a peg, to put it there.",
    "先点任意一个圆盘，再点一根柱子，即可放过去。",
  ),
  leftToPlace: (n: Count) => pick(`${numeral(n)} left to place`, `还差 ${numeral(n)} 个`),
  tooMany: (n: Count) => pick(`${numeral(n)} too many`, `多了 ${numeral(n)} 个`),
  floor: (name: string) => pick(`floor ${name}`, `地面 ${name}`).trim(),
  target: pick("target", "目标"),
  fence: pick("fence", "隔板"),
  peg: pick("peg", "棋子"),
  scramble: pick("Scramble", "打乱"),
  howToDragDown: pick("To drag up or down, hold first.", "要上下拖动，请先按住片刻。"),
  howToMarkGoals: pick("Tap the cells that boxes must reach.", "点选箱子要到达的格子。"),
  howToAim: pick(
    "Tap where the red piece's top left corner must go.",
    "点选红块左上角要到的位置。",
  ),
  hitCube: (cube: number) => pick(`Hit cube ${cube}`, `击打方块 ${cube}`),
  hits: pick("What each hit turns", "击打会转动哪些方块"),
  howToHit: pick(
    "Each row is a cube that you hit. Tap the cubes that it turns, itself too.",
    "每一行是你击打的方块。点选会跟着转动的方块（包括它自己）。",
  ),
  hitButton: (hit: number, cube: number, way: string) =>
    pick(`Hit ${hit} turns cube ${cube}: ${way}`, `击打 ${hit} 时方块 ${cube}：${way}`),
  quarters: pick(
    ["not at all", "clockwise", "half round", "anticlockwise"],
    ["不动", "顺时针", "转半圈", "逆时针"],
  ),
  cubeGoal: pick("The cubes must face", "方块的目标朝向"),
  cubeGoals: {
    "all:north": pick("All face north", "全部朝北"),
    "all:same": pick("All face alike", "朝向一致即可"),
  },
  rings: pick("Rings", "圆环"),
  howToSpeed: pick(
    "How many sixths of a turn each goes at a press, and which way.",
    "每按一次，各环转几个六分之一圈，以及朝哪个方向。",
  ),
  speedOf: (ring: string) => pick(`Sixths for the ${ring}`, `${ring}的格数`),
  wayOf: (ring: string) => pick(`Direction of the ${ring}`, `${ring}的方向`),
  ringWays: { "1": pick("Clockwise", "顺时针"), "-1": pick("Anticlockwise", "逆时针") },
  pairs: pick("Buttons", "按钮"),
  howToPair: pick(
    "Pick the rings that your compass lets you turn at once.",
    "选出你的罗盘能同时转动的圆环。",
  ),
  ringPair: (rings: string[]) =>
    pick(rings.join(" and "), rings.map((ring) => `${ring}环`).join("和")),
  jams: pick("Jams", "死锁"),
  howToJam: pick(
    "The codes that jam the lock, parted by commas or spaces. ? is any digit.",
    "会卡死的密码，用逗号或空格分隔。? 表示任意数字。",
  ),
  edges: pick("Edges", "边"),
  joined: pick("Which places are joined", "哪些位置相连"),
  howToJoin: pick(
    "Tap to join or part the places of that row and column.",
    "点格子，连接或断开所在行与列的两个位置。",
  ),
  edgeButton: (a: number, b: number, isJoined: boolean) =>
    pick(
      `${a} and ${b}: ${isJoined ? "joined" : "apart"}`,
      `${a} 和 ${b}：${isJoined ? "相连" : "不相连"}`,
    ),
  capacities: pick("Capacities", "容量"),
  capacityOf: (jug: string) => pick(`Units in ${jug}`, `${jug} 的容量`),
  howToAskJugs: pick(
    "In the goal, a jug that shows ? may hold any amount.",
    "目标中显示 ? 的水壶可以装任意水量。",
  ),
  water: pick("Where water may come from and go", "水的来源和去处"),
  waters: { tap: pick("Tap and drain", "可装满、可倒掉"), only: pick("Pouring only", "只能互倒") },
  links: pick("Links", "联动"),
  howToLink: pick(
    "Each row is a plate that you slide. Tap to set what it does to the others.",
    "每一行是你滑动的那块滑板。点格子，设定它如何带动其他滑板。",
  ),
  ways: {
    none: pick("no link", "不联动"),
    same: pick("same way", "同向"),
    other: pick("other way", "反向"),
  },
  linkButton: (driver: string, driven: string, way: string) =>
    pick(`${driver} moves ${driven}: ${way}`, `${driver} 带动 ${driven}：${way}`),
  linked: (driven: string, way: string) => pick(`${driven} the ${way}`, `${driven} ${way}滑动`),
  sliding: (driver: string, linked: string) =>
    pick(`Sliding ${driver} also slides ${linked}.`, `滑动 ${driver} 会带动 ${linked}。`),
  noLinks: pick("No links: each plate slides alone.", "没有联动：每块滑板单独滑动。"),

  mode: pick("Mode", "模式"),
  modes: { answer: pick("Solution", "解法"), game: pick("Play it yourself", "自己试试") },
  seeSteps: pick("Show", "查看"),
  minimize: pick("What should be fewest?", "优先让什么最少？"),
  objectives: {
    cost: pick("Moves", "操作次数"),
    "cost,steps": pick("Moves, then steps", "先次数后步数"),
    "steps,cost": pick("Steps, then moves", "先步数后次数"),
  },
  aboutSteps: pick("A step is one move, repeated.", "连续重复同一操作算作一步。"),
  aboutBends: pick(
    "A step is one block's slide, even round a corner.",
    "同一块连续滑动算作一步，拐弯也算。",
  ),
  betterPlan: (size: string) =>
    pick(`Switch to the better plan: ${size}`, `改用更好的方案：${size}`),
  searching: pick("Searching…", "搜索中…"),
  cancel: pick("Cancel", "取消"),
  cancelled: pick("Cancelled", "已取消"),
  failed: pick("No answer", "未得到结果"),
  mendFirst: pick(
    "The lock is not complete. Mend what is marked, or press Undo.",
    "这把锁还不完整。请修改标出的地方，或点“撤销”。",
  ),
  searchAgain: pick("Search again", "重新搜索"),
  searchFor: (seconds: number) =>
    pick(`Search for up to ${counted(seconds, "second")}`, `最多搜索 ${numeral(seconds)} 秒`),
  soFar: (bound: Count) =>
    pick(
      `So far: no plan costs less than ${numeral(bound)}.`,
      `目前已证明：代价不低于 ${numeral(bound)}。`,
    ),

  made: pick("Moves made", "已操作"),
  left: pick("Fewest moves left", "最少还需"),
  costLeft: pick("Least cost left", "最低剩余代价"),
  atLeast: (bound: Count) => `≥ ${numeral(bound)}`,
  takeBack: pick("Take back", "退一步"),
  restart: pick("Restart", "重来"),
  hint: pick("Hint", "提示"),
  allMoves: pick("Every move", "全部操作"),
  howToPlay: {
    turn: pick("Tap an arrow to move.", "点箭头即可操作。"),
    swap: pick("Tap two neighbours to swap them.", "先后点两个相邻的格子即可交换。"),
    press: pick("Tap a cell to press it.", "点一下格子即可按下。"),
    cycle: pick("Tap a cell to turn it.", "点一下格子即可转动。"),
    tile: pick("Tap a tile beside the gap.", "点空位旁边的数字即可滑动。"),
    steer: pick("Swipe, or use the arrow keys.", "滑动屏幕，或按方向键。"),
    pieces: pick(
      "Swipe a piece. Or tap it, and then an arrow or where it goes.",
      "滑动一个棋子；或先点它，再点方向或要去的位置。",
    ),
    change: pick("Tap a cell to change it.", "点一下要改变的格子。"),
    stacks: pick("Tap where to take from, and then where to put.", "先点从哪里拿，再点放到哪里。"),
    slide: pick("Drag a piece, or tap it and then an empty cell.", "拖动滑块，或先点它再点空格。"),
    pour: pick("Tap a jug and then another to pour.", "先后点两个水壶即可倒水。"),
    hit: pick("Tap a cube to hit it.", "点一下方块即可击打。"),
    own: pick("Pick a move below.", "请在下方选择操作。"),
  },
  go: (way: string) => pick(`Go ${way}`, `向${way}移动`),
  pickFirst: pick("Tap the piece to move first.", "请先点要移动的棋子。"),
  noSuchMove: pick("That move cannot be made.", "不能这样操作。"),
  makeHint: pick("Make this move", "执行这一步"),
  pastEnd: (cell: string) => pick(`That would push ${cell} past its end`, `这会把${cell} 推过尽头`),
  noHint: pick("The search gave up, so there is no hint.", "搜索未能算完，无法给出提示。"),
  tooLargeToPlay: pick("This lock is too large to play by hand.", "这把锁太大，无法手动操作。"),

  difficulty: pick("Difficulty, in moves", "难度（操作次数）"),
  costDifficulty: pick("Difficulty, as a cost", "难度（代价）"),
  newPuzzle: pick("New puzzle", "出新题"),
  puzzles: {
    exact: (cost: Count) =>
      pick(`A new puzzle of difficulty ${numeral(cost)}.`, `新题的难度为 ${numeral(cost)}。`),
    nearest: (cost: Count) =>
      pick(
        `No start of this lock has that difficulty. This one has ${numeral(cost)}, the nearest there is.`,
        `这把锁没有该难度的题。本题难度为 ${numeral(cost)}，是最接近的。`,
      ),
    easier: (cost: Count) =>
      pick(
        `None that hard was found in the time and memory at hand. This one has ${numeral(cost)}.`,
        `在时间和内存限度内没有找到这么难的题。本题难度为 ${numeral(cost)}。`,
      ),
  },
  noPuzzle: pick("No puzzle was found for this lock.", "未能为这把锁找到新题。"),
};
