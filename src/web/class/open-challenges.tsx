import { classChallenges, isClosed } from '../api/challenges';
import type { About, Schemas } from '../api/types';
import { uiOf } from '../boards';
import { routes } from '../routes';
import { t } from '../text';
import { useRefreshed, useServerTime } from '../ui/hooks';
import { Problem } from '../ui/notices';
import './class.css';
import { stateOf, summaryOf } from './wording';

const REFRESH_MS = 10_000;

/** The challenges that the player's class can play now. */
export function OpenChallenges({ catalogue }: { catalogue: About[] }) {
  const { value: challenges, problem } = useRefreshed(classChallenges, [], REFRESH_MS);
  const now = useServerTime();
  const open = challenges?.filter((challenge) => !isClosed(challenge, now));

  return (
    <section class="panel stack" aria-label={t('later.class.challenges')}>
      <h2>{t('later.class.challenges')}</h2>
      <Problem text={problem} />
      {open?.length === 0 && <p class="aside">{t('later.class.noChallenges')}</p>}
      <ul class="challenge-list">
        {open?.map((challenge) => {
          const about = catalogue.find(({ kind }) => kind === challenge.kind);
          return about && <Item key={challenge.id} about={about} challenge={challenge} now={now} />;
        })}
      </ul>
    </section>
  );
}

interface ItemProps {
  about: About;
  challenge: Schemas['Challenge'];
  now: number;
}

function Item({ about, challenge, now }: ItemProps) {
  const { Icon } = uiOf(about.kind);
  return (
    <li>
      <a href={routes.challenge(challenge.id)}>
        <Icon />
        <span>
          <b dir="auto">{challenge.title}</b> <span class="aside">{summaryOf(challenge, about.title, now)}</span>{' '}
          <span class="challenge-state" data-status={challenge.attempt?.status}>
            {stateOf(challenge, about.kind)}
          </span>
        </span>
      </a>
    </li>
  );
}
