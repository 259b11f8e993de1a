// Builds elements. Strings only ever become text nodes, so a lock's names cannot become markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** `false` or `undefined` removes an attribute. */
export function assign<E extends Element>(element: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

export function fill<E extends Element>(element: E, ...children: Child[]) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/** A string in place of the attributes is a class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  return fill(assign(document.createElement(tag), named), ...children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(assign(element, attributes), ...children);
}

export function button(attributes: Attributes, act: () => void, ...children: Child[]) {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.ariaDisabled === "true" || act());
  return element;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function idle(element: Element, isIdle: boolean) {
  element.ariaDisabled = String(isIdle);
}

/** Whether the reader wants no motion. */
export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Plays an element from `from` to where it rests. */
export function settle(element: Element, from: Keyframe) {
  if (isStill()) return;
  element.animate([{ ...from, offset: 0 }], { duration: 280, easing: "cubic-bezier(.2,.7,.2,1)" });
}
