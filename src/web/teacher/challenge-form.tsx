import { useEffect, useState } from 'preact/hooks';
import { createChallenge } from '../api/challenges';
import type { Kind, Schemas } from '../api/types';
import { wordLists } from '../api/word-lists';
import { uiOf } from '../boards';
import type { NewGame } from '../boards/board';
import { routes } from '../routes';
import { Form, textOf } from '../ui/form';
import { useLoaded } from '../ui/hooks';
import { Problem } from '../ui/notices';
import { Select } from '../ui/select';

const WORD_GAMES: Kind[] = ['hangman', 'word-search'];

interface ChallengeFormProps {
  catalogue: Schemas['CatalogueItem'][];
  /** The list that was just added, which the word games then start with. */
  listId: string | undefined;
}

export function ChallengeForm({ catalogue, listId }: ChallengeFormProps) {
  const [kind, setKind] = useState<Kind>('hangman');
  const [options, setOptions] = useState<NewGame<Kind>>({});
  const lists = useLoaded(wordLists, [listId]);
  const { Options } = uiOf(kind);
  const scored = catalogue.filter(({ links }) => links.leaderboards.length > 0);

  useEffect(() => {
    if (WORD_GAMES.includes(kind) && listId) setOptions((old) => ({ ...old, wordList: listId }));
  }, [kind, listId]);

  function choose(chosen: Kind) {
    setKind(chosen);
    setOptions({});
  }

  async function create(fields: FormData) {
    const closing = textOf(fields, 'closesAt');
    const closesAt = closing ? new Date(closing).toISOString() : undefined;
    const request = { kind, options, title: textOf(fields, 'title'), closesAt };
    const { id } = await createChallenge(request as Schemas['NewChallenge']);
    location.assign(routes.challenge(id));
  }

  return (
    <Form action="Make the challenge" onSubmit={create}>
      <label class="field">
        Title
        <input name="title" required maxLength={80} autocomplete="off" />
      </label>
      <Select label="Game" choices={scored.map((about) => [about.kind, about.title])} value={kind} onChange={choose} />
      <Problem text={lists.problem} />
      {Options && <Options options={options} onChange={setOptions} wordLists={lists.value ?? []} />}
      <label class="field">
        Closing time (optional)
        <input name="closesAt" type="datetime-local" max="9999-01-01T00:00" />
      </label>
    </Form>
  );
}
