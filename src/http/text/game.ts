import { at } from '../../kit/arrays';
import { phrase } from '../../kit/message';
import type { Rules } from '../../kit/rules';
import type { GameOf, Hint } from '../../play/types';
import type { ScoreEntry } from '../../scores/types';
import { gameBlocks } from '../../terminal/game';
import { scoreTable } from '../../terminal/scores';
import { paragraph, screen, type Block } from '../../terminal/screen';
import { say } from '../../text/say';
import { curl, keepSecret, type Terminal } from './curl';

export function hintText({ game, move, reason }: Hint<object, GameOf>, terminal: Terminal): string {
  return gameText({ ...game, message: say(phrase('hint.labelled', { reason })) }, terminal, move);
}

export function gameText(game: GameOf, terminal: Terminal, hinted?: object): string {
  const rules = terminal.rulebook.rulesOf(game.kind);
  return screen(
    ...gameBlocks(game, rules),
    ...seatOf(game, terminal),
    game.closesAt === null ? [] : paragraph(phrase('terminal.closesAt', { closesAt: game.closesAt })),
    ...(game.status === 'over' ? ending(game, rules, terminal) : nextMove(game, rules, terminal, hinted)),
  );
}

/** An online game's commands carry the token. It is shown only once, so they take it from the shell. */
function seatOf({ online, links, status }: GameOf, terminal: Terminal): Block[] {
  if (!online) return [];
  const { token, seat, deadline } = online;
  const due =
    deadline === null
      ? []
      : [status === 'waiting' ? phrase('terminal.waitsUntil', { deadline }) : phrase('terminal.dueBy', { deadline })];
  return [
    token === null ? [] : keepSecret(phrase('caption.keepSeatToken'), 'TOKEN', token),
    seat === null
      ? paragraph(phrase('terminal.watching'))
      : paragraph([phrase('terminal.yourSeat', { number: seat + 1 }), ...due]),
    seat === null ? [] : curl(phrase('caption.seeGame'), { path: links.self, signed: true }, terminal),
  ];
}

/** What would let a waiting game begin. */
function invitation({ online, players, links }: GameOf, terminal: Terminal): Block {
  if (!online || online.matched) return [];
  if (online.seat !== null && !at(players, online.seat).ready) {
    const path = at(players, online.seat).joined ? links.next : links.join;
    return curl(
      phrase(path === links.join ? 'caption.accept' : 'caption.agree'),
      { method: 'POST', path, signed: true },
      terminal,
    );
  }
  if (players.every(({ joined, playerId }) => joined || playerId !== null)) return [];
  const code = online.joinCode ?? say(phrase('terminal.joinCode'));
  const call = {
    path: links.join,
    body: online.rated ? { code } : { code, name: say(phrase('terminal.yourName')) },
    signed: online.rated,
  };
  return curl(phrase('caption.joinGame'), call, { ...terminal, signature: null });
}

function nextMove(game: GameOf, rules: Rules, terminal: Terminal, hinted?: object): Block[] {
  const { drawing, verb } = rules;
  const { view, legalMoves, links, online } = game;
  if (game.status === 'waiting') return [invitation(game, terminal)];
  if (online && online.seat !== game.seatToMove) return [];
  const body = hinted ?? drawing.exampleMove?.(view) ?? legalMoves?.[0];
  return [
    curl(
      hinted ? phrase('caption.followHint') : drawing.prompt(view),
      { path: links.play, body, signed: isGuarded(game) },
      terminal,
    ),
    paragraph(
      phrase(rules.hint && !isInArena(game) ? 'terminal.otherCalls' : 'terminal.giveUpCall', { verb, body: "'{}'" }),
    ),
  ];
}

function ending(game: GameOf, { drawing }: Rules, terminal: Terminal): Block[] {
  const { highScore, links } = game;
  if (isInArena(game)) return afterArenaGame(game, terminal);
  const { playerId } = at(game.players, 0);
  // In a player's game, an empty top ten may be one that the caller is not allowed to read.
  const isHidden = playerId !== null && highScore?.top.length === 0;
  const isOwn = (row: ScoreEntry) => row.id === highScore?.entryId || (playerId !== null && row.playerId === playerId);
  return [
    highScore && !isHidden
      ? [say(phrase('terminal.topTen')), ...scoreTable(highScore.top, isOwn, playerId !== null)]
      : [],
    entry(game, terminal),
    game.share === null ? [] : [say(phrase('terminal.share')), ...game.share.split('\n')],
    curl(
      (game.timeUp ? undefined : drawing.nextPrompt?.(game.view)) ?? phrase('caption.playAgain'),
      { method: 'POST', path: links.next, signed: isGuarded(game) },
      terminal,
    ),
  ];
}

function isInArena({ challenge, players }: GameOf): boolean {
  return challenge !== null && players.length > 1;
}

function afterArenaGame({ kind, challenge }: GameOf, terminal: Terminal): Block[] {
  return [
    curl(phrase('caption.seeItsBoard'), { path: `/v1/challenges/${challenge ?? ''}/leaderboard` }, terminal),
    curl(
      phrase('caption.nextOpponent'),
      { path: `/v1/games/${kind}/new`, body: { challenge }, signed: true },
      terminal,
    ),
  ];
}

/** Where the game stands on its leaderboard, or how to put it there. */
function entry(game: GameOf, terminal: Terminal): Block {
  const { highScore, players, links } = game;
  if (!highScore) return [];
  const { rank, entryId, personalBest } = highScore;
  if (rank === null) return [];
  if (entryId !== null) {
    const place = phrase('terminal.rank', { rank });
    return paragraph(personalBest ? [phrase('terminal.personalBest'), place] : place);
  }
  const body = { name: at(players, 0).name ?? say(phrase('terminal.yourName')) };
  const caption = phrase('caption.enterName', { rank });
  return curl(caption, { method: 'PUT', path: links.score, body, signed: isGuarded(game) }, terminal);
}

/** Whether changing the game takes a token. */
function isGuarded({ online, players }: GameOf): boolean {
  return online !== null || players.some(({ playerId }) => playerId !== null);
}
