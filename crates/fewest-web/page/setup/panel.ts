// The card on which the lock is set.

import { button, fill, h } from "player/dom.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Picture } from "player/scene.ts";
import { ruleList } from "player/verdict.ts";
import { librarySays } from "player/words/library.ts";
import { phrases } from "player/words/phrases.ts";
import { exampleOf } from "../address.ts";
import { KINDS } from "../catalog.ts";
import type { Current, Session } from "../session.ts";
import { words } from "../words/phrases.ts";
import { type Editor, stateAt, stateEditor, wayToSet } from "./editor.ts";
import { stateFields } from "./fields.ts";
import { linksEditor } from "./links.ts";
import { sizeEditor } from "./size.ts";

/** Their goal is nearly always the same, so its picture is folded away. */
const USUAL_GOAL_LOOKS = ["plates", "lights", "cubes", "rings"];

export function setupPanel(session: Session): HTMLElement {
  const fields = stateFields(session);
  const [head, start, goal, links, rules] = [h("div"), h("div"), h("div"), h("div"), h("div")];
  const ends = [h("section", "part", fields.start, start), h("section", "part", fields.goal, goal)];
  const ruleBox = h("details", "part", h("summary", {}, phrases.rules), rules);
  const element = h("section", "card setup", head, ...ends, links, ruleBox);
  const editors: Partial<Record<"size" | "start" | "goal" | "links", Editor>> = {};
  const drawnFrom = new Map<string, string>();

  /** Drawing a part afresh would lose the focus, so it is done only when it must be. */
  function isStale(part: string, ...sources: unknown[]): boolean {
    const [was, now] = [drawnFrom.get(part), JSON.stringify(sources)];
    drawnFrom.set(part, now);
    return now !== was;
  }

  function drawHead({ kind: key, lock }: Current) {
    const kind = KINDS.get(key);
    const reset =
      kind && button({ class: "control quiet" }, () => session.open(exampleOf(key)), words.reset);
    editors.size = kind?.size && sizeEditor(session, kind.size);
    fill(
      head,
      h("div", "title", h("h2", {}, kind?.title ?? lock.name ?? words.ownLock), reset),
      h("p", "note", kind?.about ?? librarySays(lock.summary, lock.summaryZh)),
      editors.size?.element,
    );
    ruleBox.open = !kind?.size;
  }

  function drawStart(picture: Picture) {
    const way = wayToSet(picture);
    editors.start = stateEditor(session, picture, "start");
    fill(start, way && h("p", "note", words.howToSet[way]), editors.start.element);
  }

  function drawGoalAndLinks(picture: Picture) {
    const [look, isPattern] = [lookOf(picture), !!stateAt(picture, "goal")];
    editors.goal = stateEditor(session, picture, "goal");
    editors.links = look === "plates" ? linksEditor(session, picture) : undefined;
    const parts = [isPattern && h("p", "note", words.anySymbol), editors.goal.element];
    const isFolded = isPattern && USUAL_GOAL_LOOKS.includes(look);
    fill(
      goal,
      isFolded
        ? h("details", {}, h("summary", {}, words.changeGoal), ...parts)
        : h("div", {}, ...parts),
    );
    fill(links, editors.links?.element);
  }

  session.watch((current) => {
    const { kind, setup, lock } = current;
    if (isStale("head", kind, setup.file, !KINDS.has(kind) && lock.summary)) drawHead(current);
    fill(rules, ruleList(lock));
    const { picture } = lock;
    if (!picture) return;
    const walls = picture.start.map((symbol) => Math.min(symbol, 0));
    const shape = [kind, setup.file, picture.columns, picture.symbols, walls];
    if (isStale("start", shape, picture.goals)) drawStart(picture);
    if (isStale("goal", shape, !stateAt(picture, "goal"))) drawGoalAndLinks(picture);
    for (const editor of Object.values(editors)) editor?.show(picture);
  });
  return element;
}
