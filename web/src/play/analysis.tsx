/** Every move of the position, with its value. */
import type { JSX } from "preact";
import type { Answer } from "../library";
import { longValue, Problem } from "../parts";
import type { Solution } from "../types";
import type { Table } from "./sitting";

export function Analysis({
  answer,
  table,
}: {
  answer: Answer<Solution>;
  table: Table;
}): JSX.Element {
  const solution = answer.value;
  if (!solution)
    return answer.error ? <Problem text={answer.error} /> : <progress aria-label="Analysing" />;
  if (solution.moves.length === 0) return <p class="note">The game is over.</p>;
  return (
    <>
      <p>
        The player to move{" "}
        <strong>
          {solution.outcome ? longValue(solution) : `is estimated at ${longValue(solution)} men`}
        </strong>
        .{typeof solution.nim === "number" && ` Nim-value ${solution.nim}.`} {solution.note}
      </p>
      <p class="note">
        Best line: {solution.line.slice(0, 16).join(" ")}
        {solution.line.length > 16 && " …"}
      </p>
      <p class="note">
        {typeof solution.remoteness === "number" && " Lengths count both players' moves."} The
        computer waits while you explore.
      </p>
      <ol class="ranking" aria-label="Moves, best first">
        {solution.moves.map((value) => (
          <li key={value.move}>
            <button type="button" onClick={() => table.play(value.move)}>
              <span>
                {value.move} {solution.best.includes(value.move) && "★"}
              </span>
              <span class={value.outcome ?? ""}>{longValue(value)}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
