// A plan as plain text, in the player's words, to copy or to save.

import { button, fill, h } from "./dom.ts";
import { isWhole, type Picture, type Plan, type State, stateText } from "./scene.ts";
import { sizeInWords } from "./verdict.ts";
import { stepInWords } from "./words/moves.ts";
import { phrases } from "./words/phrases.ts";

/** How long a button says what came of it. */
const TOLD_MILLISECONDS = 2000;
/** A browser may read a file that it saves well after the click. */
const SAVING_MILLISECONDS = 60_000;

function planText(picture: Picture, plan: Plan) {
  const text = (state: State) => stateText(picture, state, picture.pour);
  const [first = "same"] = picture.goals;
  const only = first === "same" ? phrases.anySame : text(first);
  const goal = picture.goalCount > 1 ? phrases.anyOfGoals(picture.goalCount) : only;
  const steps = plan.frames.map((frame, at) => {
    const { text, repeats } = stepInWords(picture, frame);
    return `${at + 1}. ${text} ${repeats}`;
  });
  const lines = [
    sizeInWords(picture, plan).join(" "),
    phrases.start + phrases.colon + text(picture.start),
    ...(picture.goalCount > 0 ? [phrases.goal + phrases.colon + goal] : []),
    "",
    ...steps,
    ...(plan.notation ? ["", plan.notation] : []),
    ...(isWhole(plan) ? [] : [phrases.cutShort(steps.length, plan.steps)]),
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

export function planButtons(picture: Picture, plan: Plan) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(plan.notation || planText(picture, plan));
      fill(copier, phrases.copiedSteps);
    } catch {
      fill(copier, phrases.cannotCopy);
    }
    setTimeout(() => fill(copier, phrases.copySteps), TOLD_MILLISECONDS);
  }
  function save() {
    const file = new Blob([planText(picture, plan)], { type: "text/plain;charset=utf-8" });
    const href = URL.createObjectURL(file);
    h("a", { href, download: "plan.txt" }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
  }
  const copier = button({ class: "control", "aria-live": "polite" }, copy, phrases.copySteps);
  return h("div", "plan-buttons", copier, button({ class: "control" }, save, phrases.saveSteps));
}
