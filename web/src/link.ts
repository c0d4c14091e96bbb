/** The page's address holds the whole state of play, so a reload or a copy of it loses nothing. */
import type { Game, Player } from "./types";

export const USUAL_LEVEL = 2;

/** A game, and who is sitting at it. */
export interface Sitting extends Game {
  /** How many of the moves are shown. Those after it can be redone. */
  ply: number;
  computer: Player | 0;
  level: number;
}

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

/** Checks the form alone: the library checks the game. */
export function readSitting(fields: URLSearchParams): Sitting {
  wholeNumber(fields, "v", 1, 1, 1);
  const moves = (fields.get("moves") ?? "").split(/\s+/).filter(Boolean);
  return {
    game: fields.get("game") ?? "",
    rules: fields.get("rules") ?? "",
    start: fields.get("start") ?? "",
    moves,
    resigned: wholeNumber(fields, "resigned", 0, 2, 0) as Player | 0,
    ply: wholeNumber(fields, "ply", 0, moves.length, moves.length),
    computer: wholeNumber(fields, "computer", 0, 2, 0) as Player | 0,
    level: wholeNumber(fields, "level", 1, 5, USUAL_LEVEL),
  };
}

export function sittingLink(sitting: Sitting): string {
  const { game, rules, start, moves, resigned, ply, computer, level } = sitting;
  return link("play", {
    v: 1,
    game,
    rules,
    start,
    computer: computer > 0 && computer,
    level: computer > 0 && level,
    ply: ply < moves.length && ply,
    resigned: resigned > 0 && resigned,
    moves: moves.join(" "),
  });
}

/** Changes the address without a new page or a new step of history. */
export function replaceLink(hash: string): void {
  try {
    history.replaceState(null, "", hash);
  } catch {
    // A browser limits how often this may be done; the next change catches up.
  }
}
