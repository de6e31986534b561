import { signIn } from '../api/players';
import { Form, NameField, textOf } from '../ui/form';
import { PlayerChoices } from './player-bar';
import { useSession } from './session';

/** Stands before what only a player can do. */
export function NameFirst({ action, seenBy }: { action: string; seenBy: string }) {
  const { players } = useSession();
  return (
    <>
      <PlayerChoices players={players} />
      <Form action={action} onSubmit={(fields) => signIn({ name: textOf(fields, 'name') })}>
        <p>{seenBy} will see your name, so a nickname is best. This device will remember it.</p>
        <NameField required />
      </Form>
    </>
  );
}
