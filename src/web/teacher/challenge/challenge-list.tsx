import type { Schemas } from '../../api/types';
import { useServerTime, useRefreshed } from '../../ui/hooks';
import { challengesOf } from '../api/challenges';
import type { OwnClass } from '../api/classes';
import { Panel } from '../parts/controls';
import { Freshness, REFRESH_MS } from '../parts/live';
import { routesOf } from '../routes';
import { ClosingState } from './closing';

export function ChallengeList({ own, catalogue }: { own: OwnClass; catalogue: Schemas['CatalogueItem'][] }) {
  const live = useRefreshed(() => challengesOf(own), [], REFRESH_MS);
  const now = useServerTime();
  const to = routesOf(own);
  return (
    <Panel
      title="Challenges"
      action={
        <a class="button primary" href={to.newChallenge()}>
          New challenge
        </a>
      }
    >
      <Freshness live={live} />
      {live.value?.length === 0 && (
        <p class="nothing-yet">
          A challenge gives the whole class the same puzzle. To make one from your own words,{' '}
          <a href={to.newList}>add a word list</a> first.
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
export function describeChallenge({ kind, wordList }: Schemas['Challenge'], catalogue: Schemas['CatalogueItem'][]) {
  const game = catalogue.find((about) => about.kind === kind)?.title ?? kind;
  return wordList ? `${game}, from the list “${wordList.name}”` : game;
}
