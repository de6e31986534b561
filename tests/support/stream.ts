import { expectSchema } from './spec';

/** Opens a stream of items with this schema. `next` gives the next event in it, or null at its end. */
export async function follow(api, path, schema, headers = {}) {
  const closing = new AbortController();
  const request = { headers: { Accept: 'text/event-stream', ...headers }, signal: closing.signal };
  const response = await fetch(api.server.url + path, request);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/event-stream']);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';

  async function next() {
    while (!unread.includes('\n\n')) {
      const { done, value } = await reader.read();
      if (done) return null;
      unread += value;
    }
    const [event] = unread.split('\n\n', 1);
    unread = unread.slice(event.length + 2);
    if (event.startsWith(':')) return next();
    const [, name, id, json] = /^event: (.*)\n(?:id: (\d+)\n)?data: (.*)$/.exec(event);
    const data = JSON.parse(json);
    expectSchema({ $ref: `#/components/schemas/${schema}` }, data, api.checker);
    return { name, id, data };
  }

  return { next, close: () => closing.abort() };
}

/** Opens a game's event stream. `next` gives the next game in it, or null at its end. */
export async function watch(api, game, headers = {}) {
  const stream = await follow(api, game.links.events, 'AnyGame', headers);
  async function next() {
    const event = await stream.next();
    if (event) expect(event).toMatchObject({ name: 'game', id: String(event.data.version) });
    return event && event.data;
  }
  return { ...stream, next };
}

export async function eventually(check) {
  for (let tries = 0; tries < 500 && !(await check()); tries++) await new Promise((resolve) => setTimeout(resolve, 20));
  expect(await check()).toBe(true);
}
