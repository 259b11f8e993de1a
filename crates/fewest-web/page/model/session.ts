// The one lock on the page: the draft, what the library makes of it, and its history.

import type { LockView, Picture } from "player/scene.ts";
import { Solver } from "../solver/client.ts";
import { type Ask, type Calls, type Fault, ownFault } from "../solver/protocol.ts";
import { words } from "../words/phrases.ts";
import { toFragment } from "./address.ts";
import { KINDS } from "./catalog.ts";
import { type Cells, cellsOf, mapped, shapeOf, stateAt, textOf } from "./cells.ts";
import { type Draft, type Fields, type Shape, type Viewed, withFields } from "./draft.ts";
import { faultInDrawing, faultInFields, lackOfRed, type Refusal, readAlone } from "./faults.ts";
import { type Arrival, History } from "./history.ts";
import { dropsRules, type Origin, resized } from "./resize.ts";
import { withRowMarked } from "./rows.ts";
import { setupOf } from "./setup.ts";
import { standInFor, type View } from "./stand-in.ts";
import { aroundStart, endsIn, restarted } from "./typed.ts";

/** A draft has a lock or a fault. Only a lock has an answer. */
export interface Current {
  draft: Draft;
  /** The draft as one lock file. */
  file: string;
  lock?: LockView;
  fault?: Refusal;
  /** This one, or while it is refused its stand-in: the editors show it. */
  shown?: Viewed;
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

  get draft(): Draft | undefined {
    return this.#current?.draft;
  }

  watch(watcher: (current: Current) => void): void {
    this.#watchers.push(watcher);
  }

  /** Takes up a draft, whatever the library says of it. */
  open(draft: Draft, { isPassing = false } = {}): Promise<void> {
    return this.#inTurn(() => this.#adopt(draft, { isNew: true, isPassing }));
  }

  /** Why the library would refuse a draft. */
  async check(draft: Draft): Promise<Fault | undefined> {
    const reply = await this.#inTurn(() => this.#view(draft));
    return "fault" in reply ? reply.fault : undefined;
  }

  /** Whether the library takes a draft, and it lacks nothing as a level. */
  async isSound(draft: Draft): Promise<boolean> {
    const reply = await this.#inTurn(() => this.#view(draft));
    return "value" in reply && !faultInDrawing({ draft, lock: reply.value });
  }

  undo(by: -1 | 1): Promise<void> {
    return this.#inTurn(async () => {
      const draft = this.history.step(by);
      if (draft) await this.#adopt(draft, {});
    });
  }

  /**
   * `change` sees the pictured lock as the edits before it left it, however fast the taps come.
   * Where a field is refused, the `pictured` one differs from it.
   */
  edit(
    change: (picture: Picture, fields: Fields, pictured: Fields) => Fields,
    isNew = false,
  ): Promise<void> {
    return this.#inTurn(async () => {
      const { draft, shown } = this.#current ?? {};
      const picture = shown?.lock.picture;
      if (!draft || !picture) return;
      const changed = change(picture, draft.fields, shown.draft.fields);
      await this.#adopt(withFields(draft, withRowMarked(draft.kind, changed)), { isNew });
    });
  }

  /** For a kind whose goal follows from its start, that goal too. */
  editStart(change: (start: Cells) => Cells): Promise<void> {
    return this.edit((picture) => {
      const [start, state] = [change(cellsOf(picture, picture.start)), stateAt(picture, "goal")];
      const kind = KINDS.get(this.#current?.draft.kind ?? "");
      const old = state && cellsOf(picture, state);
      // The start alone says where the walls are.
      const goal =
        kind?.goalFor?.(start, old) ?? (old && mapped(old, (name) => (name === "#" ? "?" : name)));
      return { start: textOf(start), ...(goal && { goal: textOf(goal) }) };
    });
  }

  /**
   * Sets fields as they were typed. A start of another size carries the rest along, unless rules
   * would go: then it may be only half typed, and the lock waits. A contest's input sets both ends.
   */
  type(typed: Fields): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#current) return;
      const ends = typed.start && (await endsIn(this.#current.draft, typed.start, this.#ask));
      const draft = withFields(this.#current.draft, ends || typed);
      const run = String(Object.keys(typed));
      const hasSize = !!KINDS.get(draft.kind)?.size;
      if (!hasSize || typed.start === undefined || !this.#origin)
        return this.#adopt(draft, { run });
      const start = await readAlone(draft, "start", this.#view);
      if (!start) return this.#adopt(draft, { run, origin: this.#origin });
      const origin = { ...this.#origin, start };
      const pictured = this.#current.shown?.draft.fields ?? {};
      const fields = await aroundStart(origin, draft.fields, pictured, this.#ask);
      if (dropsRules(origin, draft.fields, fields)) return this.#adopt(draft, { run });
      // A goal that came with the start is what later starts carry along.
      if (ends) return this.#adopt({ ...draft, fields: { ...fields, ...ends } }, { run });
      await this.#adopt({ ...draft, fields }, { run, origin });
    });
  }

  /** The draft from another start, and perhaps to another goal, if the library takes that. */
  restarted(draft: Draft, start: string, goal?: string): Promise<Draft | Fault> {
    return this.#inTurn(() => restarted(draft, { start, goal }, this.#view, this.#ask));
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

  readonly #ask: Ask = async (name, request) => {
    const reply = await this.#reader.ask(name, request);
    if (!reply) throw new Error("requests that take turns cannot cancel each other");
    return reply;
  };

  readonly #view: View = async (draft, isUnchecked) => {
    if (Object.values(draft.fields).join("").length <= LONGEST_LOCK) {
      return this.#ask(isUnchecked ? "sketch" : "view", { setup: setupOf(draft) });
    }
    return { fault: ownFault(words.overLimit(LONGEST_LOCK), words.pasteLess) };
  };

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(reportError);
    return done;
  }

  /** `last` is what the editors showed, if this draft is a change to that. */
  async #review(draft: Draft, last?: Viewed): Promise<Pick<Current, "lock" | "fault" | "shown">> {
    const reply = await this.#view(draft);
    const shown =
      "value" in reply ? { draft, lock: reply.value } : await standInFor(draft, last, this.#view);
    const drawn = shown?.draft === draft ? faultInDrawing(shown) : undefined;
    if (drawn) return { fault: drawn, shown };
    if ("value" in reply) return { lock: reply.value, shown };
    const noRed = shown && reply.fault.source === "goal" ? lackOfRed(draft, shown) : undefined;
    const typed = noRed ?? (shown && (await faultInFields(draft, shown, this.#view)));
    return { fault: typed ?? reply.fault, shown };
  }

  async #adopt(draft: Draft, how: Arrival & { origin?: Origin }): Promise<void> {
    const before = this.#current;
    const last = !how.isNew && before?.draft.kind === draft.kind ? before.shown : undefined;
    const filed = await this.#ask("file", { setup: setupOf(draft) });
    // A file that is not even TOML is shown as it is.
    const file = "value" in filed ? filed.value : (draft.fields.file ?? "");
    const current = { draft, file, isNew: !!how.isNew, ...(await this.#review(draft, last)) };
    const { shown } = current;
    const picture = shown?.lock.picture;
    const own = picture
      ? { draft: shown.draft, picture, start: cellsOf(picture, picture.start) }
      : undefined;
    if (shown?.draft === draft) {
      const isTypedGoal = how.run && before?.draft.fields.goal !== last?.draft.fields.goal;
      this.#origin = (!isTypedGoal && how.origin) || own;
    } else if (!shown || !last || toFragment(shown.draft) !== toFragment(last.draft)) {
      this.#origin = own;
    }
    this.#current = current;
    this.history.add(draft, how);
    for (const watcher of this.#watchers) watcher(current);
  }
}
