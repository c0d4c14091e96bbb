/** A box for how many to take, where the moves are too many for a button each. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, Field } from "../parts";

export function AmountForm(props: {
  /** What may follow "take 4 from" in a typed move, each with its name. */
  sources: [string, string][];
  splits?: boolean;
  onMove?(move: string): Promise<boolean>;
}): JSX.Element {
  const { sources, onMove } = props;
  const [amount, setAmount] = useState("");
  const [part, setPart] = useState("");
  const [chosen, setChosen] = useState<string>();
  const source = chosen ?? sources[0]?.[0] ?? "";

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const move = `take ${amount.trim() || 0} from ${source}${part.trim() && ` leaving ${part}`}`;
    if (!(await onMove?.(move))) return;
    setAmount("");
    setPart("");
  }

  return (
    <form class="row amount" onSubmit={submit}>
      <Field numeric label="Amount" value={amount} set={setAmount} />
      {sources.length > 1 && (
        <Choice label="From" value={source} options={sources} set={setChosen} />
      )}
      {props.splits && <Field numeric label="One part left" value={part} set={setPart} />}
      <button type="submit" class="primary" disabled={!onMove || !(amount || part).trim()}>
        Take
      </button>
    </form>
  );
}
