// The plan that is being played. A better one takes its place only if the user has not begun it.

import { button, fill, h } from "player/dom.ts";
import { Player } from "player/player.ts";
import type { Picture, Plan } from "player/scene.ts";
import { sizeInWords } from "player/verdict.ts";
import { words } from "../words/phrases.ts";

export class PlanView {
  readonly element = h("div");
  #playing: { player: Player; plan: Plan } | undefined;

  constructor() {
    addEventListener("keydown", (event) => this.#playing?.player.press(event));
  }

  /** The next plan is another search's. Until it comes, the last one keeps its room. */
  forget(): void {
    this.#playing = undefined;
  }

  clear(): void {
    this.forget();
    fill(this.element);
  }

  /** The search's best so far, if it has any. */
  show(picture: Picture | null, plan: Plan | undefined): void {
    const playing = this.#playing;
    const sizeOf = (plan: Plan) => sizeInWords(picture, plan).join(" ").trim();
    if (!picture || !plan) {
      this.clear();
    } else if (!playing?.player.isBegun) {
      this.#play(picture, plan);
    } else if (sizeOf(plan) !== sizeOf(playing.plan)) {
      const take = () => this.#play(picture, plan);
      fill(
        playing.player.notice,
        button({ class: "control offer" }, take, words.betterPlan(sizeOf(plan))),
      );
    }
  }

  #play(picture: Picture, plan: Plan): void {
    const hadFocus = this.element.contains(document.activeElement);
    const player = new Player(picture, plan);
    this.#playing = { player, plan };
    fill(this.element, player.element);
    if (hadFocus) player.element.focus({ preventScroll: true });
  }
}
