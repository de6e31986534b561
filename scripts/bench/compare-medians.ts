import { asDecimal, asMs, atMost, percentile, sized, type Figure } from './figures';

const WARM_UPS = sized(50, 2);
const SAMPLES = sized(300, 3);
/** How often each probe is run, unless another number of samples is asked for. */
export const PROBE_RUNS = WARM_UPS + SAMPLES;

/** Runs an operation once, and gives its time in milliseconds, without any setting up. */
export type Probe = () => Promise<number>;

/** The ratio of two probes' medians, with a target of at most 2. They take turns, so that noise affects both. */
export async function compareMedians(name: string, small: Probe, large: Probe, samples = SAMPLES): Promise<Figure> {
  const [smallTimes, largeTimes]: [number[], number[]] = [[], []];
  while (largeTimes.length < WARM_UPS + samples) {
    smallTimes.push(await small());
    largeTimes.push(await large());
  }
  const median = (times: number[]) => percentile(times.slice(WARM_UPS), 0.5);
  const [before, after] = [median(smallTimes), median(largeTimes)];
  return atMost(`${name} (${asMs(before)} → ${asMs(after)})`, after / before, 2, asDecimal);
}
