// What the browser keeps for us. It may refuse or be full, and then nothing outlasts the page.

/** A tab has its own history. Locks and games are every tab's. */
type Place = "sessionStorage" | "localStorage";

const held = new Map<string, unknown>();

export function recall<T>(place: Place, key: string): T | undefined {
  try {
    return (held.get(key) as T) ?? JSON.parse(globalThis[place].getItem(`fewest:${key}`) ?? "");
  } catch {
    return undefined;
  }
}

export function keep(place: Place, key: string, value: unknown): void {
  held.set(key, value);
  try {
    globalThis[place].setItem(`fewest:${key}`, JSON.stringify(value));
  } catch {
    // It is still held.
  }
}
