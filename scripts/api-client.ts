import type { GameTypes } from '../src/kit/rules';
import type { GameOf } from '../src/play/types';
import { bearer, sendRequest, type Headers } from './http';

/** An object is sent as JSON. */
type Body = object | string | Uint8Array;

/** For requests that must succeed: any refusal is thrown. */
export class ApiClient {
  constructor(
    private readonly url: string,
    /** Sent with every request. */
    readonly headers: Headers = {},
  ) {}

  withToken(token: string): ApiClient {
    return new ApiClient(this.url, bearer(token));
  }

  async text(method: string, path: string, body?: Body, headers: Headers = {}): Promise<string> {
    const { status, text } = await sendRequest(this.url, {
      method,
      path,
      headers: { ...this.headers, ...headers },
      body: typeof body === 'object' && !(body instanceof Uint8Array) ? JSON.stringify(body) : body,
    });
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
    return text;
  }

  async json<Answer>(method: string, path: string, body?: Body, headers?: Headers): Promise<Answer> {
    return JSON.parse(await this.text(method, path, body, headers)) as Answer;
  }

  post<Answer>(path: string, body?: Body, headers?: Headers): Promise<Answer> {
    return this.json('POST', path, body, headers);
  }

  /** Makes players, in the group with this join code if there is one, and gives their tokens. */
  async signUp(count: number, code: string | null = null): Promise<string[]> {
    const tokens: string[] = [];
    while (tokens.length < count) {
      const player = { name: `Otter ${1000 + tokens.length}`, code: code ?? undefined };
      tokens.push((await this.post<{ token: string }>('/v1/players', player)).token);
    }
    return tokens;
  }

  deal<T extends GameTypes>(kind: T['kind'], options: object = {}, headers?: Headers): Promise<GameOf<T>> {
    return this.post(`/v1/games/${kind}/new`, options, headers);
  }

  play<Game extends GameOf>(game: Game, move: object, headers?: Headers): Promise<Game> {
    return this.post(game.links.play, move, headers);
  }

  async hint(game: GameOf): Promise<object> {
    return (await this.post<{ move: object }>(game.links.hint)).move;
  }

  claim<Game extends GameOf>(game: Game, name: string): Promise<Game> {
    return this.json('PUT', game.links.score, { name });
  }
}
