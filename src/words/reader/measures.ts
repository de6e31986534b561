export function wordCount(text: string): number {
  // Counting stops at 20 to save time, as no caller needs a higher count.
  return text.trim().split(/\s+/, 20).length;
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function isCapitalised(text: string): boolean {
  return /^\P{L}{0,9}\p{Lu}/u.test(text);
}

export function isAllCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Whether a text has capitals that most of the others lack, as a heading does. */
export function standsOutByCapitals(text: string, others: readonly string[]): boolean {
  return [isCapitalised, isAllCapitals].some((test) => test(text) && fractionOf(others, test) < 0.5);
}

/** The fraction of the items that pass a test, from 0 to 1. */
export function fractionOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}
