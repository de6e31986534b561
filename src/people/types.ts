/** A nickname. There is no password or e-mail address: the token is all that shows who a player is. */
export interface PlayerProfile {
  id: string;
  name: string;
  /** The id by which their group's key knows them. */
  externalId: string | null;
  /** The id of their group. */
  group: string | null;
  /** Sets the days of their daily puzzles. Null for a member, who has their group's. */
  timeZone: string | null;
  banned: boolean;
  /** @format date-time */
  createdAt: string;
}

/** What is left out stays as it is. */
export interface PlayerPatch {
  /** 1 to 24 characters, in any script. */
  name?: string;
  /**
   * Of a player of no group. A date that has ended for them does not come back.
   * @minLength 1
   * @maxLength 64
   */
  timeZone?: string;
  /** Takes the group's key or ADMIN_TOKEN. While it is true, their calls are refused and they are on no board. */
  banned?: boolean;
}

export interface SignedInPlayer extends PlayerProfile {
  /** Send it as bearer token. It is not shown again. */
  token: string;
}

export interface NewPlayer {
  /** 1 to 24 characters, in any script. Leave it out with a code from another device. */
  name?: string;
  /**
   * With `name`, a group's `joinCode`. Alone, a code from the player's other device. Letter case does not matter.
   * @maxLength 80
   */
  code?: string;
  /**
   * With a group's key: your own id for this member, in visible ASCII characters.
   * @minLength 1
   * @maxLength 128
   * @pattern ^[!-~]+$
   */
  externalId?: string;
  /**
   * Of a new player of no group: an IANA name, such as `Europe/Lisbon`, or an offset from UTC. By default `UTC`.
   * @minLength 1
   * @maxLength 64
   */
  timeZone?: string;
}

/** Brings a player to another device. */
export interface DeviceCode {
  /** Ten characters, good once. */
  code: string;
  /** @format date-time */
  expiresAt: string;
}

/** What a code is for. */
export interface CodeTarget {
  /** `device` brings a player to another device, and `invitation` is an online game's `joinCode`. */
  type: 'group' | 'challenge' | 'invitation' | 'device';
  /** Of the group, the challenge or the game's first round. */
  id: string | null;
  /** Of the challenge or the game. */
  kind: string | null;
  /** Of the group. */
  name: string | null;
}

/** A class, a club or a site, with its own members, boards, lists, challenges and daily puzzles. */
export interface Group {
  id: string;
  name: string;
  /** Sets its days, weeks and months. */
  timeZone: string;
  /** Whether anyone may read its boards. Otherwise only its members and its key may. */
  public: boolean;
  /** Whether people may join with its code. */
  open: boolean;
  /** Null for a member. */
  joinCode: string | null;
  /** The id of its members' default list in the word games. */
  wordList: string | null;
  /** That of its answers, where a request asks for none. */
  language: string | null;
  /** @format date-time */
  createdAt: string;
}

export interface MemberName {
  id: string;
  name: string;
}

export interface GroupWithKey extends Group {
  /** Send it as bearer token. It is not shown again. */
  key: string;
}

/**
 * @minLength 1
 * @maxLength 80
 */
export type GroupName = string;

export interface NewGroup {
  name: GroupName;
  /**
   * An IANA name, such as `Europe/Lisbon`, or a fixed offset from UTC, such as `+05:30`. By default `UTC`, which a
   * browser's `Etc/Unknown` also means. It cannot be changed later.
   * @minLength 1
   * @maxLength 64
   */
  timeZone?: string;
  /** Whether anyone may read its boards. By default false. */
  public?: boolean;
  /**
   * The id of a built-in list or of one of its own: its members' default in the word games. Null is the server's.
   * @pattern ^[\w-]{1,80}$
   */
  wordList?: string | null;
  /**
   * That of its answers, where a request asks for none: a `tag` from `GET /v1/languages`. Null is the server's.
   * @maxLength 35
   */
  language?: string | null;
}

export interface GroupPatch {
  name?: GroupName;
  /** Whether anyone may read its boards. */
  public?: boolean;
  /** Whether people may join with its code. */
  open?: boolean;
  /**
   * The id of a built-in list or of one of its own: its members' default in the word games. Null is the server's.
   * @pattern ^[\w-]{1,80}$
   */
  wordList?: string | null;
  /**
   * That of its answers, where a request asks for none: a `tag` from `GET /v1/languages`. Null is the server's.
   * @maxLength 35
   */
  language?: string | null;
}
