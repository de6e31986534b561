import { isObject } from '../kit/json';

/** A game whose members throw if they change what they are given. */
export function watchful<Members extends object>(members: Members): Members {
  const entries = Object.entries(members).map(([name, member]: [string, unknown]) => {
    if (name === 'scoring' && isObject(member)) return [name, watchful(member)];
    if (typeof member !== 'function') return [name, member];
    const watch = (...args: unknown[]) => {
      const data = args.map((each) => (isObject(each) && 'random' in each ? [each.previous, each.state] : each));
      const before = JSON.stringify(data);
      try {
        return Reflect.apply(member, members, args) as unknown;
      } finally {
        requireUnchanged(name, before, data);
      }
    };
    return [name, watch];
  });
  return Object.fromEntries(entries) as Members;
}

function requireUnchanged(name: string, before: string, data: unknown): void {
  if (JSON.stringify(data) !== before) throw new Error(`\`${name}\` changes its arguments. Make a changed copy`);
}
