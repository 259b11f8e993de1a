// An outcome in a headline and a few lines. Only a solved one is ever called proved.

import { type Child, h } from "./dom.ts";
import { icon } from "./icons.ts";
import { hasPlan, type LockView, type Outcome, type Picture, type Plan } from "./scene.ts";
import { librarySays } from "./words/library.ts";
import { endingsOf } from "./words/moves.ts";
import { phrases } from "./words/phrases.ts";
import { tiesInWords } from "./words/ties.ts";

export function sizeInWords(
  picture: Picture | null,
  { cost, moves, steps, rounds }: Plan,
): [main: string, rest: string] {
  if (rounds) return [phrases.rounds(rounds), phrases.ofMoves(moves)];
  if (picture?.paid) {
    const free = BigInt(moves) - BigInt(cost);
    return [phrases.paidMoves(cost, picture.paid), free > 0 ? phrases.freeMoves(String(free)) : ""];
  }
  const rest = [steps !== moves && phrases.inSteps(steps), cost !== moves && phrases.atCost(cost)];
  return [phrases.moves(moves), rest.filter(Boolean).join(phrases.comma)];
}

export function headline({ picture }: LockView, outcome: Outcome): [main: string, rest: string] {
  if (outcome.status === "impossible") return [phrases.impossible, ""];
  if (!hasPlan(outcome)) return [phrases.gaveUp, ""];
  if (outcome.moves === "0") return [endingsOf(picture).already, ""];
  const [main, rest] = sizeInWords(picture, outcome);
  return [outcome.status === "solved" ? main : phrases.bestFound(main), rest];
}

export function reasonLine(english: string, chinese: string | null) {
  return h("p", "reason", librarySays(english, chinese), phrases.fullStop);
}

/** What is known of an outcome, beyond its headline. */
function claim({ picture, objective }: LockView, outcome: Outcome): Child {
  if (outcome.status === "impossible") {
    return h("p", "note", picture?.links.length ? phrases.recheckLinks : phrases.recheck);
  }
  if (outcome.status !== "solved") {
    if (objective === "rounds") return h("p", "note", phrases.leastRounds(outcome.bound));
    return h("p", "note", phrases[hasPlan(outcome) ? "mayBeBetter" : "mayExist"](outcome.bound));
  }
  const byCost = (picture?.priced ?? true) ? "priced" : "cost";
  const least = objective === "rounds" ? objective : objective === "steps,cost" ? "steps" : byCost;
  return outcome.moves !== "0" && h("p", "proved", icon("check"), phrases.proved[least]);
}

function reasons({ picture }: LockView, outcome: Outcome): Child[] {
  const exact = !!outcome.reason && reasonLine(outcome.reason, outcome.reasonZh);
  const ties = outcome.status === "impossible" && outcome.tied;
  const plain = ties && picture && tiesInWords(picture, ties);
  if (!plain) return [exact];
  const proof = ties.length > 1 && h("details", "note", h("summary", {}, phrases.proof), exact);
  return [h("p", "reason", plain, phrases.fullStop), proof];
}

/** `whenImpossible` says that in a game's own terms, and the proof is then folded away. */
export function verdict(lock: LockView, outcome: Outcome, whenImpossible?: string) {
  const { status } = outcome;
  const [main, rest] = headline(lock, outcome);
  const mark = !hasPlan(outcome) && icon(status === "impossible" ? "barred" : "clock");
  return h(
    "div",
    { class: "verdict", "data-status": status },
    h("h2", {}, mark, main, rest && " ", rest && h("span", {}, rest)),
    ...(whenImpossible && status === "impossible"
      ? [
          h("p", "reason", whenImpossible),
          h("details", "note", h("summary", {}, phrases.proof), ...reasons(lock, outcome)),
        ]
      : [...reasons(lock, outcome), claim(lock, outcome)]),
  );
}

export function ruleList({ rules, rulesZh }: LockView) {
  return h("ul", "rules", ...rules.map((rule, at) => h("li", {}, librarySays(rule, rulesZh[at]))));
}
