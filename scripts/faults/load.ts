import { randomInt } from 'node:crypto';
import { at, range } from '../../src/kit/arrays';
import type { GroupWithKey } from '../../src/people/types';
import { Arena } from './arena';
import { waitUntil } from './async';
import { auditLeaderboard, auditGames } from './audit';
import { FeedFollower } from './feed-follower';
import { OWN_KIND, type Harness } from './harness';
import { pairOff, type Match } from './match-players';
import { NAMES } from './names';
import { recountRatings } from './recount/ratings';
import { recount } from './recount/recount';
import { CREDENTIAL_KINDS, type Person } from './roster';
import { SimonPlayer } from './simon-player';

const ANONYMOUS_CLIENTS = 17;
const SIGNED_IN_CLIENTS = 15;
/** How many players look for matches in each group, and how many outside any group. */
const MATCH_PLAYERS = 4;
/** One more than it takes to be listed on the board of ratings. */
const MATCHES_EACH = 6;
/** They are 25 hours apart, so their dates always differ, and one of them always differs from UTC's. */
const TIME_ZONES = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
/** The options of each player's games, taken in turn from a random one. The second daily is an unranked repeat. */
const GAMES = [{ daily: true }, {}, {}, { daily: true }];

/** Clients that sign up, play, claim scores and meet in matches without a pause, until they are told to finish. */
export class Load {
  private readonly players: SimonPlayer[] = [];
  private readonly matches: Match[] = [];
  private readonly matchPlayers = new Set<Person>();
  private readonly clients: Promise<void>[];
  private readonly followers: Promise<FeedFollower>[];
  private readonly arena: Promise<Arena>;
  private isFinishing = false;

  constructor(private readonly harness: Harness) {
    const groups = TIME_ZONES.map((timeZone) => harness.roster.addGroup(timeZone));
    this.followers = groups.map(async (group) => new FeedFollower(harness, await group));
    this.arena = Arena.open(harness, OWN_KIND);
    this.clients = [
      this.repeat(() => this.playInArena()),
      ...this.followers.map((follower) => this.repeat(async () => (await follower).readOn())),
      ...range(ANONYMOUS_CLIENTS).map(() => this.repeat(() => this.playAnonymously())),
      ...range(SIGNED_IN_CLIENTS).map((index) =>
        this.repeat(async () => this.playAsNewPlayer((await groups[index % (groups.length + 1)]) ?? null, index)),
      ),
      ...[...groups, null].map((group) => this.repeat(async () => this.playMatches(await group))),
    ];
  }

  get hasMatched(): boolean {
    return this.matches.length > 0;
  }

  /** Waits until this many more changes have been acknowledged. */
  async waitForChanges(changes: number): Promise<void> {
    const total = () => this.players.reduce((sum, player) => sum + player.changes, 0);
    const goal = total() + changes;
    await waitUntil('the clients to make progress', () => total() >= goal);
  }

  /** Waits for the games under way to end, then compares what is stored with what was acknowledged. */
  async finishAndAudit(): Promise<void> {
    await waitUntil('a match', () => this.hasMatched);
    this.isFinishing = true;
    await Promise.all(this.clients);
    const { database, report, roster } = this.harness;
    await auditGames(this.harness, [...this.players, ...this.matches]);
    await auditLeaderboard(this.harness, this.players);
    const arena = await this.arena;
    await arena.recount();
    await recount(
      this.harness,
      [...roster.people].filter((person) => !this.matchPlayers.has(person) && !arena.people.includes(person)),
    );
    report.count('matches acknowledged', this.matches.length);
    await recountRatings(this.harness, this.matches);
    for (const follower of this.followers) await (await follower).recount();
    const stored = await database.count('"Player"');
    report.check(stored === roster.people.size, `${roster.people.size} players were made, and ${stored} are stored`);
  }

  private async playAnonymously(): Promise<void> {
    const player = await SimonPlayer.deal(this.harness.client);
    this.players.push(player);
    await player.finishWith(randomInt(1, 5));
    await player.claim(at(NAMES, randomInt(NAMES.length)));
  }

  private async playAsNewPlayer(group: GroupWithKey | null, clientIndex: number): Promise<void> {
    const { credential } = await this.harness.roster.addPlayer(
      group,
      at(CREDENTIAL_KINDS, clientIndex % CREDENTIAL_KINDS.length),
    );
    const start = randomInt(GAMES.length);
    for (const options of [...GAMES.slice(start), ...GAMES.slice(0, start)]) {
      const player = await SimonPlayer.deal(this.harness.client, credential, options);
      this.players.push(player);
      await player.finishWith(randomInt(4));
    }
  }

  private async playMatches(group: GroupWithKey | null): Promise<void> {
    const { client, roster } = this.harness;
    const people = await Promise.all(
      range(MATCH_PLAYERS).map((index) =>
        roster.addPlayer(group, at(CREDENTIAL_KINDS, index % CREDENTIAL_KINDS.length)),
      ),
    );
    for (const person of people) this.matchPlayers.add(person);
    for (let left = MATCHES_EACH; left > 0 && !this.isFinishing; left--) {
      const matches = await pairOff(client, people);
      this.matches.push(...matches);
      await Promise.all(matches.map((match) => match.playOut()));
    }
  }

  private async playInArena(): Promise<void> {
    const arena = await this.arena;
    await Promise.all(arena.people.map((person) => this.repeat(() => arena.play(person, () => this.isFinishing))));
  }

  private async repeat(play: () => Promise<unknown>): Promise<void> {
    try {
      while (!this.isFinishing) await play();
    } catch (error) {
      this.harness.report.violations.push((error as Error).message);
    }
  }
}
