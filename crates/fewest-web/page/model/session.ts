// The one lock on the page: the draft, what the library makes of it, and its history.

import type { LockView, Picture } from "player/scene.ts";
import { Solver } from "../solver/client.ts";
import { type Calls, type Fault, ownFault, type Reply } from "../solver/protocol.ts";
import { words } from "../words/phrases.ts";
import { KINDS } from "./catalog.ts";
import { type Cells, cellsOf, shapeOf, stateAt, textOf } from "./cells.ts";
import { type Draft, type Fields, OWN_KIND, type Shape } from "./draft.ts";
import { History } from "./history.ts";
import { type Origin, resized } from "./resize.ts";
import { setupOf } from "./setup.ts";

/** A draft that the library has accepted. */
export interface Accepted {
  draft: Draft;
  lock: LockView;
}

/** A draft has a lock or a fault. Only a lock has an answer. */
export interface Current {
  draft: Draft;
  lock?: LockView;
  fault?: Fault;
  /** This one, or while it is refused the last of its kind that was not: the editors show it. */
  shown?: Accepted;
  /** Whether it took the place of another lock, and is not a change to that. */
  isNew: boolean;
}

/** Characters in a lock, which has to fit in a link. */
const LONGEST_LOCK = 100_000;

export class Session {
  readonly history = new History();
  readonly #reader: Solver;
  readonly #watchers: ((current: Current) => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #current: Current | undefined;
  #origin: Origin | undefined;

  constructor(library: WebAssembly.Module) {
    this.#reader = new Solver(library);
  }

  watch(watcher: (current: Current) => void): void {
    this.#watchers.push(watcher);
  }

  /** Takes up a draft, whatever the library says of it. */
  open(draft: Draft): Promise<void> {
    return this.#inTurn(() => this.#adopt(draft, { isNew: true }));
  }

  /** Why the library would refuse a draft. */
  async check(draft: Draft): Promise<Fault | undefined> {
    const reply = await this.#inTurn(() => this.#view(draft));
    return "fault" in reply ? reply.fault : undefined;
  }

  undo(by: -1 | 1): Promise<void> {
    return this.#inTurn(async () => {
      const draft = this.history.step(by);
      if (draft) await this.#adopt(draft, {});
    });
  }

  /** `change` sees the pictured lock as the edits before it left it, however fast the taps come. */
  edit(change: (picture: Picture, fields: Fields) => Fields, isNew = false): Promise<void> {
    return this.#inTurn(async () => {
      const { draft, shown } = this.#current ?? {};
      const picture = shown?.lock.picture;
      if (!draft || !picture) return;
      const fields = { ...draft.fields, ...change(picture, draft.fields) };
      await this.#adopt({ ...draft, fields }, { isNew });
    });
  }

  /** For a kind whose goal follows from its start, that goal too. */
  editStart(change: (start: Cells) => Cells): Promise<void> {
    return this.edit((picture) => {
      const [start, state] = [change(cellsOf(picture, picture.start)), stateAt(picture, "goal")];
      const kind = KINDS.get(this.#current?.draft.kind ?? "");
      const goal = kind?.goalFor?.(start, state && cellsOf(picture, state));
      return { start: textOf(start), ...(goal && { goal: textOf(goal) }) };
    });
  }

  /** Sets fields as they were typed. A start of another size carries the rest along. */
  type(typed: Fields): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#current) return;
      const { draft, shown } = this.#current;
      const fields = { ...draft.fields, ...typed };
      const origin =
        typed.start === undefined ? undefined : await this.#withStart(draft, typed.start);
      if (origin && origin.start !== this.#origin?.start) {
        const shape = { rows: origin.start.length, columns: origin.start[0]?.length ?? 0 };
        const { start: _, ...rest } = resized(origin, shape, true);
        // What waits for this start to catch up with it is left as it was typed.
        for (const [key, value] of Object.entries(rest) as [keyof Fields, string][]) {
          if (draft.fields[key] === shown?.draft.fields[key]) fields[key] = value;
        }
      }
      await this.#adopt({ ...draft, fields }, { run: String(Object.keys(typed)), origin });
    });
  }

  resize(by: Shape): Promise<void> {
    return this.#inTurn(async () => {
      const [origin, picture] = [this.#origin, this.#current?.shown?.lock.picture];
      if (!origin || !picture) return;
      const { rows, columns } = shapeOf(picture);
      const fields = resized(origin, { rows: rows + by.rows, columns: columns + by.columns });
      await this.#adopt({ ...origin.draft, fields }, { origin });
    });
  }

  /** For what the library answers at once. */
  read<Name extends Exclude<keyof Calls, "solve" | "puzzle">>(name: Name, request: Calls[Name][0]) {
    return this.#inTurn(() => this.#ask(name, request));
  }

  /** The origin, with this start if that can be read by itself. */
  async #withStart({ kind }: Draft, start: string): Promise<Origin | undefined> {
    const origin = this.#origin;
    if (!origin || kind === OWN_KIND || !KINDS.get(kind)?.size) return undefined;
    const reply = await this.#view({ ...origin.draft, fields: { start, goal: "all:?" } });
    const picture = "value" in reply && reply.value.picture;
    return picture ? { ...origin, start: cellsOf(picture, picture.start) } : origin;
  }

  async #ask<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name][0],
  ): Promise<Reply<Calls[Name][1]>> {
    const reply = await this.#reader.ask(name, request);
    if (!reply) throw new Error("requests that take turns cannot cancel each other");
    return reply;
  }

  async #view(draft: Draft): Promise<Reply<LockView>> {
    if (Object.values(draft.fields).join("").length <= LONGEST_LOCK) {
      return this.#ask("view", { setup: setupOf(draft) });
    }
    return { fault: ownFault(words.overLimit(LONGEST_LOCK), words.useCommand) };
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(reportError);
    return done;
  }

  async #adopt(
    draft: Draft,
    how: { isNew?: boolean; run?: string; origin?: Origin },
  ): Promise<void> {
    const [reply, isNew, last] = [await this.#view(draft), !!how.isNew, this.#current?.shown];
    if ("value" in reply) {
      const { picture } = reply.value;
      const own = picture && { draft, picture, start: cellsOf(picture, picture.start) };
      const isTypedGoal =
        how.origin && how.run && this.#current?.draft.fields.goal !== last?.draft.fields.goal;
      this.#origin = (!isTypedGoal && how.origin) || own || undefined;
      this.#current = { draft, lock: reply.value, shown: { draft, lock: reply.value }, isNew };
    } else {
      const shown = !isNew && last?.draft.kind === draft.kind ? last : undefined;
      if (!shown) this.#origin = undefined;
      this.#current = { draft, fault: reply.fault, shown, isNew };
    }
    this.history.add(draft, how.run);
    for (const watcher of this.#watchers) watcher(this.#current);
  }
}
