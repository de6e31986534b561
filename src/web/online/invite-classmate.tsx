import { useState } from 'preact/hooks';
import { deal } from '../api/games';
import { classmates } from '../api/players';
import type { About } from '../api/types';
import { routes } from '../routes';
import { t } from '../text';
import { DialogButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { Select } from '../ui/select';

export function InviteClassmate({ games }: { games: About[] }) {
  return (
    <DialogButton class="primary" label={t('later.invite.classmate')} title={t('later.invite.classmate')}>
      {() => <Choices games={games} />}
    </DialogButton>
  );
}

function Choices({ games }: { games: About[] }) {
  const { value: others, problem } = useLoaded(classmates, []);
  const [kind, setKind] = useState(games[0]?.kind);
  const [chosen, setChosen] = useState<string>();
  const playerId = chosen ?? others?.[0]?.id;
  if (!others) return <Loading problem={problem} />;
  if (!playerId || !kind) return <p>{t('later.invite.nobody')}</p>;

  const options = { online: true, rematch: 'agreed' as const, players: [{}, { playerId }] };
  return (
    <Form
      action={t('later.invite.send')}
      onSubmit={async () => location.assign(routes.game(await deal(kind, options)))}
    >
      <Select
        label={t('later.invite.who')}
        choices={others.map(({ id, name }) => [id, name])}
        value={playerId}
        onChange={setChosen}
      />
      <Select
        label={t('page.boards.game')}
        choices={games.map((each) => [each.kind, each.title])}
        value={kind}
        onChange={setKind}
      />
    </Form>
  );
}
