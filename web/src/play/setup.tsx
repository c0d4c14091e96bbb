/** The dialog that starts a new game: who plays, under which rules, and from where. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { editorFor } from "../boards/boards";
import { quick, randomSeed, sentence } from "../library";
import { type Sitting, sittingLink } from "../link";
import { Button, Choice, Field, Problem, Toggle } from "../parts";
import type { Player, Rules, View } from "../types";

type Settings = Record<string, string>;

function readSettings(text: string): Settings {
  return Object.fromEntries(
    text
      .split(" ")
      .filter(Boolean)
      .map((setting) => setting.split("=")),
  );
}

function RuleFields({
  rules,
  settings,
  set,
}: {
  rules: Rules;
  settings: Settings;
  set(settings: Settings): void;
}): JSX.Element {
  const matches = (preset: string): boolean =>
    Object.entries(readSettings(preset)).every(([name, value]) => settings[name] === value);
  return (
    <>
      {rules.presets.length > 0 && (
        <div class="presets">
          {rules.presets.map((preset) => (
            <Button
              key={preset.name}
              pressed={matches(preset.settings)}
              onClick={() => set({ ...settings, ...readSettings(preset.settings) })}
            >
              <strong>{preset.name}</strong> <small>{preset.help}</small>
            </Button>
          ))}
        </div>
      )}
      <details open={rules.presets.length === 0} hidden={rules.rules.length === 0}>
        <summary>Rules</summary>
        {rules.rules.map(({ name, choices, help }) => {
          const shared = {
            label: name,
            value: settings[name] ?? "",
            set: (value: string) => set({ ...settings, [name]: value }),
          };
          return (
            <div key={name} class="rule">
              {choices.includes("...") ? (
                <Field {...shared} />
              ) : (
                <Choice {...shared} options={choices.split("|")} />
              )}
              <p class="note">{help}</p>
            </div>
          );
        })}
      </details>
    </>
  );
}

export function Setup(props: {
  rules: Rules;
  sitting: Sitting;
  view: View;
  onClose(): void;
}): JSX.Element {
  const { rules, sitting, view } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const [computer, setComputer] = useState(sitting.computer);
  const [level, setLevel] = useState(sitting.level);
  const [settings, setSettings] = useState(readSettings(view.rules));
  const [game, setGame] = useState(view.shown.game);
  const [start, setStart] = useState(rules.start);
  const [fair, setFair] = useState(false);
  const [editing, setEditing] = useState(false);
  const [problem, setProblem] = useState<string>();
  const Editor = editorFor(view);
  useEffect(() => dialog.current?.showModal(), []);

  async function begin(event: Event): Promise<void> {
    event.preventDefault();
    const text = Object.entries(settings)
      .map((setting) => setting.join("="))
      .join(" ");
    const next: Sitting = {
      game,
      rules: text,
      start,
      moves: [],
      resigned: 0,
      ply: 0,
      computer,
      level,
    };
    try {
      await quick.call({ name: "view", ...next });
      const moves = fair
        ? [await quick.call<string>({ name: "fair", ...next, args: [randomSeed()] })]
        : [];
      props.onClose();
      location.hash = `${sittingLink({ ...next, moves, ply: moves.length })}&new`;
    } catch (cause) {
      setProblem(sentence(cause));
    }
  }

  return (
    <dialog ref={dialog} onClose={props.onClose} aria-label="New game">
      <form onSubmit={begin}>
        <h2>New game</h2>
        <div class="row">
          <Choice
            label="Players"
            value={computer}
            set={(value) => setComputer(Number(value) as Player | 0)}
            options={[
              [2, `You are ${rules.sides[0]}`],
              [1, `You are ${rules.sides[1]}`],
              [0, "Two people"],
            ]}
          />
          {computer > 0 && (
            <Choice
              label="Level"
              value={level}
              set={(value) => setLevel(Number(value))}
              options={rules.levels.map((name, index) => [index + 1, name])}
            />
          )}
        </div>
        {rules.parameter && (
          <div class="rule">
            <Field label="Game" value={game} set={setGame} />
            <p class="note">After the colon: {rules.parameter}</p>
          </div>
        )}
        <RuleFields rules={rules} settings={settings} set={setSettings} />
        <div class="row">
          <Field label="Starting position" value={start} set={setStart} />
          <Button onClick={() => setStart(view.shown.position)}>From here</Button>
          {Editor && (
            <Button pressed={editing} onClick={() => setEditing(!editing)}>
              Edit the board
            </Button>
          )}
        </div>
        {Editor && editing && <Editor view={view} sides={rules.sides} onChange={setStart} />}
        {view.shown.score && (
          <Toggle label="Open with a fair move, drawn by lot" on={fair} set={setFair} />
        )}
        <Problem text={problem} />
        <div class="row">
          <button type="submit" class="primary">
            Start
          </button>
          <Button onClick={props.onClose}>Cancel</Button>
        </div>
      </form>
    </dialog>
  );
}
