import type { GameTypes } from '../../src/kit/rules';
import type { GameOf } from '../../src/play/types';

type Headers = Record<string, string>;

/** Throws at any refusal, so that a release is never frozen with data missing. */
export class Client {
  constructor(
    private readonly url: string,
    /** Go with every request. */
    readonly headers: Headers = {},
  ) {}

  with(headers: Headers): Client {
    return new Client(this.url, headers);
  }

  async send<Answer>(method: string, path: string, body?: object | string, headers: Headers = {}): Promise<Answer> {
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const response = await fetch(this.url + path, { method, headers: { ...this.headers, ...headers }, body: text });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return (response.status === 204 ? undefined : await response.json()) as Answer;
  }

  deal<T extends GameTypes>(kind: T['kind'], options: object = {}, headers?: Headers): Promise<GameOf<T>> {
    return this.send('POST', `/v1/games/${kind}/new`, options, headers);
  }

  play<Game extends GameOf>(game: Game, move: object, headers?: Headers): Promise<Game> {
    return this.send('POST', game.links.play, move, headers);
  }

  async hint(game: GameOf): Promise<object> {
    return (await this.send<{ move: object }>('POST', game.links.hint)).move;
  }

  /** What the API answers now, to be compared with what a later release does. */
  async record(paths: string[]): Promise<object[]> {
    const answers = [];
    for (const path of paths) answers.push({ path, headers: this.headers, body: await this.send('GET', path) });
    return answers;
  }

  claim<Game extends GameOf>(game: Game, name: string): Promise<Game> {
    return this.send('PUT', game.links.score, { name });
  }
}
