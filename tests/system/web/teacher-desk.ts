import { bodyOf } from '../../support/api';
import { makeGroup, makeMember, signedIn } from '../../support/people';
import { button } from './screens';

export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true, level: 1 });

/** A class, opened by its private link on a device of its own. */
export async function teach(api, open, options?) {
  const group = await makeGroup(api);
  const page = await open(`/#/teacher/key/${group.key}`, options);
  await heading(page, group.name).waitFor();
  const key = signedIn(api, group.headers);
  return {
    group,
    page,
    key,
    go: (path) => page.goto(`/#/teacher/${group.id}/${path}`),
    join: async (name) => signedIn(api, (await makeMember(api, group, name)).headers),
    addList: async (name, words) => bodyOf(await key.post('/v1/word-lists', { name, words }), 201),
    set: async (kind, options, more?) =>
      bodyOf(await key.post('/v1/challenges', { kind, title: 'Week 12', options, ...more }), 201),
    own: async (things) => bodyOf(await key.get(`/v1/groups/mine/${things}`)).items,
  };
}

/** Presses a button that asks first, and says yes. */
export async function confirm(scope, label, answer) {
  await button(scope, label).click();
  await button(scope, answer).click();
  await button(scope, answer).waitFor({ state: 'detached' });
}

/** The next POST to `pattern` is carried out, but its answer is lost. */
export function loseAnswer(page, pattern) {
  return spoilAnswers(page, pattern, 1, (route) => route.abort());
}

/** The same, but a proxy's error takes the answer's place, for as long as the page tries again by itself. */
export function loseAnswers(page, pattern) {
  return spoilAnswers(page, pattern, 4, (route) => route.fulfill({ status: 500 }));
}

async function spoilAnswers(page, pattern, count, spoil) {
  await page.route(pattern, async (route) => {
    if (route.request().method() !== 'POST' || count-- <= 0) return route.fallback();
    await route.fetch();
    await spoil(route);
  });
}
