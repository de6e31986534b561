import { useState } from 'preact/hooks';
import { nullIf } from '../api/errors';
import { deal, latestRound, read } from '../api/games';
import type { Game, Kind, Schemas } from '../api/types';
import { isUnderWay } from '../game/series';
import { nameKey } from '../player/name-key';
import { routes } from '../routes';
import type { NamedTry } from '../storage';
import { rich, t } from '../text';
import { Form, NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { DailyShare } from './daily-share';
import { triesAt } from './tries';
import { stateOf } from './wording';

interface Props {
  kind: Kind;
  challenge: Schemas['Challenge'];
}

/** The server keeps a player's try, and gives it back for as long as it is under way. */
export function TakePartAsPlayer({ kind, challenge }: Props) {
  const { attempt } = challenge;
  const start = async () => location.assign(routes.game(await deal(kind, { challenge: challenge.id })));
  if (attempt?.status !== 'over') {
    return <Form action={attempt ? t('later.challenge.carryOn') : t('later.challenge.start')} onSubmit={start} />;
  }
  return (
    <>
      <p class="notice">{stateOf(challenge, kind)}</p>
      {challenge.date && <DailyShare kind={kind} id={attempt.gameId} />}
      <a class="button" href={routes.game({ kind, id: attempt.gameId })}>
        {t('later.challenge.seeGame')}
      </a>
      <Form action={t('page.challenge.forFun')} onSubmit={start} />
    </>
  );
}

async function gameOf(kind: Kind, kept: NamedTry | undefined): Promise<Game | null> {
  return kept ? read({ kind, id: kept.id }).then(latestRound, nullIf(404)) : null;
}

async function tryUnderWay({ kind, challenge: { id, closed } }: Props, typed: string): Promise<Game | null> {
  const [tries, key] = [triesAt(id), nameKey(typed)];
  const game = await gameOf(kind, tries.find(({ name }) => name === key) ?? tries.find(({ name }) => !name));
  const isOwn = game && nameKey(game.players[0]?.name ?? '') === key;
  // Once the challenge is open again, a game that was dealt while it was closed must not stand in for the real try.
  const isForFun = closed ? ['repeat-attempt'] : ['repeat-attempt', 'challenge-closed'];
  return isOwn && isUnderWay(game) && !isForFun.includes(game.unrankedBecause ?? '') ? game : null;
}

export function TakePartByName({ kind, challenge }: Props) {
  const { value: last } = useLoaded(() => gameOf(kind, triesAt(challenge.id)[0]), []);
  const [repeat, setRepeat] = useState<Game | null>(null);

  async function start(fields: FormData) {
    setRepeat(null);
    const name = textOf(fields, 'name');
    const game =
      (await tryUnderWay({ kind, challenge }, name)) ??
      (await deal(kind, { challenge: challenge.id, players: [{ name }] }, { asGuest: true }));
    if (game.unrankedBecause === 'repeat-attempt') setRepeat(game);
    else location.assign(routes.game(game));
  }

  return (
    <>
      {last && (
        <a class="button" href={routes.game(last)}>
          <span>{rich('later.challenge.carryOnAs', { name: <bdi>{last.players[0]?.name}</bdi> })}</span>
        </a>
      )}
      <Form action={t('later.challenge.start')} onSubmit={start}>
        <NameField required />
        {repeat && (
          <div class="notice stack" role="alert">
            <p>{rich('later.challenge.nameUsed', { name: <bdi>{repeat.players[0]?.name}</bdi> })}</p>
            <a class="button" href={routes.game(repeat)}>
              {t('later.challenge.thatWasMe')}
            </a>
          </div>
        )}
      </Form>
    </>
  );
}
