// What the end of a game says of its leaderboard.
import { adopt, read } from '../api/games';
import { readBoard } from '../api/leaderboards';
import type { Game } from '../api/types';
import { scoreNameOf } from '../boards';
import { NamedScores } from '../leaderboard/named-scores';
import { type Row, ScoreTable } from '../leaderboard/score-table';
import { SaveScores } from '../player/save-scores';
import { currentPlayer } from '../player/session';
import { noteGame } from '../player/visit';
import { t } from '../text';
import { Form } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { isWatching } from './seats';
import { isStreak } from './series';
import type { Act } from './use-game';

/** Its `highScore.top` is the list of named games. The page shows the standings instead, as players see them. */
function isGuestsFreePlay({ players, challenge }: Game): boolean {
  return !players[0]?.playerId && challenge === null;
}

export function Placing({ game }: { game: Game }) {
  const { highScore, unrankedBecause } = game;
  if (!highScore) return null;
  if (unrankedBecause) {
    const isPartly = unrankedBecause === 'hint' && isStreak(game);
    return <p class="aside">{isPartly ? t('page.ending.hintInStreak') : t(`page.unranked.${unrankedBecause}`)}</p>;
  }
  const { entryId, rank, ranks, personalBest } = highScore;
  if (!entryId || !rank || isWatching(game)) return null;
  if (isGuestsFreePlay(game)) return <p>{t('page.ending.savedByName')}</p>;
  const today = ranks.day === rank ? null : ranks.day;
  return (
    <p>{t('page.ending.place', { isBest: personalBest !== false, rank, hasToday: !!today, today: today ?? 0 })}</p>
  );
}

/** Only a game that was played as a guest needs this: a player's score enters by itself. */
export function SaveScore({ game, act }: { game: Game; act: Act }) {
  const player = currentPlayer();
  if (player) {
    const save = () => adopt(game, player.token).then(() => act(read));
    return <Form action={t('page.save.scoreAs', { name: player.name })} onSubmit={save} />;
  }
  // A game that was finished elsewhere joins the visit once the guest sets about saving it.
  return (
    <div class="stack" onSubmitCapture={() => noteGame(game, { isPlayed: true })}>
      <SaveScores action={t('page.save.score')} name={game.players[0]?.name ?? undefined}>
        <p class="aside">{t('page.save.useNickname')}</p>
      </SaveScores>
    </div>
  );
}

export function TopTen({ game }: { game: Game }) {
  const { highScore } = game;
  const board = isGuestsFreePlay(game) ? highScore?.board : undefined;
  const { value: standings } = useLoaded(
    async () => (board ? readBoard(board, { by: 'player', limit: 10 }) : null),
    [board],
  );
  const entries = board ? standings?.items : highScore?.top;
  if (!entries) return null;
  const scoreName = scoreNameOf(game.kind);
  return (
    <>
      <ScoreTable
        caption={t('page.scores.topTen')}
        {...{ entries, scoreName }}
        showsTime={board !== undefined || Boolean(game.players[0]?.playerId)}
        ownRow={board || isWatching(game) ? undefined : rowOf(game)}
      />
      {board && highScore?.entryId && <NamedScores {...{ board, scoreName }} isOpen />}
    </>
  );
}

/** The ranks are those of the player's best game, so a lesser one has no row. */
function rowOf({ highScore, score, players: [own] }: Game): Row | undefined {
  if (!highScore?.entryId || !highScore.rank || highScore.personalBest === false || score === null || !own)
    return undefined;
  return { id: highScore.entryId, rank: highScore.rank, name: own.label, score, seconds: null, playerId: own.playerId };
}
