/** The page of a live game, for its players and for onlookers. It offers no hint and no analysis. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../boards/boards";
import { Frame } from "../frame";
import { sentence, useCall } from "../library";
import { link } from "../link";
import { Damaged } from "../pages/damaged";
import { Button, MoveBox, Problem, Tabs, usePageKeys, useTitle } from "../parts";
import { History } from "../play/moves";
import { RulesText } from "../play/rules";
import { LinkToCopy } from "../play/share";
import { useUntil } from "../play/sitting";
import { Played } from "../play/status";
import type { Rules, View } from "../types";
import { Actions, describeOffer, type Table } from "./actions";
import { type Following, useFollowing } from "./following";
import { Players } from "./players";
import { isSeatAtRisk } from "./seats";
import type { LiveGame } from "./server";
import { gameFields, hasFreeSeat, headline, isTurnOf, nameOf } from "./words";

const isOnLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Whoever is there when a rematch is agreed goes on to it. */
function useGoingToRematch({ rematch }: LiveGame): void {
  const [atFirst] = useState(rematch);
  useEffect(() => {
    if (rematch && !atFirst) location.hash = link("live", { id: rematch });
  }, [rematch, atFirst]);
}

function LastTurns({ game, rules, view, seat }: Table): JSX.Element {
  const plies = [...view.history.entries()].slice(view.recent, view.ply);
  return (
    <ol class="recent" aria-label="The last turns">
      {plies.map(([ply, turn]) => (
        <Played
          key={ply}
          who={turn.player === seat ? "You" : nameOf(game, turn.player, rules)}
          turn={turn}
        />
      ))}
    </ol>
  );
}

function Brief(props: {
  table: Table;
  connected: boolean;
  readAt: number;
  problem?: string;
}): JSX.Element {
  const { table, connected } = props;
  const { game, rules, view, seat } = table;
  const offer = describeOffer(table);
  return (
    <>
      <Players
        game={game}
        rules={rules}
        seat={seat}
        readAt={connected ? props.readAt : undefined}
      />
      <Problem text={connected ? props.problem : "The server cannot be reached. Trying again…"} />
      <div role="status">
        {offer && <p class="hint">{offer}</p>}
        <p class="task">
          {view.ply < view.history.length && <span class="badge">Looking back</span>}{" "}
          {headline(game, seat, rules, view)}
        </p>
        <LastTurns {...table} />
        {isSeatAtRisk(game.id) && (
          <p class="note">This browser will not store your seat, so keep this page open.</p>
        )}
      </div>
    </>
  );
}

function Game(
  props: Following & { game: LiveGame; readAt: number; rules: Rules },
): JSX.Element | null {
  const { game, rules, seat, send } = props;
  const plies = game.moves.length;
  const [tab, setTab] = useState<string>();
  const [problem, setProblem] = useUntil<string>(String(game.version));
  const [lookedAt, lookAt] = useUntil<number>(`${plies} ${game.result}`);
  const ply = lookedAt ?? plies;
  const answer = useCall<View>({ call: "view", ...gameFields(game), ply });

  useGoingToRematch(game);
  useTitle(isTurnOf(game, seat) ? `Your move · ${rules.title}` : rules.title);
  usePageKeys(({ key }) => {
    if (key === "ArrowLeft") lookAt(Math.max(ply - 1, 0));
    if (key === "ArrowRight") lookAt(Math.min(ply + 1, plies));
  });
  const view = answer.latest;
  if (answer.error) return <Damaged why={answer.error} />;
  if (!view) return null;

  async function attempt(action: Promise<unknown>): Promise<boolean> {
    try {
      await action;
      return true;
    } catch (cause) {
      setProblem(sentence(cause));
      return false;
    }
  }

  // A move is meant for the position that is on the screen, and for no later one.
  const play = (move: string): Promise<boolean> => attempt(send("moves", { move, ply: view.ply }));
  const canMove = isTurnOf(game, seat) && view.ply === plies;
  const inviting = seat > 0 && hasFreeSeat(game);
  const shownTab = tab ?? (inviting ? "invite" : "moves");
  const table = { game, rules, view, seat, send, attempt };
  return (
    <Frame
      title={rules.title}
      subtitle={rules.label}
      room={tab || inviting ? "panel" : undefined}
      brief={
        <Brief table={table} connected={props.connected} readAt={props.readAt} problem={problem} />
      }
      board={
        <Board
          view={view}
          sides={rules.sides}
          onMove={canMove ? play : undefined}
          home={seat || undefined}
          noHelps
        />
      }
      actions={
        ply < plies ? (
          <Button primary onClick={() => lookAt(plies)}>
            Back to the game
          </Button>
        ) : (
          <Actions {...table} />
        )
      }
    >
      <Tabs
        label="More of the game"
        names={["moves", "rules", "invite"]}
        shown={shownTab}
        show={(name) => setTab(name === "moves" && tab && !inviting ? undefined : name)}
      />
      {shownTab === "rules" && <RulesText rules={rules} />}
      {shownTab === "invite" && (
        <LinkToCopy
          label={
            hasFreeSeat(game)
              ? "Send this link to your friend"
              : "Anyone with this link can look on"
          }
          address={location.href.split("#")[0] + link("live", { id: game.id })}
        />
      )}
      {shownTab === "invite" && isOnLoopback && (
        <p class="note">
          This address works on this computer only. For others on your network, start the server
          with --host 0.0.0.0 and open the address that it gives.
        </p>
      )}
      {shownTab === "moves" && seat > 0 && game.result === "none" && (
        <MoveBox help={rules.how_to_move} play={play} />
      )}
      {shownTab === "moves" && (
        <History
          turns={view.history}
          current={view.ply - 1}
          onPick={(index) => lookAt(index + 1)}
        />
      )}
    </Frame>
  );
}

export function Live({ id }: { id: string }): JSX.Element | null {
  const following = useFollowing(id, true);
  const { news, missing, connected } = following;
  const rules = useCall<Rules>(
    news && { call: "rules", game: news.game.game, rules: news.game.rules },
  );

  const why = missing ?? rules.error;
  if (why) return <Damaged why={why} />;
  if (!news || !rules.value)
    return <Problem text={connected ? undefined : "The server cannot be reached. Trying again…"} />;
  return <Game {...following} game={news.game} readAt={news.at} rules={rules.value} />;
}
