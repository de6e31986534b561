import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { createPlayer, refreshPlayers } from '../api/players';
import type { DevicePlayer } from '../storage';
import { rich, t } from '../text';
import { Form, NameField, textOf } from '../ui/form';
import { useRefreshed } from '../ui/hooks';
import { nameKey } from './name-key';
import { nameGuest } from './naming';
import { devicePlayers, switchPlayer } from './session';

interface NameFormProps {
  action: string;
  class?: string;
  /** One that the guest has typed before. */
  name?: string;
  /** Those whom a typed name may mean. By default, everyone on the device. */
  isCandidate?: (player: DevicePlayer) => boolean;
  /** What is done with a name that is nobody's here. By default it makes a player. */
  onNewName?: (name: string) => Promise<unknown>;
  children?: ComponentChildren;
}

/** Asks who is there. If the device knows the name, it asks whether that is them before it makes a second. */
export function NameForm({ name, isCandidate = () => true, onNewName = nameNewPlayer, ...form }: NameFormProps) {
  const [asked, setAsked] = useState<{ typed: string; namesakes: DevicePlayer[] }>();

  async function submit(typed: string) {
    const known = () => devicePlayers().filter((each) => isCandidate(each) && nameKey(each.name) === nameKey(typed));
    // They may have been renamed or deleted elsewhere.
    await refreshPlayers(known());
    if (known().length > 0) setAsked({ typed, namesakes: known() });
    else await onNewName(typed);
  }

  if (!asked) {
    return (
      <Form action={form.action} class={form.class} onSubmit={(fields) => submit(textOf(fields, 'name'))}>
        {form.children}
        <NameField required value={name} />
      </Form>
    );
  }
  return (
    <div class="stack" role="group" aria-label={t('page.name.isThatYouLabel')}>
      <p class="notice" role="alert" tabIndex={-1} ref={takeFocus}>
        {rich('page.name.isThatYou', { name: <bdi>{asked.typed}</bdi> })}
      </p>
      {asked.namesakes.map((player) => (
        <Form key={player.id} action={t('page.name.yes', whoIs(player))} onSubmit={() => nameGuest(player)} />
      ))}
      <Form action={t('page.name.no')} isPrimary={false} onSubmit={() => onNewName(asked.typed)} />
      <button type="button" class="button" onClick={() => setAsked(undefined)}>
        {t('page.name.another')}
      </button>
    </div>
  );
}

/** The form that had the focus has gone. */
function takeFocus(question: HTMLElement | null): void {
  question?.focus();
}

async function nameNewPlayer(name: string): Promise<void> {
  await nameGuest(await createPlayer({ name }));
}

function whoIs({ name, groupName }: DevicePlayer) {
  return { name, hasGroup: !!groupName, group: groupName ?? '' };
}

/** The same, for `rich`. */
export function markedUp({ name, groupName }: DevicePlayer) {
  return { name: <bdi class="player-name">{name}</bdi>, hasGroup: !!groupName, group: <bdi>{groupName}</bdi> };
}

interface PlayerChoicesProps {
  players: DevicePlayer[];
  onChoose?: (player: DevicePlayer) => unknown;
}

export function PlayerChoices({ players, onChoose = ({ id }) => switchPlayer(id) }: PlayerChoicesProps) {
  useRefreshed(() => refreshPlayers(players), []);
  return [...players]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((player) => (
      <button key={player.id} type="button" class="button" onClick={() => onChoose(player)}>
        <span>{rich('page.player.iAm', markedUp(player))}</span>
      </button>
    ));
}

/** Stands before what only a player can do. */
export function NameFirst({ action }: { action: string }) {
  return (
    <>
      <PlayerChoices players={devicePlayers()} />
      <NameForm action={action}>
        <p>{t('page.name.advice')}</p>
      </NameForm>
    </>
  );
}
