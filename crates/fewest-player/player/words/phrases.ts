// What the step player and the saved pages say.

import { counted, numeral, pick } from "./language.ts";

export type Count = string | number;

export const phrases = {
  comma: pick(", ", "，"),
  fullStop: pick(".", "。"),
  start: pick("Start", "起始"),
  goal: pick("Goal", "目标"),
  now: pick("The lock", "当前状态"),
  rules: pick("Rules", "规则"),
  steps: pick("Steps", "步骤"),
  first: pick("To the start", "回到开头"),
  back: pick("Back", "上一步"),
  next: pick("Next", "下一步"),
  last: pick("To the end", "跳到结尾"),
  play: pick("Play", "播放"),
  pause: pick("Pause", "暂停"),
  scrub: pick("Steps made", "已完成的步数"),
  done: pick("Done", "完成"),
  opened: {
    now: pick("The lock is open", "锁已打开"),
    already: pick("Already open", "无需操作"),
    perfect: pick("Open, in the fewest moves!", "打开了，而且操作次数最少！"),
    over: (best: Count) =>
      pick(`Open! It can be done in ${numeral(best)}.`, `打开了！最少只需 ${numeral(best)} 次。`),
    never: pick("The lock cannot be opened from here.", "从这里已无法打开。"),
  },
  solved: {
    now: pick("Solved", "已解开"),
    already: pick("Already solved", "无需操作"),
    perfect: pick("Solved, in the fewest moves!", "解开了，而且操作次数最少！"),
    over: (best: Count) =>
      pick(`Solved! It can be done in ${numeral(best)}.`, `解开了！最少只需 ${numeral(best)} 次。`),
    never: pick("It cannot be solved from here.", "从这里已无法解开。"),
  },
  copySteps: pick("Copy steps", "复制步骤"),
  copiedSteps: pick("Copied", "已复制"),
  cannotCopy: pick("Cannot copy", "无法复制"),
  saveSteps: pick("Save as text", "存为文本"),
  headings: pick(
    { right: "right", down: "down", left: "left", up: "up" },
    { right: "右", down: "下", left: "左", up: "上" },
  ),
  colon: pick(": ", "："),
  stopsHere: pick("The drawn steps end here", "图示到此为止"),
  impossible: pick("Impossible", "无解"),
  gaveUp: pick("Gave up", "未能算完"),
  anySame: pick("Any one symbol in every cell", "所有格子显示同一个符号"),
  wall: pick("wall", "墙"),
  anything: pick("anything", "任意"),
  shapes: {
    empty: pick("empty", "空"),
    crate: pick("box", "箱子"),
    player: pick("player", "玩家"),
  },
  fenceBetween: (a: string, b: string) =>
    pick(`Fence between ${a} and ${b}`, `${a} 和 ${b} 之间的隔板`),
  rings: pick(["outer", "middle", "inner"], ["外", "中", "内"]),
  closeUp: pick("Around the move", "操作附近"),
  earlier: pick("Earlier steps", "前面的步骤"),
  later: pick("Later steps", "后面的步骤"),
  proof: pick("The proof", "证明"),
  light: pick(["off", "on"], ["灭", "亮"]),
  directions: pick(["north", "east", "south", "west"], ["北", "东", "南", "西"]),
  madeBy: pick("Made by fewest", "由 fewest 生成"),
  recheck: pick(
    "If this ought to have a solution, recheck the start, the goal and each rule.",
    "如果这道题本该有解，请重新核对起始状态、目标和每一条规则。",
  ),
  recheckLinks: pick(
    "If this lock ought to open, recheck each pin and each link. A link works one way only: A may move B while B leaves A alone.",
    "如果这把锁本该能打开，请重新核对每个位置和每条联动。联动是单向的：A 带动 B，不代表 B 也带动 A。",
  ),
  tooLarge: pick(
    "This lock is too large to draw: the limit is 262,144 cells. The command's text or JSON output has the whole plan.",
    "这把锁太大，无法绘制（上限为 262,144 格）。完整方案见命令的文本或 JSON 输出。",
  ),
  chart: {
    from: pick("States by cost from the start", "从起始状态出发，各代价上的状态数"),
    to: pick("States by cost to the goal", "到达目标，各代价上的状态数"),
    reachable: pick("States reached", "可达状态"),
    solvable: pick("States that open", "有解状态"),
    all: pick("States in all", "状态总数"),
    depth: pick("Largest cost", "最大代价"),
    mean: pick("Mean cost", "平均代价"),
    cost: pick("Cost", "代价"),
    states: pick("States", "状态数"),
    logarithmic: pick("Logarithmic scale", "对数刻度"),
    table: pick("The numbers", "数据表"),
    farthest: pick("Some of the farthest states", "最远的一些状态"),
    grouped: (n: Count) =>
      pick(`Each bar adds up ${numeral(n)} costs.`, `每根柱子合计 ${numeral(n)} 个代价值。`),
  },
  pack: {
    level: pick("Level", "关卡"),
    levels: (n: Count) => pick(counted(n, "level"), `${numeral(n)} 关`),
    pars: pick("Par by level", "各关的最少步数"),
    par: (n: Count) => pick(`par ${numeral(n)}`, `最少 ${numeral(n)}`),
    atMost: (n: Count) => pick(`${numeral(n)}, not proved`, `${numeral(n)}，未证明`),
    noPar: pick("no par", "无结果"),
    unread: pick("cannot be read", "无法读取"),
    proved: (n: Count, all: Count, highest: string) =>
      pick(
        `${numeral(n)} of ${numeral(all)} are proved. The tallest bar is ${highest}.`,
        `${numeral(all)} 关中有 ${numeral(n)} 关已证明。最高的柱子是 ${highest}。`,
      ),
  },
  proved: {
    cost: pick("Proved: no plan has fewer moves", "已证明：操作次数最少"),
    priced: pick("Proved: no plan costs less", "已证明：总代价最低"),
    rounds: pick("Proved: no plan has fewer rounds", "已证明：轮数最少"),
    steps: pick("Proved: no plan has fewer steps", "已证明：步数最少"),
  },
  moves: (n: Count) => pick(counted(n, "move"), `${numeral(n)} 次操作`),
  paidMoves: (n: Count, name: string) => {
    const plural = String(n) === "1" ? name : name + (/(s|x|sh|ch)$/.test(name) ? "es" : "s");
    const english = /^[a-z]+$/.test(name) ? `${numeral(n)} ${plural}` : `${numeral(n)} × ${name}`;
    return pick(english, `${name} ${numeral(n)} 次`);
  },
  freeMoves: (n: Count) => pick(`and ${counted(n, "free move")}`, `另有 ${numeral(n)} 次操作不计`),
  rounds: (n: Count) => pick(counted(n, "round"), `${numeral(n)} 轮`),
  ofMoves: (n: Count) => pick(`of ${counted(n, "move")} in all`, `共 ${numeral(n)} 次操作`),
  leastRounds: (n: Count) =>
    pick(
      `Not proved. No plan has fewer than ${counted(n, "round")}.`,
      `尚未证明。任何方案都不少于 ${numeral(n)} 轮。`,
    ),
  inSteps: (n: Count) => pick(`in ${counted(n, "step")}`, `分 ${numeral(n)} 步`),
  atCost: (n: Count) => pick(`at a cost of ${numeral(n)}`, `总代价 ${numeral(n)}`),
  mayExist: (n: Count) =>
    pick(
      `A plan may still exist. None costs less than ${numeral(n)}.`,
      `仍可能有解。已证明任何方案的代价都不低于 ${numeral(n)}。`,
    ),
  bestFound: (moves: string) => pick(`Best found: ${moves}`, `目前最佳：${moves}`),
  mayBeBetter: (n: Count) =>
    pick(
      `A better plan may exist. None costs less than ${numeral(n)}.`,
      `可能还有更好的方案，但任何方案的代价都不低于 ${numeral(n)}。`,
    ),
  stepOf: (at: Count, all: Count) =>
    pick(`Step ${numeral(at)} of ${numeral(all)}`, `第 ${numeral(at)} 步，共 ${numeral(all)} 步`),
  cutShort: (shown: Count, all: Count) =>
    pick(
      `This page holds the first ${numeral(shown)} of ${counted(all, "step")}.`,
      `方案共 ${numeral(all)} 步，本页只包含前 ${numeral(shown)} 步。`,
    ),
  restInOutput: pick(
    "The command's text or JSON output has them all.",
    "完整方案见命令的文本或 JSON 输出。",
  ),
  anyOfGoals: (n: Count) =>
    pick(`Any of ${counted(n, "goal")}`, `${numeral(n)} 个目标中的任意一个`),
};
