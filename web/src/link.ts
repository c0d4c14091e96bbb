/** The page's address. The library reads and writes the link to a game. */
import { useEffect, useState } from "preact/hooks";

export const USUAL_LEVEL = 2;
const RETRY_MS = 1000;

export interface Route {
  page: string;
  fields: URLSearchParams;
}

export function readRoute(hash: string): Route {
  const split = hash.includes("?") ? hash.indexOf("?") : hash.length;
  return {
    page: hash.slice(0, split).replace(/^#\/?/, ""),
    fields: new URLSearchParams(hash.slice(split)),
  };
}

export function link(page: string, fields: Record<string, string | number | false> = {}): string {
  const given = Object.entries(fields).filter(([, value]) => value !== "" && value !== false);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${query && `?${query.replace(/%(2C|3A|3D|40|2F)/g, decodeURIComponent)}`}`;
}

export function wholeNumber(
  fields: URLSearchParams,
  name: string,
  least: number,
  most: number,
  usual: number,
): number {
  const text = fields.get(name);
  if (text === null) return usual;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`its ${name} is '${text.slice(0, 40)}', not a number from ${least} to ${most}`);
}

/** A page's settings, which its address holds. Those that are as usual are left out of it. */
export function useLinked<Fields extends Record<string, string>>(
  page: string,
  usual: Fields,
): [Fields, (changes: Partial<Fields>) => void] {
  const [fields, setFields] = useState(() => {
    const given = readRoute(location.hash).fields;
    return Object.fromEntries(
      Object.entries(usual).map(([name, value]) => [name, given.get(name) ?? value]),
    ) as Fields;
  });

  useEffect(() => {
    const unusual = Object.entries(fields).filter(([name, value]) => value !== usual[name]);
    replaceLink(link(page, Object.fromEntries(unusual)));
  }, [page, usual, fields]);
  return [fields, (changes) => setFields((before) => ({ ...before, ...changes }))];
}

export function savedGameLink(id: string): string {
  return link("play", { id });
}

let retry: number | undefined;
addEventListener("hashchange", () => clearTimeout(retry));

/** Changes the address without a new page or a new step of history. A browser limits how often
 * that may be done (Safari to 100 times in 30 s), by throwing or by doing nothing. */
export function replaceLink(hash: string, state: unknown = null): void {
  clearTimeout(retry);
  try {
    history.replaceState(state, "", hash);
    if (location.hash === new URL(hash, location.href).hash) return;
  } catch {
    // It is tried again below.
  }
  retry = setTimeout(() => replaceLink(hash, state), RETRY_MS);
}
