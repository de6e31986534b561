import { onTrouble, trouble } from '../api/retries';
import { routes } from '../routes';
import { t } from '../text';
import { useUpdates } from './hooks';

export function Problem({ text }: { text: string | null | undefined }) {
  return text ? (
    <p class="notice problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** Shown in place of a part of a page that is loading, or that failed to load. */
export function Loading({ problem }: { problem?: string }) {
  return problem ? <Problem text={problem} /> : <p class="loading">{t('page.loading')}</p>;
}

/** Shown in place of a page that is loading, or that failed to load. */
export function Pending({ problem }: { problem?: string }) {
  if (!problem) return <Loading />;
  return (
    <div class="panel narrow stack">
      <h1>{t('page.error.title')}</h1>
      <Problem text={problem} />
      <a class="button primary" href={routes.home}>
        {t('page.error.back')}
      </a>
    </div>
  );
}

export function ConnectionNotice() {
  useUpdates(onTrouble);
  const text = trouble();
  return text ? (
    <p class="connection" role="alert">
      {text}
    </p>
  ) : null;
}
