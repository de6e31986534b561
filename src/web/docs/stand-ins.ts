// Makes real games, challenges and entries on demand, to replace the example ids.
import type { Game, Schemas } from '../api/types';

/** Trying every square is sure to win it, so it can supply a score. */
const WINNABLE = 'where-is-it';

interface Spec {
  paths: Record<string, { post?: { requestBody?: { content: Record<string, { example?: object }> } } } | undefined>;
}

const lastDealt = new Map<string, Game>();
let lastChallenge: Schemas['CreatedChallenge'] | undefined;

async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(path, body && { method: 'POST', body: JSON.stringify(body) });
  return (await response.json()) as Answer;
}

async function postExample<Answer>(path: string): Promise<Answer> {
  const { paths } = await call<Spec>('/openapi.json');
  return call(path, paths[path]?.post?.requestBody?.content['application/json']?.example ?? {});
}

export function remember(made: object): void {
  if ('legalMoves' in made) lastDealt.set((made as Game).kind, made as Game);
  if ('ownerToken' in made) lastChallenge = made as Schemas['CreatedChallenge'];
}

async function playedOut(game: Game): Promise<Game> {
  const move = game.legalMoves?.[0];
  return move ? playedOut(await call<Game>(game.links.play, move)) : game;
}

function suits(game: Game, action: string): boolean {
  if (action === 'join') return game.status === 'waiting';
  if (action === 'score') return game.kind !== WINNABLE || typeof game.highScore?.rank === 'number';
  return game.status !== 'over' || (action !== 'hint' && action !== 'resign');
}

/** The last game of its kind dealt on this page, or a new one if that could not show the action at work. */
export async function gameFor(kind: string, action: string): Promise<Game> {
  const last = lastDealt.get(kind);
  if (last && suits(await call<Game>(last.links.self), action)) return last;
  const path = `/v1/games/${kind}/new`;
  const game = await (action === 'join' ? call<Game>(path, { online: true }) : postExample<Game>(path));
  remember(game);
  return action === 'score' && kind === WINNABLE ? playedOut(game) : game;
}

export async function exampleChallenge(): Promise<Schemas['CreatedChallenge']> {
  return (lastChallenge ??= await postExample<Schemas['CreatedChallenge']>('/v1/challenges'));
}

/** An entry in a challenge of its own, with the token that may remove it. */
export async function removableEntry(): Promise<{ id: string; token: string }> {
  const { id, links, ownerToken } = await call<Schemas['CreatedChallenge']>('/v1/challenges', {
    kind: WINNABLE,
    title: 'Example',
  });
  const { highScore } = await playedOut(await call<Game>(links.new, { challenge: id, players: [{ name: 'Otter' }] }));
  return { id: highScore?.entryId ?? '', token: ownerToken };
}
