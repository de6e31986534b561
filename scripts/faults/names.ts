/** Every name and external id that the clients use holds one of these, so that the logs can be searched for them all. */
export const NAMES = ['Otter', 'Heron', 'Badger', 'Wren'];

let serial = 0;

/** No other name holds it, so that a database can be searched for it. */
export function uniqueName(): string {
  serial++;
  return `${NAMES[serial % NAMES.length]}#${String(serial).padStart(5, '0')}`;
}
