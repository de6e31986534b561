import { bearer, type PageQuery } from '../../api/client';
import { nullIf } from '../../api/errors';

/** The options of a request about one thing, made with a class's key. */
export function about(id: string, { key }: { key: string }) {
  return { params: { path: { id } }, headers: bearer(key) };
}

/** The same, for one page of a listing. */
export function pageAbout(id: string, { key }: { key: string }, query: PageQuery) {
  return { params: { path: { id }, query }, headers: bearer(key) };
}

/** If the answer to a deletion is lost, its repeat finds nothing to delete, and that is no failure. */
export async function deletion(call: Promise<unknown>, goneStatus = 404): Promise<void> {
  await call.catch(nullIf(goneStatus));
}
