import { comparePopulations } from './compare';

/** No player is in a group, so all share one board. */
export const measure = () => comparePopulations({ groupsPer100: 0 });
