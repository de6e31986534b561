import { at } from '../kit/arrays';
import { inWords } from '../kit/drawing';
import { phrase, type Phrase } from '../kit/message';
import type { Rules } from '../kit/rules';
import { whyUnranked } from '../play/results/ranking';
import type { GameOf } from '../play/types';
import { say } from '../text/say';
import { heading, paragraph, table, type Block } from './screen';

const MAX_MOVES_LISTED = 40;
const GAME_OVER = phrase('terminal.gameOver');

/** How the game stands, without any command. */
export function gameBlocks(game: GameOf, rules: Rules): Block[] {
  const { unrankedBecause, players, round } = game;
  return [
    heading(phrase('terminal.round', { title: rules.title, round })),
    rules.drawing.draw(game.view, say),
    botMoves(game, rules),
    paragraph(game.message),
    players.length > 1 ? playerTable(game, rules) : ownStanding(game),
    rules.drawing.listsMoves ? moveList(game) : [],
    unrankedBecause && rules.scoring && players.length === 1 ? paragraph(whyUnranked(unrankedBecause)) : [],
  ];
}

function moveList({ legalMoves }: GameOf): Block {
  if (!legalMoves?.length) return [];
  const moves = legalMoves.slice(0, MAX_MOVES_LISTED).map(inWords).join('; ');
  return paragraph(phrase('terminal.legalMoves', { moves, more: Math.max(0, legalMoves.length - MAX_MOVES_LISTED) }));
}

/** The board alone would not show what the bots did, nor the cards that they turned over. */
function botMoves({ lastMoves, players }: GameOf, { drawing }: Rules): Block {
  if (!lastMoves.some(({ seat }) => players[seat]?.bot)) return [];
  return lastMoves.flatMap(({ seat, move, result }) =>
    paragraph(phrase('terminal.playedBy', { number: seat + 1, move: drawing.tell?.(move, result) ?? inWords(move) })),
  );
}

function ownStanding({ players, score, bestScore, round }: GameOf): Block {
  const { outcome } = at(players, 0);
  const facts = [
    outcome !== null && [GAME_OVER, phrase('game.ownOutcome', { outcome })],
    score !== null && phrase('terminal.score', { score }),
    bestScore !== null && round > 1 && phrase('terminal.bestScore', { bestScore }),
  ];
  return paragraph(facts.filter((fact) => fact !== false));
}

function playerTable({ players, seatToMove, view, round, status }: GameOf, { drawing }: Rules): Block {
  const rows = players.map((player, seat) => {
    const { outcome, sitsOut, wins, rating, ratingChange } = player;
    const facts = [
      outcome !== null && phrase('terminal.outcome', { outcome }),
      sitsOut && phrase('terminal.sitsOut'),
      seat === seatToMove && phrase('terminal.toMove'),
      (round > 1 || status === 'over') && phrase('terminal.wins', { wins }),
      rating !== null && phrase('terminal.rating', { rating }),
      ratingChange !== null && `${ratingChange < 0 ? '' : '+'}${ratingChange}`,
    ];
    return [seatName(player, seat + 1), drawing.seat?.(view, seat) ?? '', facts.filter((fact) => fact !== false)];
  });
  return [...(status === 'over' ? paragraph(GAME_OVER) : []), ...table(rows, ['left', 'left', 'left'])];
}

function seatName({ name, label, bot }: GameOf['players'][number], number: number): Phrase {
  if (bot) return phrase('terminal.botSeat', { number, bot });
  return name === null ? phrase('seat.player', { number }) : phrase('terminal.namedSeat', { number, label });
}
