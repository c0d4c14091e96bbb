/** Links and records: the ways in and out of a game. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OpenRecord, saveRecord } from "../keeping/records";
import { lineFields } from "../keeping/tree";
import { sentence, useCall } from "../library";
import { Button } from "../parts";
import { SaveButton } from "../saving";
import type { View } from "../types";
import type { Sitting } from "./sitting";

/** A shared game is for two people. Only one that is theirs already keeps its id, by which the
 * reply finds it again. */
function useSharedAddress({ game, line, isSideLine }: Sitting, view: View): string | undefined {
  const id = view.you || isSideLine ? undefined : game.id;
  const answer = useCall<{ link: string }>({
    call: "link",
    ...lineFields(game, line),
    computer: 0,
    id,
  });
  return answer.value && location.href.split("#")[0] + answer.value.link;
}

export function Share({ sitting, view }: { sitting: Sitting; view: View }): JSX.Element {
  const address = useSharedAddress(sitting, view);
  const [said, setSaid] = useState({ of: "", text: "" });

  async function copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setSaid({ of: link, text: "Copied." });
    } catch {
      setSaid({ of: link, text: "Select the link and copy it." });
    }
  }
  function save(): void {
    saveRecord(sitting.game, sitting.line).catch((cause) => sitting.setProblem(sentence(cause)));
  }

  return (
    <>
      {address && (
        <label class="field">
          <span>Link to this {sitting.isSideLine ? "side line" : "game"}</span>
          <input
            type="text"
            readOnly
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <div class="row">
        <Button disabled={!address} onClick={() => address && copy(address)}>
          Copy the link
        </Button>
        <Button onClick={save}>Save the record</Button>
        <SaveButton
          label="diagram"
          request={{
            call: "plot",
            game: sitting.game.game,
            rules: view.rules,
            kind: "diagram",
            position: view.shown.position,
          }}
          title={sitting.game.game}
          ending="svg"
        />
        <OpenRecord game={sitting.game.game} />
      </div>
      <p role="status" class="note">
        {said.of === address && said.text}
      </p>
      <p class="note">
        The link holds the whole game. Two people can play by each making a move and sending the new
        link back.
        {location.protocol === "file:" &&
          " This page is a file on your own disk, so the other person puts the part from # onward after the address of their copy."}
      </p>
    </>
  );
}
