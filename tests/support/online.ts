import { bodyOf } from './api';

export const bearer = (token) => ({ Authorization: `Bearer ${token}` });

export async function join(api, game, name?, headers?) {
  return bodyOf(await api.post(game.links.join, { code: game.online.joinCode, name }, headers));
}

/** An online game with every seat taken, and each seat's headers. */
export async function fullGame(api, kind, options = {}) {
  let game = await api.deal(kind, { online: true, ...options });
  const seats = [bearer(game.online.token)];
  while (game.status === 'waiting') {
    game = await join(api, game);
    seats.push(bearer(game.online.token));
  }
  return { game, seats };
}

export async function playOnline(api, game, seats, ...moves) {
  for (const move of moves) game = bodyOf(await api.post(game.links.play, move, seats[game.seatToMove]));
  return game;
}
