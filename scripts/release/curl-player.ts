import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { SimonTypes } from '../../src/games/simon/types';
import type { GameOf } from '../../src/play/types';

const MAX_MOVES = 500;

async function post<Body>(url: string, body: object = {}): Promise<Body> {
  const args = ['--silent', '--show-error', '--fail-with-body', '--max-time', '30', url, '-d', JSON.stringify(body)];
  return JSON.parse((await promisify(execFile)('curl', args)).stdout) as Body;
}

async function nextMove(url: string, game: GameOf): Promise<object> {
  // Simon's hints give one button each, which would take 5,050 moves.
  if (game.kind === 'simon') return { buttons: (game as GameOf<SimonTypes>).view.sequence };
  return (await post<{ move: object }>(url + game.links.hint)).move;
}

/** Deals a game with curl, and follows the hints until it is over. */
export async function playToEndWithCurl(url: string, kind: string): Promise<void> {
  let game = await post<GameOf>(`${url}/v1/games/${kind}/new`);
  let moves = 0;
  while (game.status !== 'over') {
    assert.ok(++moves <= MAX_MOVES, `${kind} is not over after ${MAX_MOVES} moves.`);
    game = await post<GameOf>(url + game.links.play, await nextMove(url, game));
  }
  assert.notEqual(moves, 0, `${kind} was over before its first move.`);
  console.log(`Played ${kind} to the end in ${moves} moves.`);
}
