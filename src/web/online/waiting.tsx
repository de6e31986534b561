import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { serverTime } from '../api/client';
import { deal, findOpponent, join, next, resign } from '../api/games';
import { tidyCode } from '../api/players';
import type { Game, Schemas } from '../api/types';
import { defaultSetup } from '../game/resume';
import { hostName } from '../game/seats';
import type { Act } from '../game/use-game';
import { currentPlayer } from '../player/session';
import { routes } from '../routes';
import { CodeField, Form, NameField, textOf } from '../ui/form';
import { ShareLink } from '../ui/share-link';

const MIN_RENEWAL_GAP_MS = 1000;

interface Props {
  about: Schemas['CatalogueItem'];
  game: Game;
  act: Act;
}

/** What can be done while an online game has not begun. */
export function Waiting(props: Props) {
  const { game, act } = props;
  const { online, players } = game;
  if (!online) return null;
  const own = players[online.seat ?? -1];
  const hasFreeSeat = players.some(({ joined }) => !joined);

  if (online.matched) return own ? <Searching {...props} /> : null;
  if (!own) return hasFreeSeat ? <JoinByCode {...props} /> : null;
  if (!own.ready) {
    return (
      <button class="button primary waiting" onClick={() => void act(next)}>
        Yes, play again
      </button>
    );
  }
  if (!hasFreeSeat || !online.joinCode) return null;
  return (
    <Panel title="Invite a friend">
      <p>The game starts when every seat is taken. Anyone who comes later can watch.</p>
      <ShareLink label="Invitation link" route={routes.join(game, online.joinCode)} />
      <p class="aside">
        If your friend is asked for a join code, it is <b>{online.joinCode}</b>.
      </p>
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack waiting" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Searching({ about, game, act }: Props) {
  const { deadline, secondsPerMove } = game.online ?? {};
  // The wait ends unless it is asked for again, so this asks when a third of it has gone.
  useEffect(() => {
    const renewAt = Date.parse(deadline ?? '') - ((secondsPerMove ?? 0) * 2000) / 3;
    const renew = () => void act(async (now) => (now.status === 'waiting' ? findOpponent(now.kind) : null));
    const timer = setTimeout(renew, Math.max(renewAt - serverTime(), MIN_RENEWAL_GAP_MS));
    return () => clearTimeout(timer);
  }, [deadline]);

  const playBot = (now: Game) => resign(now).then(() => deal(about.kind, defaultSetup(about)));
  return (
    <Panel title="Finding an opponent">
      <p>The game starts as soon as someone else {currentPlayer()?.group && 'in your class '}asks for one.</p>
      <button class="button" onClick={() => void act(playBot)}>
        Play a bot instead
      </button>
    </Panel>
  );
}

/** For someone who was sent the address of the game, and not its invitation. */
function JoinByCode({ game, act }: Props) {
  async function takeSeat(fields: FormData) {
    const joined = await join(game, tidyCode(textOf(fields, 'code')), textOf(fields, 'name') || undefined);
    await act(() => Promise.resolve(joined));
  }

  return (
    <Panel title="There is a free seat">
      <p>
        To take it, ask <bdi>{hostName(game) ?? 'whoever sent you here'}</bdi> for the join code. It is on their screen.
      </p>
      <Form action="Join the game" onSubmit={takeSeat}>
        <CodeField label="Join code" />
        {!currentPlayer() && <NameField required={false} />}
      </Form>
    </Panel>
  );
}
