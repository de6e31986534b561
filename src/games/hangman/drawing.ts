import { charactersOf, flow } from '../../kit/columns';
import type { Drawing } from '../../kit/drawing';
import { phrase, type Phrase } from '../../kit/message';
import { placeInSeries } from './progress';
import type { HangmanTypes } from './types';

export const drawing: Drawing<HangmanTypes> = {
  draw(view, say) {
    const { gallows, puzzle, written, category, clue, guessed, wrong, wrongWords, guessesLeft, roundsLeft } = view;
    const place = placeInSeries(view);
    const labelled = (label: Phrase, items: string[]) =>
      flow(items.length > 0 ? items : [say(phrase('hangman.label.none'))], { lead: `${say(label)} ` });
    // Blanks have no direction of their own, so without these marks a terminal would put some at the wrong end.
    const inDirection = (line: string) => (view.direction === 'rtl' ? `\u200f${line}\u200f` : line);
    return [
      ...(place === null ? [] : [say(phrase('hangman.label.place', place))]),
      ...gallows.split('\n'),
      '',
      ...flow(
        (puzzle.includes('_') ? puzzle : (written ?? puzzle)).split(' ').map((word) => charactersOf(word).join(' ')),
        { gap: '   ' },
      ).map(inDirection),
      '',
      ...(category === null ? [] : [say(phrase('hangman.label.category', { category }))]),
      ...(clue === null ? [] : labelled(phrase('hangman.label.clue'), clue.split(/\s+/))),
      ...labelled(phrase('hangman.label.guessed'), guessed),
      ...labelled(phrase('hangman.label.wrong'), [...wrong, ...wrongWords.map((word) => `"${word}"`)]),
      say(phrase('hangman.label.guessesLeft', { guessesLeft })),
      ...(roundsLeft === null ? [] : [say(phrase('hangman.label.roundsLeft', { roundsLeft }))]),
    ];
  },
  prompt: () => phrase('hangman.prompt'),
  nextPrompt: ({ roundsLeft }) => (roundsLeft ? phrase('hangman.nextPrompt') : undefined),
};
