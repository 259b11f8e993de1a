// Small locks that between them draw from the library each kind of sentence that it has in Chinese.

const TURN = 'symbols = "0123456789"; rules = "turn"';
const SWAP = 'rules = "swap"';
const STOPS = 'symbols = "012"; rules = "turn"; wrap = false';

/** A lock file, with "; " for a line break. */
const lock = (keys, start, goal, ...moves) =>
  [keys, `start = "${start}"`, `goal = ${JSON.stringify(goal)}`]
    .concat(moves.map((move, index) => `[[move]]; name = "m${index}"; ${move}`))
    .join("; ")
    .replaceAll("; ", "\n");

const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const manyLinks = each(13, (at) => "BCDEFGHIJKLMN"[at] + "+-"[at % 2]);
const manyMoves = each(
  202,
  (move) => `turn = [${each(203, (at) => Number(at === move || at === 202))}]`,
);
const longMove = `cycles = [[${each(14, (at) => at + 1)}]]; turn = [${each(14, () => 1)}]`;

export const LOCKS = [
  lock(`${TURN}; join_ends = true; costs = { turn = 2 }; minimize = "steps,cost"`, "000", "123"),
  lock(`${TURN}; sizes = [2, 3]; one_way = true; minimize = "cost,steps"`, "00", "12"),
  lock(`${TURN}; links = "A:${manyLinks}"`, "0".repeat(14), "all:0"),
  lock(`${SWAP}; join_ends = true`, "100/000/000", "110/000/000"),
  lock(`${SWAP}; edges = [[1, 2]]`, "10", "11"),
  lock(SWAP, "100", "11?"),
  lock(SWAP, "1#0", "0#1"),
  lock(SWAP, "10#10", "11#00"),
  lock(SWAP, "10", ["11", "00"]),
  lock("", "abc", "all:same", "cycles = [[1, 2, 3]]"),
  lock(`${TURN}; forbidden = ["2", "9"]; one_way = true`, "0", "5"),
  lock(`${TURN}; forbidden = ["2???", "9???"]`, "0000", "5???"),
  lock(SWAP, "acegikmoqsuwyz", "all:?"),
  lock('symbols = "01"; rules = "press"', "10000/00000/00000/00000/00000", "all:0"),
  lock('symbols = "01"', "00", "01", "turn = [1, 0]"),
  lock('symbols = "0123"', "0", "1", "turn = [2]"),
  lock('symbols = "01234"', "00", "01", "turn = [1, 1]; one_way = true"),
  lock('symbols = "01234"; wrap = false', "00", "01", "turn = [1, 1]"),
  lock('symbols = "012"', "0".repeat(203), `1${"0".repeat(202)}`, ...manyMoves),
  lock('symbols = "01"', "00", "11", "from = [2, 1]; turn = [1, 1]", "turn = [0, 0]"),
  lock('symbols = "01"', "0".repeat(14), "all:1", longMove),
  lock("", "abc", "bac", "cycles = [[1, 2, 3]]"),
  lock("", "aabb", "abab", "cycles = [[1, 2, 3, 4]]"),
  lock("", "aabbb", "ab?ab", "cycles = [[1, 2, 3, 4, 5]]"),
  lock(`${TURN}; forbidden = "0?"`, "00", "11"),
  lock(`${TURN}; forbidden = "1?"`, "00", "11"),
  lock(`${TURN}; forbidden = ["1", "9"]`, "0", "5"),
  lock(`${TURN}; forbidden = ["4", "6"]`, "0", "5"),
  lock(`${TURN}; forbidden = ["2?", "9?"]`, "00", "5?"),
  lock(`${TURN}; forbidden = ["3?", "6?"]`, "00", "55"),
  lock(`${TURN}; forbidden = ["2", "9"]`, "0", "5"),
  lock(`${STOPS}; forbidden = "1"`, "0", "2"),
  lock(`${STOPS}; forbidden = ["20", "21", "22"]`, "00", "2?"),
];

export const BAD_LOCKS = [
  lock(TURN, "0x", "00"),
  lock(TURN, "00", "0/0"),
  lock(TURN, "00/0", "00"),
  lock(TURN, "", "00"),
  lock(TURN, "0?", "00"),
  lock(TURN, "0#", "00"),
  lock(TURN, "00", "0#"),
  lock(`${TURN}; sizes = [2]`, "00", "00"),
  lock(`${TURN}; wrap = 0`, "0", "0"),
  lock(`${TURN}; costs = { turn = 0 }`, "0", "0"),
  lock('symbols = "00"', "0", "0"),
  lock('symbols = "01"', "0", "0"),
  lock('rules = "turn"', "0", "0"),
  'goal = "0"',
  'start = "0"',
  'gaol = "0"',
  'rules = "x"',
  "start = 1234",
  "start = abc",
  'start = "12',
  'start = "1"\nstart = "2"',
];

export const BAD_CODES = [
  "079 A:B+",
  "A:B+",
  "00 A:B+;B",
  "00 A:B+;B:+",
  "00 A:A+",
  "00 A:B+,B-",
  "00 A:B",
  "000 A:B+,C:A+",
  "00 A:C+",
];
