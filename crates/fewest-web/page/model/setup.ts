// A draft as the library takes it: a lock file, and the keys that its fields stand for.

import { phrases } from "player/words/phrases.ts";
import type { Setup } from "../solver/protocol.ts";
import { moveName } from "../words/move-names.ts";
import { words } from "../words/phrases.ts";
import { KINDS } from "./catalog.ts";
import { type Draft, type Fields, items } from "./draft.ts";
import { FIRST_ROBOT, ROBOT_COLOURS, SOLVED_CUBE } from "./game-kinds.ts";

/** An item that is no number stays text, for the library to refuse. */
const numeric = (item: string) => (/^-?\d+$/.test(item) ? Number(item) : item);

function moves(all: [name: string, turn: unknown[]][]): string {
  const table = ([name, turn]: [string, unknown[]]) =>
    `{ name = ${JSON.stringify(name)}, turn = ${JSON.stringify(turn)} }`;
  return `rules = []\nmove = [${all.map(table).join(", ")}]`;
}

/** A button of the compass is the numbers of its rings, from 1 for the outer. */
export function ringsInWords(pair: string): string {
  return words.ringPair([...pair].map((ring) => phrases.rings[Number(ring) - 1] ?? ring));
}

function keys({
  turns,
  speeds,
  pairs,
  forbid,
  edges,
  capacities,
  pour,
}: Fields): string | undefined {
  if (turns !== undefined) {
    return moves(items(turns).map((row, cube) => [words.hitCube(cube + 1), [...row].map(numeric)]));
  }
  if (speeds !== undefined) {
    const turn = (pair: string) =>
      items(speeds).map((speed, ring) => (pair.includes(String(ring + 1)) ? numeric(speed) : 0));
    return moves(items(pairs).map((pair) => [ringsInWords(pair), turn(pair)]));
  }
  if (edges !== undefined) {
    return `edges = ${JSON.stringify(items(edges).map((edge) => edge.split("-").map(numeric)))}`;
  }
  if (forbid !== undefined) return `forbidden = ${JSON.stringify(items(forbid))}`;
  return capacities === undefined
    ? undefined
    : `capacities = ${JSON.stringify(items(capacities).map(numeric))}${pour ? '\nrules = ["pour"]' : ""}`;
}

function gameKeys({ kind, fields: { fences, robot = FIRST_ROBOT, count, goal } }: Draft): string[] {
  const robots = Object.entries(ROBOT_COLOURS).map(
    ([name, colour]) => `${name} = "${colour} ball"`,
  );
  const lines = [
    fences !== undefined &&
      `fences = ${JSON.stringify(items(fences).map((fence) => fence.split("-")))}`,
    count === "pushes" && `free = "${moveName("walk")}"`,
    kind === "robots" && goal === undefined && `goal = { some = "${robot} on t" }`,
    kind === "robots" &&
      `draw = { symbols = { ${robots.join(", ")} }, floors = { t = "${ROBOT_COLOURS[robot]} ◎" } }`,
  ];
  return lines.filter((line) => line !== false);
}

export function setupOf(draft: Draft): Setup {
  const { file, start, goal, links, minimize, scramble } = draft.fields;
  return {
    file: file ?? KINDS.get(draft.kind)?.file ?? "",
    keys: [keys(draft.fields) ?? [], gameKeys(draft)].flat().join("\n"),
    start: start ?? (scramble === undefined ? undefined : SOLVED_CUBE),
    scramble: start === undefined && scramble?.trim() ? scramble : undefined,
    goal,
    links,
    minimize,
  };
}
