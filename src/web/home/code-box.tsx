import { readChallenge } from '../api/challenges';
import { ApiError } from '../api/client';
import { LONG_CODE_LENGTH } from '../api/limits';
import { signIn, tidyCode } from '../api/players';
import { devicePlayers } from '../player/session';
import { routes } from '../routes';
import { CodeField, Form, textOf } from '../ui/form';

async function openCode(code: string): Promise<void> {
  const isKnownClass = devicePlayers().some(({ joinCode }) => joinCode === code);
  if (code.length !== LONG_CODE_LENGTH) location.assign(routes.challenge((await readChallenge(code)).id));
  else if (isKnownClass || !(await signInByDeviceCode(code))) location.assign(routes.class(code));
}

async function signInByDeviceCode(code: string): Promise<boolean> {
  try {
    await signIn({ code });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}

/** Takes the code of a class, of a challenge, or of a player on another device. */
export function CodeBox() {
  return (
    <section class="panel stack" aria-label="Have you got a code?">
      <h2>Have you got a code?</h2>
      <Form action="Use the code" onSubmit={(fields) => openCode(tidyCode(textOf(fields, 'code')))}>
        <CodeField label="Code from your teacher or your other device" />
      </Form>
      <p class="aside">
        Teaching a class? <a href={routes.teacher}>Make a challenge</a> with your own words.
      </p>
    </section>
  );
}
