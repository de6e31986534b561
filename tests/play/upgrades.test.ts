import { BUILT_IN_RULEBOOK } from '../../src/app/games';
import { hangman } from '../../src/games/hangman/rules';
import { FORMAT } from '../../src/play/record';
import { upgradeRecord } from '../../src/play/upgrades';

const PERSON = { bot: null };
const read = (record) => upgradeRecord(BUILT_IN_RULEBOOK, JSON.stringify(record));
const second = (record) =>
  read({ format: 2, round: 1, message: '', setup: {}, challenge: null, online: null, seats: [PERSON], ...record });

test.each([2, FORMAT])("a game's own upgrade is applied to a record of format %i", (format) => {
  const { setup, state } = second({ format, kind: 'hangman', setup: { word: null }, state: { clue: 'kept' } });
  expect(setup).toEqual(hangman.upgrade.setup({ word: null }));
  expect(state).toMatchObject({ clue: 'kept', wrongWords: [] });
});

describe('a game of 1.1.0', () => {
  const online = { unmovedSeats: [] };

  test.each([
    [0, 0, [0, 1]],
    [0, 1, [1]],
    [1, 1, [0]],
    [1, 2, []],
  ])('of tic-tac-toe that seat %i began has, after %i moves, %j unmoved', (xSeat, moveCount, unmovedSeats) => {
    const game = second({ kind: 'tic-tac-toe', online, seats: [PERSON, PERSON], state: { xSeat }, moveCount });
    expect(game).toMatchObject({ firstSeat: xSeat, online: { unmovedSeats } });
  });

  test.each([
    [{}, [0, 1, 2]],
    [{ upCard: 3 }, [1, 2]],
    [{ turns: 1, matchedFaces: [4], matches: [1, 0, 0] }, [1, 2]],
    [{ turns: 2, seatToMove: 2 }, [2]],
    [{ turns: 3 }, []],
  ])('of memory at %j has %j unmoved', (played, unmovedSeats) => {
    const state = { turns: 0, matchedFaces: [], matches: [0, 0, 0], seatToMove: 0, upCard: null, ...played };
    const game = second({ kind: 'memory', online, seats: [PERSON, PERSON, PERSON], state });
    expect(game.online.unmovedSeats).toEqual(unmovedSeats);
  });

  test.each([
    [1, null],
    [2, 'repeat-attempt'],
  ])('in round %i of a challenge with its own word ends its series, unranked because %s', (round, unrankedBecause) => {
    const stored = {
      kind: 'hangman',
      setup: { word: 'owl' },
      state: {},
      challenge: { missedEarlier: [] },
      status: 'playing',
      round,
    };
    expect(second(stored)).toMatchObject({ state: { roundsLeft: 0 }, unrankedBecause });
  });
});
