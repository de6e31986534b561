/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError('Index out of range');
  return item;
}

/** 0, 1, … `length` - 1. */
export function range(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function inRows<Item>(items: readonly Item[], width: number): Item[][] {
  return range(Math.ceil(items.length / width)).map((row) => items.slice(row * width, (row + 1) * width));
}
