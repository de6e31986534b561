// Games that take a known time, and standings in short. The server's clock must be held: see `Api.time`.
import { bodyOf } from './api';
import { makeGroup, makeMember, makePlayer, signedIn } from './people';
import { solveSaying } from './players';

export function timedGames(api) {
  const setTime = (time) => void (api.time = Date.parse(time));
  const wait = (seconds) => void (api.time += seconds * 1000);

  /** A player or a group, with a `client` that signs its requests. */
  const withClient = (made) => ({ ...made, client: signedIn(api, made.headers) });
  const player = async (name) => withClient(await makePlayer(api, name));
  const member = async (group, name) => withClient(await makeMember(api, group, name));

  async function group(options, ...names) {
    const made = withClient(await makeGroup(api, options));
    const members = [];
    for (const name of names) members.push(await member(made, name));
    return [made, ...members];
  }

  async function endSimon({ client }, game, score, seconds = 0) {
    while (game.score < score) game = await client.play(game, { buttons: game.view.sequence });
    wait(seconds);
    return client.play(game, { buttons: [game.view.sequence[0] === 'red' ? 'blue' : 'red'] });
  }

  async function simon(who, score, seconds = 0, options = {}) {
    return endSimon(who, await who.client.deal('simon', options), score, seconds);
  }

  /** Solves the first round of a streak of sayings, or else the round after `previous`. */
  async function saying({ client }, previous = null, seconds = 0) {
    const game = await (previous ? client.next(previous) : client.deal('hangman', { wordList: 'sayings' }));
    wait(seconds);
    return solveSaying(client, game);
  }

  const read = async ({ client }, path) => bodyOf(await client.get(path));
  const board = (who, query) => read(who, `/v1/leaderboards/${query}`);
  const rows = async (who, query) => (await board(who, query)).items.map(inShort);
  const stats = async (who) => (await read(who, '/v1/players/me/stats')).items;

  const nobody = { client: api, headers: {} };
  return { setTime, wait, nobody, player, member, group, simon, endSimon, saying, read, board, rows, stats };
}

export function inShort({ rank, name, score, seconds }) {
  return `${rank}. ${name} ${score} in ${seconds}`;
}
