import { useState } from 'preact/hooks';
import { PREFIX } from '../../storage';

// What a teacher has typed but not saved is kept with the tab. It outlasts Back and a reload, is gone from a shared
// computer once the tab is closed, and takes no room from the keys in the device's own storage.

const keyOf = (classId: string, name: string) => `${PREFIX}draft:${classId}:${name}`;

/** Where storage is blocked or full, a draft lasts as long as its screen. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Like `useState`, for a value that JSON can hold. */
export function useDraft<Value>(classId: string, name: string): [Value | undefined, (value?: Value) => void] {
  const key = keyOf(classId, name);
  const [draft, setDraft] = useState(() => inStorage((storage) => JSON.parse(storage.getItem(key) ?? '') as Value));
  function change(value?: Value) {
    setDraft(value);
    inStorage((storage) => {
      storage.removeItem(key);
      if (value !== undefined) storage.setItem(key, JSON.stringify(value));
    });
  }
  return [draft, change];
}

export function forgetDrafts(classId: string): void {
  inStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(keyOf(classId, ''))) storage.removeItem(key);
  });
}
