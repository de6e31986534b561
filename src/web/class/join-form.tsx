import { signIn } from '../api/players';
import { PlayerChoices } from '../player/player-bar';
import type { DevicePlayer } from '../storage';
import { CodeField, Form, NameField, textOf } from '../ui/form';

interface JoinFormProps {
  code?: string;
  /** Those on this device who may be in the class already. */
  members: DevicePlayer[];
  /** Told the code that was used. */
  onJoined?: (code: string) => void;
}

export function JoinForm({ code, members, onJoined }: JoinFormProps) {
  async function join(fields: FormData) {
    await signIn({ name: textOf(fields, 'name'), code: textOf(fields, 'code') });
    onJoined?.(textOf(fields, 'code'));
  }

  return (
    <>
      <PlayerChoices players={members} />
      {members.length > 0 && <p>Or, if you are new here:</p>}
      <Form action="Join the class" onSubmit={join}>
        <CodeField label="Class code" value={code} />
        <NameField required />
      </Form>
      <p class="aside">Have you joined on another device? Ask your teacher for a code that brings you to this one.</p>
    </>
  );
}
