// The tools of a board that is drawn, and how to use the one in hand.

import { fill, h } from "player/dom.ts";
import { segments } from "../widgets.ts";
import { words } from "../words/phrases.ts";

type Board = keyof typeof words.tools;

/** They outlast the editors, which are made anew when a piece comes or goes. */
const inHand = new Map<Board, string>();

/** `how` tells of a tool. The first is in hand until another is picked. */
export function palette<Kind extends Board>(board: Kind, how: (tool: string) => string) {
  type Tool = keyof (typeof words.tools)[Kind];
  const tool = () => inHand.get(board) ?? Object.keys(words.tools[board])[0] ?? "";
  const note = h("span", {}, how(tool()));
  const tools = segments(words.tool, words.tools[board], (key) => {
    inHand.set(board, key);
    fill(note, how(key));
  });
  tools.show(tool());
  return {
    element: tools.element,
    note: h("p", "note", note, " ", h("span", "for-touch", words.howToDragDown)),
    tool: () => tool() as Tool,
  };
}
