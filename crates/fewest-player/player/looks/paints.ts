// The colour, the shape and the mark that a lock gives a symbol or a floor.

import { assign, fill } from "../dom.ts";
import { icon } from "../icons.ts";
import { type Paint, type Picture, symbolName } from "../scene.ts";
import { pick } from "../words/language.ts";

/** Each with its Chinese. The first ones differ most, and have initials of their own. */
const COLOURS = new Map<string, [hex: string, chinese: string]>([
  ["red", ["#d92b2b", "红色"]],
  ["yellow", ["#f7d916", "黄色"]],
  ["blue", ["#2563eb", "蓝色"]],
  ["green", ["#13823b", "绿色"]],
  ["orange", ["#fb8b1e", "橙色"]],
  ["violet", ["#9333ea", "紫色"]],
  ["cyan", ["#6fdcf7", "青色"]],
  ["pink", ["#fba1cf", "粉色"]],
  ["lime", ["#a3e635", "浅绿色"]],
  ["maroon", ["#86431f", "栗色"]],
  ["white", ["#f1f1ee", "白色"]],
  ["navy", ["#1e2f8f", "深蓝色"]],
  ["teal", ["#14b8a6", "蓝绿色"]],
  ["black", ["#16161a", "黑色"]],
  ["brown", ["#8a5a2b", "棕色"]],
  ["grey", ["#9ca3af", "灰色"]],
  ["gray", ["#9ca3af", "灰色"]],
  ["purple", ["#7e22ce", "紫色"]],
  ["olive", ["#6b7a12", "橄榄色"]],
  ["gold", ["#e3b455", "金色"]],
]);
const DISTINCT_COLOURS = 14;
/** Above this brightness, of 255, a mark is dark. */
const BRIGHT = 130;

/** The colours that a capital stands for, with that. */
export const INITIALS = [...COLOURS.keys()].slice(0, DISTINCT_COLOURS).map((colour) => ({
  colour,
  initial: colour === "black" ? "K" : colour.charAt(0).toUpperCase(),
}));

export function paintNamed(paints: Picture["paints"] | undefined, name: string): Paint {
  return (paints && Object.hasOwn(paints, name) && paints[name]) || {};
}

export function paintOf(picture: Picture, symbol: number): Paint {
  if (symbol < 0) return {};
  const paint = paintNamed(picture.paints, symbolName(picture, symbol));
  return symbol === picture.blank ? { ...paint, shape: "empty" } : paint;
}

/** For the looks that are all colour: a symbol that has none takes one that no other has. */
export function colouredPaint(picture: Picture, symbol: number): Paint {
  const paint = paintOf(picture, symbol);
  if (paint.colour || symbol < 0) return paint;
  const taken = Object.values(picture.paints).map(({ colour }) => colour);
  const spare = INITIALS.filter(({ colour }) => !taken.includes(colour));
  const place = symbol - Number(picture.blank !== null && picture.blank < symbol);
  return { ...paint, colour: spare[place % spare.length]?.colour };
}

export function colourInWords({ colour }: Paint) {
  const chinese = COLOURS.get(colour ?? "")?.[1];
  return colour && chinese ? pick(colour, chinese) : undefined;
}

/** Steps of the golden angle keep any few hues apart. */
export function symbolHue(symbol: number) {
  return (75 + symbol * 137.5) % 360;
}

/** Gives an element a paint's colour, and an ink that can be read on it. */
export function tint(element: HTMLElement, { colour }: Paint) {
  const hex = COLOURS.get(colour ?? "")?.[0] ?? colour ?? "";
  const pairs = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const [red = 0, green = 0, blue = 0] = (pairs.match(/\w\w/g) ?? []).map((it) => parseInt(it, 16));
  const isBright = 0.299 * red + 0.587 * green + 0.114 * blue > BRIGHT;
  element.style.setProperty("--paint", hex);
  element.style.setProperty("--on-paint", hex && (isBright ? "#101216" : "#fff"));
  return assign(element, { "data-painted": hex !== "" });
}

/** Shows a symbol on a face. A colour alone would not do for every eye, so it has its mark too. */
export function dress(face: HTMLElement, name: string, paint: Paint) {
  const { shape, mark } = paint;
  assign(tint(face, paint), { "data-shape": shape ?? false, "data-empty": shape === "empty" });
  const isPlain = shape === "empty" || shape === "crate";
  return fill(face, mark ?? (shape === "player" ? icon("player") : !isPlain && name));
}
