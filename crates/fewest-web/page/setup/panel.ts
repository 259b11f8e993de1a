// The card on which the lock is set.

import { button, fill, h, idle } from "player/dom.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Picture } from "player/scene.ts";
import { ruleList } from "player/verdict.ts";
import { librarySays } from "player/words/library.ts";
import { phrases } from "player/words/phrases.ts";
import { emptyName } from "../model/board.ts";
import { exampleOf, KINDS } from "../model/catalog.ts";
import { type End, stateAt } from "../model/cells.ts";
import type { Draft, Field } from "../model/draft.ts";
import { GAME_KINDS } from "../model/game-kinds.ts";
import { sortsColours } from "../model/lacks.ts";
import { EMPTY } from "../model/pieces.ts";
import { cleared } from "../model/resize.ts";
import type { Current, Session } from "../model/session.ts";
import { faultNote, undoKey } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { type Editor, stateEditor } from "./editor.ts";
import { fieldAtFault, textField } from "./fields.ts";
import { levelEditor, levelGoalEditor } from "./level.ts";
import { painter } from "./painter.ts";
import { piecesEditor, redGoalEditor } from "./pieces.ts";
import { capacitiesEditor } from "./rules/capacities.ts";
import { choiceEditor } from "./rules/choice.ts";
import { compassEditor } from "./rules/compass.ts";
import { cubesEditor } from "./rules/cubes.ts";
import { edgesEditor } from "./rules/edges.ts";
import { linksEditor } from "./rules/links.ts";
import { sizeEditor } from "./size.ts";
import { towersEditor } from "./towers.ts";

/** Their goal is nearly always the same, so its picture is folded away. */
const USUAL_GOAL_LOOKS = [
  "plates",
  "lights",
  "cubes",
  "rings",
  "blocks",
  "pieces",
  "stacks",
  "net",
];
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

function endEditor(session: Session, draft: Draft, picture: Picture, end: End): Editor {
  const { kind } = draft;
  const look = KINDS.get(kind)?.marks && stateAt(picture, "goal") && lookOf(picture);
  if (look === "pieces") return (end === "goal" ? levelGoalEditor : levelEditor)(session, picture);
  const isDrawn = ["pieces", "stacks", "net"].includes(lookOf(picture)) && stateAt(picture, end);
  const hasDisks = picture.stack?.onto === "larger" && emptyName(picture) === EMPTY;
  if (isDrawn && hasDisks) return towersEditor(session, picture, end);
  const isPainted = picture.hasPictures || sortsColours(picture);
  if (isDrawn && isPainted && end === "start") return painter(session, draft, picture);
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
    const { size, cleared, clearedAt } = KINDS.get(kind) ?? {};
    clear.hidden = !size && !cleared && !clearedAt;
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
  const scramble = h("section", "part", textField(session, "scramble", words.scramble));
  const goalPart = h("section", "part", goalText, goalBox);
  const ruleBox = h("details", "part", h("summary", {}, phrases.rules), rules);
  const element = h(
    "section",
    "card setup",
    h("div", {}, h("div", "title", title, toolbar(session)), about, size.element),
    faults,
    scramble,
    h("section", "part", startText, start.element, boardFaults),
    goalPart,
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
    scramble.hidden = draft.kind !== "cube";
    // The rules say a goal that has no cells to set.
    const isGoalSaid = picture?.goalCount === 0 || draft.kind === "cube";
    goalPart.hidden = isGoalSaid && draft.fields.goal === undefined && fault?.source !== "goal";
    // The cubes' directions have English names, and every one of them is a tap away.
    element.classList.toggle("untyped", draft.kind === "cubes" && !fault);
    fill(rules, lock && ruleList(lock));
    // These kinds have editors that say their rules in the game's own terms.
    ruleBox.hidden = !lock || !!kind?.rules || draft.kind === "plates" || draft.kind in GAME_KINDS;
    if (isNew) ruleBox.open = !kind;
    if (isNew)
      goalBox.open =
        !picture ||
        (picture.goalCount > 0 &&
          (!kind?.icon || draft.kind === "pegs") &&
          picture.as !== "net" &&
          (picture.hasPictures || !!picture.stack)) ||
        !stateAt(picture, "goal") ||
        !USUAL_GOAL_LOOKS.includes(lookOf(picture));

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
    const ground = [picture?.floors, picture?.fences, picture?.floorPaints];
    start.show(current, [shape, goals, ground], (it) => endEditor(session, draft, it, "start"));
    goal.show(
      current,
      [shape, picture && !stateAt(picture, "goal"), picture?.slide && goals],
      (it) => endEditor(session, draft, it, "goal"),
    );
    own.show(current, [cells.length], (it) => {
      if (kind?.choice) return choiceEditor(session, kind.choice);
      const [, make] = RULE_EDITORS.find(([field]) => field in draft.fields) ?? [];
      return cells.length > MOST_PAIRED
        ? undefined
        : (make ?? (lookOf(it) === "plates" ? linksEditor : undefined))?.(session, it);
    });
  });
  return element;
}
