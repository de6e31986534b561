import { useState } from 'preact/hooks';
import { ApiError } from '../../api/errors';
import type { About, Kind, Schemas } from '../../api/types';
import { clueCountOf } from '../../api/word-lists';
import { uiOf } from '../../boards';
import type { NewGame } from '../../boards/board';
import { isForTwo } from '../../game/seats';
import { t } from '../../text';
import { Form, textOf } from '../../ui/form';
import { useLoaded } from '../../ui/hooks';
import { Pending } from '../../ui/notices';
import { Select } from '../../ui/select';
import { createChallenge } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { listsToChoose } from '../api/lists';
import { NameInput, SubpageTitle } from '../parts/controls';
import { routesOf } from '../routes';
import { ClosingField, closingTimeOf } from './closing';
import { TimingField, unscheduled, USUAL_MINUTES } from './timing';
import { isWordGame, WordFields, wordOptions, type WordChoices } from './word-fields';

interface ChallengeFormProps {
  own: OwnClass;
  catalogue: About[];
  /** The list to start with. By default it is the class's newest. */
  listId: string | undefined;
  /** The class's usual one. */
  usualList: string | null;
}

export function ChallengeForm({ own, catalogue, listId, usualList }: ChallengeFormProps) {
  const { value: lists, problem } = useLoaded(() => listsToChoose(own), []);
  const scored = [
    ...catalogue.filter(({ better }) => better),
    ...catalogue.filter((each) => !each.better && isForTwo(each)),
  ];
  const [kind, setKind] = useState((scored.find((each) => each.kind === 'word-search') ?? scored[0])?.kind);
  // The word games share these, so changing the game keeps the list.
  const [choices, setChoices] = useState<WordChoices>({ listId });
  const [otherOptions, setOtherOptions] = useState<Partial<Record<Kind, NewGame<Kind>>>>({});
  const [misfits, setMisfits] = useState<string[]>([]);
  const [chosenMinutes, setMinutes] = useState<number | null>(null);
  const to = routesOf(own);
  const chosen = choices.listId === undefined ? lists?.[0] : lists?.find(({ id }) => id === choices.listId);
  const { value: clueCount } = useLoaded(async () => chosen && clueCountOf(chosen.id), [chosen?.id]);
  if (!kind) return <Pending problem={t('teacher.challenge.noGames')} />;
  if (!lists) return <Pending problem={problem} />;
  if (!chosen) return <Pending problem={t('teacher.challenge.listDeleted')} />;
  const list = { ...chosen, clueCount };
  const { Options } = uiOf(kind);
  const isArena = !scored.find((each) => each.kind === kind)?.better;
  const minutes = chosenMinutes ?? (isArena ? USUAL_MINUTES : null);

  const create = async (fields: FormData) => {
    setMisfits([]);
    const options = isWordGame(kind) ? wordOptions(kind, list, choices) : otherOptions[kind];
    const times =
      minutes === null
        ? { closesAt: closingTimeOf(fields) ?? undefined }
        : { ...unscheduled(minutes), live: isArena ? undefined : true };
    const request = { kind, options, title: textOf(fields, 'title'), ...times };
    try {
      location.replace(to.challenge((await createChallenge(own, request as Schemas['NewChallenge'])).id));
    } catch (error) {
      if (error instanceof ApiError) setMisfits(error.problem?.misfits ?? []);
      throw error;
    }
  };

  return (
    <div class="stack medium">
      <SubpageTitle text={t('teacher.challenge.new')} back={own.name} backTo={to.home} />
      <div class="panel">
        <Form action={t('teacher.challenge.make')} onSubmit={create}>
          <div class="field-grid">
            <NameInput
              label={t('teacher.challenge.title')}
              name="title"
              value={listId && lists.find(({ id }) => id === listId)?.name}
            />
            <Select
              label={t('page.boards.game')}
              choices={scored.map((game) => [
                game.kind,
                game.better ? game.title : t('teacher.live.arenaOf', { title: game.title }),
              ])}
              value={kind}
              onChange={setKind}
            />
          </div>
          {isWordGame(kind) ? (
            <WordFields {...{ kind, lists, list, choices }} onChange={setChoices} />
          ) : (
            Options && (
              <Options
                options={otherOptions[kind] ?? {}}
                onChange={(options) => setOtherOptions({ ...otherOptions, [kind]: options })}
                wordLists={[]}
              />
            )
          )}
          {isWordGame(kind) && list.id === usualList && <p class="notice">{t('teacher.usual.known')}</p>}
          <TimingField minutes={minutes} isArena={isArena} onChange={setMinutes} />
          {minutes === null && <ClosingField />}
          {misfits.length > 0 && <Misfits words={misfits} />}
        </Form>
      </div>
    </div>
  );
}

function Misfits({ words }: { words: string[] }) {
  return (
    <section class="notice stack" aria-label={t('teacher.challenge.misfits')}>
      <p>{t('teacher.challenge.misfitsLead')}</p>
      <ul class="wrapping word-chips">
        {words.map((word) => (
          <li key={word}>
            <bdi>{word}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
