import { routes } from '../../routes';
import { ConfirmButton, DialogButton, FormButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { changeClass, deleteClass, forgetClass, renewKey } from '../api/classes';
import { NameInput, Panel } from '../parts/controls';
import { zoneLabel } from '../parts/time-zone';
import { routesOf } from '../routes';
import type { ClassProps } from './join-panel';
import { PrivateLink } from './private-link';

export function SettingsTab({ own, group: { name, timeZone }, onChange }: ClassProps) {
  const leave = () => location.replace(routes.teacher);
  return (
    <div class="columns even">
      <Panel title="Your other devices">
        <p>Your private link opens this class anywhere. Make sure that pupils cannot see your screen.</p>
        <div class="wrapping">
          <DialogButton label="Show the private link" title="Your private link">
            {() => <PrivateLink own={own} />}
          </DialogButton>
          <ConfirmButton
            label="New private link"
            title="Change the private link?"
            action="Yes, change it"
            onConfirm={() => renewKey(own).then(() => location.assign(routesOf(own).home))}
          >
            Do this if someone else has the link. The old one stops working, and your other devices need the new one.
            Pupils carry on as before.
          </ConfirmButton>
          <FormButton
            label="Take it off this device"
            title="Take the class off this device?"
            action="Yes, take it off"
            onSubmit={() => Promise.resolve(own).then(forgetClass).then(leave)}
          >
            <p>Do this on a computer that others use. The class goes on, but you need its private link to get back.</p>
            <PrivateLink own={own} />
          </FormButton>
        </div>
      </Panel>
      <Panel title="The class">
        <p>Its days and weeks follow the clocks of {zoneLabel(timeZone)}.</p>
        <div class="wrapping">
          <FormButton
            label="Rename the class"
            title="Rename the class"
            action="Save the name"
            onSubmit={(fields) => changeClass(own, { name: textOf(fields, 'name') }).then(onChange)}
          >
            <NameInput label="New name" value={name} />
          </FormButton>
          <ConfirmButton
            label="Delete the class"
            title={`Delete ${name}?`}
            action="Yes, delete everything"
            onConfirm={() => deleteClass(own).then(leave)}
          >
            Its pupils, word lists, challenges and results are deleted for everyone. This cannot be undone.
          </ConfirmButton>
        </div>
      </Panel>
    </div>
  );
}
