// The answer to the lock as it is set, and the search for it.

import { button, type Child, fill, h } from "player/dom.ts";
import { Player } from "player/player.ts";
import { hasPlan, type Outcome } from "player/scene.ts";
import { headline, ruleList, verdict } from "player/verdict.ts";
import { MOST_SECONDS } from "../address.ts";
import type { Current, Session } from "../session.ts";
import type { Solver } from "../solver/client.ts";
import { faultNote, segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";

/** An answer that comes sooner replaces the last with no flicker between. */
const PATIENCE_MILLISECONDS = 200;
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
    tell(title);
    if (hadFocus)
      body.querySelector<HTMLElement>(".player, button")?.focus({ preventScroll: true });
  }

  async function search(current: Current) {
    const { setup, seconds } = current;
    const bound = h("p", "note");
    const again = button({ class: "control" }, () => search(current), words.searchAgain);
    const stop = () => {
      solver.cancel();
      element.ariaBusy = "false";
      show(words.cancelled, false, bound, again);
    };
    const waiting = setTimeout(() => {
      show(
        words.searching,
        false,
        h("progress"),
        bound,
        button({ class: "control" }, stop, words.cancel),
      );
    }, PATIENCE_MILLISECONDS);
    element.ariaBusy = "true";
    const began = performance.now();
    const reply = await solver.ask("solve", { setup, seconds }, (least) =>
      fill(bound, words.soFar(least)),
    );
    clearTimeout(waiting);
    if (!reply) return;
    element.ariaBusy = "false";
    if ("fault" in reply) show(words.failed, false, faultNote(reply.fault), again);
    else showOutcome(current, reply.value, performance.now() - began);
  }

  function showOutcome(current: Current, outcome: Outcome, milliseconds: number) {
    const { lock } = current;
    const seconds = current.seconds * 10;
    const isLate = outcome.status === "gave_up" && milliseconds > LATE * 1000 * current.seconds;
    const longer = () => session.open({ ...current, seconds });
    player = hasPlan(outcome) && lock.picture ? new Player(lock.picture, outcome) : undefined;
    show(
      headline(outcome).join(" ").trim(),
      verdict(lock, outcome),
      player?.element,
      outcome.status === "impossible" && ruleList(lock),
      isLate &&
        seconds <= MOST_SECONDS &&
        button({ class: "control" }, longer, words.searchFor(seconds)),
    );
  }

  session.watch((current) => {
    objective.show(current.lock.objective);
    search(current);
  });
  return element;
}
