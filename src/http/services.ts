import type { CoreServices } from '../app/services';
import type { Identify } from './host-login';
import type { createLimits } from './limits';
import type { Metrics } from './metrics';

/** What the controllers call. */
export type Services = CoreServices & ReturnType<typeof createLimits> & { metrics: Metrics; identify?: Identify };
