let audio: AudioContext | undefined;

/** Browsers allow sound only if this is first called during a press. */
export function enableSound(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  return audio;
}

export function playTone(pitch: number, milliseconds: number): void {
  const context = enableSound();
  const [start, end] = [context.currentTime, context.currentTime + milliseconds / 1000];
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  // A tone that starts or stops at full volume clicks.
  volume.gain.setTargetAtTime(0.25, start, 0.01).setTargetAtTime(0, end, 0.02);
  tone.connect(volume).connect(context.destination);
  tone.start();
  tone.stop(end + 0.2);
}
