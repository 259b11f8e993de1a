// The answer to the lock as it is set, and the search for it.

import { button, type Child, fill, h } from "player/dom.ts";
import { Player } from "player/player.ts";
import { hasPlan, type Outcome, type Plan } from "player/scene.ts";
import { headline, ruleList, verdict } from "player/verdict.ts";
import { MOST_SECONDS, OWN_KIND } from "../model/draft.ts";
import type { Accepted, Session } from "../model/session.ts";
import { setupOf } from "../model/setup.ts";
import type { Solver } from "../solver/client.ts";
import type { News } from "../solver/protocol.ts";
import { faultNote, segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";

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
  const choice = [h("h3", {}, words.minimize), objective.element, h("p", "note", words.aboutSteps)];
  const element = h("div", "solution", top, body, h("div", "part", ...choice));
  let player: Player | undefined;
  addEventListener("keydown", (event) => player?.press(event));

  function show(title: string, heading: Child, ...rest: Child[]) {
    const hadFocus = body.contains(document.activeElement);
    fill(top, heading || h("div", "verdict", h("h2", {}, title)));
    fill(body, ...rest);
    element.classList.remove("outdated");
    tell(title);
    if (hadFocus)
      body.querySelector<HTMLElement>(".player, button")?.focus({ preventScroll: true });
  }

  function playerOf({ lock }: Accepted, plan?: Plan) {
    player = plan && lock.picture ? new Player(lock.picture, plan) : undefined;
    return player?.element;
  }

  async function search(current: Accepted) {
    const { draft, lock } = current;
    let [best, bound]: [Plan | undefined, string | undefined] = [undefined, undefined];
    const again = button({ class: "control" }, () => search(current), words.searchAgain);
    const [progress, plan] = [h("progress"), h("div")];
    const note = h("p", "note");
    const stop = () => {
      solver.cancel();
      element.ariaBusy = "false";
      fill(note, words.cancelled);
      if (best) fill(body, note, again, plan);
      else show(words.cancelled, false, bound && h("p", "note", words.soFar(bound)), again);
    };
    const cancel = button({ class: "control" }, stop, words.cancel);
    const wait = () => show(words.searching, false, progress, note, cancel, plan);
    const hear = (news: News) => {
      [best, bound] = [news.plan ?? best, news.bound];
      if (!cancel.isConnected) wait();
      fill(note, best ? words.searching : words.soFar(bound));
      if (!best) return;
      const outcome: Outcome = { ...best, status: "near", bound, reason: null, reasonZh: null };
      fill(top, verdict(lock, outcome));
      tell(headline(outcome).join(" ").trim());
      if (news.plan) fill(plan, playerOf(current, best));
    };
    const waiting = setTimeout(() => cancel.isConnected || wait(), PATIENCE_MILLISECONDS);
    [element.ariaBusy, player] = ["true", undefined];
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
    if ("fault" in reply) show(words.failed, false, faultNote(reply.fault), again);
    else showOutcome(current, reply.value, performance.now() - began);
  }

  function showOutcome(current: Accepted, outcome: Outcome, milliseconds: number) {
    const { draft, lock } = current;
    const seconds = draft.seconds * 10;
    const isLate = outcome.status === "gave_up" && milliseconds > LATE * 1000 * draft.seconds;
    const longer = () => session.open({ ...draft, seconds });
    show(
      headline(outcome).join(" ").trim(),
      verdict(lock, outcome),
      isLate &&
        seconds <= MOST_SECONDS &&
        button({ class: "control" }, longer, words.searchFor(seconds)),
      playerOf(current, hasPlan(outcome) ? outcome : undefined),
      outcome.status === "impossible" && draft.kind === OWN_KIND && ruleList(lock),
    );
  }

  session.watch(({ draft, lock }) => {
    if (lock) {
      objective.show(lock.objective);
      search({ draft, lock });
    } else {
      solver.cancel();
      [element.ariaBusy, player] = ["false", undefined];
      show(words.failed, false, h("p", "note", words.mendFirst));
    }
  });
  return element;
}
