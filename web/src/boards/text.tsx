/** Any game, from its text display and its list of moves. */
import type { JSX } from "preact";
import { Button, Preformatted, shortValue } from "../parts";
import type { BoardKind, BoardProps } from "./board";

export function MoveButtons({
  view,
  onMove,
  values,
}: Omit<BoardProps<unknown>, "sides">): JSX.Element {
  return (
    <div class="row tight">
      {view.shown.moves.map((move) => {
        const value = values?.get(move);
        return (
          <Button key={move} disabled={!onMove} onClick={() => onMove?.(move)}>
            {move} {value && <span class={`badge ${value.outcome}`}>{shortValue(value)}</span>}
          </Button>
        );
      })}
    </div>
  );
}

export function TextBoard(props: BoardProps<unknown>): JSX.Element {
  return (
    <div class="card">
      <Preformatted label="The position" text={props.view.drawing} />
      <MoveButtons {...props} />
    </div>
  );
}

export const text: BoardKind<unknown> = {
  Board: TextBoard,
  Picture: () => (
    <text x="120" y="55" font-size="40">
      1 2 3
    </text>
  ),
};
