/** Sets out a Rithmomachia position by hand. It only writes the text, which the library checks. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Choice, Field, Problem, Toggle } from "../parts";
import type { Player, View } from "../types";
import { Battlefield, describeMan, type Scene, type Soldier, useLayout } from "./battlefield";
import type { EditorProps } from "./board";
import { centre } from "./grid";
import { Man, SHAPE_NAMES, type Shape } from "./man";

function writeMen(men: Soldier[], player: Player): string {
  const write = (man: Soldier): string =>
    `${man.shape}${man.layers?.map((layer) => layer.number).join(".") || man.number}@${man.square}${man.placed ? "p" : ""}`;
  return (
    men
      .filter((man) => man.player === player)
      .map(write)
      .join(",") || "-"
  );
}

interface Draft {
  men: Soldier[];
  mover: number;
  /** The words after the side to move: the tallies and the counts of plies. */
  counts: string[];
}

interface Brush {
  player: Player;
  shape: Shape;
  numbers: string;
  placed: boolean;
}

function draftOf({ scene, shown }: View<Scene>): Draft {
  return { men: scene.men, mover: shown.to_move, counts: shown.position.split(" ").slice(3) };
}

/** Undefined if the text is not what the brush's shape needs. */
function figureOf(brush: Brush, largest: number): Pick<Soldier, "number" | "layers"> | undefined {
  const isPyramid = brush.shape === "P";
  const words = isPyramid ? brush.numbers.trim().split(/[\s,.+]+/) : [brush.numbers.trim()];
  const numbers = words.map((word) => (/^[1-9]\d*$/.test(word) ? Number(word) : Number.NaN));
  if (!numbers.every((number) => number <= largest)) return undefined;
  return {
    number: numbers.reduce((sum, layer) => sum + layer),
    layers: isPyramid ? numbers.map((number) => ({ shape: "S", number })) : [],
  };
}

function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
}

export function Editor({ view, text, sides, onChange }: EditorProps<Scene>): JSX.Element {
  const [draft, setDraft] = useState(draftOf(view));
  const [brush, setBrush] = useState<Brush>({ player: 2, shape: "C", numbers: "6", placed: false });
  const layout = useLayout(2);
  const { men, mover } = draft;
  const figure = figureOf(brush, view.scene.largest);

  // What is typed or pasted into the box replaces the draft, and what the draft wrote there does not.
  const written = useRef<string>();
  useEffect(() => {
    if (text !== undefined && text !== written.current) setDraft(draftOf(view));
  }, [text, view]);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "start" }), []);

  function change(part: Partial<Draft>): void {
    const next = { ...draft, ...part };
    const side = sides[next.mover - 1]?.toLowerCase();
    written.current = [writeMen(next.men, 2), writeMen(next.men, 1), side, ...next.counts].join(
      " ",
    );
    setDraft(next);
    onChange(written.current);
  }

  /** A man who is lifted becomes the next to be put down, so two clicks move him. */
  function pick(square: string): void {
    const lifted = men.find((man) => man.square === square);
    if (lifted) {
      const numbers =
        lifted.layers?.map((layer) => layer.number).join(" ") || String(lifted.number);
      setBrush({ ...lifted, numbers });
      change({ men: men.filter((man) => man !== lifted) });
    } else if (figure) {
      change({ men: [...men, { ...brush, ...figure, id: 0, square }] });
    }
  }
  function describe(square: string): string {
    const man = men.find((other) => other.square === square);
    return man ? describeMan(man, sides) : "empty";
  }

  const players: [number, string][] = [
    [1, sides[0]],
    [2, sides[1]],
  ];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps Enter from starting the game
    <div class="editor" onKeyDown={ignoreEnter} ref={box}>
      <p class="note">
        Click a man to lift him, and an empty square to put down the man described here.
      </p>
      <div class="row">
        <Choice
          label="Side"
          value={brush.player}
          options={players}
          set={(value) => setBrush({ ...brush, player: Number(value) as Player })}
        />
        <Choice
          label="Shape"
          value={brush.shape}
          options={Object.entries(SHAPE_NAMES)}
          set={(shape) => setBrush({ ...brush, shape: shape as Shape })}
        />
        <Field
          label={brush.shape === "P" ? "Layers" : "Number"}
          value={brush.numbers}
          set={(numbers) => setBrush({ ...brush, numbers })}
        />
        <Toggle label="Placed" on={brush.placed} set={(placed) => setBrush({ ...brush, placed })} />
      </div>
      <Problem
        text={
          figure
            ? undefined
            : `'${brush.numbers}' is not a whole number from 1 to ${view.scene.largest}.`
        }
      />
      <Battlefield layout={layout} describe={describe} onPick={pick}>
        {men.map((man) => (
          <g key={man.square} transform={`translate(${centre(layout.cell(man.square))})`}>
            <Man {...man} />
          </g>
        ))}
      </Battlefield>
      <div class="row">
        <Choice
          label="To move"
          value={mover}
          options={players}
          set={(value) => change({ mover: Number(value) })}
        />
        <Button onClick={() => change({ men: [], counts: [] })}>Clear the board</Button>
      </div>
    </div>
  );
}
