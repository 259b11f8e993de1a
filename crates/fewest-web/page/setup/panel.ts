// The card on which the lock is set.

import { button, fill, h, idle } from "player/dom.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Picture } from "player/scene.ts";
import { ruleList } from "player/verdict.ts";
import { librarySays } from "player/words/library.ts";
import { phrases } from "player/words/phrases.ts";
import { exampleOf, KINDS } from "../model/catalog.ts";
import { type End, stateAt } from "../model/cells.ts";
import type { Draft, Field } from "../model/draft.ts";
import { cleared } from "../model/resize.ts";
import type { Current, Session } from "../model/session.ts";
import { faultNote, undoKey } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { type Editor, stateEditor } from "./editor.ts";
import { fieldAtFault, textField } from "./fields.ts";
import { levelEditor, levelGoalEditor } from "./level.ts";
import { piecesEditor, redGoalEditor } from "./pieces.ts";
import { capacitiesEditor } from "./rules/capacities.ts";
import { compassEditor } from "./rules/compass.ts";
import { cubesEditor } from "./rules/cubes.ts";
import { edgesEditor } from "./rules/edges.ts";
import { linksEditor } from "./rules/links.ts";
import { sizeEditor } from "./size.ts";

/** Their goal is nearly always the same, so its picture is folded away. */
const USUAL_GOAL_LOOKS = ["plates", "lights", "cubes", "rings", "blocks", "crates"];
/** A table of pairs is drawn up to so many cells. */
const MOST_PAIRED = 26;
const RULE_EDITORS: [Field, typeof linksEditor][] = [
  ["turns", cubesEditor],
  ["speeds", compassEditor],
  ["edges", edgesEditor],
  ["capacities", capacitiesEditor],
];

/** A place for an editor. Making one afresh would lose the focus, so it is done only when it must be. */
class Slot {
  readonly element = h("div");
  #editor: Editor | undefined;
  #madeFrom = "";

  show(
    { draft, shown }: Current,
    sources: unknown[],
    make: (picture: Picture) => Editor | undefined,
  ) {
    const picture = shown?.lock.picture;
    const madeFrom = JSON.stringify([draft.kind, draft.fields.file, !picture, sources]);
    if (madeFrom !== this.#madeFrom) {
      const buttons = () => [...this.element.querySelectorAll<HTMLElement>("button, input")];
      const focused = buttons().indexOf(document.activeElement as HTMLElement);
      [this.#editor, this.#madeFrom] = [picture ? make(picture) : undefined, madeFrom];
      fill(this.element, this.#editor?.element);
      buttons()[focused]?.focus({ preventScroll: true });
    }
    if (picture) this.#editor?.show(picture, draft.fields);
  }
}

function endEditor(session: Session, { kind }: Draft, picture: Picture, end: End): Editor {
  const look = KINDS.get(kind)?.marks && stateAt(picture, "goal") && lookOf(picture);
  if (look === "crates") return (end === "goal" ? levelGoalEditor : levelEditor)(session, picture);
  if (look !== "blocks") return stateEditor(session, picture, end);
  return end === "goal"
    ? redGoalEditor(session, picture)
    : piecesEditor(session, picture, kind === "cars");
}

function toolbar(session: Session) {
  const control = (text: string, act: () => void) => button({ class: "control quiet" }, act, text);
  let kind = "";
  const [undo, redo] = [
    control(words.undo, () => session.undo(-1)),
    control(words.redo, () => session.undo(1)),
  ];
  const clear = control(words.clear, () =>
    session.edit((picture, fields) => cleared(kind, picture, fields), true),
  );
  const reset = control(words.reset, () => session.open(exampleOf(kind)));
  addEventListener("keydown", (event) => {
    const by = undoKey(event);
    if (!by) return;
    event.preventDefault();
    session.undo(by);
  });
  session.watch(({ draft }) => {
    kind = draft.kind;
    idle(undo, !session.history.has(-1));
    idle(redo, !session.history.has(1));
    clear.hidden = !KINDS.get(kind)?.size && !KINDS.get(kind)?.cleared;
    reset.hidden = !KINDS.has(kind);
  });
  return h("div", "tools", undo, redo, clear, reset);
}

export function setupPanel(session: Session): HTMLElement {
  const [title, about, faults, rules] = [
    h("h2"),
    h("p", "note"),
    h("div", { role: "alert" }),
    h("div"),
  ];
  /** Under the board, which must not move while it is drawn on. */
  const boardFaults = h("div", { role: "alert" });
  const [size, start, goal, own] = [new Slot(), new Slot(), new Slot(), new Slot()];
  const [startText, goalText] = [
    textField(session, "start", phrases.start),
    textField(session, "goal", phrases.goal),
  ];
  const goalBox = h(
    "details",
    {},
    h("summary", {}, words.changeGoal),
    h("p", "note", words.anySymbol),
    goal.element,
  );
  const lists = {
    forbid: h(
      "section",
      "part",
      textField(session, "forbid", words.jams),
      h("p", "note", words.howToJam),
    ),
    edges: h("section", "part", textField(session, "edges", words.edges)),
  };
  const ruleBox = h("details", "part", h("summary", {}, phrases.rules), rules);
  const element = h(
    "section",
    "card setup",
    h("div", {}, h("div", "title", title, toolbar(session)), about, size.element),
    faults,
    h("section", "part", startText, start.element, boardFaults),
    h("section", "part", goalText, goalBox),
    own.element,
    ...Object.values(lists),
    ruleBox,
  );

  session.watch((current) => {
    const { draft, shown, fault, isNew } = current;
    const [kind, lock, picture] = [KINDS.get(draft.kind), shown?.lock, shown?.lock.picture];
    fill(title, kind?.title ?? lock?.name ?? words.ownLock);
    fill(about, kind?.about ?? (lock && librarySays(lock.summary, lock.summaryZh)));
    // A kind's file and keys are not what the user wrote, so a spot in them would mislead.
    const excerpt = !kind || fault?.source === "links" ? fault?.excerpt : null;
    const note = fault && !fieldAtFault(current) && faultNote({ ...fault, excerpt }, !kind);
    fill(faults, fault?.source !== "board" && note);
    fill(boardFaults, fault?.source === "board" && note);
    for (const [field, list] of Object.entries(lists)) list.hidden = !(field in draft.fields);
    // The cubes' directions have English names, and every one of them is a tap away.
    element.classList.toggle("untyped", draft.kind === "cubes" && !fault);
    fill(rules, lock && ruleList(lock));
    // These kinds have editors that say their rules in the game's own terms.
    ruleBox.hidden = !lock || !!kind?.rules || ["plates", "sokoban"].includes(draft.kind);
    if (isNew) ruleBox.open = !kind;
    if (isNew)
      goalBox.open =
        !picture || !stateAt(picture, "goal") || !USUAL_GOAL_LOOKS.includes(lookOf(picture));

    const { start: cells = [], goals, columns, symbols, symbolCount, sizes, edges } = picture ?? {};
    const shape = [
      columns,
      cells.map((symbol) => Math.min(symbol, 0)),
      symbols,
      symbolCount,
      sizes,
      edges,
    ];
    size.show(current, [], () => kind?.size && sizeEditor(session, kind.size));
    start.show(current, [shape, goals], (it) => endEditor(session, draft, it, "start"));
    goal.show(
      current,
      [shape, picture && !stateAt(picture, "goal"), picture?.slide && goals],
      (it) => endEditor(session, draft, it, "goal"),
    );
    own.show(current, [cells.length], (it) => {
      const [, make] = RULE_EDITORS.find(([field]) => field in draft.fields) ?? [];
      return cells.length > MOST_PAIRED
        ? undefined
        : (make ?? (lookOf(it) === "plates" ? linksEditor : undefined))?.(session, it);
    });
  });
  return element;
}
