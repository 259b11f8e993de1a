// What the page asks of the library, and what comes back. `src/request.rs` is the other side.

import type { Frame, LockView, Outcome, Plan } from "player/scene.ts";

/** A lock file, and what the user has changed since. */
export interface Setup {
  file: string;
  /** TOML that overrides the file's. */
  keys?: string;
  start?: string;
  goal?: string;
  links?: string;
  minimize?: string;
  scramble?: string;
  /** Where a game has got to, with the symbols of the lock as it began. */
  state?: number[];
}

/** Bad input. Rare errors have no Chinese. */
export interface Fault {
  message: string;
  messageZh: string | null;
  hint?: string | null;
  hintZh?: string | null;
  /** The part of the setup that is at fault. */
  source?: string | null;
  line?: number | null;
  column?: number | null;
  excerpt?: [before: string, after: string] | null;
}

/** A fault of the page's own, whose phrases are in the reader's language already. */
export function ownFault(message: string, hint?: string): Fault {
  return { message, messageZh: message, hint, hintZh: hint };
}

export interface Puzzle {
  start: string;
  /** Of its cheapest plan, proved. */
  cost: string;
  kind: "exact" | "nearest" | "easier";
}

/** How a search is doing. It has a plan only if that is a better one. */
export interface News {
  bound: string;
  plan: Plan | null;
}

export interface Recognized {
  format: "file" | "gothic" | "rush_hour" | "sokoban" | "twsearch" | null;
  /** Of the levels of a Sokoban collection. */
  titles: string[];
  /** If it is a contest's input for the setup's lock. */
  cases: [start: string, goal: string][];
}

export interface Calls {
  recognize: [{ setup: Setup; text: string }, Recognized];
  /** These two give the text of a lock file. */
  import: [{ text: string; level?: number }, string];
  file: [{ setup: Setup }, string];
  view: [{ setup: Setup }, LockView];
  /** The same, with its states read to the letter, and perhaps unfinished. */
  sketch: [{ setup: Setup }, LockView];
  moves: [{ setup: Setup }, Frame[]];
  solve: [{ setup: Setup; seconds: number }, Outcome];
  puzzle: [{ setup: Setup; cost: number; seed: number }, Puzzle | null];
}

export type Reply<Value> = { value: Value } | { fault: Fault };

export type Ask = <Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0],
) => Promise<Reply<Calls[Name][1]>>;

export type ToWorker = WebAssembly.Module | string;
export type FromWorker = { reply: string } | { news: string } | { crash: string };
