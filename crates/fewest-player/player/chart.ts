// How many states lie at each cost: a bar chart, and the same numbers as a table.

import { fill, h } from "./dom.ts";
import { languageTag, numeral } from "./words/language.ts";
import { phrases } from "./words/phrases.ts";

export interface Distances {
  reachable: number;
  /** How many there are, reachable or not. */
  states: string | null;
  depth: string;
  mean: number;
  /** How many costs each of `bars` adds up. */
  width: string;
  bars: number[];
  farthest: string[];
}

const AXIS_LABELS = 8;

export function distanceChart(distances: Distances, backward: boolean) {
  const { bars } = distances;
  const [words, width, depth] = [phrases.chart, BigInt(distances.width), BigInt(distances.depth)];
  const costs = (index: number) => {
    const [low, high] = [BigInt(index) * width, BigInt(index + 1) * width - 1n];
    const last = high < depth ? high : depth;
    return low === last ? numeral(low) : `${numeral(low)}–${numeral(last)}`;
  };
  const title = backward ? words.to : words.from;
  const plot = h("div", { class: "plot", role: "img", "aria-label": title });
  const scale = h("input", { type: "checkbox" });
  const short = new Intl.NumberFormat(languageTag, { notation: "compact" });

  function draw() {
    const { ticks, height } = chartAxis(Math.max(...bars, 1), scale.checked);
    const lines = ticks.map((tick) => {
      const line = h("div", "tick", h("span", {}, short.format(tick)));
      line.style.bottom = `${100 * height(tick)}%`;
      return line;
    });
    const labelEvery = roundStep(bars.length / (depth > 999n ? AXIS_LABELS / 2 : AXIS_LABELS));
    const columns = bars.map((count, index) => {
      const bar = h("i", { "data-empty": count === 0 });
      bar.style.height = `${100 * height(count)}%`;
      const label = index % labelEvery === 0 && h("span", {}, short.format(BigInt(index) * width));
      const tip = `${words.cost} ${costs(index)}: ${numeral(count)}`;
      return h("div", { class: "bar", title: tip }, bar, label);
    });
    fill(plot, ...lines, ...columns);
  }
  scale.addEventListener("change", draw);
  draw();

  const rows = bars.map((count, index) =>
    h("tr", {}, h("th", { scope: "row" }, costs(index)), h("td", {}, numeral(count))),
  );
  const head = h("tr", {}, h("th", {}, words.cost), h("th", {}, words.states));
  return h(
    "div",
    "chart",
    h("h2", {}, title),
    chartFigures(distances, backward),
    plot,
    h("p", "axis-title", words.cost),
    width > 1n && h("p", "note", words.grouped(distances.width)),
    h("label", "check", scale, words.logarithmic),
    h("details", {}, h("summary", {}, words.table), h("table", {}, head, ...rows)),
  );
}

function chartFigures({ reachable, states, depth, mean }: Distances, backward: boolean) {
  const figures = [
    [backward ? phrases.chart.solvable : phrases.chart.reachable, numeral(reachable)],
    ...(states ? [[phrases.chart.all, numeral(states)]] : []),
    [phrases.chart.depth, numeral(depth)],
    [phrases.chart.mean, mean.toLocaleString(languageTag, { maximumFractionDigits: 2 })],
  ];
  const items = figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", "figures", ...items);
}

/** The least of 1, 2, 5, 10, 20 and so on that is no smaller. */
function roundStep(least: number) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/** A height is from 0 to 1. */
function chartAxis(most: number, isLogarithmic: boolean) {
  if (isLogarithmic) {
    const top = Math.ceil(Math.log10(most));
    return {
      ticks: Array.from({ length: top + 1 }, (_, power) => 10 ** power),
      // Half a decade below 1, so that a lone state has a bar.
      height: (count: number) => (count === 0 ? 0 : (Math.log10(count) + 0.5) / (top + 0.5)),
    };
  }
  const step = roundStep(most / 5);
  const steps = Math.ceil(most / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    height: (count: number) => count / (steps * step),
  };
}
