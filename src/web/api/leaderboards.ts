import type { paths } from '../../generated/api';
import { asPlayer, bodyOf, client } from './client';

export type BoardQuery = paths['/v1/leaderboards/{board}']['get']['parameters']['query'];

export async function listBoards() {
  return (await bodyOf(client.GET('/v1/leaderboards'))).items;
}

export function readBoard(board: string, query: BoardQuery) {
  return bodyOf(client.GET('/v1/leaderboards/{board}', { params: { path: { board }, query }, headers: asPlayer() }));
}
