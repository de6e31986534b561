const PREFIX = 'challenge-';

export function boardOfChallenge(id: string): string {
  return PREFIX + id;
}

export function challengeOfBoard(board: string): string | null {
  return board.startsWith(PREFIX) ? board.slice(PREFIX.length) : null;
}
