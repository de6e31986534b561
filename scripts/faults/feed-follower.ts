import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '../../src/common/paging';
import type { GroupEvent } from '../../src/people/feed';
import type { GroupWithKey } from '../../src/people/types';
import type { GameRecord } from '../../src/play/record';
import { bearer, get } from '../http';
import type { Harness } from './harness';

const PAUSE_MS = 20;

/** Keeps up with a group's feed by its cursor, on whichever server answers, and never looks back. */
export class FeedFollower {
  private readonly heard: GroupEvent[] = [];

  constructor(
    private readonly harness: Harness,
    private readonly group: GroupWithKey,
  ) {}

  /** False if there was nothing new. */
  async readOn(): Promise<boolean> {
    const path = `/v1/groups/mine/events?cursor=${this.heard.at(-1)?.id ?? 0}`;
    const { items } = await this.harness.client.sendWithRetries<Page<GroupEvent>>(get(path, bearer(this.group.key)));
    this.heard.push(...items);
    if (items.length === 0) await sleep(PAUSE_MS);
    return items.length > 0;
  }

  /** What it has heard must follow from the members and their stored games. Call it once play has stopped. */
  async recount(): Promise<void> {
    const { database, report, roster } = this.harness;
    while (await this.readOn());
    const members = [...roster.people].filter(({ group }) => group === this.group).map(({ id }) => id);
    const rows = await database.rows<{ data: string }>('SELECT data FROM "Game"');
    const endings = rows.flatMap(({ data }) => {
      const { id, status, seats } = JSON.parse(data) as GameRecord;
      const own = seats.filter(({ player }) => status === 'over' && player?.groupId === this.group.id);
      return own.map(({ player, outcome }) => ['game.ended', player?.id, id, outcome]);
    });
    const expected = [...members.map((id) => ['player.joined', id, null, null]), ...endings];
    const heard = this.heard.map(({ type, player, game }) => [type, player.id, game?.id, game?.outcome]);
    report.compare('A feed', heard.map(String).sort(), expected.map(String).sort());
    report.count('events followed', heard.length);
  }
}
