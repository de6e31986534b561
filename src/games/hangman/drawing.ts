import { charactersOf, flow } from '../../kit/columns';
import type { Drawing } from '../../kit/rules';
import { placeInSeries } from './progress';
import type { HangmanTypes } from './types';

export const drawing: Drawing<HangmanTypes> = {
  draw(view) {
    const { gallows, puzzle, category, clue, guessed, wrong, wrongWords, guessesLeft, roundsLeft } = view;
    const place = placeInSeries(view);
    return [
      ...(place === null ? [] : [place]),
      ...gallows.split('\n'),
      '',
      ...flow(
        puzzle.split(' ').map((word) => charactersOf(word).join(' ')),
        { gap: '   ' },
      ),
      '',
      ...(category === null ? [] : [`Category: ${category}`]),
      ...(clue === null ? [] : flow(clue.split(/\s+/), { lead: 'Clue: ' })),
      ...letters('Guessed: ', guessed),
      ...letters('Wrong: ', [...wrong, ...wrongWords.map((word) => `"${word}"`)]),
      `Wrong guesses left: ${guessesLeft}`,
      ...(roundsLeft === null ? [] : [`Words after this one: ${roundsLeft}`]),
    ];
  },
  prompt: () => 'Guess a letter:',
  nextPrompt: ({ roundsLeft }) => (roundsLeft ? 'Next word:' : undefined),
};

function letters(lead: string, list: string[]): string[] {
  return flow(list.length > 0 ? list : ['none'], { lead });
}
