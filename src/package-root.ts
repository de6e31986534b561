import { join } from 'node:path';

/** The folder that holds package.json, whether this runs from src or from dist. */
export const PACKAGE_ROOT = join(__dirname, '..');
