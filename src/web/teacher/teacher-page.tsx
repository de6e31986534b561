import { useState } from 'preact/hooks';
import { ownChallenges } from '../api/challenges';
import type { Schemas } from '../api/types';
import { routes } from '../routes';
import { Title } from '../ui/title';
import { ChallengeForm } from './challenge-form';
import { ListForm } from './list-form';
import './teacher.css';

export function TeacherPage({ catalogue }: { catalogue: Schemas['CatalogueItem'][] }) {
  const [listId, setListId] = useState<string>();
  const challenges = ownChallenges();

  return (
    <div class="stack">
      <Title text="For teachers" />
      <p class="lead">Give the whole class the same puzzle and a leaderboard of its own. Nobody needs an account.</p>
      <div class="columns teacher">
        <section class="panel stack" aria-label="Your words">
          <h2>1. Add your words</h2>
          <p class="aside">For hangman and word search. Skip this to use a built-in list or another game.</p>
          <ListForm onAdded={setListId} />
        </section>
        <div class="stack">
          <section class="panel stack" aria-label="New challenge">
            <h2>2. Make a challenge</h2>
            <ChallengeForm catalogue={catalogue} listId={listId} />
          </section>
          {challenges.length > 0 && (
            <section class="panel stack" aria-label="Your challenges">
              <h2>Your challenges</h2>
              <ul class="plain-list">
                {challenges.map(({ id, title }) => (
                  <li key={id} class="row spread">
                    <a href={routes.challenge(id)}>{title}</a>
                    <code>{id}</code>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
      </div>
    </div>
  );
}
