import type { Play } from '../play/play';
import type { Challenges } from '../scores/challenges';
import type { Leaderboards } from '../scores/leaderboards';
import type { Moderation } from '../scores/moderation';
import type { WordLibrary } from '../words/library';

/** What the controllers call. */
export interface Services {
  play: Play;
  leaderboards: Leaderboards;
  challenges: Challenges;
  words: WordLibrary;
  moderation: Moderation;
  /** Throws `unavailable` unless the server can do its work. */
  checkHealth(): Promise<void>;
}
