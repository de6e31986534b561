import { t } from '../text';
import type { Schemas } from './types';

/** An error answer. The message is the problem's own, which is written for a player. */
export class ApiError extends Error {
  readonly status: number;
  readonly retryAfterMs: number;

  constructor(
    { status, headers }: Response,
    readonly problem: Partial<Schemas['Problem']> | undefined,
  ) {
    super(problem?.message ?? t('page.error.unknown', { status }));
    this.status = status;
    this.retryAfterMs = Number(headers.get('Retry-After')) * 1000 || 0;
  }

  static async of(response: Response): Promise<ApiError> {
    return new ApiError(response, (await response.json().catch(() => undefined)) as Schemas['Problem'] | undefined);
  }
}

/** No answer came. */
export class Unreachable extends Error {
  constructor() {
    super(t('page.error.unreachable'));
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** For `catch`: turns an answer with one of these statuses into null. */
export function nullIf(...statuses: number[]) {
  return (error: unknown): null => {
    if (hasStatus(error, ...statuses)) return null;
    throw error;
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
