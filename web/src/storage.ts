/** What the browser remembers between visits. Play never depends on it. */

export interface Stored {
  version: 1;
  theme?: "light" | "dark";
  /** By game: the link to the last one played, and the next lesson. */
  games: Record<string, string>;
  lessons: Record<string, number>;
  /** The last record that was opened, whose tags and comments are kept when it is saved. */
  opened?: { start: string; record: string };
}

const KEY = "arithmo";
let unsaved: Stored | undefined;
let isNewer = false;

function entriesOf<T>(table: unknown, type: string): Record<string, T> {
  return Object.fromEntries(
    Object.entries(table ?? {}).filter(([, value]) => typeof value === type),
  );
}

export function recall(): Stored {
  if (unsaved) return unsaved;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    isNewer = stored.version > 1;
    if (stored.version === 1)
      return {
        ...stored,
        games: entriesOf(stored.games, "string"),
        lessons: entriesOf(stored.lessons, "number"),
      };
  } catch {
    // Blocked or damaged storage counts as empty.
  }
  return { version: 1, games: {}, lessons: {} };
}

/** What a later version of the app has stored is left as it is. */
export function remember(change: (stored: Stored) => void): void {
  const stored = recall();
  change(stored);
  unsaved = stored;
  try {
    if (isNewer) return;
    localStorage.setItem(KEY, JSON.stringify(stored));
    unsaved = undefined;
  } catch {
    // Full or blocked: it is remembered for this visit.
  }
}
