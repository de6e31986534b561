import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../api/types';
import { listOf, rich, t } from '../../text';
import { MoveForms, type Schema } from './fields';
import { Grid, type Cell, type Taps } from './grid';
import { keyOf, PlainView, wordsFor } from './plain';

export interface OwnBoardProps {
  game: Omit<Game, 'view' | 'legalMoves'> & { view: object; legalMoves: object[] | null; grid: Cell[][] | null };
  canPlay: boolean;
  play: (move: object) => Promise<unknown>;
  pending: object[];
  hint: object | null;
  onBusy: (busy: boolean) => void;
  schema: Schema;
  /** Whether the game has no secret. */
  isOpen: boolean;
}

export function OwnBoard({ game, canPlay, play, pending, hint, onBusy, schema, isOpen }: OwnBoardProps) {
  const { grid, legalMoves, seatToMove, players } = game;
  const [shownTo, setShownTo] = useState<number | null>(null);
  const isShared = !game.online && players.filter(({ bot }) => !bot).length > 1;
  const isCovered = isShared && !isOpen && canPlay && seatToMove !== shownTo;
  useLayoutEffect(() => onBusy(isCovered), [isCovered]);

  const board = useRef<HTMLDivElement>(null);
  const last = useRef({ hadFocus: false }).current;
  // The button that was pressed may have gone, and a keyboard would have to start from the top of the page.
  useLayoutEffect(() => {
    if (last.hadFocus && document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });

  const legal = legalMoves && new Set(legalMoves.map(keyOf));
  const taps: Taps = (move) => {
    const key = keyOf(move);
    const mayPlay = canPlay && move !== null && (legal?.has(key) ?? true);
    return {
      'aria-disabled': !mayPlay,
      'data-pending': move !== null && pending.map(keyOf).includes(key),
      'data-hint': move !== null && key === keyOf(hint),
      onClick: () => mayPlay && send(move),
    };
  };
  const onGrid = new Set(grid?.flat().flatMap(({ move }) => (move ? keyOf(move) : [])));
  const listed = legalMoves?.filter((move) => !onGrid.has(keyOf(move))) ?? [];
  const isOwnTurn = canPlay || pending.length > 0;
  const name = <bdi>{players[seatToMove ?? -1]?.label}</bdi>;

  function send(move: object) {
    last.hadFocus = true;
    return play(move);
  }

  function uncover() {
    last.hadFocus = true;
    setShownTo(seatToMove);
  }

  return (
    <div class="own-board stack" role="group" aria-label={t('page.board.label')} tabIndex={-1} ref={board}>
      {isCovered ? (
        <div class="panel stack" key="cover">
          <p>{rich('own.passOn', { name })}</p>
          <button type="button" class="button primary" onClick={uncover}>
            <span>{rich('own.show', { name })}</span>
          </button>
        </div>
      ) : (
        <>
          {grid ? <Grid rows={grid} taps={taps} /> : <PlainView view={game.view} />}
          {!grid && <LastMoves game={game} />}
          {listed.length > 0 && (
            <div class="own-moves" role="group" aria-label={t('own.moves')}>
              {listed.map((move) => (
                <button key={keyOf(move)} type="button" class="button" {...taps(move)}>
                  <bdi>{wordsFor(move) || t('own.play')}</bdi>
                  {keyOf(move) === keyOf(hint) && <span>{t('own.hinted')}</span>}
                </button>
              ))}
            </div>
          )}
          {hint && !legalMoves && <p class="notice">{wordsFor(hint)}</p>}
          {!legalMoves && isOwnTurn && onGrid.size === 0 && <MoveForms schema={schema} play={send} />}
        </>
      )}
    </div>
  );
}

/** A view's fields alone do not show what a bot or a friend has just done. */
function LastMoves({ game: { lastMoves, players } }: Pick<OwnBoardProps, 'game'>) {
  if (players.length === 1 || lastMoves.length === 0) return null;
  return (
    <ul class="own-played aside" aria-label={t('own.lastMoves')}>
      {lastMoves.map(({ version, seat, move, result }) => (
        <li key={version}>
          {rich('own.played', {
            name: <bdi>{players[seat]?.label}</bdi>,
            move: listOf([move, result].map(wordsFor).filter(Boolean)),
          })}
        </li>
      ))}
    </ul>
  );
}
