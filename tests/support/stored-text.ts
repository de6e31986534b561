import { Database } from '../../scripts/databases';

/** Searches every table of a server's database, in either letter case. Gives "table: text" for each find. */
export const findStored = (api, texts) => new Database(api.environment.DATABASE_URL).find(texts);
