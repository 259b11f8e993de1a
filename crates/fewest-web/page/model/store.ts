// What the browser keeps for us. It may refuse or be full, and then nothing outlasts the page.

/** A tab has its own history. Locks and games are every tab's. */
type Place = "sessionStorage" | "localStorage";

/** Only what the browser refused. Anything else is read afresh, since another tab may have changed it. */
const unwritten = new Map<string, unknown>();

export function recall<T>(place: Place, key: string): T | undefined {
  try {
    return (
      (unwritten.get(key) as T) ?? JSON.parse(globalThis[place].getItem(`fewest:${key}`) ?? "")
    );
  } catch {
    return undefined;
  }
}

export function keep(place: Place, key: string, value: unknown): void {
  try {
    globalThis[place].setItem(`fewest:${key}`, JSON.stringify(value));
    unwritten.delete(key);
  } catch {
    unwritten.set(key, value);
  }
}
