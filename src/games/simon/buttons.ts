import { phrase, type Phrase } from '../../kit/message';
import type { SimonButton } from './types';

/** Stored games refer to the buttons by their places here. */
export const BUTTONS: readonly SimonButton[] = ['green', 'red', 'yellow', 'blue'];

export function nameOf(button: SimonButton): Phrase {
  return phrase('simon.button', { button });
}
