import type { About, Schemas } from '../../api/types';
import { rich, t } from '../../text';
import { useServerTime, useRefreshed } from '../../ui/hooks';
import { challengesOf } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { Panel } from '../parts/controls';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { ClosingState } from './closing';

export function ChallengeList({ own, catalogue }: { own: OwnClass; catalogue: About[] }) {
  const live = useRefreshed(() => challengesOf(own), [], REFRESH_MS);
  const now = useServerTime();
  const to = routesOf(own);
  return (
    <Panel
      title={t('teacher.challenge.all')}
      action={
        <a class="button primary" href={to.newChallenge()}>
          {t('teacher.challenge.new')}
        </a>
      }
    >
      <Freshness live={live} />
      {live.value?.length === 0 && (
        <p class="nothing-yet">
          {rich('teacher.challenge.none', { link: <a href={to.newList}>{t('teacher.challenge.addList')}</a> })}
        </p>
      )}
      <ul class="link-list">
        {live.value?.map((challenge) => (
          <li key={challenge.id}>
            <a href={to.challenge(challenge.id)}>
              <bdi>{challenge.title}</bdi>
              <span class="aside wrapping spread">
                {describeChallenge(challenge, catalogue)}
                <ClosingState challenge={challenge} now={now} />
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Its game, and the list that it is made from. */
export function describeChallenge({ kind, wordList }: Schemas['Challenge'], catalogue: About[]) {
  const game = catalogue.find((about) => about.kind === kind)?.title ?? kind;
  return wordList ? t('teacher.challenge.fromList', { game, list: wordList.name }) : game;
}
