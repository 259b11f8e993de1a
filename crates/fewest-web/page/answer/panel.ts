// The card with the solution or the game, and the bar that stands in for it on a phone.

import { button, fill, h } from "player/dom.ts";
import { icon } from "player/icons.ts";
import { lookOf } from "player/looks/choose.ts";
import type { Current, Session } from "../model/session.ts";
import { keep, recall } from "../model/store.ts";
import { Solver } from "../solver/client.ts";
import { segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";
import { Game } from "./game.ts";
import { puzzleForm } from "./puzzle.ts";
import { solutionView } from "./solution.ts";

export function answerPanel(session: Session, library: WebAssembly.Module) {
  const summary = h("strong");
  const solution = solutionView(session, new Solver(library), (text) => fill(summary, text));
  const table = h("div");
  const play = h(
    "div",
    { class: "play", hidden: true },
    table,
    puzzleForm(session, new Solver(library), () => game?.reveal()),
  );
  const referee = new Solver(library);
  let current: Current | undefined;
  let game: Game | undefined;

  function startGame() {
    const picture = current?.lock?.picture;
    if (game || play.hidden || !current) return;
    if (picture && lookOf(picture) !== "bitmap")
      game = new Game(session, referee, current.draft, picture);
    fill(
      table,
      game?.element ?? h("p", "note", current.fault ? words.mendFirst : words.tooLargeToPlay),
    );
  }
  function enter(mode: string) {
    keep("sessionStorage", "mode", mode);
    modes.show(mode);
    solution.hidden = mode === "game";
    play.hidden = mode !== "game";
    startGame();
  }
  const modes = segments(words.mode, words.modes, enter);
  enter(recall<string>("sessionStorage", "mode") ?? "answer");
  session.watch((now) => {
    game?.end();
    [current, game] = [now, undefined];
    startGame();
  });

  const card = h("section", { class: "card answer", tabindex: -1 }, modes.element, solution, play);
  const reveal = () => {
    card.scrollIntoView();
    card.focus({ preventScroll: true });
  };
  const dock = button(
    { class: "dock" },
    reveal,
    summary,
    h("span", {}, words.seeSteps, icon("down")),
  );
  const hideDock = ([entry]: IntersectionObserverEntry[]) => {
    dock.hidden = entry?.isIntersecting ?? false;
  };
  new IntersectionObserver(hideDock, { rootMargin: "0px 0px -25% 0px" }).observe(card);
  const toControls = () => {
    reveal();
    card
      .querySelector<HTMLElement>(":is(.solution, .play):not([hidden]) .primary")
      ?.focus({ preventScroll: true });
  };
  const skip = button({ class: "control skip" }, toControls, words.skip);
  addEventListener("keydown", (event) => play.hidden || game?.press(event));
  return { card, dock, skip };
}
