import { useLayoutEffect, useState } from 'preact/hooks';
import { listOf, t } from '../../text';
import { playTone } from '../../ui/sound';
import type { BoardProps } from '../board';
import { usePageKeys } from '../parts/use-page-keys';
import { BUTTONS, keysOf, PADS, type Button } from './pads';
import { useBounces } from './use-bounces';
import { useLights } from './use-lights';

const nameOf = (button: Button) => t('page.simon.color', { button });

export function Board({ game, canPlay, play, pending, hint, onBusy }: BoardProps<'simon'>) {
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
  const isBounce = useBounces(toPress[0]);
  // A press that was foreseen has been counted already.
  const awaited = canPlay ? undefined : pending.at(-1)?.buttons[0];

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
    if (!started) return t('page.simon.start');
    return entered > 0 ? t('page.simon.watchRest') : t('page.simon.watchAgain');
  }

  function caption() {
    if (!playing) return t('page.simon.name');
    if (!started) return t('page.simon.ready');
    return showing ? t('page.simon.watch') : t('page.simon.yourTurn');
  }

  return (
    <div class="simon">
      <div class="simon-toy" role="group" aria-label={t('page.simon.buttons')}>
        {BUTTONS.map((button) => {
          const isPending = awaited === button;
          const isHint = hint?.buttons[0] === button;
          return (
            <button
              key={button}
              type="button"
              class={`simon-pad simon-${button}`}
              data-repeats
              data-lit={lit === button}
              data-pending={isPending}
              data-hinted={isHint}
              aria-disabled={!listening}
              aria-label={t('page.simon.pad', { button, isPending, isHint })}
              aria-keyshortcuts={keysOf(button).join(' ')}
              onClick={(event) => {
                if (!isBounce(button, event)) void press(button);
              }}
            >
              <span>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                  <path d={PADS[button].path} />
                </svg>
                {nameOf(button)}
              </span>
            </button>
          );
        })}
        <p class="simon-hub">
          <strong>{caption()}</strong>
          {playing && t('page.simon.progress', { entered, length: sequence.length })}
        </p>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {showing && t('page.simon.says', { colors: listOf(toPress.map(nameOf)) })}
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
      <p class="simon-keys">{t('page.simon.keys')}</p>
    </div>
  );
}
