// A lock's goals, to look at.

import { h } from "./dom.ts";
import type { Picture } from "./scene.ts";
import { Stage } from "./stage.ts";
import { phrases } from "./words/phrases.ts";

export function goalPictures(picture: Picture) {
  const goals = picture.goals.map((goal) =>
    goal === "same"
      ? h("p", "note", phrases.anySame)
      : new Stage(picture, phrases.goal).show(goal).element,
  );
  const count = picture.goalCount > 1 && h("p", "note", phrases.anyOfGoals(picture.goalCount));
  return h("div", "goals", count, ...goals);
}
