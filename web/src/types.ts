/** The JSON that the library writes. */

export type Player = 1 | 2;
export type Result = "none" | "p1win" | "p2win" | "draw";
export type Outcome = "win" | "loss" | "draw";

/** All that fixes a game. The library keeps none of it between calls. */
export interface Game {
  game: string;
  rules: string;
  start: string;
  moves: string[];
  resigned: Player | 0;
}

export interface GameInfo {
  game: string;
  title: string;
  summary: string;
  start: string;
  sides: [string, string];
  /** What may follow a colon in the game's name. */
  parameter?: string;
}

export interface Rules extends GameInfo {
  text: string;
  how_to_move: string;
  rules: { name: string; value: string; default: string; choices: string; help: string }[];
  presets: { name: string; settings: string; help: string }[];
  lessons: string[];
  themes: string[];
  levels: string[];
}

export interface Turn {
  move: string;
  player: Player;
  account: string;
  spoken?: string;
}

export interface View<Scene = { kind: string } | null> {
  history: Turn[];
  shown: {
    game: string;
    position: string;
    to_move: Player;
    result: Result;
    moves: string[];
    score?: [number, number];
    truncated?: boolean;
  };
  ply: number;
  result: Result;
  status: string;
  rules: string;
  start: string;
  drawing: string;
  scene: Scene;
}

export interface Value {
  outcome: Outcome | null;
  remoteness?: number | string | null;
  margin?: number | null;
  estimate?: number;
}

export interface Solution extends Value {
  nim?: number | null;
  best: string[];
  moves: (Value & { move: string })[];
  line: string[];
  note?: string;
}

export interface Judgement {
  move: string;
  player: Player;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder" | "fault";
  better: string[];
  why: string;
  refutation: string[];
  before: number;
  after: number;
}

export interface Review {
  turning_point: number | null;
  moves: Judgement[];
}

export interface Attempt {
  right: boolean;
  reply: string;
  view: View;
  exercise: {
    title: string;
    introduction: string;
    task: string;
    conclusion: string;
    answers: string[];
    hints: string[];
    aid: boolean;
  };
}

export interface Table<Row> {
  rows: Row[];
}
