import { LIMITS } from '../../src/http/limits';

/** Smaller limits for the servers of the enclosing block. Call it before `useApi`. */
export function useLimits(limits) {
  const usual = { ...LIMITS };
  beforeAll(() => void Object.assign(LIMITS, limits));
  afterAll(() => void Object.assign(LIMITS, usual));
}
