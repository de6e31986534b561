import type { Credentials } from '../people/caller';
import type { Play } from '../play/play';
import type { Watchers } from '../play/watchers';
import type { Challenges } from '../challenges/challenges';
import type { Leaderboards } from '../scores/leaderboards';
import type { Moderation } from '../scores/moderation';
import type { WordLibrary } from '../words/library';
import type { BodyReceiver } from './bodies/receiver';
import type { ListAllowance } from './limits/list-allowance';
import type { Metrics } from './metrics';
import type { Streams } from './streams';

/** What the routes call. */
export interface Services {
  credentials: Credentials;
  play: Play;
  watchers: Watchers;
  streams: Streams;
  bodies: BodyReceiver;
  listAllowance: ListAllowance;
  metrics: Metrics;
  leaderboards: Leaderboards;
  challenges: Challenges;
  words: WordLibrary;
  moderation: Moderation;
  /** Throws `unavailable` unless the server can do its work. */
  checkHealth(): Promise<void>;
}
