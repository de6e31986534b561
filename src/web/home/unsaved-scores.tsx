import { useState } from 'preact/hooks';
import { ApiError } from '../api/client';
import { claim, type Claimant } from '../api/games';
import type { Schemas } from '../api/types';
import { scoreNameOf } from '../boards';
import { SaveScores } from '../player/save-scores';
import { settleScores, unsavedScores } from '../player/unsaved';
import { routes } from '../routes';
import { ConfirmButton } from '../ui/dialog';

/** The ranked scores that a guest has left behind on this device, in whatever way. */
export function UnsavedScores({ catalogue, onSaved }: { catalogue: Schemas['CatalogueItem'][]; onSaved: () => void }) {
  const [, setChanges] = useState(0);
  const update = () => setChanges((count) => count + 1);
  const scores = unsavedScores();
  if (scores.length === 0) return null;

  async function saveAll(claimant: Claimant) {
    let refusal: ApiError | undefined;
    for (const score of scores) {
      await claim(score, claimant).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        refusal = error;
      });
    }
    update();
    onSaved();
    // A game that has expired stays on the list, and does not hold up the others.
    if (refusal) throw refusal;
  }

  function forgetAll() {
    settleScores(() => true);
    update();
  }

  return (
    <section class="panel stack unsaved" aria-label="Scores to save">
      <h2>Scores to save</h2>
      <ul class="chips">
        {scores.map((score) => (
          <li key={score.id}>
            <a class="button small" href={routes.game(score)}>
              {catalogue.find(({ kind }) => kind === score.kind)?.title} · {scoreNameOf(score.kind)}: {score.score}
            </a>
          </li>
        ))}
      </ul>
      <SaveScores action="Save" save={saveAll}>
        <p class="aside">Give a nickname once, and your scores go on the leaderboard from then on.</p>
      </SaveScores>
      <ConfirmButton
        label="Forget them"
        class="small"
        title="Forget these scores?"
        action="Yes, forget them"
        onConfirm={forgetAll}
      >
        They will not go on the leaderboard.
      </ConfirmButton>
    </section>
  );
}
