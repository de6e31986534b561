import { BUILT_IN_GAMES } from '../games';
import { compiled } from '../jobs/threads';
import { Rulebook } from '../kit/rulebook';

export const BUILT_IN_RULEBOOK = new Rulebook(BUILT_IN_GAMES, [compiled('games/index.js')]);
