import { rulesOf } from '../games/catalogue';
import { Refusal } from '../refusal';
import type { Leaderboards } from '../scores/leaderboards';
import type { HighScore } from '../scores/types';
import type { Advisers } from './advisers';
import { timedOut } from './clock';
import { present, type Viewer } from './present';
import { achievementOf, boardOf, scoreOnEnding } from './ranking';
import type { GameDecision, GameRecord, Games, GameSaving } from './record';
import type { GameAddress, GameOf } from './types';

type Decide<Answer> = (game: GameRecord, now: Date) => GameDecision<Answer> | Promise<GameDecision<Answer>>;

/** Hands out games as they stand at this moment, with any deadline that has passed taken into account. */
export class Table {
  constructor(
    private readonly games: Games,
    private readonly advisers: Advisers,
    private readonly leaderboards: Leaderboards,
    private readonly now: () => Date,
  ) {}

  async find(address: GameAddress): Promise<GameRecord> {
    const game = requireGame(await this.games.read(address.id), address.kind);
    return timedOut(game, this.now()) ? this.change(address, (answer) => ({ answer })) : game;
  }

  /** Commits what `decide` makes of the game. It may be asked more than once. */
  async change<Answer extends object>({ kind, id }: GameAddress, decide: Decide<Answer>): Promise<Answer> {
    for (;;) {
      const answer = await this.games.change<Answer | null>(id, async (found) => {
        const [game, now] = [requireGame(found, kind), this.now()];
        const late = timedOut(game, now);
        if (!late) return decide(game, now);
        const playedOn = await this.advisers.playBots(game, late, () => new Date(late.updatedAt));
        return { answer: null, save: saving(game, playedOn) };
      });
      if (answer) return answer;
    }
  }

  async show(game: GameRecord, viewer: Viewer): Promise<GameOf> {
    return present(game, viewer, await this.highScore(game), this.now());
  }

  private highScore(game: GameRecord): Promise<HighScore> | null {
    const board = game.status === 'over' ? boardOf(game) : null;
    return board === null ? null : this.leaderboards.highScore(board, achievementOf(game));
  }
}

/** A changed game, with the moves that it has gained and what its end does to the leaderboard. */
export function saving(before: GameRecord, game: GameRecord): GameSaving {
  const moves = game.lastMoves.filter(({ version }) => version > before.version);
  return { game, moves, score: before.status === 'over' ? undefined : scoreOnEnding(game) };
}

function requireGame(game: GameRecord | null, kind: string): GameRecord {
  if (game?.kind === kind) return game;
  const { title } = rulesOf(kind);
  throw new Refusal('not-found', `No game of ${title} has this id. Deal one with POST /v1/games/${kind}/new.`);
}
