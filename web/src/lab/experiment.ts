/** All that the laboratory's link holds. */
import type { Chosen } from "../choosing";
import type { Rules } from "../types";

export const USUAL_EXPERIMENT = {
  game: "square",
  rules: "",
  to: "",
  values: "",
  view: "table",
  /** The position that is open. */
  at: "",
  plot: "values",
  modulus: "5",
  method: "sieve",
  step: "0",
};

export type Experiment = typeof USUAL_EXPERIMENT;

/** What each view is given. */
export interface Bench {
  experiment: Experiment;
  change(changes: Partial<Experiment>): void;
  subject: Chosen;
  rules: Rules;
  /** How many numbers name a position. */
  width: number;
  /** The table is known up to here. */
  reached: number;
  /** The same, but it changes seldom while the work goes on. */
  milestone: number;
  /** For the field "values". */
  values?: string;
}

export type Row = Record<string, string | number | boolean | null> & { position: string };

/** The columns that hold a position's own numbers are named by single letters. */
export function widthOf(row: Row): number {
  return Math.max(Object.keys(row).filter((name) => name.length === 1).length, 1);
}

export const grouped = (count: number | string): string => BigInt(count).toLocaleString("en");
