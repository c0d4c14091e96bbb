/** A board of square cells that can be clicked, dragged on, or walked with the arrow keys. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { range, shortValue } from "../parts";
import type { Value } from "../types";

export const CELL = 40;
export const MARGIN = 18;

/** A column and a row, from the top left of the screen. */
export type Cell = [number, number];

interface Props {
  label: string;
  columns: number;
  rows: number;
  columnName(column: number): string;
  rowName(row: number): string;
  /** What a screen reader says of a cell. */
  describe(cell: Cell): string;
  onPick(cell: Cell): void;
  /** A press that may begin a drag; it returns whether it does. */
  onGrab?(cell: Cell): boolean;
  onDrag?(point?: [number, number]): void;
  home?: Cell;
  children: ComponentChildren;
}

const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function centre([column, row]: Cell): [number, number] {
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

function pointOf(event: PointerEvent): [number, number] {
  const matrix = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return [x, y];
}

export function Grid(props: Props): JSX.Element {
  const { columns, rows } = props;
  const [walked, setWalked] = useState<Cell>();
  const [pressed, setPressed] = useState<{ cell: Cell; grabbed: boolean }>();
  const clamp = ([column, row]: Cell): Cell => [
    Math.max(0, Math.min(column, columns - 1)),
    Math.max(0, Math.min(row, rows - 1)),
  ];
  const cursor = clamp(walked ?? props.home ?? [0, 0]);
  const cellOf = (event: PointerEvent): Cell =>
    pointOf(event).map((along) => Math.floor(along / CELL)) as Cell;
  const isInside = (cell: Cell): boolean => String(clamp(cell)) === String(cell);

  function press(event: PointerEvent): void {
    const cell = cellOf(event);
    if (event.button !== 0 || !isInside(cell)) return;
    const grabbed = props.onGrab?.(cell) ?? false;
    if (grabbed) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setPressed({ cell, grabbed });
  }
  function letGo(): void {
    setPressed(undefined);
    props.onDrag?.();
  }
  function release(event: PointerEvent): void {
    const cell = cellOf(event);
    const moved = String(cell) !== String(pressed?.cell);
    letGo();
    if (pressed && isInside(cell) && moved === pressed.grabbed) props.onPick(cell);
  }
  function walk(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) setWalked(clamp([cursor[0] + step[0], cursor[1] + step[1]]));
    else if (event.key === "Enter" || event.key === " ") props.onPick(cursor);
    else return;
    event.preventDefault();
  }

  const cells = range(columns * rows).map(
    (index): Cell => [index % columns, Math.floor(index / columns)],
  );
  return (
    <>
      <svg
        class={rows > columns * 1.5 ? "grid tall" : "grid"}
        viewBox={`${-MARGIN} -2 ${columns * CELL + MARGIN + 2} ${rows * CELL + MARGIN + 2}`}
        style={{ maxWidth: `${columns * 64 + MARGIN}px` }}
        role="application"
        tabindex={0}
        aria-label={`${props.label}. Use the arrow keys and Enter.`}
        onPointerDown={press}
        onPointerUp={release}
        onPointerCancel={letGo}
        onKeyDown={walk}
        onPointerMove={(event) => pressed?.grabbed && props.onDrag?.(pointOf(event))}
      >
        {cells.map(([column, row]) => (
          <rect
            key={`${column},${row}`}
            class={(column + row) % 2 ? "dark" : "light"}
            x={column * CELL}
            y={row * CELL}
            width={CELL}
            height={CELL}
            data-cell={`${props.columnName(column)} ${props.rowName(row)}`}
          />
        ))}
        <g
          class="axis"
          style={{
            fontSize: `${Math.max(11, Math.min(columns === rows ? columns * 1.1 : 12, 16))}px`,
          }}
        >
          {range(columns).map((column) => (
            <text key={column} x={(column + 0.5) * CELL} y={rows * CELL + MARGIN / 2 + 1}>
              {props.columnName(column)}
            </text>
          ))}
          {range(rows).map((row) => (
            <text key={row} x={-MARGIN / 2 - 1} y={(row + 0.5) * CELL}>
              {props.rowName(row)}
            </text>
          ))}
        </g>
        {props.children}
        <rect
          class="cursor"
          x={cursor[0] * CELL + 1}
          y={cursor[1] * CELL + 1}
          width={CELL - 2}
          height={CELL - 2}
        />
      </svg>
      <div class="unseen" aria-live="polite">
        {walked && props.describe(cursor)}
      </div>
    </>
  );
}

/** A move's value, on its cell. */
export function ValueMark({ cell, value }: { cell: Cell; value: Value }): JSX.Element {
  const [x, y] = centre(cell);
  return (
    <g class={`value ${value.outcome ?? "guess"}`} transform={`translate(${x} ${y})`}>
      <rect x="-18" y="-9" width="36" height="18" rx="9" />
      <text>{shortValue(value)}</text>
    </g>
  );
}
