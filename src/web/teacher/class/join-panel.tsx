import type { Schemas } from '../../api/types';
import { ROOT } from '../../root';
import { routes } from '../../routes';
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
    <Panel title="Joining the class">
      <p aria-live="polite">
        {open
          ? `Pupils go to ${location.host}${ROOT} and type this code, scan the square, or open the link. They join only once.`
          : 'The class is closed to newcomers. Those who have joined can still play.'}
      </p>
      {open && joinCode ? (
        <>
          <Invitation code={joinCode} route={routes.class(joinCode)} linkLabel="Link for pupils" />
          <div class="wrapping small-buttons">
            <ConfirmButton
              label="Close the class"
              title="Close the class to newcomers?"
              action="Yes, close it"
              onConfirm={() => setOpen(false)}
            >
              Nobody can then join, or join again under another name. You can open it again at any time.
            </ConfirmButton>
            <ConfirmButton
              label="New code"
              title="Change the code?"
              action="Yes, change it"
              onConfirm={() => renewJoinCode(own).then(onChange)}
            >
              The old code, links and QR codes stop working. Pupils who have joined stay in the class.
            </ConfirmButton>
          </div>
        </>
      ) : (
        <Form action="Let pupils join again" onSubmit={() => setOpen(true)} />
      )}
    </Panel>
  );
}
