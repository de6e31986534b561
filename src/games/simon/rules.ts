import { at, range } from '../../kit/arrays';
import { defineGame } from '../../kit/define-game';
import { counted } from '../../kit/details';
import { phrase, type Phrase } from '../../kit/message';
import { Refusal } from '../../kit/refusal';
import type { Step } from '../../kit/rules';
import { adviser } from './adviser';
import { BUTTONS, nameOf } from './buttons';
import { drawing } from './drawing';
import type { SimonButton, SimonState, SimonTypes } from './types';

const WINNING_LENGTH = 100;

export const simon = defineGame<SimonTypes>({
  kind: 'simon',
  title: phrase('simon.title'),
  howToPlay: phrase('simon.howToPlay', { length: WINNING_LENGTH }),
  creator: phrase('simon.creator'),
  seats: { min: 1, max: 1 },
  checksMoves: true,
  showsLegalMoves: true,
  drawing,
  ...adviser,
  scoring: { better: 'more', score: ({ longest }) => longest },

  deal: (_setup, { random }) => ({
    sequence: range(WINNING_LENGTH)
      .map(() => random.below(BUTTONS.length))
      .join(''),
    longest: 0,
    entered: 0,
    failed: false,
  }),
  greeting: () => phrase('simon.greeting'),

  legalMoves: () => BUTTONS.map((button) => ({ buttons: [button] })),

  play(state, { buttons }) {
    const expected = shownSequence(state).slice(state.entered);
    if (buttons.length > expected.length) {
      const left = expected.length;
      throw new Refusal('illegal-move', phrase('simon.tooMany', { left }), {
        detail: `The sequence has only ${counted(left, 'button')} left. Press no more than that.`,
      });
    }
    const slip = buttons.findIndex((button, index) => button !== expected[index]);
    if (slip !== -1) {
      return {
        state: { ...state, entered: state.entered + slip, failed: true },
        result: { correct: false, completed: false },
        message: [phrase('simon.wrong', { button: nameOf(at(expected, slip)) }), summary(state)],
      };
    }
    if (buttons.length === expected.length) return completeSequence(state);
    return {
      state: { ...state, entered: state.entered + buttons.length },
      result: { correct: true, completed: false },
      message: phrase('simon.rightSoFar', { left: expected.length - buttons.length }),
    };
  },

  outcomes({ failed, longest }) {
    if (failed) return ['lost'];
    return longest === WINNING_LENGTH ? ['won'] : null;
  },

  view: (state) => ({ sequence: shownSequence(state), entered: state.entered }),
  summary,
});

function shownSequence({ sequence, longest }: SimonState): SimonButton[] {
  return Array.from(sequence.slice(0, longest + 1), (digit) => at(BUTTONS, Number(digit)));
}

function completeSequence(state: SimonState): Step<SimonTypes> {
  const longest = state.longest + 1;
  const won = longest === WINNING_LENGTH;
  return {
    state: { ...state, longest, entered: won ? longest : 0 },
    result: { correct: true, completed: true },
    message: won ? phrase('simon.won', { longest }) : phrase('simon.completed', { next: longest + 1 }),
  };
}

function summary({ longest }: SimonState): Phrase {
  return phrase('simon.summary', { longest });
}
