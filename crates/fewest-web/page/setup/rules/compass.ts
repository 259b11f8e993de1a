// Each ring's speed and direction, and the rings that turn together.

import { button, h } from "player/dom.ts";
import type { Picture } from "player/scene.ts";
import { cellTitle } from "player/words/moves.ts";
import { items } from "../../model/draft.ts";
import type { Session } from "../../model/session.ts";
import { ringsInWords } from "../../model/setup.ts";
import { segments, stepper } from "../../widgets.ts";
import { words } from "../../words/phrases.ts";
import type { Editor } from "../editor.ts";
import { section } from "./table.ts";

const PAIRS = ["12", "23", "13", "1", "2", "3"];
const MOST_SPEED = 5;

export function compassEditor(session: Session, picture: Picture): Editor {
  const rings = picture.start.map((_, ring) => {
    const change = (to: (speed: number) => number) =>
      session.edit((_, { speeds }) => ({
        speeds: String(items(speeds).map((speed, at) => (at === ring ? to(Number(speed)) : speed))),
      }));
    const name = cellTitle(picture, ring);
    return {
      speed: stepper(words.speedOf(name), 1, MOST_SPEED, (by) =>
        change((speed) => speed + by * (speed < 0 ? -1 : 1)),
      ),
      way: segments(words.wayOf(name), words.ringWays, (sign) =>
        change((speed) => Math.abs(speed) * Number(sign)),
      ),
    };
  });
  const toggles = PAIRS.map((pair) => {
    const toggle = () =>
      session.edit((_, { pairs }) => {
        const chosen = PAIRS.filter((other) => items(pairs).includes(other) !== (other === pair));
        // A compass has some button.
        return { pairs: String(chosen) || pair };
      });
    return button({ class: "control" }, toggle, ringsInWords(pair));
  });
  const rows = rings.map(({ speed, way }) => h("div", "ring-rule", speed.element, way.element));
  return {
    element: h(
      "div",
      "rule-parts",
      section(words.rings, words.howToSpeed, ...rows),
      section(words.pairs, words.howToPair, h("div", "moves", ...toggles)),
    ),
    show(_, { speeds, pairs }) {
      for (const [ring, { speed, way }] of rings.entries()) {
        const turn = Number(items(speeds)[ring]);
        speed.show(Math.abs(turn));
        way.show(turn < 0 ? "-1" : "1");
      }
      for (const [at, toggle] of toggles.entries())
        toggle.ariaPressed = String(items(pairs).includes(PAIRS[at] ?? ""));
    },
  };
}
