import { ANY_MEMBER, CLOSED, pathOf, type Outline, type Surface } from './surface';

/** A part of a request or an answer. Named schemas are written out, so that renaming one breaks nothing. */
interface Place {
  traits: Set<string>;
  /** Its own parts, such as an object's fields, by name. */
  inside: Map<string, Place>;
  /** By name: the members of a union that has no discriminator. */
  members: Map<string, Place>;
}

/**
 * The one bound of 1.0.0 that an answer may now cross: a whole-word guess at hangman is shown with an empty `letter`,
 * which keeps the field there for old clients. They meet it only in a game where a newer client has guessed a word.
 */
const EMPTY_LETTER = /^answer .* letter is no longer limited by minLength:1$/;

/** The metrics were open to anyone up to 1.1.0. CHANGELOG.md has the upgrade step. */
const METRICS_TOKEN = 'GET /metrics: request token has become required';

/** What would fail a client that was written for the older surface, one sentence each. */
export function breaksBetween(older: Surface, newer: Surface, release?: string): string[] {
  // Where the older surface did not record its constraints, every one would look new.
  const isCompared = (trait: string) => older.hasConstraints ?? !isConstraint(trait);
  return Object.entries(older.operations).flatMap(([route, outline]) => {
    const successor = newer.operations[route];
    if (!successor) return `${route} is gone`;
    const before = expand(outline, older.schemas, isCompared);
    const after = expand(successor, newer.schemas, isCompared);
    return [...new Set(breaksAt('', before, after))]
      .filter((text) => !(release === '1.0.0' && EMPTY_LETTER.test(text)))
      .map((text) => `${route}: ${text}`)
      .filter((fault) => fault !== METRICS_TOKEN);
  });
}

function breaksAt(path: string, before: Place, after: Place): string[] {
  if (isRequest(path) && before.members.size === 0 && after.members.size > 0) {
    // A request that has become a union is safe if one member takes all that it took.
    return fewest([...after.members.values()].map((member) => breaksAt(path, before, asMemberOf(after, member))));
  }
  const faults = isRequest(path)
    ? requestFaults(before.traits, after.traits)
    : answerFaults(before.traits, after.traits);
  return [
    ...[...faults].map((fault) => `${path} ${fault}`),
    ...breaksInside(path, before, after),
    ...memberBreaks(pathOf(path, ANY_MEMBER), before.members, after.members),
  ];
}

function* breaksInside(path: string, before: Place, after: Place): Generator<string> {
  for (const [step, old] of before.inside) {
    const successor = after.inside.get(step);
    if (!successor || (isDescribed(old) && !isDescribed(successor) && successor.traits.has('required')))
      yield `${pathOf(path, step)} is gone`;
    else yield* breaksAt(pathOf(path, step), old, successor);
  }
  // An old client never sends or reads what is new, so that matters only if a request must have it.
  for (const [step, { traits }] of after.inside) {
    if (isRequest(path) && !before.inside.has(step) && traits.has('required')) {
      yield `${pathOf(path, step)} has become required`;
    }
  }
}

/** A union may gain members. Each old one is compared with its namesake, or else with the closest of the new ones. */
function memberBreaks(path: string, before: Place['members'], after: Place['members']): string[] {
  const added = [...after].filter(([name]) => !before.has(name)).map(([, member]) => member);
  return [...before].flatMap(([name, old]) => {
    const namesake = after.get(name);
    if (namesake) return breaksAt(path, old, namesake);
    if (added.length === 0) return `${path} has lost the member ${name}`;
    return fewest(added.map((member) => breaksAt(path, old, member)));
  });
}

/** A request must still take all that it took. */
function* requestFaults(had: Set<string>, has: Set<string>): Generator<string> {
  const isEnum = [...has].some(isValue);
  if (isEnum && ![...had].some(isValue)) yield 'now takes only listed values';
  for (const trait of missing(had, has)) {
    if (trait === 'nullable') yield 'no longer takes null';
    else if (isValue(trait) && isEnum) yield `has lost the value ${trait.slice(1)}`;
    else if (isType(trait)) yield `is no longer of type ${trait}`;
  }
  for (const trait of missing(has, had)) {
    if (trait === 'required') yield 'has become required';
    else if (isConstraint(trait) && !isImplied(trait, had)) yield `is now limited by ${trait.slice(1)}`;
    else if (isType(trait) && ![...had].some(isType)) yield `must now be of type ${trait}`;
  }
}

/** An answer must still keep all that it promised, but may gain fields and enum values. */
function* answerFaults(had: Set<string>, has: Set<string>): Generator<string> {
  if (has.has('nullable') && !had.has('nullable')) yield 'may now be null';
  for (const trait of missing(had, has)) {
    if (trait === 'required') yield 'has become optional';
    else if (isValue(trait)) yield `has lost the value ${trait.slice(1)}`;
    else if (isType(trait)) yield `is no longer of type ${trait}`;
    else if (isConstraint(trait) && trait !== CLOSED && !isImplied(trait, has)) {
      yield `is no longer limited by ${trait.slice(1)}`;
    }
  }
}

/** Whether the constraint is a bound, and the traits have one of its kind that is at least as tight. */
function isImplied(constraint: string, traits: Set<string>): boolean {
  const [, keyword, side, limit] = /^(~(?:exclusive)?(min|max)\w+:)(.*)/i.exec(constraint) ?? [];
  if (keyword === undefined) return false;
  const others = [...traits]
    .filter((trait) => trait.startsWith(keyword))
    .map((trait) => Number(trait.slice(keyword.length)));
  return others.some((other) => (side?.toLowerCase() === 'min' ? other >= Number(limit) : other <= Number(limit)));
}

function expand(operation: Outline, schemas: Surface['schemas'], isCompared: (trait: string) => boolean): Place {
  const add = (base: Place, outline: Outline, enclosing: string[]) => {
    for (const [path, traits] of Object.entries(outline)) {
      const steps = path.split(' ').filter(Boolean);
      const isUnion = steps.at(-1) === ANY_MEMBER;
      const place = steps
        .slice(0, isUnion ? -1 : undefined)
        .reduce((parent, step) => placeIn(parent.inside, step), base);
      for (const trait of traits.filter(isCompared)) {
        const name = trait.slice(1);
        if (!trait.startsWith('#')) place.traits.add(trait);
        else if (!enclosing.includes(name)) {
          add(isUnion ? placeIn(place.members, name) : place, schemas[name] ?? {}, [...enclosing, name]);
        }
      }
    }
  };
  const root = emptyPlace();
  add(root, { request: [], ...operation }, []);
  return root;
}

function emptyPlace(): Place {
  return { traits: new Set(), inside: new Map(), members: new Map() };
}

function placeIn(places: Map<string, Place>, key: string): Place {
  const place = places.get(key) ?? emptyPlace();
  places.set(key, place);
  return place;
}

/** A member, together with what its union says of every member. */
function asMemberOf(union: Place, { traits, inside, members }: Place): Place {
  return { traits: new Set([...union.traits, ...traits]), inside: new Map([...union.inside, ...inside]), members };
}

/** A field that was deleted but left in a `required` list has no description, and counts as gone. */
function isDescribed({ traits, inside, members }: Place): boolean {
  return inside.size > 0 || members.size > 0 || [...traits].some((trait) => trait !== 'required');
}

function fewest(lists: string[][]): string[] {
  return lists.reduce((best, list) => (list.length < best.length ? list : best));
}

function missing(traits: Set<string>, from: Set<string>): string[] {
  return [...traits].filter((trait) => !from.has(trait));
}

function isRequest(path: string): boolean {
  return path.startsWith('request');
}

function isValue(trait: string): boolean {
  return trait.startsWith('=');
}

function isConstraint(trait: string): boolean {
  return trait.startsWith('~');
}

function isType(trait: string): boolean {
  return ['string', 'number', 'integer', 'boolean', 'array', 'object'].includes(trait);
}
