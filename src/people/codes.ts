import { CODE_CHARACTERS, CODE_LENGTH, digest, LONG_CODE_LENGTH, tidyCode } from '../common/secrets';
import { phrase, type Phrase } from '../kit/message';
import { Refusal } from '../kit/refusal';
import type { Store } from '../store/store';
import type { CodeTarget } from './types';

type Stores = Pick<Store<never, never>, 'challenges' | 'groups' | 'players'> & {
  games: Pick<Store<never, never>['games'], 'invitation'>;
};

const NOTHING = { id: null, kind: null, name: null };

/** Tells what a code is for, without using it up. */
export class Codes {
  constructor(
    private readonly stores: Stores,
    private readonly kinds: string[],
    private readonly now: () => Date,
  ) {}

  async lookUp(typed: string): Promise<CodeTarget> {
    const { challenges, groups, players, games } = this.stores;
    const code = tidyCode(typed) ?? '';
    const [challenge, group, invitation, expiresAt] = await Promise.all([
      challenges.find({ id: code }),
      groups.find({ joinCode: code }),
      games.invitation(code),
      players.codeExpiry(digest(code)),
    ]);
    if (challenge) return { ...NOTHING, type: 'challenge', id: challenge.id, kind: challenge.kind };
    if (group) return { ...NOTHING, type: 'group', id: group.id, name: group.name };
    if (invitation && this.kinds.includes(invitation.kind))
      return { ...NOTHING, type: 'invitation', id: invitation.gameId, kind: invitation.kind };
    if (expiresAt && expiresAt > this.now()) return { ...NOTHING, type: 'device' };
    throw new Refusal('not-found', expiresAt ? phrase('code.tooOld') : faultOf(typed));
  }
}

function faultOf(typed: string): Phrase {
  const characters = Array.from(typed.replace(/[ -]/g, '').toUpperCase());
  const stray = characters.find((character) => !CODE_CHARACTERS.includes(character));
  if (stray !== undefined)
    return /^[A-Z\d]$/.test(stray) ? phrase('code.neverHas', { stray }) : phrase('code.notPlain');
  const { length } = characters;
  if (length === CODE_LENGTH) return phrase('code.noChallenge');
  if (length === LONG_CODE_LENGTH) return phrase('code.unknown');
  return phrase('code.wrongLength', { length, short: CODE_LENGTH, long: LONG_CODE_LENGTH });
}
