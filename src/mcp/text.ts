import { CATALOGUE, rulesOf } from '../games/catalogue';
import { gameBlocks } from '../http/text/game';
import { scoreTable } from '../http/text/scores';
import { heading, screen } from '../http/text/screen';
import type { GameOf } from '../play/types';
import type { Refusal, Remedy } from '../refusal';
import type { Leaderboard } from '../scores/types';
import { describeFields, schemasOf } from './schemas';

const ADVICE: Partial<Record<Remedy['do'], string>> = {
  deal: 'Deal one with new_game.',
  'play-again': 'Call next_round to play again.',
  'resign-or-play-again': 'Call next_round to start again.',
  'wait-for-turn': 'Call get_game to see when.',
  'send-seat-token': "Connect with that seat's token as bearer token.",
  'send-token': 'Connect with it as bearer token.',
};

export function refusalText({ code, message, detail, remedy }: Refusal): string {
  const advice =
    remedy?.do === 'deal-other-kind' ? `Call new_game with the kind ${remedy.kind}.` : remedy && ADVICE[remedy.do];
  return [...new Set([message, detail, advice ?? '', `(${code})`])].filter(Boolean).join(' ');
}

export function gamesText(): string {
  const options = CATALOGUE.map((rules) => describeFields(schemasOf(rules).options));
  const common = (options[0] ?? []).filter((line) => options.every((lines) => lines.includes(line)));
  const games = CATALOGUE.map((rules, index) => {
    const own = options[index]?.filter((line) => !common.includes(line)) ?? [];
    const moves = describeFields(schemasOf(rules).move);
    return [
      `## ${rules.kind}`,
      rules.howToPlay,
      'A move has:',
      ...moves,
      ...(own.length > 0 ? ['Options:', ...own] : []),
    ];
  });
  return [...games, ['## Options of every game', ...common]].map((lines) => lines.join('\n')).join('\n\n');
}

/** The drawing, and then what the next call needs. */
export function gameText(game: GameOf, hinted?: object): string {
  const { kind, id, status, view, legalMoves, online } = game;
  const { drawing } = rulesOf(kind);
  const example = hinted ?? drawing.exampleMove?.(view) ?? legalMoves?.[0];
  const next = {
    over: 'Call next_round to play on.',
    waiting: 'Call get_game to see when it begins.',
    playing: `${hinted ? 'To follow the hint, call play with the move' : `${drawing.prompt(view)}\ncall play with a move such as`} ${JSON.stringify(example)}`,
  };
  const isOthersTurn = status === 'playing' && online !== null && online.seat !== game.seatToMove;
  const invitation = status === 'waiting' && online?.joinCode ? ` The join code is ${online.joinCode}.` : '';
  const advice = isOthersTurn ? 'Call get_game to see the next move.' : next[status];
  return `${screen(...gameBlocks(game))}\nkind: ${kind}\nid: ${id}\nstatus: ${status}\n${advice}${invitation}\n`;
}

export function boardText({ title, by, items }: Leaderboard): string {
  return screen(
    heading(title),
    scoreTable(items, () => false, by === 'player'),
  );
}
