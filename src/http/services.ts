import type { Play } from '../play/play';
import type { Leaderboards } from '../scores/leaderboards';
import type { Moderation } from '../scores/moderation';

/** What the controllers call. */
export interface Services {
  play: Play;
  leaderboards: Leaderboards;
  moderation: Moderation;
  /** Throws `unavailable` unless the server can do its work. */
  checkHealth(): Promise<void>;
}
