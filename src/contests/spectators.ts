import { keepLooking, type Watch, type Watcher } from '../common/watching';
import { inRows } from '../kit/arrays';
import { isUnavailable } from '../kit/refusal';
import type { Caller } from '../people/caller';
import type { Credentials } from '../people/credentials';
import { may } from '../people/rights';
import type { Leaderboards } from '../scores/leaderboards';
import type { Leaderboard } from '../scores/types';
import type { AttemptStore, Pulse } from '../store/attempts';
import { isClosed } from '../store/challenges';
import type { Challenges } from './challenges';
import type { ChallengeEvent } from './types';

const POLL_MS = 250;
const MIN_GAP_MS = 1000;
/** All is read afresh this often, for what the pulse does not show, such as a renaming or a revoked token. */
const REVIEW_MS = 2000;
const TOLD_AT_ONCE = 400;

interface Spectator {
  caller: Caller;
  watcher: Watcher<ChallengeEvent>;
  /** The state of things for which it was last brought up to date. */
  mark?: string;
  /** What it was last sent, and when. */
  shown?: string;
  sentAt: number;
}

export interface SpectatorsParts {
  challenges: Challenges;
  leaderboards: Leaderboards;
  attempts: AttemptStore;
  credentials: Credentials;
  now: () => Date;
}

/** Streams a challenge and its board. All who watch one challenge share their reads. */
export class Spectators {
  private readonly audiences = new Map<string, { members: Set<Spectator>; stop: () => void }>();

  constructor(private readonly parts: SpectatorsParts) {}

  /** Refuses a caller who may not read the board. */
  async admit(typedId: string, caller: Caller): Promise<Watch<ChallengeEvent>> {
    const { challenges, leaderboards } = this.parts;
    const challenge = await challenges.require(typedId);
    await leaderboards.groupFor(challenges.boardOf(challenge), {}, caller);
    return (watcher) => {
      const spectator = { caller, watcher, sentAt: -Infinity };
      const { members, stop } = this.audienceOf(challenge.id);
      members.add(spectator);
      return () => {
        if (!members.delete(spectator) || members.size > 0) return;
        stop();
        this.audiences.delete(challenge.id);
      };
    };
  }

  private audienceOf(id: string) {
    const known = this.audiences.get(id);
    if (known) return known;
    const members = new Set<Spectator>();
    const end = () => members.forEach(({ watcher }) => watcher.end());
    const audience = { members, stop: keepLooking(POLL_MS, () => this.look(id, members), end) };
    this.audiences.set(id, audience);
    return audience;
  }

  private async look(id: string, members: Set<Spectator>): Promise<'gone' | undefined> {
    const pulse = await this.parts.attempts.pulse(id);
    if (!pulse) return 'gone';
    const mark = JSON.stringify([
      pulse,
      isClosed(pulse.closesAt, this.parts.now()),
      Math.floor(Date.now() / REVIEW_MS),
    ]);
    const due = [...members].filter(
      (each) => each.mark !== mark && performance.now() - each.sentAt >= MIN_GAP_MS && !each.watcher.isBehind(),
    );
    for (const some of inRows(due, TOLD_AT_ONCE)) await this.tell(id, pulse, some);
    for (const each of due) each.mark = mark;
    return undefined;
  }

  private async tell(id: string, { playing, finished }: Pulse, spectators: Spectator[]): Promise<void> {
    const { challenges, leaderboards, credentials, now } = this.parts;
    const callers = spectators.map(({ caller }) => caller);
    const stored = await challenges.require(id);
    const revoked = new Set(await credentials.revokedAmong(callers));
    const viewOf = await challenges.viewer([stored], callers);

    // Callers with the same rights and language are shown the same board, or refused alike.
    const boards = new Map<string, { leaderboard: Leaderboard; json: string } | null>();
    const read = async (caller: Caller) => {
      const leaderboard = await leaderboards.page(challenges.boardOf(stored), {}, caller).catch(unlessRefused);
      return leaderboard && { leaderboard, json: JSON.stringify(leaderboard) };
    };
    for (const spectator of spectators) {
      const { caller, watcher } = spectator;
      const rights = String([
        caller.language,
        may(caller, "read a group's boards", stored),
        may(caller, 'see external ids on boards', stored),
      ]);
      if (!boards.has(rights)) boards.set(rights, await read(caller));
      const board = boards.get(rights);
      if (!board || revoked.has(caller)) {
        watcher.end();
        continue;
      }
      const challenge = viewOf(stored, caller);
      const shown = JSON.stringify([challenge, playing, finished]) + board.json;
      if (shown === spectator.shown) continue;
      Object.assign(spectator, { shown, sentAt: performance.now() });
      watcher.send({ challenge, leaderboard: board.leaderboard, playing, finished, now: now().toISOString() });
    }
  }
}

function unlessRefused(error: unknown): null {
  if (isUnavailable(error)) throw error;
  return null;
}
