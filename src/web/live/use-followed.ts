import { useEffect, useState } from 'preact/hooks';
import { setServerTime } from '../api/client';
import { follow } from '../api/follow';
import type { Schemas } from '../api/types';
import { ROOT } from '../root';

type Event = Schemas['ChallengeEvent'];

/** A challenge and its board as they are now. Undefined until the first event, and null once it may not be followed. */
export function useFollowed(id: string, token: string | undefined): Event | null | undefined {
  const [event, setEvent] = useState<Event | null>();
  function onItem(heard: Event) {
    setServerTime(Date.parse(heard.now));
    setEvent(heard);
  }
  const links = { events: `${ROOT}/v1/challenges/${id}/events` };
  useEffect(() => follow({ links, token: () => token, onItem, onRefused: () => setEvent(null) }), [id, token]);
  return event;
}
