/** The moves so far, each a way back to its position, and the moves that can be made now. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts";
import type { Judgement, View } from "../types";
import type { Table } from "./sitting";

const SIGNS = { best: "", good: "", inaccuracy: "?!", mistake: "?", blunder: "??", fault: "✗" };

export function History({
  table,
  judgements,
}: {
  table: Table;
  judgements?: Judgement[];
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { ply } = table.sitting;
  useEffect(() => {
    const item = list.current?.children[Math.max(ply - 1, 0)];
    if (list.current && item instanceof HTMLElement) list.current.scrollTop = item.offsetTop - 60;
  });
  const history = table.view?.history ?? [];
  if (history.length === 0) return <p class="note">No moves yet.</p>;
  return (
    <ol class="history" ref={list} aria-label="Moves played">
      {history.map(({ move, player }, index) => {
        const verdict = judgements?.[index]?.verdict;
        return (
          <li key={`${index + 1}.${move}`}>
            <button
              type="button"
              class={`player${player}`}
              aria-current={index + 1 === ply}
              onClick={() => table.goTo(index + 1)}
            >
              <small>{index + 1}</small> {move}
              {verdict && SIGNS[verdict] && (
                <strong class="loss">
                  {" "}
                  {SIGNS[verdict]}
                  <span class="unseen"> {verdict}</span>
                </strong>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function MoveList({ table, view }: { table: Table; view: View }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <History table={table} />
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Legal moves</summary>
        <div class="row tight">
          {open &&
            view.shown.moves.map((move) => (
              <Button key={move} disabled={!table.canMove} onClick={() => table.play(move)}>
                {move}
              </Button>
            ))}
          {view.shown.truncated && <span class="note">and more</span>}
        </div>
      </details>
    </>
  );
}
