import type { Credentials } from '../people/caller';
import type { Play } from '../play/play';
import type { Watchers } from '../play/watchers';
import type { Challenges } from '../challenges/challenges';
import type { Leaderboards } from '../scores/leaderboards';
import type { Moderation } from '../scores/moderation';
import type { WordLibrary } from '../words/library';
import type { Metrics } from './metrics';
import type { Streams } from './streams';

/** What the controllers call. */
export interface Services {
  credentials: Credentials;
  play: Play;
  watchers: Watchers;
  streams: Streams;
  metrics: Metrics;
  leaderboards: Leaderboards;
  challenges: Challenges;
  words: WordLibrary;
  moderation: Moderation;
  /** Throws `unavailable` unless the server can do its work. */
  checkHealth(): Promise<void>;
}
