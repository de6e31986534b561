import { statSync } from 'node:fs';
import { join } from 'node:path';
import { inRows } from '../../src/kit/arrays';
import { asMegabytes, atMost, sized, type Figure } from './figures';
import { readGauge, withServer } from './harness';
import { httpPlayer, playDraws } from './workload';

const MINUTES = sized(5, 0.02);
const SAMPLES_A_MINUTE = sized(12, 120);

export function measure(): Promise<Figure[]> {
  return withServer(async ({ url }, folder) => {
    const [memory, files, wal]: [number[], number[], number[]] = [[], [], []];
    const sample = async () => {
      memory.push(await readGauge(url, 'process_resident_memory_bytes'));
      files.push(await readGauge(url, 'process_open_fds'));
      wal.push(statSync(join(folder, 'parlour.db-wal')).size);
    };
    const sampling = setInterval(() => void sample(), 60_000 / SAMPLES_A_MINUTE);
    const { latencies } = await playDraws(() => httpPlayer(url), 64, MINUTES * 60).finally(() =>
      clearInterval(sampling),
    );

    const byMinute = (values: number[], show: (value: number) => string) =>
      inRows(values, SAMPLES_A_MINUTE)
        .map((minute) => show(Math.max(...minute)))
        .join(', ');
    return [
      atMost(`most memory over ${latencies.length} moves`, Math.max(...memory), 300e6, asMegabytes),
      { name: 'memory, by minute', value: byMinute(memory, asMegabytes) },
      { name: 'open files, by minute', value: byMinute(files, String) },
      { name: 'WAL, by minute', value: byMinute(wal, asMegabytes) },
    ];
  });
}
