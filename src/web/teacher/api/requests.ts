import { type Answer, ApiError, bearer, bodyOf, type PageQuery } from '../../api/client';

/** The options of a request about one thing, made with a class's key. */
export function about(id: string, { key }: { key: string }) {
  return { params: { path: { id } }, headers: bearer(key) };
}

/** The same, for one page of a listing. */
export function pageAbout(id: string, { key }: { key: string }, query: PageQuery) {
  return { params: { path: { id }, query }, headers: bearer(key) };
}

/** If the answer to a deletion is lost, its repeat finds nothing to delete, and that is no failure. */
export async function deletion(call: Promise<Answer<unknown>>, goneStatus = 404): Promise<void> {
  await bodyOf(call).catch(nullIfGone(goneStatus));
}

/** For `catch`: turns the status that means "it is gone" into null. */
export function nullIfGone(goneStatus = 404) {
  return (error: unknown): null => {
    if (error instanceof ApiError && error.status === goneStatus) return null;
    throw error;
  };
}
