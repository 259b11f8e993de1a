// A field of the draft as text, for those who would rather type, with its own faults under it.

import { button, fill, h } from "player/dom.ts";
import { type Picture, stateText } from "player/scene.ts";
import { phrases } from "player/words/phrases.ts";
import { boardOf, boardText } from "../model/board.ts";
import { stateAt } from "../model/cells.ts";
import type { Field } from "../model/draft.ts";
import type { Current, Session } from "../model/session.ts";
import { faultNote } from "../widgets.ts";
import { words } from "../words/phrases.ts";

const MOST_LINES = 10;

/** The field under which a draft's fault belongs. */
export function fieldAtFault({ fault }: Current): Field | undefined {
  return (["start", "goal", "forbid", "edges", "scramble"] as const).find(
    (key) => fault?.source === key,
  );
}

function goalsInWords(picture: Picture) {
  const each = picture.goals.map((goal) =>
    goal === "same" ? "all:same" : stateText(picture, goal),
  );
  const more = picture.goalCount > each.length ? ["…"] : [];
  return `${phrases.anyOfGoals(picture.goalCount)}: ${[...each, ...more].join(" | ")}`;
}

/** A text that the user has selected, to type over it, stays selected. */
function rewrite(input: HTMLTextAreaElement, text: string) {
  if (input.value === text) return;
  const isSelected = input.selectionEnd - input.selectionStart === input.value.length;
  input.value = text;
  if (isSelected && document.activeElement === input) input.select();
}

/** It outlives the pictures, which typing may reshape. Not an `input`, which would join pasted lines. */
export function textField(session: Session, field: Field, title: string): HTMLElement {
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const input = h("textarea", { "aria-label": words.asText(title), rows: 1, ...plain });
  const faults = h("div", { role: "alert" });
  /** Keys that the session has yet to take in. */
  let pending = 0;
  input.addEventListener("input", async () => {
    pending++;
    input.rows = Math.min(input.value.split("\n").length, MOST_LINES);
    await session.type({ [field]: input.value });
    pending--;
  });
  session.watch((current) => {
    const [picture, isWrong] = [current.shown?.lock.picture, fieldAtFault(current) === field];
    const state = picture && (field === "start" || field === "goal") && stateAt(picture, field);
    const isSame = field === "goal" && picture?.goalCount === 1 && !state;
    const drawn =
      state &&
      (field === "start" && picture.floors
        ? boardText(picture, boardOf(picture))
        : stateText(picture, state));
    const text = current.draft.fields[field] ?? (drawn || (isSame ? "all:same" : ""));
    if (pending === 0) rewrite(input, text);
    input.placeholder =
      field === "goal" && picture && picture.goalCount > 1 ? goalsInWords(picture) : "";
    input.rows = Math.min(input.value.split("\n").length, MOST_LINES);
    input.ariaInvalid = String(isWrong);
    const fault = isWrong ? current.fault : undefined;
    const note = fault && faultNote(fault);
    const remedy = fault?.remedy;
    if (remedy) {
      const apply = () => session.edit(() => remedy.fields);
      note?.append(button({ class: "control" }, apply, remedy.label));
    }
    fill(faults, note);
  });
  return h("div", "end", h("h3", {}, title), input, faults);
}
