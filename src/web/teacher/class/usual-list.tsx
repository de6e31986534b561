import { useState } from 'preact/hooks';
import { t } from '../../text';
import { DialogButton } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { useLoaded } from '../../ui/hooks';
import { Select } from '../../ui/select';
import { changeClass } from '../api/classes';
import { listsToChoose } from '../api/lists';
import { Panel } from '../parts/controls';
import type { ClassProps } from './join-panel';

export function UsualList({ own, group: { wordList }, onChange }: ClassProps) {
  const { value: lists = [] } = useLoaded(() => listsToChoose(own, { ofClassOnly: true }), []);
  const [chosen, setChosen] = useState(wordList);
  const name = lists.find(({ id }) => id === wordList)?.name;
  const choices = lists.map(({ id, name, builtIn }): [string, string] => [
    id,
    builtIn ? t('teacher.words.builtIn', { name }) : name,
  ]);
  return (
    <Panel title={t('teacher.usual.title')}>
      <p>{t('teacher.usual.state', { hasOne: wordList !== null, name: name ?? '…' })}</p>
      <div class="wrapping">
        <DialogButton label={t('teacher.usual.choose')} title={t('teacher.usual.title')}>
          {(close) => (
            <Form
              action={t('teacher.usual.save')}
              onSubmit={() => changeClass(own, { wordList: chosen }).then(onChange).then(close)}
            >
              <Select
                label={t('teacher.words.list')}
                choices={[[null, t('teacher.usual.none')], ...choices]}
                value={chosen}
                onChange={setChosen}
              />
              <p>{t('teacher.usual.effect')}</p>
            </Form>
          )}
        </DialogButton>
      </div>
    </Panel>
  );
}
