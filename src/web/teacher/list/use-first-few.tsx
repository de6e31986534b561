import { useState } from 'preact/hooks';
import { t } from '../../text';

const STEP = 1000;

/** A list may have 100,000 entries, which is more than a page can draw at once. */
export function useFirstFew<Item>(items: Item[]) {
  const [count, setCount] = useState(STEP);
  const showMore = items.length > count && (
    <button type="button" class="button" onClick={() => setCount(count + STEP)}>
      {t('teacher.list.showMore', { count: items.length - count })}
    </button>
  );
  return { shown: items.slice(0, count), showMore };
}
