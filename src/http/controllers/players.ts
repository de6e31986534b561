import { Body, Delete, Get, Patch, Path, Post, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Page } from '../../common/paging';
import { profileOf } from '../../people/players';
import type { DeviceCode, NewPlayer, PlayerPatch, PlayerProfile, SignedInPlayer } from '../../people/types';
import type { PlayerExport } from '../../play/export';
import type { GameKind, GameStatus, GameSummary } from '../../play/types';
import type { PlayerStats } from '../../scores/types';
import { Contract } from '../routing/contract';
import { ApiController } from '../routing/controller';
import { codeText, gamesText, playerText, statsText } from '../text/players';
import type { AnyGame } from './any-game';
import type { PlayerPage } from './groups';
import type { PageCursor, PageLimit } from './parameters';

/** A player's `id`, or `me` for the caller's own. */
export type PlayerId = string;

export interface GuestGame {
  kind: GameKind;
  /** @pattern ^[\w-]{1,100}$ */
  id: string;
  /**
   * In an online game, the `online.token` of their seat. It stops working for this round and those dealt from it.
   * @maxLength 255
   */
  token?: string;
}

export interface GameSummaryPage extends Page<GameSummary> {}

@Route('v1/players')
@Tags('players')
export class PlayersController extends ApiController {
  /**
   * Keep the `token`: it is shown once, and is all that says who the player is.
   *
   * | Body | Gives |
   * | --- | --- |
   * | `name` | A player of no group; with a group's key, a member |
   * | `name`, `code` | A member of the group with that `joinCode` |
   * | `name`, `externalId`, with a group's key | A member known by your own id. Sent again, the same one, renamed |
   * | `code` | The player who got that code on another device |
   * @summary Make a player, or sign one in
   * @example body {"name": "Otter"}
   */
  @Post()
  @Security('anyone')
  @Security('admin')
  @Contract({
    refuses: ['forbidden', 'not-found', 'name-taken', 'name-not-allowed'],
    idempotencyKey: 'creation',
    existing: 'A player who was there already, with one more token. Their newest 20 hold.',
    text: true,
  })
  @SuccessResponse(201, 'The new player, with their token.')
  async createPlayer(@Body() body: NewPlayer): Promise<SignedInPlayer> {
    const { player, isNew } = this.made(await this.services.players.signIn(body, this.context));
    if (isNew) this.setHeader('Location', `/v1/players/${player.id}`);
    else this.setStatus(200);
    return this.withText(player, playerText);
  }

  /**
   * @summary Find players, newest first
   * @param name A part of their name, in either letter case. Without it, everyone is listed.
   */
  @Get()
  @Security('admin')
  listPlayers(@Query() name?: string, @Query() limit?: PageLimit, @Query() cursor?: PageCursor): Promise<PlayerPage> {
    return this.services.players.search(name ?? '', { limit, cursor });
  }

  /** @summary Read a player */
  @Get('{id}')
  @Security('player')
  @Security('group')
  @Security('admin')
  @Contract({ text: true })
  async getPlayer(@Path() id: PlayerId): Promise<PlayerProfile> {
    return this.withText(profileOf(await this.services.players.find(id, this.context.caller)), playerText);
  }

  /**
   * The new name shows on every board at once. Games that have been dealt keep the old one. Once their group's key
   * has renamed a member, they cannot rename themselves. Lifting a ban puts their rows back on the boards.
   * @summary Rename or ban a player
   * @example body {"name": "Sea Otter"}
   */
  @Patch('{id}')
  @Security('player')
  @Security('group')
  @Security('admin')
  @Contract({ refuses: ['name-taken', 'name-not-allowed'], text: true })
  async renamePlayer(@Path() id: PlayerId, @Body() body: PlayerPatch): Promise<PlayerProfile> {
    return this.withText(await this.services.players.change(id, body, this.context.caller), playerText);
  }

  /**
   * Deletes their results, and the games that nobody else took part in. In the others they resign, and lose their name.
   * A member is deleted only by their group's key. A repeat of the request waits until all is gone.
   * @summary Delete a player
   */
  @Delete('{id}')
  @Security('player')
  @Security('group')
  @Security('admin')
  @Security('revoked')
  @SuccessResponse(204, 'The player is gone.')
  deletePlayer(@Path() id: PlayerId): Promise<void> {
    return this.services.players.delete(id, this.context.caller);
  }

  /**
   * @summary List a player's games, newest first
   * @param unfinished True gives all that they can carry on with: games that wait or are played, and streaks between rounds.
   */
  @Get('{id}/games')
  @Security('player')
  @Security('group')
  @Security('admin')
  @Contract({ text: true })
  async listPlayerGames(
    @Path() id: PlayerId,
    @Query() status?: GameStatus,
    @Query() kind?: GameKind,
    @Query() limit?: PageLimit,
    @Query() cursor?: PageCursor,
    @Query() unfinished?: boolean,
  ): Promise<GameSummaryPage> {
    const { players, playerGames } = this.services;
    const player = await players.find(id, this.context.caller);
    return this.withText(
      await playerGames.page(player.id, { status, kind, unfinished, limit, cursor }, this.context.caller.language),
      gamesText,
    );
  }

  /**
   * For someone who names themselves after playing as a guest. Finished or not, the game then counts as if it had been
   * theirs from the deal, and only they can change it. Each round is a game of its own. Safe to repeat.
   * @summary Take over a game that was played as a guest
   * @example body {"kind": "memory", "id": "my-game"}
   */
  @Post('{id}/games')
  @Security('player')
  @Contract({ refuses: ['not-found', 'already-claimed'] })
  async adoptGame(@Path() id: PlayerId, @Body() body: GuestGame): Promise<AnyGame> {
    const { players, play } = this.services;
    const { token, ...address } = body;
    await players.find(id, this.context.caller, 'change a player');
    return (await play.adopt(address, this.context.caller, token)).game;
  }

  /** @summary Read a player's wins, bests and daily streaks */
  @Get('{id}/stats')
  @Security('player')
  @Security('group')
  @Security('admin')
  @Contract({ text: true })
  async getPlayerStats(@Path() id: PlayerId): Promise<PlayerStats> {
    const { players, stats } = this.services;
    return this.withText(await stats.of(await players.find(id, this.context.caller)), statsText);
  }

  /**
   * Their profile, stats, results and attempts, and their games with the moves that they made. It holds no token and
   * nothing that a game keeps secret.
   * @summary Export all that is kept about a player
   */
  @Get('{id}/export')
  @Security('player')
  @Security('group')
  @Security('admin')
  async exportPlayer(@Path() id: PlayerId): Promise<PlayerExport> {
    const { players, exporter } = this.services;
    return exporter.of(await players.find(id, this.context.caller));
  }

  /**
   * On the other device, send the `code` alone to `POST /v1/players`. It is good once, and for an hour.
   * @summary Get a code to carry on from another device
   */
  @Post('{id}/codes')
  @Security('player')
  @Security('group')
  @Contract({ text: true, hasNoLocation: true })
  @SuccessResponse(201, 'The new code.')
  async createDeviceCode(@Path() id: PlayerId): Promise<DeviceCode> {
    return this.withText(await this.services.players.makeCode(id, this.context.caller), codeText);
  }

  /**
   * Every token and code stops working. A member's group can let them in again; a player of no group cannot get back.
   * @summary Sign a player out everywhere
   */
  @Delete('{id}/tokens')
  @Security('player')
  @Security('group')
  @SuccessResponse(204, 'The tokens are revoked.')
  signPlayerOut(@Path() id: PlayerId): Promise<void> {
    return this.services.players.signOut(id, this.context.caller);
  }
}
