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
  overLimit: (n: Count) =>
    pick(
      `The lock is over this page's limit of ${counted(n, "character")}`,
      `这把锁超过了本页 ${numeral(n)} 个字符的上限`,
    ),
  useCommand: pick("The fewest command takes far larger locks", "fewest 命令可以处理大得多的锁"),
  crashed: (why: string) =>
    pick(`The solver stopped unexpectedly: ${why}`, `求解器意外停止：${why}`),

  locks: pick("Kind of lock", "锁的种类"),
  paste: pick("Paste", "粘贴"),
  pasteLabel: pick("A Gothic code or a lock file", "哥特锁代码或锁文件"),
  openPasted: pick("Open this lock", "载入"),
  ownLock: pick("Your lock", "自定义锁"),
  reset: pick("Reset", "恢复示例"),
  fewer: (what: string) => pick(`Fewer ${what.toLowerCase()}`, `减少${what}`),
  more: (what: string) => pick(`More ${what.toLowerCase()}`, `增加${what}`),
  asText: (what: string) => pick(`${what}, as text`, `${what}（文本）`),
  place: (line: number, column: number) =>
    pick(`Line ${line}, column ${column}`, `第 ${line} 行，第 ${column} 列`),
  anySymbol: pick("Type ? where any symbol will do.", "输入 ? 表示任意符号。"),
  changeGoal: pick("Change the goal", "修改目标"),
  howToSet: {
    holes: pick("Tap the hole that each pin is in.", "点选每根锁销所在的孔。"),
    turn: pick("Tap the arrows, or type.", "点箭头或直接输入。"),
    cycle: pick("Tap a cell to change it.", "点一下格子即可改变它。"),
    exchange: pick("Tap two cells to exchange them.", "先后点两个格子即可对调。"),
  },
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
  searching: pick("Searching…", "搜索中…"),
  cancel: pick("Cancel", "取消"),
  cancelled: pick("Cancelled", "已取消"),
  failed: pick("No answer", "未得到结果"),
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
  undo: pick("Undo", "撤销"),
  restart: pick("Restart", "重来"),
  hint: pick("Hint", "提示"),
  allMoves: pick("Every move", "全部操作"),
  howToPlay: {
    turn: pick("Tap an arrow to move.", "点箭头即可操作。"),
    swap: pick("Tap two neighbours to swap them.", "先后点两个相邻的格子即可交换。"),
    press: pick("Tap a cell to press it.", "点一下格子即可按下。"),
    cycle: pick("Tap a cell to turn it.", "点一下格子即可转动。"),
    own: pick("Pick a move below.", "请在下方选择操作。"),
  },
  forwardOnly: pick("This lock's moves cannot be made backward.", "这把锁不能反向操作。"),
  stuck: pick("The lock cannot be opened from here.", "从这里已无法打开。"),
  noHint: pick("The search gave up, so there is no hint.", "搜索未能算完，无法给出提示。"),
  perfect: pick("Open, in the fewest moves!", "打开了，而且操作次数最少！"),
  openedOver: (best: Count) =>
    pick(`Open! It can be done in ${numeral(best)}.`, `打开了！最少只需 ${numeral(best)} 次。`),
  tooLargeToPlay: pick("This lock is too large to play by hand.", "这把锁太大，无法手动操作。"),

  difficulty: pick("Difficulty, in moves", "难度（操作次数）"),
  costDifficulty: pick("Difficulty, as a cost", "难度（代价）"),
  newPuzzle: pick("New puzzle", "出新题"),
  puzzles: {
    exact: (cost: Count) =>
      pick(`A new puzzle of difficulty ${numeral(cost)}.`, `新题的难度为 ${numeral(cost)}。`),
    hardest: (cost: Count) =>
      pick(
        `No start of this lock has that difficulty. This one has ${numeral(cost)}, the most there is.`,
        `这把锁没有该难度的题。本题难度为 ${numeral(cost)}，已是最高。`,
      ),
    easier: (cost: Count) =>
      pick(
        `None that hard was found in the time and memory at hand. This one has ${numeral(cost)}.`,
        `在时间和内存限度内没有找到这么难的题。本题难度为 ${numeral(cost)}。`,
      ),
  },
  noPuzzle: pick("No puzzle was found for this lock.", "未能为这把锁找到新题。"),
};
