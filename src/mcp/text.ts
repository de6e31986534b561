import type { Refusal, Remedy } from '../kit/refusal';
import type { Rulebook } from '../kit/rulebook';
import type { Rules } from '../kit/rules';
import type { JsonSchema } from '../kit/schemas';
import type { GameOf, Online } from '../play/types';
import type { Leaderboard } from '../scores/types';
import type { Spec } from '../spec/openapi';
import { gameBlocks } from '../terminal/game';
import { scoreTable } from '../terminal/scores';
import { heading, screen } from '../terminal/screen';
import { ENGLISH } from '../text/languages';
import { say, sayIn } from '../text/say';
import { fieldsOf } from './schemas';

const NEXT_STEPS: Partial<Record<Remedy['do'], string>> = {
  deal: 'Deal one with new_game.',
  'play-again': 'Call next_round to play again.',
  'resign-or-play-again': 'Call next_round to start again.',
  'wait-for-turn': 'Call get_game to see when.',
  'send-seat-token': "Connect with that seat's token as bearer token.",
  'send-token': 'Connect with it as bearer token.',
};

export function refusalText(refusal: Refusal): string {
  const { code, message, detail, nextStep } = refusalData(refusal);
  return [...new Set([message, detail, nextStep, `(${code})`])].filter(Boolean).join(' ');
}

export function refusalData({ code, sentence, detail, remedy }: Refusal) {
  const nextStep =
    remedy?.do === 'deal-other-kind' ? `Call new_game with the kind ${remedy.kind}.` : remedy && NEXT_STEPS[remedy.do];
  return { code, message: say(sentence), detail: sayIn(ENGLISH, detail), nextStep: nextStep ?? null };
}

function fieldLines(schema: JsonSchema): string[] {
  return Object.entries(fieldsOf(schema)).map(([name, meaning]) => `- ${name}: ${meaning}`);
}

export function gamesText({ games }: Rulebook, spec: Spec): string {
  const options = games.map((rules) => fieldLines(spec.schemasOf(rules).options));
  const common = (options[0] ?? []).filter((line) => options.every((lines) => lines.includes(line)));
  const sections = games.map((rules, index) => {
    const own = options[index]?.filter((line) => !common.includes(line)) ?? [];
    const moves = fieldLines(spec.schemasOf(rules).move);
    return [
      `## ${rules.kind}`,
      say(rules.howToPlay),
      'A move has:',
      ...moves,
      ...(own.length > 0 ? ['Options:', ...own] : []),
    ];
  });
  return [...sections, ['## Options of every game', ...common]].map((lines) => lines.join('\n')).join('\n\n');
}

/** The drawing, and then what the next call needs. */
export function gameText(game: GameOf, rules: Rules, hinted?: object): string {
  const { kind, id, status, online } = game;
  const facts = [`kind: ${kind}`, `id: ${id}`, `status: ${status}`, ...(online ? seatLines(online) : [])];
  return [screen(...gameBlocks(game, rules)), ...facts, nextStep(game, rules, hinted), ''].join('\n');
}

function seatLines({ seat, token, deadline }: Online): string[] {
  return [
    seat === null ? 'You are watching.' : `You are player ${seat + 1}.`,
    ...(token === null ? [] : [`token: ${token}`]),
    ...(deadline === null ? [] : [`deadline: ${deadline}`]),
  ];
}

/** Which tool to call now, and with what. */
export function nextStep(game: GameOf, { drawing }: Rules, hinted?: object): string {
  const { status, view, legalMoves, online, players } = game;
  const signing = online?.token ? ' To play this seat, connect with its token as bearer token.' : '';
  if (status === 'over') return 'Call next_round to play on.';
  if (status === 'waiting') {
    if (players[online?.seat ?? -1]?.joined === false) return 'Call join to accept, or resign to decline.';
    if (players[online?.seat ?? -1]?.ready === false) return 'Call next_round to agree to this round.';
    const invitation = online?.joinCode ? ` The join code is ${online.joinCode}.` : '';
    return `Call get_game to see when it begins.${invitation}${signing}`;
  }
  if (online && online.seat !== game.seatToMove) return `Call get_game to see the next move.${signing}`;
  if (hinted) return `To follow the hint, call play with the move ${JSON.stringify(hinted)}`;
  const example = drawing.exampleMove?.(view) ?? legalMoves?.[0];
  return `${say(drawing.prompt(view))}${signing}\ncall play with a move such as ${JSON.stringify(example)}`;
}

export function boardText({ title, by, items }: Leaderboard): string {
  return screen(
    heading(title),
    scoreTable(items, () => false, by === 'player'),
  );
}
