import { useState } from 'preact/hooks';
import type { About, Game } from '../api/types';
import { wordLists } from '../api/word-lists';
import { uiOf } from '../boards';
import { recall, remember } from '../storage';
import { t } from '../text';
import { Form } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { dealInLanguage, defaultSetup } from './resume';
import { SeatFields } from './seat-fields';
import { whyUnranked } from './usual-options';

interface OptionsFormProps {
  about: About;
  onDealt: (game: Game) => Promise<unknown>;
}

export function OptionsForm({ about, onDealt }: OptionsFormProps) {
  const [setup, setSetup] = useState(() => recall('setups')?.[about.kind] ?? defaultSetup(about));
  const lists = useLoaded(wordLists, []);
  const { Options } = uiOf(about.kind);
  const { players = [], online, secondsPerMove, ...own } = setup;
  const seating = { players, online, secondsPerMove };

  const unranked = whyUnranked(about, setup);

  async function start() {
    const named = players.map(({ name, bot }, seat) => ({
      bot,
      // Online, the others give their own names as they join.
      name: (online && seat > 0) || !name?.trim() ? undefined : name,
    }));
    const game = await dealInLanguage(about.kind, { ...setup, players: named, rematch: online ? 'agreed' : undefined });
    remember('setups', { ...recall('setups'), [about.kind]: setup });
    await onDealt(game);
  }

  return (
    <Form action={t('page.options.start')} onSubmit={start}>
      <Problem text={lists.problem} />
      {Options && (
        <Options options={own} wordLists={lists.value ?? []} onChange={(next) => setSetup({ ...next, ...seating })} />
      )}
      <SeatFields about={about} seating={seating} onChange={(next) => setSetup({ ...own, ...next })} />
      <div aria-live="polite">{unranked && <p class="notice">{unranked}</p>}</div>
    </Form>
  );
}
