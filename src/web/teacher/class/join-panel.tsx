import type { Schemas } from '../../api/types';
import { ROOT } from '../../root';
import { routes } from '../../routes';
import { t } from '../../text';
import { ConfirmButton } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { changeClass, renewJoinCode, type OwnClass } from '../api/classes';
import { Panel } from '../parts/controls';
import { Invitation } from '../parts/invitation';

export interface ClassProps {
  own: OwnClass;
  group: Schemas['Group'];
  onChange: () => void;
}

export function JoinPanel({ own, group: { open, joinCode }, onChange }: ClassProps) {
  const setOpen = (value: boolean) => changeClass(own, { open: value }).then(onChange);
  return (
    <Panel title={t('teacher.joining.title')}>
      <p aria-live="polite">
        {open ? t('teacher.joining.how', { address: location.host + ROOT }) : t('teacher.joining.closed')}
      </p>
      {open && joinCode ? (
        <>
          <Invitation code={joinCode} route={routes.class(joinCode)} linkLabel={t('teacher.joining.link')} />
          <div class="wrapping small-buttons">
            <ConfirmButton
              label={t('teacher.joining.close')}
              title={t('teacher.joining.closeTitle')}
              action={t('teacher.yesClose')}
              onConfirm={() => setOpen(false)}
            >
              {t('teacher.joining.closeCost')}
            </ConfirmButton>
            <ConfirmButton
              label={t('teacher.joining.newCode')}
              title={t('teacher.joining.newCodeTitle')}
              action={t('teacher.yesChange')}
              onConfirm={() => renewJoinCode(own).then(onChange)}
            >
              {t('teacher.joining.newCodeCost')}
            </ConfirmButton>
          </div>
        </>
      ) : (
        <Form action={t('teacher.joining.reopen')} onSubmit={() => setOpen(true)} />
      )}
    </Panel>
  );
}
