import { MAX_WORDS } from '../../api/limits';
import type { Kind, Schemas } from '../../api/types';
import type { NewGame } from '../../boards/board';
import { t } from '../../text';
import { Select } from '../../ui/select';
import { Checkbox } from '../parts/controls';

/** For a list that is too long to set whole. */
const SOME_WORDS = 10;
const SIZES = Array.from({ length: 15 }, (_, index) => index + 6);

type WordGame = 'hangman' | 'word-search';

export interface ListChoice extends Pick<Schemas['WordListSummary'], 'id' | 'name' | 'count'> {
  builtIn: boolean;
  /** Missing until it is known. */
  clueCount?: number;
}

/** What the teacher has chosen. The rest has a default, which may depend on the list. */
export interface WordChoices {
  listId?: string;
  count?: number | 'all';
  size?: number;
  clues?: boolean;
  showWords?: boolean;
  forwardsOnly?: boolean;
  diagonals?: boolean;
}

export function isWordGame(kind: Kind): kind is WordGame {
  return kind === 'hangman' || kind === 'word-search';
}

function settle(list: ListChoice, choices: WordChoices) {
  const clues = Boolean(choices.clues && list.clueCount);
  // Pupils need something to go on for every word.
  const { size, showWords = !clues || list.clueCount !== list.count, forwardsOnly = false, diagonals = true } = choices;
  const count = choices.count ?? (list.builtIn || list.count > MAX_WORDS ? Math.min(SOME_WORDS, list.count) : 'all');
  return { count, size, clues, showWords, forwardsOnly, diagonals };
}

export function wordOptions(kind: WordGame, list: ListChoice, choices: WordChoices): NewGame<WordGame> {
  const { count, size, clues, showWords, forwardsOnly, diagonals } = settle(list, choices);
  const shared = { wordList: list.id, clues };
  if (kind === 'hangman') return { ...shared, rounds: count === 'all' ? list.count : count };
  const words = count === 'all' ? { allWords: true, size } : { wordCount: count, size: size ?? sizeFor(count) };
  return { ...shared, ...words, showWords, diagonals, backwards: !forwardsOnly };
}

/** About twelve squares a word leaves room to place them. */
function sizeFor(count: number): number {
  return Math.min(Math.max(Math.ceil(Math.sqrt(12 * count)), 10), 20);
}

interface WordFieldsProps {
  kind: WordGame;
  lists: ListChoice[];
  list: ListChoice;
  choices: WordChoices;
  onChange: (choices: WordChoices) => void;
}

export function WordFields({ kind, lists, list, choices, onChange }: WordFieldsProps) {
  const { count, size, ...settled } = settle(list, choices);
  const canSetWhole = list.count <= MAX_WORDS;
  const fewer = Array.from({ length: Math.min(list.count - 1, MAX_WORDS) }, (_, index) => index + 1);
  const whole: [typeof count, string][] = canSetWhole ? [['all', t('teacher.words.whole', { count: list.count })]] : [];
  const checkbox = (name: keyof typeof settled, label: string) => (
    <Checkbox label={label} checked={settled[name]} onChange={(value) => onChange({ ...choices, [name]: value })} />
  );

  return (
    <>
      <div class="field-grid">
        <Select
          label={t('teacher.words.list')}
          choices={lists.map(({ id, name, builtIn }) => [id, builtIn ? t('teacher.words.builtIn', { name }) : name])}
          value={list.id}
          onChange={(listId) => onChange({ ...choices, listId, count: undefined })}
        />
        <Select
          label={t('teacher.words.count')}
          choices={[...whole, ...fewer.map((number): [number, string] => [number, String(number)])]}
          value={count === list.count ? 'all' : count}
          onChange={(chosen) => onChange({ ...choices, count: chosen })}
        />
        {kind === 'word-search' && (
          <Select
            label={t('teacher.words.size')}
            choices={[
              [undefined, t('teacher.words.sizeToSuit')],
              ...SIZES.map((side): [number, string] => [side, `${side} × ${side}`]),
            ]}
            value={size}
            onChange={(chosen) => onChange({ ...choices, size: chosen })}
          />
        )}
      </div>
      <p class="aside" role="status">
        {count === 'all' || count === list.count
          ? t('teacher.words.all')
          : t('teacher.words.some', { count, total: list.count })}
        {!canSetWhole && !list.builtIn && ` ${t('teacher.words.most', { most: MAX_WORDS })}`}
      </p>
      <div>
        {list.clueCount === 0 && <p class="aside">{t('teacher.words.noClues')}</p>}
        {Boolean(list.clueCount) &&
          checkbox('clues', t('teacher.words.clues', { without: list.count - (list.clueCount ?? 0) }))}
        {kind === 'word-search' && (
          <>
            {checkbox('showWords', t('teacher.words.show'))}
            {checkbox('forwardsOnly', t('teacher.words.forwards'))}
            {checkbox('diagonals', t('teacher.words.slant'))}
          </>
        )}
      </div>
    </>
  );
}
