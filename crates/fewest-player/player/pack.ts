// A pack of levels: a bar for each one's par, and the one that is chosen.

import { assign, button, fill, h } from "./dom.ts";
import type { LockView, Outcome } from "./scene.ts";
import { numeral } from "./words/language.ts";
import { phrases } from "./words/phrases.ts";

export interface PackLevel {
  title: string;
  /** The cost of the best plan that was found. */
  par?: string | null;
  isProved?: boolean;
  error?: string;
  /** A long pack has these for its first levels only. */
  lock?: LockView;
  outcome?: Outcome;
}

/** With more levels, a bar stands for the hardest of several. */
const MOST_BARS = 400;
const MOST_LISTED = 5000;

function parInWords({ par, isProved, error, outcome }: PackLevel) {
  if (par) return isProved ? phrases.pack.par(par) : phrases.pack.atMost(par);
  if (error) return phrases.pack.unread;
  return outcome?.status === "impossible" ? phrases.impossible : phrases.pack.noPar;
}

export function packChooser(levels: PackLevel[], show: (level: PackLevel, name: string) => void) {
  const nameOf = (at: number) =>
    [...new Set([String(at + 1), levels[at]?.title].filter(Boolean))].join(". ");
  const label = (at: number) => `${nameOf(at)} · ${parInWords(levels[at] ?? { title: "" })}`;
  const parOf = (at: number) => Number(levels[at]?.par ?? 0);
  const width = Math.ceil(levels.length / MOST_BARS);
  const hardest = Array.from({ length: Math.ceil(levels.length / width) }, (_, bar) => {
    const group = Array.from({ length: width }, (_, at) => bar * width + at);
    return group.reduce((best, at) => (parOf(at) > parOf(best) ? at : best));
  });
  const highest = Math.max(...hardest.map(parOf), 1);
  const bars = hardest.map((at) => {
    const bar = h("i");
    bar.style.height = `${(100 * parOf(at)) / highest}%`;
    const { par, isProved } = levels[at] ?? {};
    const kind = par ? (isProved ? "proved" : "unproved") : "none";
    const attributes = {
      title: label(at),
      "aria-label": label(at),
      "data-par": kind,
      tabindex: -1,
    };
    return button(attributes, () => choose(at), bar);
  });
  const options = levels
    .slice(0, MOST_LISTED)
    .map((_, at) => h("option", { value: at }, label(at)));
  const list = h("select", { "aria-label": phrases.pack.level }, ...options);
  list.addEventListener("change", () => choose(Number(list.value)));

  function choose(at: number) {
    list.value = String(at);
    bars.forEach((bar, index) => {
      assign(bar, { "aria-current": index === Math.floor(at / width) && "true" });
    });
    const level = levels[at];
    if (level) show(level, label(at));
  }
  choose(0);
  const proved = levels.filter((level) => level.par && level.isProved).length;
  return fill(
    h("section", "card pack"),
    h("h2", {}, phrases.pack.pars),
    h("p", "note", phrases.pack.proved(proved, levels.length, numeral(highest))),
    h("div", "pars", ...bars),
    list,
  );
}
