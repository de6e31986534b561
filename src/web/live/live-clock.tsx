import { useEffect } from 'preact/hooks';
import { read } from '../api/games';
import type { Game } from '../api/types';
import { Clock } from '../game/scoreboard';
import type { Act } from '../game/use-game';
import { currentPlayer } from '../player/session';
import { useFollowed } from './use-followed';

/** The time that is left in a live round's game. Its teacher may move the close. */
export function LiveClock({ game, act }: { game: Game; act: Act }) {
  const challenge = useFollowed(game.challenge ?? '', currentPlayer()?.token)?.challenge;
  useEffect(() => {
    if (challenge?.closed) void act(read);
  }, [challenge?.closed]);
  return <Clock deadline={challenge?.closesAt ?? game.closesAt ?? ''} />;
}
