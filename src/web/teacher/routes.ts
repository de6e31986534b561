import { routes } from '../routes';

/** Holds the class's key, which stays out of logs because a browser never sends the hash. */
export function privateRoute(key: string): string {
  return `${routes.teacher}/key/${key}`;
}

export function routesOf({ id: classId }: { id: string }) {
  const home = `${routes.teacher}/${classId}`;
  return {
    home,
    pupils: `${home}/pupils`,
    lists: `${home}/lists`,
    season: `${home}/season`,
    settings: `${home}/settings`,
    newList: `${home}/new-list`,
    checkList: `${home}/check-list`,
    copyList: (id: string) => `${home}/copy-list/${id}`,
    list: (id: string) => `${home}/lists/${id}`,
    newChallenge: (listId?: string) => `${home}/new-challenge${listId ? `/${listId}` : ''}`,
    challenge: (id: string) => `${home}/challenges/${id}`,
    projector: (id: string) => `${home}/projector/${id}`,
    print: (id: string) => `${home}/print/${id}`,
  };
}
