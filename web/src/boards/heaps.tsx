/** Any game of taking from heaps: each heap with what can be taken from it, and the number line. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range, shortValue } from "../parts";
import type { View } from "../types";
import type { BoardKind, BoardProps } from "./board";
import { Counters } from "./counters";
import { NumberLine } from "./numberline";

/** A number above 2^53 comes as a string. */
type Count = number | string;

interface Option {
  move: string;
  take: Count;
  /** What is left of the heap: one part, or two. */
  parts: Count[];
}

interface Scene {
  squares: boolean;
  /** The first amounts that may be taken, in a subtraction game. */
  amounts?: number[];
  heaps: { size: Count; options: Option[]; more: boolean }[];
}

/** A square number, as a square. */
function Tile({ amount }: { amount: number }): JSX.Element {
  const side = Math.round(Math.sqrt(amount));
  const size = Math.min(8 + 4 * side, 44);
  const lines = side > 12 ? [] : range(side + 1).map((line) => (line * size) / side);
  return (
    <svg class="tile" viewBox={`${size / 2 - 23} ${size - 45} 46 46`} aria-hidden="true">
      <rect width={size} height={size} />
      <path d={lines.map((at) => `M${at} 0v${size}M0 ${at}h${size}`).join("")} />
    </svg>
  );
}

function Heap({
  heap,
  name,
  squares,
  onMove,
  values,
}: { heap: Scene["heaps"][number]; name: string; squares: boolean } & Pick<
  BoardProps<Scene>,
  "onMove" | "values"
>): JSX.Element {
  const [aimed, setAimed] = useState<string>();
  const option = heap.options.find(({ move }) => move === aimed);
  const from = Number(option?.parts[0] ?? 0);
  return (
    <div class="card">
      <p class="heap-size">
        <strong>{heap.size}</strong> <span class="note">{name}</span>
      </p>
      <Counters count={Number(heap.size)} from={from} to={from + Number(option?.take ?? 0)} />
      <div class="takes">
        {heap.options.map(({ move, take, parts }) => {
          const value = values?.get(move);
          return (
            <button
              key={move}
              type="button"
              data-move={move}
              disabled={!onMove}
              onClick={() => onMove?.(move)}
              onPointerEnter={() => setAimed(move)}
              onFocus={() => setAimed(move)}
              onPointerLeave={() => setAimed(undefined)}
              onBlur={() => setAimed(undefined)}
            >
              {squares && <Tile amount={Number(take)} />}
              <strong>{take ? `Take ${take}` : "Split"}</strong>
              <small>leaves {parts.join("+")}</small>
              {value && <span class={`badge ${value.outcome}`}>{shortValue(value)}</span>}
            </button>
          );
        })}
      </div>
      {heap.more && <p class="note">There are more moves, which can be typed.</p>}
    </div>
  );
}

function Board({ view, onMove, values, aid }: BoardProps<Scene>): JSX.Element {
  const { heaps, squares, amounts } = view.scene;
  const largest = Math.max(...view.start.split(",").map(Number));
  const named = heaps.map((heap, index) => ({
    heap,
    name: heaps.length > 1 ? `in heap ${index + 1}` : "in the heap",
  }));
  return (
    <div class="heaps">
      {named
        .filter(({ heap }) => heap.size !== 0 || heaps.length < 4)
        .map(({ heap, name }) => (
          <Heap
            key={name}
            heap={heap}
            name={name}
            squares={squares}
            onMove={onMove}
            values={values}
          />
        ))}
      <NumberLine
        game={view.shown.game}
        rules={view.rules}
        to={largest}
        amounts={amounts}
        aid={aid}
        heaps={heaps.map((heap) => Number(heap.size))}
      />
    </div>
  );
}

function Picture({ view }: { view: View<Scene> }): JSX.Element {
  const { heaps, squares } = view.scene;
  const blocks = squares
    ? [1, 2, 3, 4].flatMap((side) =>
        range(side * side).map((index) => [
          10 + 7.5 * side * (side - 1) + 15 * side + 15 * (index % side),
          78 - 15 * Math.floor(index / side),
        ]),
      )
    : heaps.flatMap(({ size }, row) =>
        range(Math.min(Number(size), 42)).map((index) => {
          const [across, lines] = [
            Math.min(Number(size), 14),
            heaps.length > 1 ? heaps.length : Math.ceil(Math.min(Number(size), 42) / 14),
          ];
          return [
            127.5 - 7.5 * across + 15 * (index % 14),
            65 - 10 * lines + 20 * (row + Math.floor(index / 14)),
          ];
        }),
      );
  return (
    <>
      {blocks.map(([x, y]) => (
        <circle key={`${x},${y}`} class="counter" cx={x} cy={y} r="6" />
      ))}
    </>
  );
}

export const heaps: BoardKind<Scene> = { Board, Picture };
