/** Sets out a Rithmomachia position by hand. It only writes the text, which the library checks. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Choice, Field, Toggle, useMedia } from "../parts";
import type { Player } from "../types";
import { Battlefield, describeMan, Layout, type Scene, type Soldier } from "./battlefield";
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

export function Editor({ view, sides, onChange }: EditorProps<Scene>): JSX.Element {
  const [men, setMen] = useState(view.scene.men);
  const [mover, setMover] = useState<number>(view.shown.to_move);
  const [brush, setBrush] = useState({
    player: 2 as Player,
    shape: "C" as Shape,
    numbers: "6",
    placed: false,
  });
  const layout = new Layout(useMedia("(min-width: 700px)"), 2);
  const position = `${writeMen(men, 2)} ${writeMen(men, 1)} ${sides[mover - 1]?.toLowerCase()}`;
  useEffect(() => onChange(position), [position, onChange]);

  /** A man who is lifted becomes the next to be put down, so two clicks move him. */
  function pick(square: string): void {
    const lifted = men.find((man) => man.square === square);
    const numbers = (brush.numbers.match(/\d+/g) ?? ["1"]).map(Number);
    const layers =
      brush.shape === "P" ? numbers.map((number) => ({ shape: "S" as Shape, number })) : [];
    const number = layers.length ? numbers.reduce((sum, layer) => sum + layer) : (numbers[0] ?? 1);
    if (lifted)
      setBrush({
        ...lifted,
        numbers: lifted.layers?.map((layer) => layer.number).join(" ") || String(lifted.number),
      });
    setMen(
      lifted
        ? men.filter((man) => man !== lifted)
        : [...men, { ...brush, id: 0, square, number, layers }],
    );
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
    <div class="editor">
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
          set={(value) => setMover(Number(value))}
        />
        <Button onClick={() => setMen([])}>Clear the board</Button>
      </div>
    </div>
  );
}
