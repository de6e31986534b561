import { at, range } from '../../kit/arrays';
import { Refusal } from '../../kit/refusal';
import type { Rules, Step } from '../../kit/rules';
import { counted } from '../../kit/wording';
import { adviser } from './adviser';
import { drawing } from './drawing';
import type { SimonButton, SimonState, SimonTypes } from './types';

/** Stored games refer to the buttons by their places here. */
const BUTTONS: readonly SimonButton[] = ['green', 'red', 'yellow', 'blue'];
const WINNING_LENGTH = 100;

export const simon: Rules<SimonTypes> = {
  kind: 'simon',
  title: 'Simon',
  howToPlay:
    'Simon shows a sequence of green, red, yellow and blue buttons. Press the same ones in the same order. Each time ' +
    'you get it right, the sequence grows by one. A wrong button ends the game, and your score is the longest ' +
    `sequence you finished. Finish ${WINNING_LENGTH} to win!`,
  creator: 'Ralph Baer and Howard Morrison invented the electronic toy, which Milton Bradley first sold in 1978.',
  seats: { min: 1, max: 1 },
  verb: 'move',
  drawing,
  adviser,
  scoring: {
    better: 'more',
    boards: { simon: 'Simon' },
    board: () => 'simon',
    isStandard: () => true,
    score: ({ longest }) => longest,
  },

  setUp: () => ({}),
  options: () => ({}),
  deal: (_setup, { random }) => ({
    sequence: range(WINNING_LENGTH)
      .map(() => random.below(BUTTONS.length))
      .join(''),
    longest: 0,
    entered: 0,
    failed: false,
  }),
  greeting: () => 'Watch the sequence, then press the same buttons!',

  legalMoves: () => BUTTONS.map((button) => ({ buttons: [button] })),

  play(state, { buttons }) {
    const expected = shownSequence(state).slice(state.entered);
    if (buttons.length > expected.length) {
      const left = counted(expected.length, 'button');
      throw new Refusal('illegal-move', `That is too many, as the sequence has only ${left} left.`, {
        detail: `The sequence has only ${left} left. Press no more than that.`,
      });
    }
    const slip = buttons.findIndex((button, index) => button !== expected[index]);
    if (slip !== -1) {
      return {
        state: { ...state, entered: state.entered + slip, failed: true },
        result: { correct: false, completed: false },
        message: `Oops, that one was ${at(expected, slip)}! ${summary(state)}`,
      };
    }
    if (buttons.length === expected.length) return completeSequence(state);
    return {
      state: { ...state, entered: state.entered + buttons.length },
      result: { correct: true, completed: false },
      message: `Right so far! ${counted(expected.length - buttons.length, 'button')} to go.`,
    };
  },

  outcomes({ failed, longest }) {
    if (failed) return ['lost'];
    return longest === WINNING_LENGTH ? ['won'] : null;
  },

  view: (state) => ({ sequence: shownSequence(state), entered: state.entered }),
  summary,
};

function shownSequence({ sequence, longest }: SimonState): SimonButton[] {
  return Array.from(sequence.slice(0, longest + 1), (digit) => at(BUTTONS, Number(digit)));
}

function completeSequence(state: SimonState): Step<SimonTypes> {
  const longest = state.longest + 1;
  const won = longest === WINNING_LENGTH;
  return {
    state: { ...state, longest, entered: won ? longest : 0 },
    result: { correct: true, completed: true },
    message: won ? `Amazing! You remembered all ${longest} buttons and won!` : `Well done! Now try ${longest + 1}.`,
  };
}

function summary({ longest }: SimonState): string {
  return `Your score is ${longest}.`;
}
