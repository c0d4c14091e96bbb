/** The queen on her board, beside the two heaps. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../library";
import { range, Toggle } from "../parts";
import type { BoardKind, BoardProps } from "./board";
import { Counters } from "./counters";
import { CELL, type Cell, centre, Grid, ValueMark } from "./grid";
import { TextBoard } from "./text";

const LARGEST = 40;
const GOLDEN = (1 + Math.sqrt(5)) / 2;

function Queen(): JSX.Element {
  return (
    <g class="man player1">
      <path d="M-12 14h24v-4l4 -20-9 11-7 -16-7 16-9 -11 4 20z" />
      {[-16, 0, 16].map((x) => (
        <circle key={x} cx={x} cy={x ? -11 : -15} r="2.500" />
      ))}
    </g>
  );
}

function pairOf(text: string): [number, number] {
  const [x = 0, y = 0] = text.split(",").map(Number);
  return [x, y];
}

function Board(props: BoardProps<unknown>): JSX.Element {
  const { view, onMove, values } = props;
  const [marked, setMarked] = useState(props.aid ?? false);
  const heaps = pairOf(view.shown.position);
  const largest = Math.max(...pairOf(view.start));
  const size = Math.max(7, largest <= LARGEST ? largest : Math.max(...heaps)) + 1;
  const fits = size <= LARGEST + 1;
  const losing = useCall<{ losing: string[] }>(
    marked &&
      fits && { name: "losing", game: view.shown.game, rules: view.rules, args: [size - 1] },
  ).value?.losing;
  if (!fits) return <TextBoard {...props} />;
  const cellOf = ([x, y]: [number, number]): Cell => [x, size - 1 - y];
  const moveAt = ([column, row]: Cell): string => `${column},${size - 1 - row}`;
  const losers = new Set(losing?.flatMap((pair) => [pair, pair.split(",").reverse().join()]));
  const describe = (cell: Cell): string =>
    [
      moveAt(cell),
      moveAt(cell) === view.shown.position && "the queen",
      view.shown.moves.includes(moveAt(cell)) && "a legal move",
      losers.has(moveAt(cell)) && "losing",
    ]
      .filter(Boolean)
      .join(", ");
  const [originX, originY] = centre(cellOf([0, 0]));
  const far = (size - 0.5) * CELL;
  return (
    <div class="wythoff">
      <div>
        <Grid
          label="The queen's board"
          columns={size}
          rows={size}
          columnName={String}
          rowName={(row) => String(size - 1 - row)}
          describe={describe}
          home={cellOf(heaps)}
          onPick={(cell) => onMove?.(moveAt(cell))}
        >
          <rect class="last" x="1" y={(size - 1) * CELL + 1} width={CELL - 2} height={CELL - 2} />
          {marked && (
            <path
              class="ray"
              d={`M${originX + far} ${originY - far / GOLDEN}L${originX} ${originY}L${originX + far / GOLDEN} ${originY - far}`}
            />
          )}
          {[...losers].map((pair) => (
            <path
              key={pair}
              class="loser"
              d="M0 -14 14 0 0 14-14 0z"
              transform={`translate(${centre(cellOf(pairOf(pair)))})`}
            />
          ))}
          {view.shown.moves.map((move) => {
            const [cell, value] = [cellOf(pairOf(move)), values?.get(move)];
            const [x, y] = centre(cell);
            return value ? (
              <ValueMark key={move} cell={cell} value={value} />
            ) : (
              onMove && (
                <g key={move} class="target" data-move={move}>
                  <circle class="march" cx={x} cy={y} r="6" />
                </g>
              )
            );
          })}
          <g
            class="piece"
            style={{ transform: `translate(${centre(cellOf(heaps)).join("px,")}px)` }}
          >
            <Queen />
          </g>
        </Grid>
      </div>
      <div class="card">
        {["Heap 1, across", "Heap 2, up"].map((name, index) => (
          <div key={name}>
            <p class="heap-size">
              <strong>{heaps[index]}</strong> <span class="note">{name}</span>
            </p>
            <Counters count={heaps[index] ?? 0} />
          </div>
        ))}
        <Toggle label="Losing squares and golden rays" on={marked} set={setMarked} />
      </div>
    </div>
  );
}

function Picture(): JSX.Element {
  return (
    <g transform="scale(0.55)">
      {range(55).map((index) => (
        <rect
          key={index}
          class={index % 2 ? "dark" : "light"}
          x={(index % 11) * 40}
          y={Math.floor(index / 11) * 40}
          width="40"
          height="40"
        />
      ))}
      <path class="ray" d="M310 0 20 180 131 0" />
      {[
        [0, 4],
        [2, 3],
        [1, 2],
        [5, 1],
        [7, 0],
      ].map((cell) => (
        <path
          key={String(cell)}
          class="loser"
          d="M0 -14 14 0 0 14-14 0z"
          transform={`translate(${centre(cell as Cell)})`}
        />
      ))}
      <g transform="translate(380 62) scale(1.500)">
        <Queen />
      </g>
    </g>
  );
}

export const wythoff: BoardKind<unknown> = { Board, Picture };
