import type { Provider } from '../../src/store/engine/migrations';
import { withDatabase } from '../databases';
import { PROVIDERS } from '../providers';
import { sized, type Figure } from './figures';

const FULL_SIZE = 1_000_000;
/** How much the small and the large database hold. BENCH_SIZE makes the large one smaller, for a quick trial. */
export const [FEW, MANY] = [sized(10_000, 500), Number(process.env.BENCH_SIZE ?? sized(FULL_SIZE, 1000))];

export interface Engine {
  name: string;
  provider: Provider;
  /** Gives the URL of an empty database, and removes it afterwards. */
  withDatabase: <Result>(work: (url: string) => Promise<Result>) => Promise<Result>;
}

const NAMES = { sqlite: 'SQLite', postgresql: 'PostgreSQL' };

const ENGINES = PROVIDERS.map((provider): Engine => ({
  name: NAMES[provider],
  provider,
  withDatabase: (work) => withDatabase(provider, ({ url }) => work(url)),
}));

/** Measures on both, or on the one that BENCH_DATABASE names. */
export async function onEachEngine(measure: (engine: Engine) => Promise<Figure[]>): Promise<Figure[]> {
  const wanted = process.env.BENCH_DATABASE;
  const engines = ENGINES.filter(({ provider }) => provider === (wanted ?? provider));
  if (engines.length === 0) throw new Error('BENCH_DATABASE must be sqlite or postgresql.');
  if (!Number.isInteger(MANY / FEW) || MANY < FEW) throw new Error(`BENCH_SIZE must be a multiple of ${FEW}.`);

  const figures = MANY === FULL_SIZE ? [] : [{ name: 'size', value: MANY.toLocaleString('en') }];
  for (const engine of engines) figures.push(...(await measure(engine)));
  return figures;
}
