/** Any game, from its text display and its list of moves. */
import type { ComponentChildren, JSX } from "preact";
import { once, Preformatted, shortValue } from "../parts";
import { type BoardKind, type BoardProps, markOf } from "./board";

const MOST_BUTTONS = 100;

type Moving = Pick<BoardProps<unknown>, "onMove" | "values" | "marks">;

/** A move, with its value in analysis and its mark in a review. */
export function MoveButton(
  props: Moving & { move: string; children: ComponentChildren; onAim?(aimed: boolean): void },
): JSX.Element {
  const { move, onMove, onAim } = props;
  const value = props.values?.get(move);
  const mark = markOf(props.marks, move);
  return (
    <button
      type="button"
      class={mark}
      data-move={move}
      disabled={!onMove}
      onClick={once(() => onMove?.(move))}
      onPointerEnter={() => onAim?.(true)}
      onFocus={() => onAim?.(true)}
      onPointerLeave={() => onAim?.(false)}
      onBlur={() => onAim?.(false)}
    >
      {props.children}
      {value && <span class={`badge ${value.outcome}`}>{shortValue(value)}</span>}
      {mark && <span class="badge">{mark}</span>}
    </button>
  );
}

export function MoveButtons({ moves, ...moving }: Moving & { moves: string[] }): JSX.Element {
  return (
    <div class="row tight">
      {moves.slice(0, MOST_BUTTONS).map((move) => (
        <MoveButton key={move} move={move} {...moving}>
          {move}
        </MoveButton>
      ))}
      {moves.length > MOST_BUTTONS && <span class="note">There are more, which can be typed.</span>}
    </div>
  );
}

/** The few moves that analysis or a review points to, where there are too many to show them all. */
export function notableMoves({ values, marks }: Moving): string[] {
  const best = [...(values?.keys() ?? [])].slice(0, 3);
  return [...new Set([...best, marks?.better ?? [], marks?.played ?? []].flat())];
}

export const text: BoardKind<unknown> = {
  Board: (props) => (
    <div class="card">
      <Preformatted label="The position" text={props.view.drawing} />
      <MoveButtons {...props} moves={props.view.shown.moves} />
    </div>
  ),
  Picture: () => (
    <text x="120" y="55" font-size="40">
      1 2 3
    </text>
  ),
};
