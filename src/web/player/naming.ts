// How whoever is at the device becomes a player, and what that does to the games that they played as a guest.
import { ApiError, messageOf } from '../api/errors';
import { adopt, carrySeat } from '../api/games';
import { mayPass } from '../api/retries';
import type { Address } from '../api/types';
import { type DevicePlayer, remember } from '../storage';
import { t } from '../text';
import { currentPlayer, switchPlayer } from './session';
import { currentVisit, dropGames, seatToken } from './visit';

/** The name was given by the guest who has been playing, so their whole visit is this player's. */
export async function nameGuest(player: DevicePlayer): Promise<void> {
  if (!currentPlayer()) {
    // A change of player loads the page afresh, so the error cannot stay in its form.
    await claimVisit(player).catch((error: unknown) => remember('notice', messageOf(error)));
  }
  switchPlayer(player.id);
}

/** A game that the server could not take stays in the visit, to be tried again. One that it never will is dropped. */
export async function claimVisit({ token }: DevicePlayer): Promise<void> {
  let refusal: ApiError | undefined;
  for (const game of [...currentVisit().games].reverse()) {
    try {
      await adoptSeries(game, token);
    } catch (error) {
      if (!(error instanceof ApiError) || mayPass(error) || error.status === 401) throw notSaved(error);
      if (game.score !== undefined || game.isWorthResuming) refusal = error;
    }
    dropGames([game.id]);
  }
  if (refusal) remember('notice', notSaved(refusal).message);
}

/** An opponent may have dealt rounds that this device has not seen. */
async function adoptSeries({ kind, id }: Address, token: string): Promise<void> {
  const { nextGameId } = await adopt({ kind, id }, token);
  const isListed = currentVisit().games.some((game) => game.id === nextGameId);
  if (nextGameId === null || isListed || seatToken(id) === undefined) return;
  carrySeat(id, nextGameId);
  await adoptSeries({ kind, id: nextGameId }, token);
  dropGames([nextGameId]);
}

function notSaved(cause: unknown): Error {
  return new Error(t('page.visit.notSaved', { reason: messageOf(cause) }), { cause });
}
