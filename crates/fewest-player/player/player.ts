// The step player: the lock with its next step marked, and the controls that walk through a plan.

import { closeUp, needsCloseUp } from "./close-up.ts";
import { assign, button, fill, h, idle } from "./dom.ts";
import { icon } from "./icons.ts";
import { planButtons } from "./plan-text.ts";
import { applyFrame, isWhole, type Picture, type Plan } from "./scene.ts";
import { Stage } from "./stage.ts";
import { stepLabel, stepList } from "./step-list.ts";
import { endingsOf } from "./words/moves.ts";
import { phrases } from "./words/phrases.ts";

const STEP_MILLISECONDS = 1100;
/** A plan of thousands of steps is played faster, so as to end within this. */
const LONGEST_PLAY_MILLISECONDS = 60_000;
const TICK_MILLISECONDS = 50;

export class Player {
  readonly element;
  /** A place under the buttons, where what appears does not move them. */
  readonly notice = h("div", { role: "status" });
  #picture;
  #plan;
  #state;
  #stage;
  #list;
  #closeUp;
  #at = 0;
  #timer: number | undefined;
  #caption = h("p", { class: "caption", role: "status" });
  #scrubber = h("input", { type: "range", min: 0, "aria-label": phrases.scrub });
  #first = this.#control(phrases.first, "first", () => 0);
  #back = this.#control(phrases.back, "left", () => this.#at - 1);
  #next = this.#control(phrases.next, "right", () => this.#at + 1);
  #last = this.#control(phrases.last, "last", () => Infinity);
  #play = button({ class: "control" }, () => (this.#timer ? this.#pause() : this.#resume()));

  constructor(picture: Picture, plan: Plan) {
    const { frames, steps } = plan;
    this.#picture = picture;
    this.#plan = plan;
    this.#state = [...picture.start];
    this.#stage = new Stage(picture, phrases.now);
    this.#closeUp = frames.length > 0 && needsCloseUp(picture) && h("div");
    this.#list = stepList(picture, frames, (at) => this.#jump(at));
    this.#next.classList.add("primary");
    this.#next.prepend(phrases.next);
    this.#scrubber.max = String(frames.length);
    this.#scrubber.addEventListener("input", () => this.#jump(this.#scrubber.valueAsNumber));
    const buttons = h(
      "div",
      "transport",
      this.#first,
      this.#back,
      this.#play,
      this.#next,
      this.#last,
    );
    this.element = h(
      "div",
      { class: "player", tabindex: -1 },
      this.#closeUp || this.#stage.element,
      this.#caption,
      ...(frames.length > 0 ? [this.#scrubber, buttons, this.notice, this.#list.element] : []),
      this.#closeUp && this.#stage.element,
      frames.length > 0 && planButtons(picture, plan),
      !isWhole(plan) && h("p", "note", phrases.cutShort(frames.length, steps)),
    );
    this.#pause();
    this.#go(0);
  }

  /** Whether the user has a place in the plan to lose. */
  get isBegun() {
    return this.#at > 0 || this.#timer !== undefined;
  }

  /**
   * Takes the arrows from anywhere on the page that does not need them. Home, End and Space scroll
   * the page unless the focus is in the player.
   */
  press(event: KeyboardEvent) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !this.element.offsetParent) return;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    const isOwnInput = target === this.#scrubber && key === " ";
    if (target.closest("input, textarea, select") && !isOwnInput) return;
    if (!key.startsWith("Arrow") && !this.element.contains(target)) return;
    if (key === " " && target.closest("button, summary")) return;
    const controls: Record<string, HTMLElement> = {
      ArrowLeft: this.#back,
      ArrowRight: this.#next,
      Home: this.#first,
      End: this.#last,
      " ": this.#play,
    };
    controls[key]?.click();
    if (controls[key]) event.preventDefault();
  }

  #control(label: string, picture: "first" | "left" | "right" | "last", target: () => number) {
    const attributes = { class: "control", "aria-label": label, title: label };
    return button(attributes, () => this.#jump(target()), icon(picture));
  }

  #jump(at: number) {
    this.#pause();
    this.#go(at);
  }

  #resume() {
    const { length } = this.#plan.frames;
    if (this.#at === length) this.#go(0);
    const pace = Math.min(STEP_MILLISECONDS, LONGEST_PLAY_MILLISECONDS / length);
    const stride = Math.ceil(TICK_MILLISECONDS / pace);
    this.#timer = setInterval(() => {
      this.#go(this.#at + stride);
      if (this.#at === length || !this.element.offsetParent) this.#pause();
    }, pace * stride);
    this.#showPlaying(true);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#showPlaying(false);
  }

  #showPlaying(isPlaying: boolean) {
    const name = isPlaying ? "pause" : "play";
    fill(assign(this.#play, { "aria-label": phrases[name], title: phrases[name] }), icon(name));
    // A screen reader could not keep up.
    this.#caption.ariaLive = isPlaying ? "off" : "polite";
  }

  #go(wanted: number) {
    const { frames, steps } = this.#plan;
    const at = Math.max(0, Math.min(wanted, frames.length));
    const isBack = at < this.#at;
    const passed = isBack ? frames.slice(at, this.#at).reverse() : frames.slice(this.#at, at);
    for (const frame of passed) applyFrame(this.#state, frame, isBack);
    this.#at = at;
    const coming = frames[at];
    this.#stage.show(this.#state, passed.length === 1 ? passed[0] : undefined).mark(coming);
    if (this.#closeUp) fill(this.#closeUp, closeUp(this.#picture, this.#state, coming));
    const isOpen = !coming && isWhole(this.#plan);
    const ending = isOpen ? [icon("check"), endingsOf(this.#picture).now] : [phrases.stopsHere];
    fill(
      assign(this.#caption, { "data-open": isOpen }),
      h("small", {}, coming ? phrases.stepOf(at + 1, steps) : phrases.done),
      " ",
      coming ? stepLabel(this.#picture, coming) : h("span", "step-label", ...ending),
    );
    this.#scrubber.value = String(at);
    for (const control of [this.#first, this.#back]) idle(control, at === 0);
    for (const control of [this.#next, this.#last]) idle(control, !coming);
    this.#list.show(at);
  }
}
