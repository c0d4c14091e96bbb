/** The review of a game: the graph of its value, and the verdict on the move that is shown. */
import type { JSX } from "preact";
import type { Answer } from "../library";
import { Button, Problem } from "../parts";
import type { Review } from "../types";
import { History } from "./moves";
import type { Table } from "./sitting";

const WIDTH = 320;
const HEIGHT = 96;

function Graph({
  review,
  table,
  sides,
}: {
  review: Review;
  table: Table;
  sides: string[];
}): JSX.Element {
  const { moves } = review;
  const values = [...moves.map((move) => move.before), moves.at(-1)?.after ?? 0.5];
  const x = (ply: number): number => 6 + ((WIDTH - 12) * ply) / moves.length;
  const y = (ply: number): number => 18 + (HEIGHT - 36) * (1 - (values[ply] ?? 0.5));
  const points = values.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  function pick(event: PointerEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    table.goTo(Math.round((moves.length * (event.clientX - box.left)) / box.width));
  }
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      onPointerDown={pick}
      aria-label="Who stood better, move by move"
    >
      <polygon points={`${x(0)},${HEIGHT / 2} ${points} ${x(moves.length)},${HEIGHT / 2}`} />
      <path class="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <path class="cursor" d={`M${x(table.sitting.ply)} 0V${HEIGHT}`} />
      <polyline points={points} />
      {review.turning_point !== null && (
        <circle cx={x(review.turning_point + 1)} cy={y(review.turning_point + 1)} r="4" />
      )}
      <text x="10" y="12">
        {sides[0]} better
      </text>
      <text x="10" y={HEIGHT - 5}>
        {sides[1]} better
      </text>
    </svg>
  );
}

export function ReviewPanel(props: {
  answer: Answer<Review>;
  table: Table;
  sides: string[];
  onCancel(): void;
}): JSX.Element {
  const { answer, table, sides } = props;
  const review = answer.value;
  if (answer.error) return <Problem text={answer.error} />;
  if (!review)
    return (
      <div class="row">
        <progress aria-label="Reviewing" value={Math.max(answer.share ?? 0, 0)} />
        <Button onClick={props.onCancel}>Cancel</Button>
      </div>
    );
  if (review.moves.length === 0) return <p class="note">There are no moves to review yet.</p>;
  const turning = review.turning_point;
  const judged = review.moves[table.sitting.ply - 1];
  return (
    <>
      <Graph review={review} table={table} sides={sides} />
      {turning === null ? (
        <p class="note">No move threw the game away.</p>
      ) : (
        <Button onClick={() => table.goTo(turning + 1)}>
          Turning point: move {turning + 1}, {review.moves[turning]?.move}
        </Button>
      )}
      <div role="status">
        {judged && (
          <div class={`verdict ${["best", "good"].includes(judged.verdict) ? "win" : "loss"}`}>
            <p>
              <strong>
                {judged.move}: {judged.verdict}.
              </strong>{" "}
              {judged.why}
            </p>
            {judged.better.length > 0 && <p>Better: {judged.better.join("; ")}</p>}
            {judged.refutation.length > 0 && <p>Refutation: {judged.refutation.join(" ")}</p>}
          </div>
        )}
      </div>
      <History table={table} judgements={review.moves} />
    </>
  );
}
