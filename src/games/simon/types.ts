import type { GameTypes } from '../../kit/rules';

/** One of the four buttons. */
export type SimonButton = 'green' | 'red' | 'yellow' | 'blue';

export interface SimonMove {
  /**
   * The buttons to press, in order: the next one, or as many as the sequence has left.
   * @minItems 1
   * @maxItems 100
   */
  buttons: SimonButton[];
}

export interface SimonResult {
  /** Whether every button was right. */
  correct: boolean;
  /** Whether these buttons finished the sequence. */
  completed: boolean;
}

export interface SimonView {
  /** The sequence to repeat, as far as it has grown. */
  sequence: SimonButton[];
  /**
   * How many of its buttons have been pressed correctly so far.
   * @isInt
   * @minimum 0
   * @maximum 100
   */
  entered: number;
}

export interface SimonState {
  /** The whole sequence, dealt at the start: a digit for each button, 0 to 3 for green, red, yellow and blue. */
  sequence: string;
  /** The length of the longest sequence completed. */
  longest: number;
  entered: number;
  failed: boolean;
}

export interface SimonTypes extends GameTypes {
  kind: 'simon';
  request: object;
  setup: object;
  options: object;
  state: SimonState;
  view: SimonView;
  move: SimonMove;
  result: SimonResult;
}
