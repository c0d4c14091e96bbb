/** The live games in "My games", each with whose turn it is. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../library";
import { link } from "../link";
import { Button, Problem } from "../parts";
import type { Rules, View } from "../types";
import { useFollowing } from "./following";
import { forgetSeat, heldSeats } from "./seats";
import { gameFields, hasFreeSeat, headline, isTurnOf, nameOf, otherPlayer } from "./words";

const FIRST_SHOWN = 20;

function Entry({ id }: { id: string }): JSX.Element {
  const { news, seat, missing, connected } = useFollowing(id, false);
  const game = news?.game;
  const rules = useCall<Rules>(game && { call: "rules", game: game.game, rules: game.rules }).value;
  const view = useCall<View>(game && { call: "view", ...gameFields(game) }).latest;

  // A seat cannot be got back, so one is forgotten only when nothing is left to play.
  const isOver = !!missing || (!!game && game.result !== "none");
  return (
    <li class="card">
      <h2>
        {rules?.title ?? "A live game"} <small>{rules?.label}</small>
      </h2>
      {game && rules && view && <p class="task">{headline(game, seat, rules, view)}</p>}
      {game && rules && seat !== 0 && (
        <p class="note">
          Live{!hasFreeSeat(game) && `, against ${nameOf(game, otherPlayer(seat), rules)}`} · move{" "}
          {game.moves.length + (isOver ? 0 : 1)}
        </p>
      )}
      <Problem text={missing ?? (connected ? undefined : "The server cannot be reached.")} />
      <div class="row">
        {!missing && (
          <a
            class={game && isTurnOf(game, seat) ? "button primary" : "button"}
            href={link("live", { id })}
          >
            {isOver ? "Open" : "Continue"}
          </a>
        )}
        {isOver && <Button onClick={() => forgetSeat(id)}>Forget</Button>}
      </div>
    </li>
  );
}

export function LiveGames(): JSX.Element | null {
  const [all, setAll] = useState(false);
  const seats = heldSeats();
  if (seats.length === 0) return null;
  return (
    <ul class="my-games" aria-label="Live games">
      {seats.slice(0, all ? undefined : FIRST_SHOWN).map(({ id }) => (
        <Entry key={id} id={id} />
      ))}
      {!all && seats.length > FIRST_SHOWN && (
        <li>
          <Button onClick={() => setAll(true)}>Show all {seats.length} live games</Button>
        </li>
      )}
    </ul>
  );
}
