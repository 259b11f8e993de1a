// New puzzle, at every size that the steppers offer. The library is asked directly, as the page asks it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fewest } from "./command.js";
import { ask } from "./library.js";

const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);
const rows = (sides) => sides.map((columns) => [1, columns]);
const boards = (sides) => sides.flatMap((down) => sides.map((across) => [down, across]));

const builtIn = (name) => fewest(["locks", name]);
const CUBES = 'symbols = "0123"\nrules = ["turn"]\none_way = true\nlinks = "A:B+"';
const path = (count) => `edges = ${JSON.stringify(range(2, count).map((to) => [to - 1, to]))}`;
const jam = (count) => `forbidden = ["${"1".padEnd(count, "0")}"]`;
/** A red piece in one corner, and an upright one in the opposite corner if there is room. */
const pieces = (cell, count, across) =>
  cell < 2 ? "A" : across > 2 && [count - 1 - across, count - 1].includes(cell) ? "B" : ".";
/** On smaller boards, neither of those cars can move. */
const hasLane = ([down, across]) => across > 2 && down * across > 6;

/** A kind, its lock file, its sizes, the goal's symbol at each cell, and its keys. */
const KINDS = [
  ["plates", builtIn("plates"), rows(range(2, 11)), () => 4, () => 'links = "A:B-"'],
  ["dial", builtIn("dial"), rows(range(2, 10)), (cell) => 1 + (cell % 9)],
  ["wheels", builtIn("wheels"), rows(range(2, 10)), () => 0],
  ["jams", builtIn("wheels"), rows(range(2, 10)), () => 0, jam],
  ["cubes", CUBES, rows(range(2, 9)), () => 0],
  ["lights", builtIn("lights"), boards(range(2, 10)), () => 0],
  ["board", builtIn("board"), boards(range(2, 10)), (cell, count) => Number(2 * cell < count)],
  ["graph", builtIn("board"), rows(range(2, 10)), (cell) => `q${cell}`, path],
  ["tiles", builtIn("tiles"), boards(range(2, 5)), (cell, count) => (cell + 1) % count],
  ["jugs", builtIn("jugs"), rows(range(2, 5)), () => 0, () => "capacities = 8"],
  ["cars", builtIn("cars"), boards(range(2, 7)).filter(hasLane), pieces],
  ["blocks", builtIn("blocks"), boards(range(2, 7)), pieces],
];

for (const [name, file, sizes, symbol, keys] of KINDS) {
  test(`${name} has a puzzle at every size`, () => {
    for (const [down, across] of sizes) {
      const count = down * across;
      const row = (at) =>
        range(0, across - 1).map((cell) => symbol(at * across + cell, count, across));
      const goal = range(0, down - 1)
        .map((at) => row(at).join(" "))
        .join("/");
      const setup = { file, start: goal, goal, keys: keys?.(count), minimize: "cost" };
      const puzzle = ask({ puzzle: { setup, cost: 6, seed: 1 } }).value;
      // Each car can go the length of its lane, but only one of them into the corner.
      const cost = String(name === "cars" ? Math.min(6, down + across - 5) : 6);
      assert.ok(puzzle?.cost > 0 && (puzzle.cost === cost || count < 16), `${down}x${across}`);
      const solved = ask({ solve: { setup: { ...setup, start: puzzle.start }, seconds: 600 } });
      assert.equal(solved.value.cost, puzzle.cost);
    }
  });
}

test("blocks with too much room to list have a puzzle", () => {
  const [start, goal] = ["BAAC./BAAC./DEEF./DGHF./I..J.", "?????/?????/?????/?AA??/?AA??"];
  const setup = { file: builtIn("blocks"), start, goal, minimize: "cost" };
  const { value } = ask({ puzzle: { setup, cost: 6, seed: 1 } });
  assert.deepEqual([value.cost, value.kind], ["6", "exact"]);
  const solved = ask({ solve: { setup: { ...setup, start: value.start }, seconds: 600 } });
  assert.equal(solved.value.cost, "6");
});

test("a lock in which nothing can move has no puzzle", () => {
  const setup = { file: builtIn("cars"), start: "AA/..", goal: "AA/??" };
  assert.equal(ask({ puzzle: { setup, cost: 6, seed: 1 } }).value, null);
});

test("where no start has the cost, the nearest is given", () => {
  const setup = {
    file: `${fewest(["locks", "wheels"])}costs = { turn = 10 }`,
    start: "00",
    goal: "00",
  };
  for (const [cost, nearest] of [
    [23, "20"],
    [27, "30"],
    [1, "10"],
    [500, "100"],
  ]) {
    const { value } = ask({ puzzle: { setup, cost, seed: 1 } });
    assert.deepEqual([value.cost, value.kind], [nearest, "nearest"]);
  }
});
