/** What is said of a live game and its players. */
import type { Request } from "../library";
import type { Player, Rules, View } from "../types";
import type { LiveGame } from "./server";

export function otherPlayer(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function nameOf(game: LiveGame, player: Player, rules: Rules): string {
  return game.players[player - 1] || (rules.sides[player - 1] ?? "");
}

export function hasFreeSeat(game: LiveGame): boolean {
  return game.result === "none" && game.players.includes(null);
}

export function isTurnOf(game: LiveGame, seat: Player | 0): boolean {
  return game.result === "none" && game.to_move === seat;
}

/** The fields of a request to the library about the game as it stands. */
export function gameFields(game: LiveGame): Omit<Request, "call"> {
  const { rules, start, moves, resigned, termination } = game;
  const tags = resigned && termination ? { Termination: termination } : undefined;
  return { game: game.game, rules, position: start, moves, resigned, tags };
}

/** `view` is of the last position. */
export function headline(game: LiveGame, seat: Player | 0, rules: Rules, view: View): string {
  if (isTurnOf(game, seat)) return `Your move, as ${rules.sides[seat - 1]}.`;
  if (hasFreeSeat(game)) return seat ? "Waiting for your friend to sit down." : "A seat is free.";
  if (game.result === "none") return `${nameOf(game, game.to_move, rules)} is to move.`;

  const won = game.result === (seat === 1 ? "p1win" : "p2win");
  return seat && won ? `${view.status} You win!` : view.status;
}
