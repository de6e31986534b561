// Ways to reach the end of a game knowing only what the API shows.
import { BUILT_IN_LISTS } from '../../src/words/built-in';

export const cells = (...pairs) => pairs.map(([row, col]) => ({ row, col }));
export const letters = (word) => [...new Set(word.replace(/\P{L}/gu, ''))].map((letter) => ({ letter }));

export const X_WINS = cells([0, 0], [1, 0], [0, 1], [1, 1], [0, 2]);
export const DRAW = cells([0, 0], [0, 1], [0, 2], [1, 1], [1, 0], [1, 2], [2, 1], [2, 0], [2, 2]);

export async function playFirstMoves(api, game) {
  while (game.status === 'playing') game = await api.play(game, game.legalMoves[0]);
  return game;
}

/** A finished game of Simon with this score. */
export async function simonScoring(api, score, options?) {
  let game = await api.deal('simon', options);
  while (game.score < score) game = await api.play(game, { buttons: game.view.sequence });
  return api.play(game, { buttons: [game.view.sequence[0] === 'red' ? 'blue' : 'red'] });
}

export async function finishMemory(api, game) {
  const seen = new Map();
  while (game.status === 'playing') {
    const down = game.legalMoves.map(({ card }) => card);
    const up = game.view.cards.find(({ state }) => state === 'up');
    const known = down.filter((card) => seen.has(card));
    const match = up
      ? known.find((card) => seen.get(card) === up.face)
      : known.find((card) => known.some((other) => other !== card && seen.get(other) === seen.get(card)));
    const card = match ?? down.find((each) => !seen.has(each));
    game = await api.play(game, { card });
    seen.set(card, game.lastMoves[0].result.face);
  }
  return game;
}

/** The shapes of the built-in sayings are so distinct that each can be solved without a loss. */
export async function solveSaying(api, game) {
  const sayings = BUILT_IN_LISTS.find(({ id }) => id === 'sayings').entries.map(({ text }) => text);
  while (game.status === 'playing') {
    const { puzzle, guessed } = game.view;
    const fitting = sayings.find(
      (text) => text.replace(/[a-z]/g, (each) => (guessed.includes(each) ? each : '_')) === puzzle,
    );
    game = await api.play(
      game,
      letters(fitting).find(({ letter }) => !guessed.includes(letter)),
    );
  }
  return game;
}
