import { ApiClient } from '../api-client';
import { asMs, atMost, percentile, sized, type Figure } from './figures';
import { withServer } from './harness';

const STARTS = sized(10, 1);

/** From starting the process in an empty folder until /health has answered. */
export async function measure(): Promise<Figure[]> {
  const times: number[] = [];
  while (times.length < STARTS) {
    const start = performance.now();
    await withServer(async ({ url }) => {
      await new ApiClient(url).text('GET', '/health');
      times.push(performance.now() - start);
    });
  }
  return [
    { name: 'median', value: asMs(percentile(times, 0.5)) },
    atMost(`slowest of ${STARTS}`, Math.max(...times), 1000, asMs),
  ];
}
