import { deleteSelf, makeDeviceCode, renameSelf } from '../api/players';
import type { Schemas } from '../api/types';
import { routes } from '../routes';
import type { DevicePlayer } from '../storage';
import { ConfirmButton, DialogButton, FormButton } from '../ui/dialog';
import { NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';
import { NameFirst } from './name-first';
import { dropPlayer, switchPlayer, useSession } from './session';
import { Stats } from './stats';

export function OwnPage({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const { player } = useSession();
  if (!player) {
    return (
      <div class="panel narrow stack">
        <Title text="Your page" />
        <NameFirst action="Save my name" seenBy="Other players" />
      </div>
    );
  }
  return (
    <div class="own-page stack">
      <Title text={player.name} />
      <div class="columns">
        <Stats catalogue={catalogue} />
        <Settings player={player} />
      </div>
    </div>
  );
}

function Settings({ player: { id, name, group } }: { player: DevicePlayer }) {
  function leave(how: () => void) {
    location.assign(routes.home);
    how();
  }

  return (
    <section class="panel stack" aria-label="Name and devices">
      <h2>Name and devices</h2>
      <FormButton
        label="Change my name"
        title="Change your name"
        action="Save my name"
        onSubmit={(fields) => renameSelf(textOf(fields, 'name'))}
      >
        <NameField required value={name} />
      </FormButton>
      <DialogButton label="Play on another device" title="Play on another device">
        {() => <DeviceCode />}
      </DialogButton>
      <ConfirmButton
        label="Hand over this computer"
        title="Let someone else play?"
        action="Yes, hand it over"
        onConfirm={() => leave(() => switchPlayer(null))}
      >
        The next person starts as a guest. To come back, press “Choose your name”.
      </ConfirmButton>
      <ConfirmButton
        label="Take me off this device"
        title="Take you off this device?"
        action="Yes, take me off"
        onConfirm={() => leave(() => dropPlayer(id))}
      >
        Your scores stay, but nobody can play as you here. To come back you need a code from{' '}
        {group ? 'your teacher.' : 'another device of yours. If you have none, you can never come back.'}
      </ConfirmButton>
      {group ? (
        <p class="aside">You are in a class, so only your teacher can delete you.</p>
      ) : (
        <ConfirmButton
          label="Delete me"
          title="Delete you for good?"
          action="Yes, delete me"
          onConfirm={() => deleteSelf().then(() => leave(() => dropPlayer(id)))}
        >
          Your name, scores, streaks and ratings go, on every device, and you give up your unfinished games. This cannot
          be undone.
        </ConfirmButton>
      )}
    </section>
  );
}

function DeviceCode() {
  const { value, problem } = useLoaded(makeDeviceCode, []);
  if (!value) return <Loading problem={problem} />;
  return (
    <>
      <p>
        On the other device, type this code on the home page, or open the link. It works once, within an hour. Keep it
        to yourself: whoever uses it can play as you.
      </p>
      <code class="device-code">{value.code}</code>
      <ShareLink label="Link for your other device" route={routes.device(value.code)} />
    </>
  );
}
