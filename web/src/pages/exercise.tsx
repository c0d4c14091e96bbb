/** A lesson or a puzzle: its board, its task, and the verdict on each try. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../boards/boards";
import { quick, type Request, sentence, useCall } from "../library";
import { Button, MoveBox, Problem } from "../parts";
import type { Attempt, Rules } from "../types";

interface Props {
  rules: Rules;
  request: Request;
  heading: string;
  /** The way on, once it is solved. */
  next: ComponentChildren;
  children: ComponentChildren;
  onTry?(attempt: Attempt, helped: boolean): void;
}

export function Exercise({ rules, request, heading, next, children, onTry }: Props): JSX.Element {
  const opened = useCall<Attempt>(request);
  const key = JSON.stringify(request);
  const [state, setState] = useState<{
    key: string;
    attempt?: Attempt;
    hints: number;
    problem?: string;
  }>({ key, hints: 0 });
  const own = state.key === key ? state : { key, hints: 0 };
  const attempt = own.attempt ?? opened.latest;
  const exercise = attempt?.exercise;
  const solved = exercise?.answers.length === 0;

  async function play(typed: string, helped = own.hints > 0): Promise<boolean> {
    try {
      const tried = await quick.call<Attempt>({ name: "try", args: [typed] });
      setState({ key, attempt: tried, hints: tried.right ? 0 : own.hints });
      onTry?.(tried, helped);
      return true;
    } catch (cause) {
      setState({ ...own, problem: sentence(cause) });
      return false;
    }
  }

  return (
    <div class="table lesson">
      <h1>
        {rules.title} <small>{heading}</small>
      </h1>
      <section class="card brief" aria-label="Task">
        <h2>{exercise?.title ?? "Dealing…"}</h2>
        {exercise?.introduction && <p>{exercise.introduction}</p>}
        <p class="task">
          {attempt && !exercise?.introduction && !solved && `${attempt.view.status} `}
          {exercise?.task}
        </p>
        <div role="status">
          {own.attempt && (
            <p class={own.attempt.right ? "verdict win" : "verdict loss"}>
              <strong>{own.attempt.right ? "✓ Right." : "✗ Not that."}</strong> {own.attempt.reply}
            </p>
          )}
          {solved && <p>{exercise.conclusion}</p>}
          {exercise?.hints.slice(0, own.hints).map((hint) => (
            <p key={hint} class="hint">
              {hint}
            </p>
          ))}
        </div>
        <Problem text={own.problem ?? opened.error} />
        <div class="row">
          {solved ? (
            next
          ) : (
            <>
              <Button
                disabled={!exercise || own.hints >= exercise.hints.length}
                onClick={() => setState({ ...own, hints: own.hints + 1 })}
              >
                Hint
              </Button>
              <Button disabled={!exercise} onClick={() => play(exercise?.answers[0] ?? "", true)}>
                Show me
              </Button>
            </>
          )}
        </div>
      </section>
      <div class="stage">
        {attempt && (
          <Board
            key={JSON.stringify(opened.latest?.exercise)}
            view={attempt.view}
            sides={rules.sides}
            aid={attempt.exercise.aid}
            onMove={solved || !opened.value ? undefined : play}
          />
        )}
      </div>
      <aside class="card" aria-label="Choices">
        <MoveBox help={rules.how_to_move} play={play} />
        {children}
      </aside>
    </div>
  );
}
