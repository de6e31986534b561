/** No game needs more, and a value that holds itself is noticed by it. */
const MAX_DEPTH = 100;

export class NotJson extends TypeError {
  /** The way from the value's top to the fault. */
  readonly steps: string[] = [];
}

/** The value as storing and loading it would give it. Throws `NotJson` if that would change or lose anything. */
export function copyOfJson<Value>(value: Value, depth = 0): Value {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding 0 turns -0 into 0, as JSON does.
  if (typeof value === 'number' && Number.isFinite(value)) return (value + 0) as Value;
  if (depth > MAX_DEPTH) throw new NotJson(`nested over ${MAX_DEPTH} levels deep`);
  if (Array.isArray(value)) {
    const items = value.slice() as unknown[];
    for (let index = 0; index < items.length; index++) items[index] = copyAt(index, items[index], depth);
    return items as Value;
  }
  if (!isPlainObject(value)) throw new NotJson(typeNameOf(value));
  const fields = { ...value } as Record<string, unknown>;
  for (const name in fields) {
    if (fields[name] === undefined) Reflect.deleteProperty(fields, name);
    else fields[name] = copyAt(name, fields[name], depth);
  }
  return fields as Value;
}

function copyAt(step: string | number, value: unknown, depth: number): unknown {
  try {
    return copyOfJson(value, depth + 1);
  } catch (error) {
    if (error instanceof NotJson) error.steps.unshift(String(step));
    throw error;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A test runner may give each file an `Object.prototype` of its own. */
function isPlainObject(value: unknown): boolean {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function typeNameOf(value: unknown): string {
  if (value === undefined || typeof value === 'number') return String(value);
  return `a ${isObject(value) ? value.constructor.name : typeof value}`;
}

/** Whether two values would be stored the same, the order of their fields aside. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isSameJson(item, other[index]));
  }
  if (!isObject(one) || !isObject(other)) return false;
  return (
    Object.keys(one).every((name) => isSameJson(one[name], other[name])) &&
    Object.keys(other).every((name) => other[name] === undefined || Object.hasOwn(one, name))
  );
}
