import type { Schemas } from '../../api/types';
import { routes } from '../../routes';
import { rich, t } from '../../text';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { useLoaded, useRefreshed } from '../../ui/hooks';
import { Loading } from '../../ui/notices';
import { createDeviceCode, pupilsOf, removePupil, renamePupil, type OwnClass } from '../api/classes';
import { NameInput, Panel } from '../parts/controls';
import { Invitation } from '../parts/invitation';
import { Freshness, REFRESH_MS } from '../parts/live';

interface PupilProps {
  own: OwnClass;
  pupil: Schemas['PlayerProfile'];
}

export function PupilsPanel({ own }: { own: OwnClass }) {
  const live = useRefreshed(() => pupilsOf(own), [], REFRESH_MS);
  const { value: pupils, reload } = live;
  return (
    <Panel title={t('teacher.pupils.title')}>
      <Freshness live={live} />
      <p class="aside" role="status">
        {pupils && t('teacher.pupils.joined', { count: pupils.length })}
      </p>
      <ul class="ruled-list">
        {pupils?.map((pupil) => (
          <li key={pupil.id}>
            <Pupil own={own} pupil={pupil} onChange={reload} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Pupil({ own, pupil, onChange }: PupilProps & { onChange: () => void }) {
  const { id, name } = pupil;
  return (
    <div class="wrapping spread" role="group" aria-label={name}>
      <bdi class="pupil-name">{name}</bdi>
      <div class="wrapping small-buttons">
        <FormButton
          label={t('teacher.rename')}
          title={t('teacher.pupils.renameTitle', { name })}
          action={t('teacher.saveName')}
          onSubmit={(fields) => renamePupil(own, id, textOf(fields, 'name')).then(onChange)}
        >
          <NameInput label={t('teacher.newName')} value={name} />
        </FormButton>
        <DialogButton label={t('teacher.pupils.newDevice')} title={t('teacher.pupils.newDeviceTitle', { name })}>
          {() => <DeviceCode own={own} pupil={pupil} />}
        </DialogButton>
        <ConfirmButton
          label={t('later.owner.remove')}
          title={t('later.owner.removeTitle', { name })}
          action={t('later.owner.removeYes')}
          onConfirm={() => removePupil(own, id).then(onChange)}
        >
          {t('teacher.pupils.removeCost')}
        </ConfirmButton>
      </div>
    </div>
  );
}

function DeviceCode({ own, pupil }: PupilProps) {
  const { value, problem } = useLoaded(() => createDeviceCode(own, pupil.id), []);
  if (!value) return <Loading problem={problem} />;
  return (
    <>
      <p>{rich('teacher.pupils.deviceCode', { name: <bdi>{pupil.name}</bdi> })}</p>
      <Invitation code={value.code} route={routes.device(value.code)} linkLabel={t('teacher.pupils.link')} />
    </>
  );
}
