import { createParser } from 'eventsource-parser';
import type { Headers } from '../../http';
import type { Crowd } from './crowd';

/** Reads a stream until an event passes the test, and gives that one. */
export async function awaitEvent<Event>(
  crowd: Crowd,
  path: string,
  headers: Headers,
  test: (event: Event) => boolean,
): Promise<Event> {
  const stream = (await crowd.open('GET', path, headers)).setEncoding('utf8');
  let found: Event | undefined;
  const parser = createParser({
    onEvent({ data }) {
      const event = JSON.parse(data) as Event;
      if (test(event)) found ??= event;
    },
  });
  for await (const text of stream) {
    parser.feed(text as string);
    if (found) return found;
  }
  throw new Error(`The stream of ${path} has ended`);
}
