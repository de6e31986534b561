import { useLayoutEffect, useState } from 'preact/hooks';
import { playTone } from '../../ui/sound';
import type { BoardProps } from '../board';
import { usePageKeys } from '../parts/use-page-keys';
import { BUTTONS, keysOf, PADS, type Button } from './pads';
import { useLights } from './use-lights';

export function Board({ game, canPlay, play, hint, onBusy }: BoardProps<'simon'>) {
  const { sequence, entered } = game.view;
  // Showing it all again half-way through would tempt a child to start over, which loses the game.
  const toPress = sequence.slice(entered);
  const playing = game.status === 'playing';
  const [hasBegun, setBegun] = useState(false);
  // After a press that never arrived, the player is further on than the game, and must be shown where it stands.
  const [lostAt, setLostAt] = useState<number | null>(null);
  const started = hasBegun && lostAt !== sequence.length;
  const { lit, showing, blink, show } = useLights((button, milliseconds) => {
    playTone(PADS[button].pitch, milliseconds, { loudness: 0.2 });
  });
  const listening = canPlay && started && !showing;

  useLayoutEffect(() => {
    if (started && playing) show(toPress);
  }, [started, sequence.length]);

  useLayoutEffect(() => {
    onBusy(showing && playing);
  }, [showing, playing]);

  function watch() {
    if (showing || !playing) return;
    if (started) show(toPress);
    setBegun(true);
    setLostAt(null);
  }

  async function press(button: Button) {
    if (!listening) return;
    blink(button);
    const played = await play({ buttons: [button] });
    if (!played) setLostAt(sequence.length);
  }

  usePageKeys(({ key, repeat }) => {
    const button = BUTTONS.find((each) => keysOf(each).includes(key.toUpperCase()));
    if (button && !repeat) void press(button);
    return button !== undefined && playing;
  });

  function watchLabel() {
    if (!started) return 'Start';
    return entered > 0 ? 'Watch the rest' : 'Watch again';
  }

  function caption() {
    if (!playing) return 'Simon';
    if (!started) return 'Ready?';
    return showing ? 'Watch…' : 'Your turn';
  }

  return (
    <div class="simon">
      <div class="simon-toy" role="group" aria-label="Simon's buttons">
        {BUTTONS.map((button) => {
          const { name, shape, path } = PADS[button];
          const hinted = hint?.buttons[0] === button;
          return (
            <button
              key={button}
              type="button"
              class={`simon-pad simon-${button}`}
              data-repeats
              data-lit={lit === button}
              data-hinted={hinted}
              aria-disabled={!listening}
              aria-label={`${name} ${shape}${hinted ? ', hint' : ''}`}
              aria-keyshortcuts={keysOf(button).join(' ')}
              onClick={() => {
                void press(button);
              }}
            >
              <span>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={path} />
                </svg>
                {name}
              </span>
            </button>
          );
        })}
        <p class="simon-hub">
          <strong>{caption()}</strong>
          {playing && `${entered} of ${sequence.length}`}
        </p>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {showing && `Simon says: ${toPress.join(', ')}.`}
      </p>
      <div class="simon-controls">
        <button
          type="button"
          class={started || !playing ? 'button' : 'button primary'}
          aria-disabled={showing || !playing}
          onClick={watch}
        >
          {watchLabel()}
        </button>
      </div>
      <p class="simon-keys">Keys: G, R, Y and B, or 1 to 4.</p>
    </div>
  );
}
