import type { Schemas } from '../../api/types';
import { routes } from '../../routes';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { useLoaded, useRefreshed } from '../../ui/hooks';
import { Loading } from '../../ui/notices';
import { createDeviceCode, pupilsOf, removePupil, renamePupil, type OwnClass } from '../api/classes';
import { counted, NameInput, Panel } from '../parts/controls';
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
    <Panel title="Pupils">
      <Freshness live={live} />
      <p class="aside" role="status">
        {pupils && (pupils.length > 0 ? `${counted(pupils.length, 'pupil has', 'pupils have')} joined.` : NOBODY)}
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

const NOBODY = 'Nobody has joined yet. Names appear here as pupils type the code.';

function Pupil({ own, pupil, onChange }: PupilProps & { onChange: () => void }) {
  const { id, name } = pupil;
  return (
    <div class="wrapping spread" role="group" aria-label={name}>
      <bdi class="pupil-name">{name}</bdi>
      <div class="wrapping small-buttons">
        <FormButton
          label="Rename"
          title={`Rename ${name}`}
          action="Save the name"
          onSubmit={(fields) => renamePupil(own, id, textOf(fields, 'name')).then(onChange)}
        >
          <NameInput label="New name" value={name} />
        </FormButton>
        <DialogButton label="New device" title={`A new device for ${name}`}>
          {() => <DeviceCode own={own} pupil={pupil} />}
        </DialogButton>
        <ConfirmButton
          label="Remove"
          title={`Remove ${name}?`}
          action="Yes, remove"
          onConfirm={() => removePupil(own, id).then(onChange)}
        >
          All their results go too. This cannot be undone.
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
      <p>
        On the new device, <bdi>{pupil.name}</bdi> types this code on the home page, or scans the square. It works once,
        within an hour, and all their results come along.
      </p>
      <Invitation code={value.code} route={routes.device(value.code)} linkLabel="Link for this pupil" />
    </>
  );
}
