import { comparePopulations } from './compare';

/** A million players make 30,000 groups, and ten thousand make 300. */
export const measure = () => comparePopulations({ groupsPer100: 3 });
