import { Body, Delete, Get, Patch, Path, Post, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Page } from '../../common/paging';
import type { ChallengePage } from '../../contests/types';
import type { GroupEvent } from '../../people/feed';
import type { Group, GroupPatch, GroupWithKey, MemberName, NewGroup, PlayerProfile } from '../../people/types';
import type { WordListPage } from '../../words/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { challengesText } from '../text/challenges';
import { groupText, membersText } from '../text/groups';
import type { GroupId, PageCursor, PageLimit } from './parameters';

export interface PlayerPage extends Page<PlayerProfile> {}
export interface NamePage extends Page<MemberName> {}
export interface EventPage extends Page<GroupEvent> {}
export interface GroupPage extends Page<Group> {}

@Route('v1/groups')
@Tags('groups')
export class GroupsController extends ApiController {
  /**
   * Keep the `key`: it is shown once. Give people the `joinCode`, or make their players with the key.
   * @summary Make a group
   * @example body {"name": "Class 4", "timeZone": "Europe/Lisbon"}
   */
  @Post()
  @Security('anyone')
  @Security('admin')
  @Contract({ refuses: ['invalid-setup'], idempotencyKey: 'creation', text: true })
  @SuccessResponse(201, 'The new group, with its key.')
  async createGroup(@Body() body: NewGroup): Promise<GroupWithKey> {
    const group = this.made(await this.services.groups.create(body, this.context));
    this.setHeader('Location', `/v1/groups/${group.id}`);
    return this.withText(group, groupText);
  }

  /** @summary List every group, newest first */
  @Get()
  @Security('admin')
  listGroups(@Query() limit?: PageLimit, @Query() cursor?: PageCursor): Promise<GroupPage> {
    return this.services.groups.all({ limit, cursor });
  }

  /** @summary Read a group */
  @Get('{id}')
  @Security('group')
  @Security('player')
  @Security('admin')
  @Contract({ text: true })
  async getGroup(@Path() id: GroupId): Promise<Group> {
    return this.withText(await this.services.groups.read(id, this.context.caller), groupText);
  }

  /**
   * @summary Rename, close or publish a group, or choose its word list
   * @example body {"open": false}
   */
  @Patch('{id}')
  @Security('group')
  @Contract({ refuses: ['invalid-setup'], text: true })
  async changeGroup(@Path() id: GroupId, @Body() body: GroupPatch): Promise<Group> {
    return this.withText(await this.services.groups.change(id, body, this.context.caller), groupText);
  }

  /**
   * Its members, boards, lists and challenges go with it, and so do the games that nobody else took part in. None of it
   * can be read once this has begun. A repeat of the request waits until all is gone.
   * @summary Delete a group
   */
  @Delete('{id}')
  @Security('group')
  @Security('admin')
  @Security('revoked')
  @SuccessResponse(204, 'The group is gone.')
  deleteGroup(@Path() id: GroupId): Promise<void> {
    return this.services.groups.delete(id, this.context.caller);
  }

  /** @summary List a group's members, newest first */
  @Get('{id}/players')
  @Security('group')
  @Security('admin')
  @Contract({ text: true })
  async listMembers(
    @Path() id: GroupId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<PlayerPage> {
    return this.withText(await this.services.groups.members(id, this.context.caller, { limit, cursor }), membersText);
  }

  /** @summary List the members who can be invited, newest first */
  @Get('{id}/names')
  @Security('group')
  @Security('player')
  @Security('admin')
  listMemberNames(@Path() id: GroupId, @Query() limit?: PageLimit, @Query() cursor?: PageCursor): Promise<NamePage> {
    return this.services.groups.names(id, this.context.caller, { limit, cursor });
  }

  /**
   * Events are kept for 30 days. With `Accept: text/event-stream` it goes on live, from `Last-Event-ID` or else the
   * cursor, and each event is named after its `type`.
   * @summary Read what has happened in a group, oldest first
   * @param cursor The `id` of the last event that you have seen.
   */
  @Get('{id}/events')
  @Security('group')
  @Security('admin')
  async listGroupEvents(@Path() id: GroupId, @Query() limit?: PageLimit, @Query() cursor?: string): Promise<EventPage> {
    const [{ feed, streams }, { caller }, { headers }] = [this.services, this.context, this.response.req];
    if (!headers.accept?.includes('text/event-stream')) return feed.page(id, caller, { limit, cursor });
    const watch = await feed.admit(id, caller, headers['last-event-id']?.toString() ?? cursor);
    streams.start(this.response, watch, (event) => ({ event: event.type, id: event.id }), caller);
    return { items: [], nextCursor: null };
  }

  /**
   * Its daily puzzles are not among them.
   * @summary List a group's challenges, newest first
   */
  @Get('{id}/challenges')
  @Security('group')
  @Security('player')
  @Security('admin')
  @Contract({ text: true })
  async listGroupChallenges(
    @Path() id: GroupId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<ChallengePage> {
    const [{ groups, challenges }, { caller }] = [this.services, this.context];
    const group = await groups.find(id, caller, 'read a group');
    return this.withText(await challenges.ofGroup(group.id, caller, { limit, cursor }), challengesText);
  }

  /** @summary List a group's word lists, newest first */
  @Get('{id}/word-lists')
  @Security('group')
  @Security('admin')
  async listGroupWordLists(
    @Path() id: GroupId,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
  ): Promise<WordListPage> {
    const group = await this.services.groups.find(id, this.context.caller, 'read all of a group');
    return this.services.uploads.ofGroup(group.id, { limit, cursor });
  }

  /**
   * The old key stops working, but for repeating this request with its `Idempotency-Key`. The server's
   * `ADMIN_TOKEN` can renew one that has been lost.
   * @summary Renew a group's key
   */
  @Post('{id}/key')
  @Security('group')
  @Security('admin')
  @Security('revoked')
  @Contract({ refuses: ['idempotency-key-reused'], idempotencyKey: 'renewal', text: true })
  async renewGroupKey(@Path() id: GroupId): Promise<GroupWithKey> {
    return this.withText(this.made(await this.services.groups.renewKey(id, this.context)), groupText);
  }

  /**
   * The old code stops working. Members stay.
   * @summary Renew a group's join code
   */
  @Post('{id}/join-code')
  @Security('group')
  @Contract({ text: true })
  async renewJoinCode(@Path() id: GroupId): Promise<Group> {
    return this.withText(await this.services.groups.renewJoinCode(id, this.context.caller), groupText);
  }
}
