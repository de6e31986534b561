import { at } from '../../../src/kit/arrays';
import { isReplay, problemCode, describeExchange, type Request } from '../../http';
import type { Harness } from '../harness';

interface Success<Body> {
  /** Which of the requests it was. */
  index: number;
  status: number;
  isReplay: boolean;
  body: Body;
}

/**
 * Sends the requests at once, to the servers in turn, and gives those that succeeded. Any that fails must be refused
 * with one of the given codes.
 */
export async function sendAtOnce<Body>(
  { client, report }: Harness,
  requests: Request[],
  refusals: string[] = [],
): Promise<Success<Body>[]> {
  const attempts = requests.map(async (request, index) => {
    const server = index % client.servers.length;
    const answer = await client.send(at(client.servers, server), request);
    report.count('racing requests');
    if (answer.status >= 300) {
      report.check(
        refusals.includes(problemCode(answer) ?? ''),
        `A race ended badly: ${describeExchange(request, answer)}`,
      );
      return [];
    }
    if (refusals.length > 0 && !isReplay(answer)) report.count(`races won at server ${server + 1}`);
    return [{ index, status: answer.status, isReplay: isReplay(answer), body: JSON.parse(answer.text) as Body }];
  });
  return (await Promise.all(attempts)).flat();
}

/** Gives the winners: those that succeeded and were not replays. */
export async function raceRequests<Body>(
  harness: Harness,
  requests: Request[],
  refusals: string[],
): Promise<Success<Body>[]> {
  return (await sendAtOnce<Body>(harness, requests, refusals)).filter(({ isReplay }) => !isReplay);
}
