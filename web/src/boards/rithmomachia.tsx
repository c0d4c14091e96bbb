import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../library";
import { Button, Preformatted, range, Toggle, useMedia } from "../parts";
import type { Player, Value } from "../types";
import { Battlefield, describeMan, Layout, type Option, type Scene } from "./battlefield";
import type { BoardKind, BoardProps } from "./board";
import { Editor } from "./editor";
import { CELL, centre, ValueMark } from "./grid";
import { Man, ManIcon } from "./man";

function Side({
  scene,
  player,
  name,
  moving,
}: {
  scene: Scene;
  player: Player;
  name: string;
  moving: boolean;
}): JSX.Element {
  const tally = scene.sides[player - 1];
  const pyramid = scene.men.find((man) => man.player === player && man.shape === "P");
  return (
    <div class={moving ? "side moving" : "side"}>
      <strong>
        <span class={`swatch player${player}`} /> {name} {moving && <small>to move</small>}
      </strong>
      <span class="layers">
        {pyramid?.layers?.map((layer) => (
          <ManIcon key={layer.number} player={player} {...layer} />
        )) ?? <span class="note">no pyramid</span>}
      </span>
      {tally?.goals.map(({ name: goal, unit, has, needs }) => (
        <label key={`${goal}${unit}${needs}`} class="goal">
          {goal}: {has} of {needs} {unit === "sum" ? "" : unit}
          <progress value={has} max={needs} />
        </label>
      ))}
      <span class="note">
        Men taken: {tally?.men}, sum {tally?.sum}, digits {tally?.digits}
      </span>
    </div>
  );
}

/** A march is a dot, a flight a ring of dashes, and a capture a cross-hair. */
function Target({ kind, captures }: Pick<Option, "kind" | "captures">): JSX.Element {
  return (
    <g class={captures ? "target captures" : "target"}>
      {kind === "flight" ? (
        <circle class="flight" r="9" />
      ) : (
        kind !== "standing" && <circle class="march" r="6" />
      )}
      {captures && <path d="M-17 -9v-8h8M9 -17h8v8M17 9v8h-8M-9 17h-8v-8" />}
    </g>
  );
}

function Legend(): JSX.Element {
  const kinds: [string, Pick<Option, "kind" | "captures">][] = [
    ["march", { kind: "march", captures: false }],
    ["flight", { kind: "flight", captures: false }],
    ["capture", { kind: "march", captures: true }],
  ];
  return (
    <span class="legend note">
      {kinds.map(([name, option]) => (
        <span key={name}>
          <svg viewBox="-20 -20 40 40" aria-hidden="true">
            <Target {...option} />
          </svg>
          {name}
        </span>
      ))}
    </span>
  );
}

function LastMove({
  last,
  layout,
}: {
  last: NonNullable<Scene["last"]>;
  layout: Layout;
}): JSX.Element {
  return (
    <>
      {[last.from, last.to].map((square) => {
        const [column, row] = layout.cell(square);
        return (
          <rect
            key={square}
            class="last"
            x={column * CELL + 1}
            y={row * CELL + 1}
            width={CELL - 2}
            height={CELL - 2}
          />
        );
      })}
      {last.captures.map(({ square, takers }) => {
        const [x, y] = centre(layout.cell(square));
        return (
          <g key={square} class="blow">
            {takers.map((taker) => (
              <path key={taker} pathLength="1" d={`M${centre(layout.cell(taker))}L${x},${y}`} />
            ))}
            <circle cx={x} cy={y} r="15" />
          </g>
        );
      })}
    </>
  );
}

function Board({ view, sides, onMove, values, home, aid }: BoardProps<Scene>): JSX.Element {
  const { scene, shown } = view;
  const [firstMover] = useState(shown.to_move);
  const [flipped, setFlipped] = useState(false);
  const [threats, setThreats] = useState(aid ?? false);
  const [proclaim, setProclaim] = useState(false);
  const [triumphs, setTriumphs] = useState(false);
  const [choice, setChoice] = useState({ position: "", square: "" });
  const [dragged, setDragged] = useState<[number, number]>();
  const near = home ?? (aid === undefined ? 2 : firstMover);
  const layout = new Layout(useMedia("(min-width: 700px)"), flipped === (near === 1) ? 2 : 1);
  const manOn = (square: string) => scene.men.find((man) => man.square === square);
  const chosen = choice.position === shown.position ? manOn(choice.square) : undefined;
  const own = scene.moves.filter((option) => option.from === chosen?.square);
  const twin = (option: Option): boolean =>
    own.some((other) => other.to === option.to && other.kind === "proclaimed");
  const options = own.filter(
    (option) => !twin(option) || (option.kind === "proclaimed") === proclaim,
  );
  const asked = { game: shown.game, rules: view.rules, start: shown.position };
  const about = useCall<string>(
    threats && chosen && { name: "ask", ...asked, args: [`man ${chosen.square}`] },
  ).value;
  const dangers = useCall<string>(
    threats && !chosen && { name: "ask", ...asked, args: ["threats"] },
  ).value;
  const sets = useCall<string>(triumphs && { name: "ask", ...asked, args: ["triumphs"] }).value;
  const choose = (square: string): void => setChoice({ position: shown.position, square });
  const isMover = (square: string): boolean => !!onMove && manOn(square)?.player === shown.to_move;

  /** A try that is not among the options is sent too, so that the player hears why it is illegal. */
  function pick(square: string): void {
    if (!chosen || !isMover(chosen.square) || isMover(square)) {
      choose(square === chosen?.square ? "" : square);
      return;
    }
    onMove?.(options.find((option) => option.to === square)?.move ?? `${chosen.square}${square}`);
    choose("");
  }
  function grab(square: string): boolean {
    if (isMover(square)) choose(square);
    return isMover(square);
  }
  function describe(square: string): string {
    const man = manOn(square);
    const option = options.find(({ to }) => to === square);
    return [
      man ? describeMan(man, sides) : "empty",
      man && man === chosen && "chosen",
      option?.kind,
      option?.captures && "captures",
    ]
      .filter(Boolean)
      .join(", ");
  }

  // With no man chosen, each man shows the value of his best move.
  const marks = new Map<string, Value>();
  for (const [move, value] of values ?? []) {
    const option = (chosen ? options : scene.moves).find((other) => other.move === move);
    const square = chosen ? option?.to : option?.from;
    if (square && !marks.has(square)) marks.set(square, value);
  }
  const events = view.history[view.ply - 1]?.account.split("\n").slice(1) ?? [];
  const order: Player[] = layout.sideways === (layout.home === 1) ? [1, 2] : [2, 1];
  const at = (square: string): string => `translate(${centre(layout.cell(square)).join("px,")}px)`;
  return (
    <div class="battle">
      {order.map((player) => (
        <Side
          key={player}
          scene={scene}
          player={player}
          name={sides[player - 1] ?? ""}
          moving={view.result === "none" && shown.to_move === player}
        />
      ))}
      <div class="field-of-battle">
        <Battlefield
          layout={layout}
          describe={describe}
          onPick={pick}
          onGrab={grab}
          onDrag={setDragged}
        >
          {[scene.camp, 16 - scene.camp].map((edge) => (
            <path
              key={edge}
              class="camp"
              d={
                layout.sideways ? `M${edge * CELL} 0v${8 * CELL}` : `M0 ${edge * CELL}h${8 * CELL}`
              }
            />
          ))}
          {scene.last && <LastMove key={shown.position} last={scene.last} layout={layout} />}
          {[...scene.men]
            .sort((a, b) => a.id - b.id)
            .map((man) => {
              const held = man === chosen && dragged;
              const taken = scene.last?.captures.length && man.square !== scene.last.to;
              return (
                <g
                  key={man.id}
                  data-square={man.square}
                  class={`piece ${isMover(man.square) ? "mover" : ""} ${held ? "held" : taken ? "taken" : ""}`}
                  style={{
                    transform: held ? `translate(${dragged.join("px,")}px)` : at(man.square),
                  }}
                >
                  {man === chosen && <rect class="chosen" x="-20" y="-20" width="40" height="40" />}
                  <Man {...man} />
                  {man.placed && <path class="flag" d="M-18 -5v-14l11 4.500-11 4.500" />}
                  {threats && man.threatened && (
                    <g class="threat" transform="translate(14 -2)">
                      <circle r="6.500" />
                      <text>!</text>
                    </g>
                  )}
                </g>
              );
            })}
          {options.map((option) => (
            <g key={option.move} data-move={option.move} style={{ transform: at(option.to) }}>
              <Target {...option} />
            </g>
          ))}
          {[...marks].map(([square, value]) => (
            <g key={square} class={chosen ? "" : "raised"}>
              <ValueMark cell={layout.cell(square)} value={value} />
            </g>
          ))}
        </Battlefield>
        <div class="equations">
          {events.map((event) => (
            <p key={event}>
              {event.replace(" * ", " × ").replace(" / ", " ÷ ").replace(" - ", " − ")}
            </p>
          ))}
        </div>
      </div>
      <div class="row whole">
        <Legend />
        <Toggle label="Threats" on={threats} set={setThreats} />
        <Toggle label="Triumphs" on={triumphs} set={setTriumphs} />
        {scene.moves.some((option) => option.kind === "proclaimed") && (
          <Toggle label="Proclaim the next march" on={proclaim} set={setProclaim} />
        )}
        <Button onClick={() => setFlipped(!flipped)}>Flip</Button>
      </div>
      {(about ?? dangers) && <Preformatted label="Threats" text={about ?? dangers ?? ""} />}
      {sets && <Preformatted label="Triumphs" text={sets} />}
    </div>
  );
}

function Picture(): JSX.Element {
  return (
    <g transform="translate(0 -5)">
      {range(18).map((index) => (
        <rect
          key={index}
          class={(index + Math.floor(index / 6)) % 2 ? "dark" : "light"}
          x={(index % 6) * 40}
          y={Math.floor(index / 6) * 40}
          width="40"
          height="40"
        />
      ))}
      <g class="blow">
        <path pathLength="1" d="M60 60h80M180 22 140 60" />
      </g>
      <g transform="translate(60 60)">
        <Man shape="T" number={6} player={2} />
      </g>
      <g transform="translate(180 24)">
        <Man shape="C" number={6} player={2} />
      </g>
      <g transform="translate(140 60)">
        <Man shape="T" number={12} player={1} />
      </g>
      <g transform="translate(220 96)">
        <Man shape="S" number={49} player={1} />
      </g>
    </g>
  );
}

export const rithmomachia: BoardKind<Scene> = { Board, Picture, Editor };
