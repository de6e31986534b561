import { charactersOf, flow } from '../columns';
import type { Drawing } from '../rules';
import type { HangmanTypes } from './types';

export const drawing: Drawing<HangmanTypes> = {
  draw: ({ gallows, puzzle, category, guessed, wrong, guessesLeft, roundsLeft }) => [
    ...gallows.split('\n'),
    '',
    ...flow(
      puzzle.split(' ').map((word) => charactersOf(word).join(' ')),
      { gap: '   ' },
    ),
    '',
    ...(category === null ? [] : [`Category: ${category}`]),
    ...letters('Guessed: ', guessed),
    ...letters('Wrong: ', wrong),
    `Wrong guesses left: ${guessesLeft}`,
    ...(roundsLeft === null ? [] : [`Words after this one: ${roundsLeft}`]),
  ],
  prompt: () => 'Guess a letter:',
};

function letters(lead: string, list: string[]): string[] {
  return flow(list.length > 0 ? list : ['none'], { lead });
}
