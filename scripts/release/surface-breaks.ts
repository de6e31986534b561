import { ANY_MEMBER, pathOf, type Outline, type Surface } from './surface';

type Places = Map<string, Set<string>>;

/** What would fail a client that was written for the older surface, one sentence each. */
export function breaksBetween(older: Surface, newer: Surface): string[] {
  return Object.entries(older.operations).flatMap(([route, outline]) => {
    const successor = newer.operations[route];
    if (!successor) return `${route} is gone`;
    const before = expand(outline, older.schemas);
    const after = expand(successor, newer.schemas);
    return [...losses(before, after), ...newDemands(before, after)].map((text) => `${route}: ${text}`);
  });
}

function* losses(before: Places, after: Places): Generator<string> {
  for (const [path, had] of before) {
    const has = after.get(path);
    if (!has) {
      if (after.has(parentOf(path))) yield `${path} is gone`;
      continue;
    }
    const lost = (trait: string) => had.has(trait) && !has.has(trait);
    const takesAnyValue = isRequest(path) && ![...has].some(isValue);
    for (const trait of [...had].filter(lost)) {
      if (trait === 'required') {
        if (!isRequest(path)) yield `${path} has become optional`;
      } else if (trait === 'nullable') {
        if (isRequest(path)) yield `${path} no longer takes null`;
      } else if (isValue(trait)) {
        if (!takesAnyValue) yield `${path} has lost the value ${trait.slice(1)}`;
      } else yield `${path} is no longer of type ${trait}`;
    }
  }
}

function* newDemands(before: Places, after: Places): Generator<string> {
  for (const [path, has] of after) {
    // An old client never sends or reads what lies inside something new, and a union may gain members.
    if (!before.has(parentOf(path)) || path.includes(ANY_MEMBER)) continue;
    const gained = (trait: string) => has.has(trait) && !before.get(path)?.has(trait);
    if (isRequest(path) && gained('required')) yield `${path} has become required`;
    if (!isRequest(path) && before.has(path) && gained('nullable')) yield `${path} may now be null`;
  }
}

/** Writes the named schemas out in place, so that their names play no part in the comparison. */
function expand(operation: Outline, schemas: Surface['schemas']): Places {
  const places: Places = new Map(['', 'request'].map((path) => [path, new Set()]));
  const placeAt = (path: string): Set<string> => {
    const known = places.get(path);
    if (known) return known;
    placeAt(parentOf(path));
    places.set(path, new Set());
    return placeAt(path);
  };
  const add = (base: string, outline: Outline, enclosing: string[]) => {
    for (const [steps, traits] of Object.entries(outline)) {
      const path = pathOf(base, steps);
      const place = placeAt(path);
      for (const trait of traits) {
        if (!trait.startsWith('#')) place.add(trait);
        else if (!enclosing.includes(trait)) add(path, schemas[trait.slice(1)] ?? {}, [...enclosing, trait]);
      }
    }
  };
  add('', operation, []);
  return places;
}

function parentOf(path: string): string {
  return pathOf(...path.split(' ').slice(0, -1));
}

function isRequest(path: string): boolean {
  return path.startsWith('request');
}

function isValue(trait: string): boolean {
  return trait.startsWith('=');
}
