import type { Schemas } from '../../api/types';

export type Button = Schemas['SimonButton'];

/** In reading order. The pitches, in hertz, make a chord, so that any sequence is a tune. */
export const PADS: Record<Button, { path: string; pitch: number }> = {
  green: { path: 'M12 2 23 21H1z', pitch: 392 },
  red: { path: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0', pitch: 330 },
  yellow: {
    path: 'm12 1 3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.8L5.2 22l1.5-7.6L1 9.1l7.7-.9z',
    pitch: 262,
  },
  blue: { path: 'M3 3h18v18H3z', pitch: 196 },
};

export const BUTTONS = Object.keys(PADS) as Button[];

/** Each button has two keys: its initial and its number. */
export function keysOf(button: Button): string[] {
  return [button.charAt(0).toUpperCase(), String(BUTTONS.indexOf(button) + 1)];
}
