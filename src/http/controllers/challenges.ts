import { Body, Get, NoSecurity, Path, Post, Query, Route, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Challenge, CreatedChallenge } from '../../challenges/types';
import type { Leaderboard, Period } from '../../scores/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import type { EntryId, PageCursor, PageLimit } from './parameters';
import { leaderboardText } from '../text';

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
export class ChallengesController extends ApiController {
  /**
   * Players take part through their game's `new`, with `challenge` and a name. Each name's first attempt is ranked, and
   * goes onto the challenge's leaderboard by itself.
   * @summary Set one game for a whole class
   * @example body {"kind": "word-search", "title": "Week 12", "options": {"wordList": "space", "size": 12}}
   */
  @Post()
  @NoSecurity()
  @Contract({ refuses: ['invalid-setup'] })
  @SuccessResponse(201, 'The new challenge, with its owner token.')
  async createChallenge(@Body() body: NewChallenge): Promise<CreatedChallenge> {
    const challenge = await this.services.challenges.create(body);
    this.setHeader('Location', challenge.links.self);
    return challenge;
  }

  /** @summary Read a challenge */
  @Get('{id}')
  @NoSecurity()
  getChallenge(@Path() id: ChallengeId): Promise<Challenge> {
    return this.services.challenges.read(id);
  }

  /** @summary Read a challenge's leaderboard */
  @Get('{id}/leaderboard')
  @NoSecurity()
  @Contract({ text: true })
  async getChallengeLeaderboard(
    @Path() id: ChallengeId,
    @Query() period?: Period,
    @Query() around?: EntryId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<Leaderboard> {
    const { challenges, leaderboards } = this.services;
    const page = await leaderboards.page(await challenges.read(id), { period, around, limit, cursor });
    return this.withText(page, leaderboardText);
  }
}
