import { at } from '../../src/games/lists';
import { isReplay, problemCode, summary, type Request } from './http';
import type { Stage } from './stage';

interface Winner<Game> {
  /** Which of the requests it was. */
  index: number;
  game: Game;
}

/**
 * Sends the requests at once, to the servers in turn, and gives those that were granted afresh. The others must be
 * replays, or be refused with one of the given codes.
 */
export async function volley<Game>(
  { client, report }: Stage,
  requests: Request[],
  refusals: string[],
): Promise<Winner<Game>[]> {
  const shots = requests.map(async (request, index) => {
    const server = index % client.servers.length;
    const answer = await client.send(at(client.servers, server), request);
    report.count('racing requests');
    if (answer.status >= 300) {
      report.check(refusals.includes(problemCode(answer) ?? ''), `A race ended badly: ${summary(request, answer)}`);
    }
    if (answer.status >= 300 || isReplay(answer)) return [];
    if (refusals.length > 0) report.count(`races won at server ${server + 1}`);
    return [{ index, game: JSON.parse(answer.text) as Game }];
  });
  return (await Promise.all(shots)).flat();
}
