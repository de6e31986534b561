import type { Client } from '../engine/client';
import { boardOfChallenge, challengeOfBoard } from '../listings';
import { resultsWithIds } from '../placings';
import type { JoinedWrites } from './joined';
import type { LivePlayer } from './players';

// Where several servers write, each write locks its subjects: the players, groups, boards and pools of matches whose
// rows it reads or changes. Writes with none in common do not wait for each other.

/** Whether nothing is known of what it touches, so that it must have all the tables to itself. */
export function touchesAnything({ extraWrites, subjects }: JoinedWrites): boolean {
  return extraWrites !== undefined && subjects === undefined;
}

export function playersIn({ result, seats = [], stats = [], events = [] }: JoinedWrites): string[] {
  return [result, ...seats, ...stats, ...events].flatMap(playerIn);
}

export function playerIn(write: object | undefined): string[] {
  return write && 'playerId' in write && typeof write.playerId === 'string' ? [write.playerId] : [];
}

/** By result. A player may have entered an earlier round of a streak that goes on without them. */
export async function ownersOfUnsigned(writer: Client, writes: JoinedWrites[]): Promise<Map<string, string>> {
  const ids = writes.flatMap(
    ({ result }) => (result?.action === 'raise' && !result.playerId && result.achievement.id) || [],
  );
  const olds = ids.length > 0 ? await resultsWithIds(writer, ids) : [];
  return new Map(olds.flatMap(({ id, playerId }) => (playerId === null ? [] : [[id, playerId] as const])));
}

export function subjectsOf(write: JoinedWrites, players: Map<string, LivePlayer>, owners: Map<string, string>) {
  const { result, ratings = [], seats = [], events = [], attempts = [], subjects = [] } = write;
  // A member's rows are on their group's boards alone.
  const ofRow = (board: string, playerId?: string) => [
    playerId,
    players.get(playerId ?? '')?.group?.id ?? board,
    challengeOfBoard(board) && board,
  ];
  const { id, board } = result && result.action !== 'remove' ? result.achievement : { id: '', board: '' };
  return [
    ...subjects,
    ...playersIn(write),
    ...(board ? [id, ...ofRow(board, playerIn(result)[0] ?? owners.get(id))] : []),
    ...ratings.flatMap(({ listing, playerId }) => ofRow(listing.board, playerId)),
    ...seats.map(({ pool }) => pool),
    ...events.map(({ groupId }) => groupId),
    ...attempts.map((each) => boardOfChallenge(('attempt' in each ? each.attempt : each).challengeId)),
  ].filter((subject) => typeof subject === 'string');
}
