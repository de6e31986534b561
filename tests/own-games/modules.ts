import { join } from 'node:path';
import { defaultExportOf } from '../../src/own-games/load';

export const pathOf = (name) => join(__dirname, 'games', name);
export const FOUR_IN_A_ROW = join(__dirname, '../../docs/four-in-a-row.mjs');
export const ALL = [FOUR_IN_A_ROW, ...['nim.mjs', 'pig.cjs', 'cards.mjs', 'number.mjs'].map(pathOf)];

export const load = async (name) => (await defaultExportOf(pathOf(name))).definition();
