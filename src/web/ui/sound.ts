import { recall } from '../storage';

const QUIET = 0.06;

/** Pitches in hertz. */
const TUNES = {
  move: [440],
  win: [523, 659, 784, 1047],
  best: [523, 659, 784, 1047, 784, 1047, 1319],
  end: [392, 330],
};
const NOTE_MS = { move: 35, other: 110 };

let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return recall('muted') ?? false;
}

/** Browsers allow sound only once it has been started during a press. */
export function enableSoundOnPress(): void {
  for (const type of ['click', 'keydown']) addEventListener(type, enableSound, true);
}

function enableSound(): void {
  if (isMuted()) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

export function playTone(pitch: number, milliseconds: number, { loudness = QUIET, delayMs = 0 } = {}): void {
  if (!audio || isMuted()) return;
  const start = audio.currentTime + delayMs / 1000;
  const end = start + milliseconds / 1000;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });
  // A tone that starts or stops at full volume clicks.
  volume.gain.setTargetAtTime(loudness, start, 0.01).setTargetAtTime(0, end, 0.02);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end + 0.2);
}

export function playTune(name: keyof typeof TUNES): void {
  const length = name === 'move' ? NOTE_MS.move : NOTE_MS.other;
  TUNES[name].forEach((pitch, index) => playTone(pitch, length, { delayMs: index * length }));
}
