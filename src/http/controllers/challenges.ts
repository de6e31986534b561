import { Body, Get, Path, Post, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Challenge, CreatedChallenge } from '../../challenges/types';
import type { Leaderboard, LeaderboardRows, Period } from '../../scores/types';
import { Contract } from '../routing/contract';
import { LEADERBOARD, LeaderboardController } from './leaderboard-controller';
import type { EntryId, GroupId, PageCursor, PageLimit } from './parameters';
import { challengeText } from '../text/challenges';

// In the OpenAPI document this becomes a union, each kind with its own options: see scripts/openapi/unions.ts.
export interface NewChallenge {
  kind: string;
  /**
   * @minLength 1
   * @maxLength 80
   */
  title: string;
  /** The game's own options, as for its `new`. */
  options?: { [name: string]: unknown };
  /**
   * Nothing is ranked after this time. By default the challenge stays open.
   * @format date-time
   */
  closesAt?: string;
}

/** A challenge's `id`, in either letter case. */
export type ChallengeId = string;

@Route('v1/challenges')
@Tags('challenges')
export class ChallengesController extends LeaderboardController {
  /**
   * Players take part through their game's `new`, with `challenge`. Each player's or name's first attempt is ranked,
   * and goes onto the challenge's leaderboard by itself. Made with a group's key, it is for that group's members alone.
   * @summary Set one game for a whole class
   * @example body {"kind": "word-search", "title": "Week 12", "options": {"wordList": "space", "size": 12}}
   */
  @Post()
  @Security('anyone')
  @Security('admin')
  @Contract({ refuses: ['forbidden', 'invalid-setup'], idempotencyKey: 'creation' })
  @SuccessResponse(201, 'The new challenge, with its owner token.')
  async createChallenge(@Body() body: NewChallenge): Promise<CreatedChallenge> {
    const challenge = this.made(await this.services.challenges.create(body, this.context));
    this.setHeader('Location', challenge.links.self);
    return challenge;
  }

  /** @summary Read a challenge */
  @Get('{id}')
  @Security('anyone')
  @Contract({ text: true })
  async getChallenge(@Path() id: ChallengeId): Promise<Challenge> {
    return this.withText(await this.services.challenges.read(id, this.context.caller), challengeText);
  }

  /** @summary Read a challenge's leaderboard */
  @Get('{id}/leaderboard')
  @Security('anyone')
  @Contract(LEADERBOARD)
  async getChallengeLeaderboard(
    @Path() id: ChallengeId,
    @Query() period?: Period,
    @Query() by?: LeaderboardRows,
    @Query() group?: GroupId,
    @Query() around?: EntryId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<Leaderboard> {
    return this.leaderboard(await this.services.challenges.board(id), { period, by, group, around, limit, cursor });
  }
}
