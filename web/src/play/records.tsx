/** Links and records: the ways in and out of a game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick, sentence } from "../library";
import { type Sitting, sittingLink, USUAL_LEVEL } from "../link";
import { Button, Problem } from "../parts";
import { recall, remember } from "../storage";
import type { View } from "../types";
import type { Table } from "./sitting";

/** One byte more than a record may have, so that the library is the one to refuse it. */
const MOST_BYTES = (16 << 20) + 1;

/** What a game must share with a record to be a continuation of it. */
function beginning(view: View): string {
  return [view.shown.game, view.rules, view.start, view.history[0]?.move].join("\n");
}

function sittingOf(view: View): Sitting {
  const moves = view.history.map((turn) => turn.move);
  const resigned = view.result === view.shown.result ? 0 : view.result === "p1win" ? 2 : 1;
  const { rules, start } = view;
  return {
    game: view.shown.game,
    rules,
    start,
    moves,
    resigned,
    ply: moves.length,
    computer: 0,
    level: USUAL_LEVEL,
  };
}

/** `game` is for a record that is a bare list of moves. */
export function OpenRecord({ game }: { game?: string }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      const { view, record } = await quick.call<{ view: View; record: string }>({
        name: "open",
        game,
        bytes,
      });
      remember((stored) => {
        stored.opened = { start: beginning(view), record };
      });
      location.hash = sittingLink(sittingOf(view));
    } catch (cause) {
      setProblem(`${file.name} cannot be opened. ${sentence(cause)}`);
    }
    input.value = "";
  }
  return (
    <>
      <label class="button">
        Open a record
        <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <Problem text={problem} />
    </>
  );
}

async function save(table: Table, view: View): Promise<void> {
  const { opened } = recall();
  const bytes = new TextEncoder().encode(opened?.start === beginning(view) ? opened.record : "");
  const record = await quick.call<string>({ name: "save", ...table.sitting, bytes });
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  anchor.download = `${view.shown.game.replace(/\W+/g, "-")}.txt`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export function Share({ table, view }: { table: Table; view: View }): JSX.Element {
  const [said, setSaid] = useState("");
  const { sitting } = table;
  const address =
    location.href.split("#")[0] +
    sittingLink({
      ...sitting,
      rules: view.rules,
      start: view.start,
      computer: 0,
      ply: sitting.moves.length,
    });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setSaid("Copied.");
    } catch {
      setSaid("Select the link and copy it.");
    }
  }
  return (
    <>
      <p class="note">
        The link holds the whole game. Two people can play by each making a move and sending the new
        link back.
        {location.protocol === "file:" &&
          " This page is a file on your own disk, so the other person puts the part from # onward after the address of their copy."}
      </p>
      <label class="field">
        <span>Link to this game</span>
        <input
          type="text"
          readOnly
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="row">
        <Button onClick={copy}>Copy the link</Button>
        <Button
          onClick={() => save(table, view).catch((cause) => table.setProblem(sentence(cause)))}
        >
          Save the record
        </Button>
        <OpenRecord game={sitting.game} />
      </div>
      <p role="status" class="note">
        {said}
      </p>
    </>
  );
}
