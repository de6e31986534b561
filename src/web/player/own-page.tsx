import { deleteSelf, makeDeviceCode, renameSelf } from '../api/players';
import type { About } from '../api/types';
import { routes } from '../routes';
import { type DevicePlayer, remember } from '../storage';
import { t } from '../text';
import { ConfirmButton, DialogButton, FormButton } from '../ui/dialog';
import { NameField, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Loading } from '../ui/notices';
import { ShareLink } from '../ui/share-link';
import { Title } from '../ui/title';
import { NameFirst } from './name-form';
import { takeOutOfCookie } from './restore';
import { currentPlayer, dropPlayer, handOver } from './session';
import { Stats } from './stats';

export function OwnPage({ catalogue }: { catalogue: About[] }) {
  const player = currentPlayer();
  if (!player) {
    return (
      <div class="panel narrow stack">
        <Title text={t('page.own.title')} />
        <NameFirst action={t('page.name.save')} />
      </div>
    );
  }
  return (
    <div class="own-page stack">
      <Title text={player.name} />
      <div class="columns">
        <Stats catalogue={catalogue} />
        {player.token && <Settings player={player} />}
      </div>
    </div>
  );
}

function Settings({ player: { id, name, group, token } }: { player: DevicePlayer }) {
  function leave(how: () => void) {
    location.assign(routes.home);
    how();
    remember('notice', null);
  }
  const drop = () => leave(() => dropPlayer(id));

  return (
    <section class="panel stack" aria-label={t('later.own.settings')}>
      <h2>{t('later.own.settings')}</h2>
      <FormButton
        label={t('later.own.rename')}
        title={t('later.own.renameTitle')}
        action={t('page.name.save')}
        onSubmit={(fields) => renameSelf(textOf(fields, 'name'))}
      >
        <NameField required value={name} />
      </FormButton>
      <DialogButton label={t('later.own.otherDevice')} title={t('later.own.otherDevice')}>
        {() => <DeviceCode />}
      </DialogButton>
      <ConfirmButton
        label={t('later.own.handOver')}
        title={t('later.own.handOverTitle')}
        action={t('later.own.handOverYes')}
        onConfirm={() => leave(handOver)}
      >
        {t('later.own.handOverCost')}
      </ConfirmButton>
      <ConfirmButton
        label={t('later.own.takeOff')}
        title={t('later.own.takeOffTitle')}
        action={t('later.own.takeOffYes')}
        onConfirm={() => takeOutOfCookie(token).then(drop)}
      >
        {t('later.own.takeOffCost', { isMember: group !== null })}
      </ConfirmButton>
      {group ? (
        <p class="aside">{t('later.own.onlyTeacherDeletes')}</p>
      ) : (
        <ConfirmButton
          label={t('later.own.delete')}
          title={t('later.own.deleteTitle')}
          action={t('later.own.deleteYes')}
          onConfirm={() => deleteSelf().then(drop)}
        >
          {t('later.own.deleteCost')}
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
      <p>{t('later.own.deviceCode')}</p>
      <code class="device-code">{value.code}</code>
      <ShareLink label={t('later.own.deviceLink')} route={routes.device(value.code)} />
    </>
  );
}
