import { routes } from '../../routes';
import { DialogButton } from '../../ui/dialog';
import { textOf } from '../../ui/form';
import { changeClass, deleteClass, forgetClass } from '../api/classes';
import { AskFirst, NameInput, Panel } from '../parts/controls';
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
          <AskFirst
            label="Take it off this device"
            question="Take the class off this device?"
            action="Yes, take it off"
            onConfirm={() => Promise.resolve(own).then(forgetClass).then(leave)}
          >
            <p>Do this on a computer that others use. The class goes on, but you need its private link to get back.</p>
            <PrivateLink own={own} />
          </AskFirst>
        </div>
      </Panel>
      <Panel title="The class">
        <p>Its days and weeks follow the clocks of {timeZone.replaceAll('_', ' ')}.</p>
        <div class="wrapping">
          <AskFirst
            label="Rename the class"
            question="Rename the class"
            action="Save the name"
            onConfirm={(fields) => changeClass(own, { name: textOf(fields, 'name') }).then(onChange)}
          >
            <NameInput label="New name" value={name} />
          </AskFirst>
          <AskFirst
            label="Delete the class"
            question={`Delete ${name}?`}
            action="Yes, delete everything"
            onConfirm={() => deleteClass(own).then(leave)}
          >
            <p>Its pupils, word lists, challenges and results are deleted for everyone. This cannot be undone.</p>
          </AskFirst>
        </div>
      </Panel>
    </div>
  );
}
