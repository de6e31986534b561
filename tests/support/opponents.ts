import { bodyOf } from './api';

const square = (index) => ({ row: Math.floor(index / 3), col: index % 3 });
export const X_WINS = [0, 3, 1, 4, 2].map(square);
export const DRAWN = [0, 1, 2, 4, 3, 5, 7, 6, 8].map(square);

/** Plays each move as whichever of the players, given by seat, is to move. */
export async function playAs(players, game, moves) {
  for (const move of moves) game = await players[game.seatToMove].client.play(game, move);
  return game;
}

/** An online game of tic-tac-toe that has begun, as the guest sees it. */
export async function invite([host, guest], options = {}) {
  const game = await host.client.deal('tic-tac-toe', { online: true, ...options });
  return bodyOf(await guest.client.post(game.links.join, { code: game.online.joinCode }));
}

export const each = (game, field) => game.players.map((player) => player[field]);
