/** A game in progress: its moves, undo and redo, and the computer's turns. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled, quick, randomSeed, sentence, slow, useCall } from "../library";
import { replaceLink, type Sitting, sittingLink } from "../link";
import { remember } from "../storage";
import type { Game, View } from "../types";

const THINKING_MS = 1500;
/** A reply that came at once would hide the move before it. */
const PAUSE_MS = 450;

export interface Table {
  sitting: Sitting;
  /** The game as far as it is shown. */
  shown: Game;
  view?: View;
  /** Why the game cannot be shown at all. */
  broken?: string;
  problem?: string;
  thinking: boolean;
  /** It is the computer's turn, but it has been stopped or the game is being looked back on. */
  waiting: boolean;
  canMove: boolean;
  play(typed: string): Promise<boolean>;
  goTo(ply: number): void;
  undo(): void;
  redo(): void;
  change(part: Partial<Sitting>): void;
  setPaused(paused: boolean): void;
  setProblem(problem?: string): void;
}

function withMove(sitting: Sitting, move: string): Sitting {
  const { moves, ply } = sitting;
  return { ...sitting, moves: [...moves.slice(0, ply), move], ply: ply + 1, resigned: 0 };
}

export function useTable(first: Sitting, analysing: boolean): Table {
  const [sitting, setSitting] = useState(first);
  const [paused, setPaused] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { game, rules, start, moves, resigned, ply, computer, level } = sitting;
  const shown: Game = { game, rules, start, moves: moves.slice(0, ply), resigned: 0 };
  const answer = useCall<View>({ name: "view", game, rules, start, moves, resigned, args: [ply] });
  const view = answer.value;
  const open = view?.result === "none";
  const computersTurn = open && view.shown.to_move === computer && !analysing;
  const thinking = computersTurn && !paused && ply === moves.length;
  const current = useRef(sitting);
  current.current = sitting;

  // The rules and the start are spelt out, so that a later change of default cannot change the game.
  const address =
    view &&
    sittingLink({
      ...sitting,
      game: view.shown.game,
      rules: view.rules,
      start: view.start,
      moves: view.history.map((turn) => turn.move),
    });
  const name = view?.shown.game.split(":")[0];
  const begun = moves.length > 0;
  useEffect(() => {
    if (!address || !name) return;
    replaceLink(address);
    if (begun)
      remember((stored) => {
        stored.games[name] = address;
      });
  }, [address, name, begun]);

  useEffect(() => {
    if (!thinking) return;
    const control = new AbortController();
    const choice = slow.call<string>(
      { name: "choose", ...sitting, args: [level, randomSeed(), THINKING_MS] },
      control.signal,
    );
    Promise.all([choice, new Promise((done) => setTimeout(done, PAUSE_MS))]).then(
      ([move]) => control.signal.aborted || setSitting(withMove(sitting, move)),
      (cause) => {
        if (cause instanceof Cancelled) return;
        setPaused(true);
        setProblem(sentence(cause));
      },
    );
    return () => control.abort();
  }, [thinking, sitting, level]);

  function change(part: Partial<Sitting>): void {
    setSitting((now) => ({ ...now, ...part }));
    setProblem(undefined);
    setPaused(false);
  }

  async function play(typed: string): Promise<boolean> {
    try {
      if (thinking) throw new Error("it is the computer's turn");
      if (view && !open) throw new Error("the game is over");
      const move = await quick.call<string>({ name: "play", ...shown, args: [typed] });
      if (current.current === sitting) change(withMove(sitting, move));
      return true;
    } catch (cause) {
      setProblem(sentence(cause));
      return false;
    }
  }

  /** Steps over the computer's moves, to a position where a person is to move. */
  function step(direction: 1 | -1): void {
    const history = answer.latest?.history ?? [];
    let to = ply + direction;
    while (!analysing && to > 0 && to < moves.length && history[to]?.player === computer)
      to += direction;
    change({ ply: Math.max(0, Math.min(to, moves.length)) });
  }

  return {
    sitting,
    shown,
    view: answer.latest,
    broken: answer.error,
    problem,
    thinking,
    waiting: computersTurn && !thinking,
    canMove: open && !thinking,
    play,
    goTo: (to) => change({ ply: to }),
    undo: () => (resigned && ply === moves.length ? change({ resigned: 0 }) : step(-1)),
    redo: () => step(1),
    change,
    setPaused,
    setProblem,
  };
}
