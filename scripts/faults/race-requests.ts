import { at } from '../../src/games/lists';
import { isReplay, problemCode, describeExchange, type Request } from './http';
import type { Harness } from './harness';

interface Winner<Game> {
  /** Which of the requests it was. */
  index: number;
  game: Game;
}

/**
 * Sends the requests at once, to the servers in turn, and gives those that succeeded and were not replays. Any
 * that fails must be refused with one of the given codes.
 */
export async function raceRequests<Game>(
  { client, report }: Harness,
  requests: Request[],
  refusals: string[],
): Promise<Winner<Game>[]> {
  const attempts = requests.map(async (request, index) => {
    const server = index % client.servers.length;
    const answer = await client.send(at(client.servers, server), request);
    report.count('racing requests');
    if (answer.status >= 300) {
      report.check(
        refusals.includes(problemCode(answer) ?? ''),
        `A race ended badly: ${describeExchange(request, answer)}`,
      );
    }
    if (answer.status >= 300 || isReplay(answer)) return [];
    if (refusals.length > 0) report.count(`races won at server ${server + 1}`);
    return [{ index, game: JSON.parse(answer.text) as Game }];
  });
  return (await Promise.all(attempts)).flat();
}
