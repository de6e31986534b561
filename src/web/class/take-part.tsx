import { useState } from 'preact/hooks';
import { deal } from '../api/games';
import type { Game, Kind, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { entrantKey, lastGame, rememberGame } from '../game/resume';
import { isUnderWay } from '../game/series';
import { routes } from '../routes';
import { Form, NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { DailyShare } from './daily-share';
import { stateOf } from './wording';

interface Props {
  kind: Kind;
  challenge: Schemas['Challenge'];
}

/** The server keeps a player's try, and gives it back for as long as it is under way. */
export function TakePartAsPlayer({ kind, challenge }: Props) {
  const { attempt } = challenge;
  const start = async () => location.assign(routes.game(await deal(kind, { challenge: challenge.id })));
  if (attempt?.status !== 'over') return <Form action={attempt ? 'Carry on' : 'Start'} onSubmit={start} />;

  return (
    <>
      <p class="notice">{stateOf(challenge, uiOf(kind).scoreName)}</p>
      <DailyShare kind={kind} challenge={challenge} />
      <a class="button" href={routes.game({ kind, id: attempt.gameId })}>
        See your game
      </a>
      <Form action="Play again, just for fun" onSubmit={start} />
    </>
  );
}

async function tryUnderWay(
  kind: Kind,
  { id: challengeId, closed }: Props['challenge'],
  name: string,
): Promise<Game | null> {
  const key = entrantKey(challengeId, name);
  // Release 1.0.0 kept only the device's last game, whoever played it.
  const game = (await lastGame(kind, key)) ?? (await lastGame(kind, challengeId));
  const isOwn = game && entrantKey(challengeId, game.players[0]?.name ?? '') === key;
  // Once the challenge is open again, a game that was dealt while it was closed must not stand in for the real try.
  const isForFun = closed ? ['repeat-attempt'] : ['repeat-attempt', 'challenge-closed'];
  return isOwn && isUnderWay(game) && !isForFun.includes(game.unrankedBecause ?? '') ? game : null;
}

/** Without a player, only this device knows which game is whose try. */
export function TakePartByName({ kind, challenge }: Props) {
  const { value: last } = useLoaded(() => lastGame(kind, challenge.id), []);
  const [repeat, setRepeat] = useState<Game | null>(null);

  async function start(fields: FormData) {
    setRepeat(null);
    const name = textOf(fields, 'name');
    const game =
      (await tryUnderWay(kind, challenge, name)) ??
      (await deal(kind, { challenge: challenge.id, players: [{ name }] }, { asGuest: true }));
    if (game.unrankedBecause === 'repeat-attempt') {
      setRepeat(game);
      return;
    }
    // Now, as Back may be pressed before the game has opened.
    rememberGame(game);
    location.assign(routes.game(game));
  }

  return (
    <>
      {last && (
        <a class="button" href={routes.game(last)}>
          Carry on as <bdi>{last.players[0]?.name}</bdi>
        </a>
      )}
      <Form action="Start" onSubmit={start}>
        <NameField required />
        {repeat && (
          <div class="notice stack" role="alert">
            <p>
              Someone called <bdi>{repeat.players[0]?.name}</bdi> has had their try. If that was not you, add an initial
              to your name.
            </p>
            <a class="button" href={routes.game(repeat)}>
              That was me: play for fun
            </a>
          </div>
        )}
      </Form>
    </>
  );
}
