import { expectSchema } from './spec';

/** Opens a game's event stream. `next` gives the next game in it, or null at its end. */
export async function watch(api, game, headers = {}) {
  const closing = new AbortController();
  const response = await fetch(api.server.url + game.links.events, { headers, signal: closing.signal });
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
    const [, id, data] = /^event: game\nid: (\d+)\ndata: (.*)$/.exec(event);
    const shown = JSON.parse(data);
    expectSchema({ $ref: '#/components/schemas/AnyGame' }, shown, api.checker);
    expect(shown.version).toBe(Number(id));
    return shown;
  }

  return { next, close: () => closing.abort() };
}

export async function eventually(check) {
  for (let tries = 0; tries < 500 && !(await check()); tries++) await new Promise((resolve) => setTimeout(resolve, 20));
  expect(await check()).toBe(true);
}
