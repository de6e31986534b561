import { Body, Delete, Get, Patch, Path, Post, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { AnswerKey, AttemptPage } from '../../contests/attempt-types';
import type { Challenge, ChallengeEvent, ChallengePatch, CreatedChallenge } from '../../contests/types';
import type { Leaderboard, LeaderboardRows, Period } from '../../scores/types';
import { Contract } from '../routing/contract';
import { attemptsCsv } from '../text/attempts-csv';
import { challengeText, newChallengeText } from '../text/challenges';
import { LEADERBOARD, LeaderboardController } from './leaderboard-controller';
import type { EntryId, GroupId, PageCursor, PageLimit, PeriodDay } from './parameters';

// In the OpenAPI document this becomes a union, each kind with its own options: see src/spec/unions.ts.
export interface NewChallenge {
  kind: string;
  /**
   * @minLength 1
   * @maxLength 80
   */
  title: string;
  /** The game's own options, as for its `new`. An arena's also take `secondsPerMove` (30) and `rated` (false). */
  options?: { [name: string]: unknown };
  /**
   * Until then, `new` is refused with `not-open`. By default it opens now.
   * @format date-time
   */
  opensAt?: string;
  /**
   * Nothing is ranked after this time. An arena needs one, and any other challenge by default stays open.
   * @format date-time
   */
  closesAt?: string;
  /** Makes it a live round, which needs both times. Its close ends every game, and ranks a score so far where more is better. */
  live?: boolean;
}

/** A challenge's `id`, in either letter case. */
export type ChallengeId = string;

/** An attempt's `id`, from its challenge's attempts. */
export type AttemptId = string;

@Route('v1/challenges')
@Tags('challenges')
export class ChallengesController extends LeaderboardController {
  /**
   * Players take part through their game's `new`, with `challenge`. Each player's or name's first attempt is ranked,
   * and goes onto the challenge's leaderboard by itself. Made with a group's key, it is for that group's members alone.
   * In a game for two without a score it is an arena: `new` pairs those who ask, for 2 points a win and 1 a draw.
   * @summary Set one game for a whole class
   * @example body {"kind": "word-search", "title": "Week 12", "options": {"wordList": "space", "size": 12}}
   */
  @Post()
  @Security('anyone')
  @Security('admin')
  @Contract({ refuses: ['forbidden', 'invalid-setup', 'name-not-allowed'], idempotencyKey: 'creation', text: true })
  @SuccessResponse(201, 'The new challenge, with its owner token.')
  async createChallenge(@Body() body: NewChallenge): Promise<CreatedChallenge> {
    const challenge = this.made(await this.services.challenges.create(body, this.context));
    this.setHeader('Location', challenge.links.self);
    return this.withText(challenge, newChallengeText);
  }

  /** @summary Read a challenge */
  @Get('{id}')
  @Security('anyone')
  @Contract({ text: true })
  async getChallenge(@Path() id: ChallengeId): Promise<Challenge> {
    return this.withText(await this.services.challenges.read(id, this.context.caller), challengeText);
  }

  /**
   * Server-sent events named `challenge`, for whoever may read its leaderboard: one at once, then at most one a second.
   * @summary Watch a challenge and its leaderboard
   */
  @Get('{id}/events')
  @Security('anyone')
  @Contract({ refuses: ['forbidden'] })
  @SuccessResponse(200, 'A stream that does not end. The data of each event is this, as JSON.', 'text/event-stream')
  async watchChallenge(@Path() id: ChallengeId): Promise<ChallengeEvent | undefined> {
    const watch = await this.services.spectators.admit(id, this.context.caller);
    this.services.streams.start(this.response, watch, () => ({ event: 'challenge' }), this.context.caller);
    return undefined;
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
    @Query() date?: PeriodDay,
  ): Promise<Leaderboard> {
    return this.leaderboard(await this.services.challenges.board(id), {
      period,
      date,
      by,
      group,
      around,
      limit,
      cursor,
    });
  }

  /**
   * Takes its `ownerToken` or its group's key. Games under way follow the new closing time, and finished ones keep their
   * ranking. One whose word list has been deleted cannot be opened again.
   * @summary Rename, start, extend or close a challenge
   * @example body {"title": "Week 13", "closesAt": "2040-06-01T15:00:00Z"}
   */
  @Patch('{id}')
  @Security('bearer')
  @Security('group')
  @Contract({ refuses: ['invalid-setup', 'name-not-allowed'], text: true })
  async changeChallenge(@Path() id: ChallengeId, @Body() body: ChallengePatch): Promise<Challenge> {
    return this.withText(await this.services.challengeOwners.change(id, this.context.caller, body), challengeText);
  }

  /**
   * Takes its `ownerToken`, its group's key or `ADMIN_TOKEN`. Lists everyone who began, the latest first: also those who scored 0, took
   * a hint or have not finished.
   * @summary List a challenge's attempts
   * @param format `csv` gives them all at once, for a spreadsheet: in UTF-8 with a byte order mark, and with an apostrophe before text that would be taken for a formula.
   */
  @Get('{id}/attempts')
  @Security('bearer')
  @Security('group')
  @Contract({ csv: true })
  async listAttempts(
    @Path() id: ChallengeId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
    @Query() format?: 'json' | 'csv',
  ): Promise<AttemptPage> {
    const { caller } = this.context;
    if (format !== 'csv') return this.services.attempts.page(id, caller, { limit, cursor });
    const items = await this.services.attempts.all(id, caller);
    this.asFile = {
      name: 'attempts.csv',
      type: 'text/csv; charset=utf-8',
      content: this.worded(() => attemptsCsv(items)),
    };
    return { items, nextCursor: null };
  }

  /**
   * Takes the challenge's `ownerToken`, its group's key or `ADMIN_TOKEN`. The attempt's entry goes too, and its name or
   * player may start afresh. A game of it that is under way can be finished, unranked.
   * @summary Remove an attempt
   */
  @Delete('{id}/attempts/{attemptId}')
  @Security('bearer')
  @Security('group')
  @SuccessResponse(204, 'The attempt is gone.')
  removeAttempt(@Path() id: ChallengeId, @Path() attemptId: AttemptId): Promise<void> {
    return this.services.attempts.remove(id, attemptId, this.context.caller);
  }

  /**
   * Takes its `ownerToken`, its group's key or `ADMIN_TOKEN`. It is enough to print a word search with its solution.
   * @summary Read a challenge's puzzle and answers
   */
  @Get('{id}/answer-key')
  @Security('bearer')
  @Security('group')
  @Contract({ refuses: ['invalid-setup'] })
  getAnswerKey(@Path() id: ChallengeId): Promise<AnswerKey> {
    return this.services.attempts.answerKey(id, this.context.caller);
  }

  /**
   * Takes its `ownerToken`, its group's key or `ADMIN_TOKEN`. Its attempts and its leaderboard go too. Games under way
   * can be finished, unranked.
   * @summary Delete a challenge
   */
  @Delete('{id}')
  @Security('bearer')
  @Security('group')
  @SuccessResponse(204, 'The challenge is gone.')
  deleteChallenge(@Path() id: ChallengeId): Promise<void> {
    return this.services.challengeOwners.delete(id, this.context.caller);
  }
}
