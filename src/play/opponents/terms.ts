import { fingerprintOf, LONG_CODE_LENGTH, randomCode } from '../../common/secrets';
import { range } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import { invalidField, invalidSetup } from '../../kit/refusal';
import type { Rules } from '../../kit/rules';
import { denial, requirePlayer, type Caller } from '../../people/caller';
import { checkName } from '../../people/names';
import type { StoredPlayer } from '../../store/players';
import { say } from '../../text/say';
import type { GameRecord, OnlineTerms } from '../record';
import type { CommonOptions } from '../types';

const MATCH_DEFAULTS = { online: true, rated: true, rematch: 'agreed', secondsPerMove: 60 } satisfies CommonOptions;

/** Checks the options that say who plays against whom, and fills in what they imply. */
export function withOpponentOptions(rules: Rules, asked: CommonOptions, caller: Caller): CommonOptions {
  const options = withPlayers(rules, asked.match ? { ...MATCH_DEFAULTS, ...asked } : asked);
  const { match, rated, online, seed, players = [{}, {}] } = options;
  const needsOnline = (['match', 'rated', 'secondsPerMove', 'rematch'] as const).find((name) => options[name]);
  if (needsOnline && !online) {
    throw invalidSetup(
      needsOnline === 'secondsPerMove' ? phrase('online.neededForClock') : phrase('online.needed'),
      `\`${needsOnline}\` is for online games. Send "online": true, or leave it out.`,
    );
  }
  if (!match && !rated) return options;

  const [name, what] = match ? ['match', 'Finding an opponent'] : ['rated', 'A rated game'];
  requirePlayer(caller, what);
  if (
    rules.seats.max < 2 ||
    rules.seats.min > 2 ||
    players.length !== 2 ||
    players.some(({ bot }) => bot) ||
    seed !== undefined
  ) {
    throw invalidSetup(
      match ? phrase('match.needsFairGame') : phrase('rated.needsFairGame'),
      `\`${name}\` needs a game with two seats, no bot and no \`seed\`.`,
    );
  }
  return { ...options, players };
}

/** Writes `name` and `bot` out as the `players` that they stand for. */
function withPlayers({ title, seats }: Rules, asked: CommonOptions): CommonOptions {
  const { name, bot, ...options } = asked;
  if (name === undefined && bot === undefined) return asked;
  if (options.players) throw invalidField('/players', 'Send either `players`, or `name` and `bot`, not both.');
  if (bot && seats.max < 2)
    throw invalidField('/bot', `${say(title)} has one seat. Leave out \`bot\`.`, phrase('seats.onlyOne', { title }));
  const count = Math.max(seats.min, [bot, options.match, options.rated].some(Boolean) ? 2 : 1);
  const named = [{ name: name === undefined ? name : checkName(name) }, { bot }];
  return { ...options, players: range(count).map((seat) => named[seat] ?? {}) };
}

/** `kind` is the game's, or the id of its arena. */
export function onlineTerms(
  kind: string,
  setup: object,
  options: CommonOptions,
  creator: StoredPlayer | null,
): Omit<OnlineTerms, 'unmovedSeats'> {
  const { secondsPerMove = null, rated = false, rematch = 'at-once', match } = options;
  const terms = { secondsPerMove, rated, rematch };
  const pool = match ? fingerprintOf({ kind, setup, groupId: creator?.groupId, ...terms }) : null;
  return { ...terms, joinCode: randomCode(LONG_CODE_LENGTH), pool };
}

/** Ratings can be compared only within a group, or among the players of none. */
export function requireFitToJoin({ online, seats }: GameRecord, caller: Caller): void {
  if (!online?.rated) return;
  const { groupId } = requirePlayer(caller, 'A rated game');
  if (seats.every(({ player }) => player === null || player.groupId === groupId)) return;
  throw denial(caller, 'A rated game is between two players of one group, or of none.', phrase('rated.otherGroup'));
}
