// New puzzle, at every size that the steppers offer. The library is asked directly, as the page asks it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fewest } from "./command.js";
import { ask } from "./library.js";

const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);
const rows = (sides) => sides.map((columns) => [1, columns]);
const boards = (sides) => sides.flatMap((down) => sides.map((across) => [down, across]));

/** A built-in lock, its sizes, and the goal's symbol at each cell. */
const KINDS = [
  ["plates", rows(range(2, 11)), () => 4, { links: "A:B-" }],
  ["dial", rows(range(2, 10)), (cell) => 1 + (cell % 9)],
  ["wheels", rows(range(2, 10)), () => 0],
  ["lights", boards(range(2, 10)), () => 0],
  ["board", boards(range(2, 10)), (cell, count) => Number(2 * cell < count)],
  ["tiles", boards(range(2, 5)), (cell, count) => (cell + 1) % count],
  ["jugs", rows(range(2, 5)), () => 0, { keys: "capacities = 8" }],
];

for (const [name, sizes, symbol, rest] of KINDS) {
  test(`${name} has a puzzle at every size`, () => {
    const file = fewest(["locks", name]);
    for (const [down, across] of sizes) {
      const row = (at) =>
        range(0, across - 1).map((cell) => symbol(at * across + cell, down * across));
      const goal = range(0, down - 1)
        .map((at) => row(at).join(" "))
        .join("/");
      const setup = { file, start: goal, goal, ...rest };
      const puzzle = ask({ puzzle: { setup, cost: 6, seed: 1 } }).value;
      assert.ok(
        puzzle?.cost > 0 && (puzzle.cost === "6" || down * across < 16),
        `${down}x${across}`,
      );
      const solved = ask({ solve: { setup: { ...setup, start: puzzle.start }, seconds: 600 } });
      assert.equal(solved.value.cost, puzzle.cost);
    }
  });
}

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
