// The level of any game, painted with its own symbols and floors.

import { fill, h } from "player/dom.ts";
import { icon } from "player/icons.ts";
import {
  colouredPaint,
  colourInWords,
  dress,
  INITIALS,
  paintNamed,
  paintOf,
  symbolHue,
} from "player/looks/paints.ts";
import { floorElement } from "player/looks/pieces.ts";
import type { Paint, Picture } from "player/scene.ts";
import { Stage } from "player/stage.ts";
import { numeral } from "player/words/language.ts";
import { phrases } from "player/words/phrases.ts";
import { type Brush, brushed, emptyName, WALL_MARK, withFenceSwitched } from "../model/board.ts";
import { KINDS } from "../model/catalog.ts";
import { cellsOf, placeOf } from "../model/cells.ts";
import type { Draft } from "../model/draft.ts";
import { FACE_COLOURS, PEG } from "../model/game-kinds.ts";
import { sortsColours } from "../model/lacks.ts";
import type { Session } from "../model/session.ts";
import { words } from "../words/phrases.ts";
import type { Editor } from "./editor.ts";
import { type Swatch, swatches } from "./swatches.ts";

const FENCE = "fence";

/** By lock file. A symbol that is painted out of a level leaves its lock, but not its palette. */
const seen = new Map<string, Map<string, Paint>>();

/** With a tile of its own, a game of colours offers them all, unless the level was typed in other names. */
function usualColours(kind: string, { symbols, paints }: Picture) {
  const offered = {
    water: INITIALS,
    balls: INITIALS,
    cube: INITIALS.filter((it) => FACE_COLOURS.includes(it.initial)),
  }[kind];
  const isUsual = (name: string) =>
    name === "." ||
    offered?.some((it) => it.initial === name && it.colour === paintNamed(paints, name).colour);
  return Array.isArray(symbols) && symbols.every(isUsual) ? offered : undefined;
}

function symbolsToPaint({ kind, fields }: Draft, picture: Picture): [name: string, Paint][] {
  const isColoured = picture.as !== "board";
  const own = (Array.isArray(picture.symbols) ? picture.symbols : []).map(
    (name, symbol): [string, Paint] => [
      name,
      (isColoured ? colouredPaint : paintOf)(picture, symbol),
    ],
  );
  const usual = usualColours(kind, picture)?.map(({ initial, colour }): [string, Paint] => [
    initial,
    { colour },
  ]);
  const key = kind + (fields.file ?? "");
  const drawn = isColoured ? [] : Object.entries(picture.paints);
  const all = new Map([...(usual ?? seen.get(key) ?? []), ...drawn, ...own]);
  if (!usual) seen.set(key, all);
  const isEmpty = ([, { shape }]: [string, Paint]) => Number(shape === "empty");
  return [...all].sort((a, b) => isEmpty(a) - isEmpty(b));
}

function brushesFor(draft: Draft, picture: Picture): (Swatch & { brush?: Brush })[] {
  const singles = KINDS.get(draft.kind)?.singles ?? [];
  const sample = (kind: string, ...children: Node[]) =>
    h("span", { class: `sample ${kind}`, "aria-hidden": "true" }, ...children);
  const symbols = symbolsToPaint(draft, picture).map(([name, paint]) => {
    const shape = paint.shape && paint.shape !== "ball" ? phrases.shapes[paint.shape] : undefined;
    const own = draft.kind === "pegs" && name === PEG ? words.peg : undefined;
    const brush: Brush = {
      layer: "symbols",
      name,
      isSingle: singles.includes(name) || paint.shape === "player",
    };
    const [label, face] = [
      own ?? shape ?? paint.mark ?? colourInWords(paint) ?? name,
      dress(h("span", { class: "face", "data-symbol": true }), name, paint),
    ];
    face.style.setProperty(
      "--hue",
      String(symbolHue(Array.isArray(picture.symbols) ? picture.symbols.indexOf(name) : 0)),
    );
    return {
      key: `symbol ${name}`,
      label,
      sample: sample("tile", face),
      caption: own ?? shape,
      brush,
    };
  });
  if (picture.as !== "board") return symbols;
  const floors = [...new Set(picture.legend?.flatMap(([, , floor]) => floor ?? []))].map(
    (name, _, all) => {
      const label = singles.includes(name) ? words.target : words.floor(all.length > 1 ? name : "");
      const brush: Brush = { layer: "floors", name, isSingle: singles.includes(name) };
      return {
        key: `floor ${name}`,
        label,
        sample: sample("tile", floorElement(picture, name)),
        caption: label,
        brush,
      };
    },
  );
  const brush: Brush = { layer: "symbols", name: WALL_MARK };
  const wall = {
    key: "wall",
    label: phrases.wall,
    sample: sample("wall"),
    caption: phrases.wall,
    brush,
  };
  const fence = { key: FENCE, label: words.fence, sample: sample("fenced"), caption: words.fence };
  const hasFences = picture.fences || draft.fields.fences !== undefined || draft.kind === "robots";
  return [...symbols, ...floors, wall, ...(hasFences ? [fence] : [])];
}

export function painter(session: Session, draft: Draft, picture: Picture): Editor {
  const brushes = brushesFor(draft, picture);
  const [board, note] = [h("div"), h("p", "note")];
  const tools = swatches(draft.kind, brushes, lay);
  let state = picture.start;
  let stage: Stage;

  function stroke(cells: number[]) {
    const { brush } = brushes.find(({ key }) => key === tools.picked()) ?? {};
    if (brush)
      session.edit((now) =>
        brushed(
          now,
          brush,
          cells.map((cell) => placeOf(now, cell)),
        ),
      );
  }

  /** Fences are tapped between the cells, and all else on them. */
  function lay() {
    const isFence = tools.picked() === FENCE;
    const between = (a: number, b: number) => session.edit((now) => withFenceSwitched(now, a, b));
    const hands = isFence
      ? { between }
      : { tap: (cell: number) => stroke([cell]), stroke, onWalls: true };
    stage = new Stage(picture, phrases.start, hands).show(state);
    fill(board, stage.element);
    const how = picture.as === "board" ? words.howToBrush : words.howToColour;
    fill(note, isFence ? words.howToFence : how);
  }

  function countColours(now: Picture) {
    const names = cellsOf(now, now.start).flat();
    for (const { key, brush } of brushes.filter((it) => it.brush?.name !== emptyName(now))) {
      const count = names.filter((name) => name === brush?.name).length;
      const left = count > 0 && count % now.columns === 0 && now.stack ? 0 : now.columns - count;
      const shown = left === 0 ? icon("check") : left < 0 ? `+${numeral(-left)}` : numeral(left);
      tools.note(key, shown, left < 0 ? words.tooMany(-left) : words.leftToPlace(left));
    }
  }
  lay();
  return {
    element: h("div", "drawing", tools.element, board, note),
    show(now) {
      state = now.start;
      stage.show(state);
      if (sortsColours(now)) countColours(now);
    },
  };
}
