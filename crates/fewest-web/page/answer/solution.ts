// The answer to the lock as it is set, and the search for it.

import { button, type Child, fill, h } from "player/dom.ts";
import { hasPlan, type Outcome, type Plan } from "player/scene.ts";
import { headline, ruleList, verdict } from "player/verdict.ts";
import { KINDS } from "../model/catalog.ts";
import { MOST_SECONDS, OWN_KIND, type Viewed } from "../model/draft.ts";
import type { Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import type { Solver } from "../solver/client.ts";
import type { News } from "../solver/protocol.ts";
import { faultNote, segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { PlanView } from "./plan.ts";

/** An answer that comes sooner takes the last one's place with no jump. Until then that is hidden. */
const PATIENCE_MILLISECONDS = 100;
/** A search that gives up after this share of its time could use more. */
const LATE = 0.9;

/** `tell` gets the headline, for showing where the answer itself is out of sight. */
export function solutionView(session: Session, solver: Solver, tell: (text: string) => void) {
  const [top, body] = [h("div", { "aria-live": "polite" }), h("div", "answer-body")];
  const objective = segments(words.minimize, words.objectives, (minimize) =>
    session.edit(() => ({ minimize })),
  );
  const aboutSteps = h("p", "note");
  const choice = h("div", "part", h("h3", {}, words.minimize), objective.element, aboutSteps);
  const plan = new PlanView();
  const element = h("div", "solution", top, body, plan.element, choice);

  function show(title: string, heading: Child, ...rest: Child[]) {
    const hadFocus = body.contains(document.activeElement);
    fill(top, heading || h("div", "verdict", h("h2", {}, title)));
    fill(body, ...rest);
    element.classList.remove("outdated");
    tell(title);
    if (!hadFocus) return;
    const next = body.querySelector("button") ?? plan.element.querySelector<HTMLElement>(".player");
    next?.focus({ preventScroll: true });
  }

  async function search(current: Viewed) {
    const { draft, lock } = current;
    let [best, bound]: [Plan | undefined, string | undefined] = [undefined, undefined];
    const again = button({ class: "control" }, () => search(current), words.searchAgain);
    const note = h("p", "note");
    const stop = () => {
      solver.cancel();
      element.ariaBusy = "false";
      fill(note, words.cancelled);
      if (best) fill(body, note, again);
      else show(words.cancelled, false, bound && h("p", "note", words.soFar(bound)), again);
    };
    const cancel = button({ class: "control" }, stop, words.cancel);
    const wait = () => {
      plan.clear();
      show(words.searching, false, h("progress"), note, cancel);
    };
    const hear = (news: News) => {
      [best, bound] = [news.plan ?? best, news.bound];
      if (!cancel.isConnected) wait();
      fill(note, best ? words.searching : words.soFar(bound));
      if (!best) return;
      const outcome: Outcome = { ...best, status: "near", bound, reason: null, reasonZh: null };
      fill(top, verdict(lock, outcome));
      tell(headline(lock, outcome).join(" ").trim());
      if (news.plan) plan.show(lock.picture, best);
    };
    const waiting = setTimeout(() => cancel.isConnected || wait(), PATIENCE_MILLISECONDS);
    element.ariaBusy = "true";
    plan.forget();
    element.classList.add("outdated");
    tell("…");
    const began = performance.now();
    const reply = await solver.ask(
      "solve",
      { setup: setupOf(draft), seconds: draft.seconds },
      hear,
    );
    clearTimeout(waiting);
    if (!reply) return;
    element.ariaBusy = "false";
    if ("value" in reply) return showOutcome(current, reply.value, performance.now() - began);
    plan.clear();
    show(words.failed, false, faultNote(reply.fault), again);
  }

  function showOutcome({ draft, lock }: Viewed, outcome: Outcome, milliseconds: number) {
    const seconds = draft.seconds * 10;
    const isLate = outcome.status === "gave_up" && milliseconds > LATE * 1000 * draft.seconds;
    const longer = () => session.open({ ...draft, seconds });
    plan.show(lock.picture, hasPlan(outcome) ? outcome : undefined);
    show(
      headline(lock, outcome).join(" ").trim(),
      verdict(lock, outcome, KINDS.get(draft.kind)?.whenImpossible),
      isLate &&
        seconds <= MOST_SECONDS &&
        button({ class: "control" }, longer, words.searchFor(seconds)),
      outcome.status === "impossible" && draft.kind === OWN_KIND && ruleList(lock),
    );
  }

  session.watch(({ draft, lock, shown }) => {
    fill(aboutSteps, shown?.lock.picture?.bends ? words.aboutBends : words.aboutSteps);
    if (shown) objective.show(shown.lock.objective);
    // In these games, nobody counts a repeated move as one.
    const { hasPictures, stack, as } = shown?.lock.picture ?? {};
    const isUsual = shown?.lock.objective === "cost" && draft.fields.minimize === undefined;
    choice.hidden = isUsual && (hasPictures || !!stack || as === "net");
    if (lock) {
      search({ draft, lock });
    } else {
      solver.cancel();
      element.ariaBusy = "false";
      plan.clear();
      show(words.failed, false, h("p", "note", words.mendFirst));
    }
  });
  return element;
}
