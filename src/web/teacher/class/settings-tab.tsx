import { routes } from '../../routes';
import { t } from '../../text';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { changeClass, deleteClass, renewKey, takeOffDevice } from '../api/classes';
import { NameInput, Panel } from '../parts/controls';
import { zoneLabel } from '../parts/time-zone';
import { routesOf } from '../routes';
import type { ClassProps } from './join-panel';
import { PrivateLink } from './private-link';

export function SettingsTab({ own, group: { name, timeZone }, onChange }: ClassProps) {
  const leave = () => location.replace(routes.teacher);
  return (
    <div class="columns even">
      <Panel title={t('teacher.settings.devices')}>
        <p>{t('teacher.settings.linkOpens')}</p>
        <div class="wrapping">
          <DialogButton label={t('teacher.settings.showLink')} title={t('teacher.link.title')}>
            {() => <PrivateLink own={own} />}
          </DialogButton>
          <ConfirmButton
            label={t('teacher.settings.newLink')}
            title={t('teacher.settings.newLinkTitle')}
            action={t('teacher.yesChange')}
            onConfirm={() => renewKey(own).then(() => location.assign(routesOf(own).home))}
          >
            {t('teacher.settings.newLinkCost')}
          </ConfirmButton>
          <FormButton
            label={t('teacher.class.takeOff')}
            title={t('teacher.settings.takeOffTitle')}
            action={t('teacher.settings.takeOffYes')}
            onSubmit={() => takeOffDevice(own).then(leave)}
          >
            <p>{t('teacher.settings.takeOffCost')}</p>
            <PrivateLink own={own} />
          </FormButton>
        </div>
      </Panel>
      <Panel title={t('teacher.settings.class')}>
        <p>{t('teacher.settings.zone', { zone: zoneLabel(timeZone) })}</p>
        <div class="wrapping">
          <FormButton
            label={t('teacher.settings.rename')}
            title={t('teacher.settings.rename')}
            action={t('teacher.saveName')}
            onSubmit={(fields) => changeClass(own, { name: textOf(fields, 'name') }).then(onChange)}
          >
            <NameInput label={t('teacher.newName')} value={name} />
          </FormButton>
          <ConfirmButton
            label={t('teacher.settings.delete')}
            title={t('teacher.deleteTitle', { name })}
            action={t('teacher.settings.deleteYes')}
            onConfirm={() => deleteClass(own).then(leave)}
          >
            {t('teacher.settings.deleteCost')}
          </ConfirmButton>
        </div>
      </Panel>
    </div>
  );
}
