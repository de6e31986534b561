import { at } from '../kit/arrays';
import type { Outcome, Rules } from '../kit/rules';
import { counted } from '../kit/wording';
import { UNRANKED } from '../play/results/ranking';
import type { GameOf } from '../play/types';
import { heading, paragraph, table, type Block } from './screen';

const OWN_OUTCOMES: Record<Outcome, string> = { won: 'You won!', lost: 'You lost.', draw: 'It is a draw.' };
const OUTCOMES: Record<Outcome, string> = { won: 'won', lost: 'lost', draw: 'drew' };

/** How the game stands, without any command. */
export function gameBlocks(game: GameOf, rules: Rules): Block[] {
  const { unrankedBecause, players } = game;
  return [
    heading(`${rules.title} - round ${game.round}`),
    rules.drawing.draw(game.view),
    botMoves(game, rules),
    paragraph(game.message),
    players.length > 1 ? playerTable(game, rules) : ownStanding(game),
    unrankedBecause && players.length === 1 ? paragraph(`This game is not ranked: ${UNRANKED[unrankedBecause]}.`) : [],
  ];
}

/** The board alone would not show what the bots did, nor the cards that they turned over. */
function botMoves({ lastMoves, players }: GameOf, { drawing }: Rules): Block {
  if (!lastMoves.some(({ seat }) => players[seat]?.bot)) return [];
  return lastMoves.flatMap(({ seat, move, result }) =>
    paragraph(`Player ${seat + 1}: ${drawing.tell?.(move, result) ?? inWords(move)}`),
  );
}

function ownStanding({ players, score, bestScore, round }: GameOf): Block {
  const { outcome } = at(players, 0);
  const sentences = [
    outcome && `Game over. ${OWN_OUTCOMES[outcome]}`,
    score !== null && `Score: ${score}`,
    bestScore !== null && round > 1 && `(your best: ${bestScore})`,
  ];
  return paragraph(sentences.filter(Boolean).join(' '));
}

function playerTable({ players, seatToMove, view, round, status }: GameOf, { drawing }: Rules): Block {
  const rows = players.map(({ name, label, bot, sitsOut, outcome, wins, rating, ratingChange }, seat) => [
    `Player ${seat + 1}${name === null ? '' : `: ${label}`}${bot ? `: ${bot} bot` : ''}`,
    drawing.seat?.(view, seat) ?? '',
    [
      outcome && OUTCOMES[outcome],
      sitsOut && 'not playing',
      seat === seatToMove && '<- to move',
      (round > 1 || status === 'over') && `(${counted(wins, 'win')})`,
      rating !== null && `rating ${rating}`,
      ratingChange !== null && (ratingChange < 0 ? ratingChange : `+${ratingChange}`),
    ]
      .filter(Boolean)
      .join(' '),
  ]);
  return [...(status === 'over' ? ['Game over.'] : []), ...table(rows, ['left', 'left', 'left'])];
}

/** "row 1, col 2" for `{"row":1,"col":2}`. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(' ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .filter(([, inner]) => inner !== '')
    .map(([field, inner]) => `${field} ${inWords(inner)}`)
    .join(', ');
}
