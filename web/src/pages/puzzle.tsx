import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { randomSeed } from "../library";
import { link, replaceLink } from "../link";
import { Button, Choice, useTitle } from "../parts";
import type { Attempt, Rules } from "../types";
import { Exercise } from "./exercise";

interface Deal {
  theme: string;
  difficulty: number;
  /** Negative for a fresh one. */
  seed: number;
}

const DRILL_SECONDS = 60;

export function Puzzle({ rules, first }: { rules: Rules; first: Deal }): JSX.Element {
  const [deal, setDeal] = useState({ ...first, seed: first.seed < 0 ? randomSeed() : first.seed });
  const [drill, setDrill] = useState({ left: 0, right: 0, tried: 0 });
  const { game } = rules;
  const running = drill.left > 0 && deal.theme === "drill";
  useTitle(`${rules.title} puzzles`);
  useEffect(() => replaceLink(link("puzzle", { game, ...deal })), [game, deal]);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setDrill((now) => ({ ...now, left: now.left - 1 })), 1000);
    return () => clearInterval(timer);
  }, [running]);
  const another = (change: Partial<Deal> = {}): void =>
    setDeal({ ...deal, seed: randomSeed(), ...change });

  function count(attempt: Attempt, helped: boolean): void {
    if (!running) return;
    setDrill((now) => ({
      ...now,
      tried: now.tried + 1,
      right: now.right + Number(attempt.right && !helped),
    }));
    if (attempt.right) another();
  }
  function startDrill(): void {
    setDrill({ left: DRILL_SECONDS, right: 0, tried: 0 });
    another({ theme: "drill" });
  }

  const score = `${drill.right} right of ${drill.tried}`;
  return (
    <Exercise
      rules={rules}
      onTry={count}
      request={{ name: "puzzle", game, args: [deal.theme, deal.difficulty, deal.seed] }}
      heading={
        running
          ? `${drill.left} s left, ${score}`
          : drill.tried
            ? `Time is up: ${score}`
            : "Puzzles"
      }
      next={
        <Button primary onClick={() => another()}>
          Next puzzle
        </Button>
      }
    >
      <div class="row">
        {rules.themes.length > 1 && (
          <Choice
            label="Theme"
            value={deal.theme}
            options={[["", "any"], ...rules.themes]}
            set={(theme) => another({ theme })}
          />
        )}
        <Choice
          label="Difficulty"
          value={deal.difficulty}
          options={[
            [1, "easy"],
            [2, "medium"],
            [3, "hard"],
          ]}
          set={(value) => another({ difficulty: Number(value) })}
        />
      </div>
      <div class="row">
        <Button onClick={() => another()}>Skip</Button>
        {rules.themes.includes("drill") && <Button onClick={startDrill}>One-minute drill</Button>}
      </div>
    </Exercise>
  );
}
