// The page that `--html` writes: a lock and its plan or its distance chart, or a pack of levels.

import { type Distances, distanceChart } from "./chart.ts";
import { fill, h } from "./dom.ts";
import { goalPictures } from "./goals.ts";
import { type PackLevel, packChooser } from "./pack.ts";
import { Player } from "./player.ts";
import { hasPlan, isWhole, type LockView, type Outcome } from "./scene.ts";
import { Stage } from "./stage.ts";
import { reasonLine, ruleList, verdict } from "./verdict.ts";
import { languageTag } from "./words/language.ts";
import { librarySays } from "./words/library.ts";
import { phrases } from "./words/phrases.ts";

type SavedAnalysis = { backward: boolean } & (
  | { distances: Distances }
  | { shortfall: string; shortfallZh: string }
);

/** The one that is on the page. */
let shownPlayer: Player | undefined;
addEventListener("keydown", (event) => shownPlayer?.press(event));

function savedEnd({ picture }: LockView, end: "start" | "goal") {
  // The rules tell a goal that has no cells to draw.
  if (!picture || (end === "goal" && picture.goals.length === 0)) return [];
  const start = () => new Stage(picture, phrases.start).show(picture.start).element;
  return [h("h3", {}, phrases[end]), end === "goal" ? goalPictures(picture) : start()];
}

function savedOutcome(lock: LockView, outcome: Outcome) {
  const card = h("section", "card", verdict(lock, outcome));
  if (!hasPlan(outcome)) {
    card.append(...savedEnd(lock, "start"));
  } else if (lock.picture) {
    shownPlayer = new Player(lock.picture, outcome);
    card.append(shownPlayer.element);
    if (!isWhole(outcome)) card.append(h("p", "note", phrases.restInOutput));
  } else {
    card.append(h("p", "note", phrases.tooLarge));
  }
  return { card, aside: savedEnd(lock, "goal") };
}

function savedAnalysis(lock: LockView, analysis: SavedAnalysis) {
  const aside = savedEnd(lock, analysis.backward ? "goal" : "start");
  if ("shortfall" in analysis) {
    const reason = reasonLine(analysis.shortfall, analysis.shortfallZh);
    return { card: h("section", "card verdict", h("h2", {}, phrases.gaveUp), reason), aside };
  }
  const { distances, backward } = analysis;
  const states = distances.farthest.map((state) => h("li", {}, state.replaceAll("/", "\n")));
  return {
    card: h("section", "card", distanceChart(distances, backward)),
    aside: [...aside, h("h3", {}, phrases.chart.farthest), h("ul", "states", ...states)],
  };
}

function rulesCard(lock: LockView, above: Node[]) {
  return h("aside", "card", ...above, h("h3", {}, phrases.rules), ruleList(lock));
}

function savedLock(saved: { lock: LockView } & ({ outcome: Outcome } | SavedAnalysis)) {
  const { lock } = saved;
  const summary = librarySays(lock.summary, lock.summaryZh);
  const { card, aside } =
    "outcome" in saved ? savedOutcome(lock, saved.outcome) : savedAnalysis(lock, saved);
  return [
    h("header", {}, h("h1", {}, lock.name ?? summary), lock.name && h("p", "note", summary)),
    h("main", {}, card, rulesCard(lock, aside)),
  ];
}

function savedPack(levels: PackLevel[]) {
  const main = h("main");
  const chooser = packChooser(levels, ({ lock, outcome, error }, name) => {
    const shown = lock && outcome && savedOutcome(lock, outcome);
    const card = shown?.card ?? h("section", "card", h("p", "note", error ?? phrases.restInOutput));
    card.prepend(h("h3", {}, name));
    fill(main, card, lock && shown && rulesCard(lock, shown.aside));
  });
  const name = levels.find((level) => level.lock)?.lock?.name;
  const title = [name, phrases.pack.levels(levels.length)].filter(Boolean).join(phrases.colon);
  return [h("header", {}, h("h1", {}, title), chooser), main];
}

const saved = JSON.parse(document.getElementById("saved")?.textContent ?? "");
document.documentElement.lang = languageTag;
document.body.append(
  ...("levels" in saved ? savedPack(saved.levels) : savedLock(saved)),
  h("footer", "note", phrases.madeBy),
);
document.title = `${document.querySelector("h1")?.textContent} · fewest`;
