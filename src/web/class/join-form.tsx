import { useState } from 'preact/hooks';
import { createPlayer, tidyCode } from '../api/players';
import { NameForm, PlayerChoices } from '../player/name-form';
import { nameGuest } from '../player/naming';
import { devicePlayers } from '../player/session';
import type { DevicePlayer } from '../storage';
import { t } from '../text';
import { CodeField } from '../ui/form';

interface JoinFormProps {
  /** The id of the class, if it is known. */
  group: string | undefined;
  code: string | undefined;
  /** Told the code that was used. */
  onJoined?: (code: string) => void;
}

export function JoinForm({ group, code = '', onJoined }: JoinFormProps) {
  const [typed, setTyped] = useState(code);
  const isMember = (player: DevicePlayer) => player.group !== null && player.group === (group ?? player.group);
  const members = group === undefined ? [] : devicePlayers().filter(isMember);

  async function join(name: string) {
    await nameGuest(await createPlayer({ name, code: tidyCode(typed) }));
    onJoined?.(tidyCode(typed));
  }

  return (
    <>
      <PlayerChoices players={members} />
      {members.length > 0 && <p>{t('later.class.orNew')}</p>}
      <NameForm action={t('later.class.join')} isCandidate={isMember} onNewName={join}>
        <CodeField label={t('later.class.code')} value={typed} onInput={setTyped} />
      </NameForm>
      <p class="aside">{t('later.class.otherDevice')}</p>
    </>
  );
}
