/** The page on which a game is played. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../boards/boards";
import { slow, useCall } from "../library";
import type { Sitting } from "../link";
import { Damaged } from "../pages/damaged";
import { Button, MoveBox, Preformatted, Problem, useTitle } from "../parts";
import type { Review, Rules, Solution, View } from "../types";
import { Analysis } from "./analysis";
import { MoveList } from "./moves";
import { Share } from "./records";
import { ReviewPanel } from "./review";
import { Setup } from "./setup";
import { type Table, useTable } from "./sitting";

const ANALYSIS_MS = 2000;
const TABS = ["Moves", "Analysis", "Review", "Rules", "Share"] as const;
type Tab = (typeof TABS)[number];

function Status({ table, view, rules }: { table: Table; view: View; rules: Rules }): JSX.Element {
  const { computer, level } = table.sitting;
  const last = view.history[view.ply - 1];
  const name = (player: number): string =>
    computer ? (player === computer ? "Computer" : "You") : (rules.sides[player - 1] ?? "");
  const winner = { p1win: 1, p2win: 2, draw: 0, none: 0 }[view.result];
  const yours = view.result === "none" && computer > 0 && view.shown.to_move !== computer;
  const verdict =
    computer && winner ? (winner === computer ? " The computer wins." : " You win!") : "";
  return (
    <div role="status" class="status">
      <p class="task">
        {table.thinking
          ? "The computer is thinking…"
          : yours
            ? `Your move, as ${rules.sides[view.shown.to_move - 1]}.`
            : view.status + verdict}
      </p>
      <p class="note">
        {last
          ? `${name(last.player)} played ${last.move} (${last.account.replaceAll("\n", "; ")}).`
          : computer
            ? `You are playing the computer at ${rules.levels[level - 1]} level.`
            : "Two people are playing."}
      </p>
    </div>
  );
}

function Hints({ table, count }: { table: Table; count: number }): JSX.Element {
  const hints = useCall<string[]>(count > 0 && { name: "hints", ...table.shown }, slow);
  return (
    <div role="status">
      {count > 0 &&
        (hints.value?.slice(0, count) ?? [hints.error ?? "Thinking…"]).map((hint) => (
          <p key={hint} class="hint">
            {hint}
          </p>
        ))}
    </div>
  );
}

function useArrowKeys(table: Table): void {
  useEffect(() => {
    window.onkeydown = (event) => {
      const typing =
        event.target instanceof Element &&
        event.target.closest("input, select, dialog, .preformatted");
      if (typing || event.defaultPrevented || event.altKey || event.metaKey) return;
      if (event.key === "ArrowLeft") table.undo();
      if (event.key === "ArrowRight") table.redo();
    };
    return () => {
      window.onkeydown = null;
    };
  });
}

export function Play({ rules, first }: { rules: Rules; first: Sitting }): JSX.Element | null {
  const [tab, setTab] = useState<Tab>("Moves");
  const [settingUp, setSettingUp] = useState(false);
  const table = useTable(first, tab === "Analysis" || tab === "Review");
  const { sitting, view } = table;
  const [hinted, setHinted] = useState({ sitting, count: 0 });
  const hints = hinted.sitting === sitting ? hinted.count : 0;
  const analysis = useCall<Solution>(
    tab === "Analysis" && { name: "solve", ...table.shown, args: [ANALYSIS_MS] },
    slow,
  );
  const review = useCall<Review>(
    tab === "Review" && { name: "review", ...table.shown, moves: sitting.moves },
    slow,
  );
  useTitle(rules.title);
  useArrowKeys(table);
  if (table.broken) return <Damaged why={table.broken} />;
  if (!view) return null;
  const over = view.result !== "none";
  const resigner = sitting.computer ? (sitting.computer === 1 ? 2 : 1) : view.shown.to_move;
  return (
    <div class="table">
      <h1>{rules.title}</h1>
      <section class="card brief" aria-label="The game">
        <Status table={table} view={view} rules={rules} />
        <Problem text={table.problem} />
        <Hints table={table} count={hints} />
        <div class="row">
          <Button disabled={sitting.ply === 0 && !sitting.resigned} onClick={table.undo}>
            Undo
          </Button>
          <Button disabled={sitting.ply === sitting.moves.length} onClick={table.redo}>
            Redo
          </Button>
          {table.thinking ? (
            <Button onClick={() => table.setPaused(true)}>Stop</Button>
          ) : table.waiting ? (
            <Button primary onClick={() => table.change({ moves: table.shown.moves, resigned: 0 })}>
              Let it move
            </Button>
          ) : over ? (
            <Button primary onClick={() => setTab("Review")}>
              Review the game
            </Button>
          ) : (
            <Button disabled={hints >= 3} onClick={() => setHinted({ sitting, count: hints + 1 })}>
              Hint
            </Button>
          )}
          <Button onClick={() => setSettingUp(true)}>New game</Button>
        </div>
      </section>
      <div class="stage">
        <Board
          view={view}
          sides={rules.sides}
          onMove={table.canMove ? table.play : undefined}
          home={sitting.computer ? resigner : undefined}
          values={
            analysis.value && new Map(analysis.value.moves.map((value) => [value.move, value]))
          }
        />
      </div>
      <aside class="card" aria-label="More">
        <MoveBox help={rules.how_to_move} play={table.play} />
        <div class="tabs">
          {TABS.map((name) => (
            <Button key={name} pressed={name === tab} onClick={() => setTab(name)}>
              {name}
            </Button>
          ))}
        </div>
        {tab === "Moves" && (
          <>
            <MoveList table={table} view={view} />
            <Button
              disabled={over}
              onClick={() => table.change({ moves: table.shown.moves, resigned: resigner })}
            >
              Resign
            </Button>
          </>
        )}
        {tab === "Analysis" && <Analysis answer={analysis} table={table} />}
        {tab === "Review" && (
          <ReviewPanel
            answer={review}
            table={table}
            sides={rules.sides}
            onCancel={() => setTab("Moves")}
          />
        )}
        {tab === "Rules" && <Preformatted label="The rules" text={rules.text} />}
        {tab === "Share" && <Share table={table} view={view} />}
      </aside>
      {settingUp && (
        <Setup rules={rules} sitting={sitting} view={view} onClose={() => setSettingUp(false)} />
      )}
    </div>
  );
}
