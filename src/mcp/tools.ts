import { CATALOGUE, rulesOf } from '../games/catalogue';
import { SchemaChecker, type Check } from '../http/routing/schema-checker';
import { describeGames } from '../play/catalogue';
import type { GameOf, RequestContext } from '../play/types';
import { NOT_UNDERSTOOD, Refusal } from '../refusal';
import { ALL_BOARDS } from '../scores/boards';
import type { CoreServices } from '../services';
import { schemasOf } from './schemas';
import { boardText, gamesText, gameText } from './text';

/** Each tool has some of these, which the SDK has checked against its `input`. */
export interface Input {
  kind: string;
  id: string;
  options?: object;
  move: object;
  board: string;
  by?: 'game' | 'player';
  group?: string;
}

interface Answer {
  text: string;
  data: object;
}

export interface Tool {
  name: string;
  description: string;
  input: object;
  readOnly: boolean;
  run: (input: Input, context: RequestContext) => Promise<Answer>;
}

/** Not every database can look up text that holds a control character. */
const NAME = { type: 'string', pattern: '^[ -~]{1,100}$' };
const KIND = { type: 'string', enum: CATALOGUE.map(({ kind }) => kind) };
const GAME = { kind: KIND, id: { ...NAME, description: 'From the answer of new_game or next_round.' } };

function taking(required: Record<string, object>, optional: Record<string, object> = {}): object {
  return {
    type: 'object',
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

export function createTools({ play, leaderboards }: CoreServices): Tool[] {
  const checker = new SchemaChecker();
  const checks = new Map<object, Check>();

  /** By the schemas of the OpenAPI document, as a request's body is. */
  function checked(kind: string, part: 'options' | 'move', value: object): object {
    const schema = schemasOf(rulesOf(kind))[part];
    const check = checks.get(schema) ?? checker.for(schema);
    checks.set(schema, check);
    const errors = check(value);
    if (errors.length === 0) return value;
    throw new Refusal('invalid-request', NOT_UNDERSTOOD, {
      detail: `In ${part}: ${errors.map(({ detail }) => detail).join(' ')}`,
    });
  }

  return [
    {
      name: 'list_games',
      description: 'Lists the games, each with its rules, its options for new_game, and the form of a move for play.',
      input: taking({}),
      readOnly: true,
      run: () => Promise.resolve({ text: gamesText(), data: { items: describeGames().items.map(withoutLinks) } }),
    },
    {
      name: 'new_game',
      description:
        'Deals a game, and shows it with its id. No options are needed. In a game for two you move for both sides, ' +
        'unless options is such as {"players": [{}, {"bot": "medium"}]}.',
      input: taking({ kind: KIND }, { options: { type: 'object', description: 'See list_games.' } }),
      readOnly: false,
      run: async ({ kind, options = {} }, context) =>
        shown((await play.deal(rulesOf(kind), checked(kind, 'options', options), context)).game),
    },
    {
      name: 'play',
      description:
        'Plays one move or guess, lets any bots answer, and shows the game. Each answer has an example of a move. ' +
        'Rows, columns and cards count from 0. A move that is refused changes nothing.',
      input: taking({
        ...GAME,
        move: { type: 'object', description: 'Such as {"row": 0, "col": 2} or {"letter": "e"}.' },
      }),
      readOnly: false,
      run: async ({ kind, id, move }, context) =>
        shown((await play.move({ kind, id }, context, checked(kind, 'move', move))).game),
    },
    {
      name: 'get_game',
      description: 'Shows a game as it stands.',
      input: taking(GAME),
      readOnly: true,
      run: async ({ kind, id }, context) => shown(await play.read({ kind, id }, context)),
    },
    {
      name: 'hint',
      description:
        'Suggests a move for play, and says why. It is not played. After a hint the game is no longer ranked.',
      input: taking(GAME),
      readOnly: false,
      async run({ kind, id }, context) {
        const { game, move, reason } = await play.hint({ kind, id }, context);
        return {
          text: gameText({ ...game, message: `Hint: ${reason}` }, move),
          data: { ...withoutLinks(game), move, reason },
        };
      },
    },
    {
      name: 'next_round',
      description:
        'Deals the next round, with the same players and options and a new id. An unfinished game is given up.',
      input: taking(GAME),
      readOnly: false,
      run: async ({ kind, id }, context) => shown((await play.next({ kind, id }, context)).game),
    },
    {
      name: 'leaderboard',
      description: `Shows the top of a leaderboard: ${ALL_BOARDS.map(({ board }) => board).join(', ')}, or a challenge's.`,
      input: taking(
        { board: NAME },
        {
          by: { type: 'string', enum: ['game', 'player'], description: "`player` gives each player's best game." },
          group: { ...NAME, description: "A group's id, or `mine`." },
        },
      ),
      readOnly: true,
      async run({ board, by, group }, { caller }) {
        const page = await leaderboards.page(await leaderboards.named(board), { by, group }, caller);
        return { text: boardText(page), data: page };
      },
    },
  ];
}

function shown(game: GameOf): Answer {
  return { text: gameText(game), data: withoutLinks(game) };
}

/** An agent has no use for paths. */
function withoutLinks(thing: { links: object }): object {
  return { ...thing, links: undefined };
}
