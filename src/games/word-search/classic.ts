import type { WordSearchPuzzle } from './types';

/** The `classic` preset: twelve words from C++. */
export const CLASSIC: WordSearchPuzzle = {
  grid: [
    'sfsueslcc',
    'uelselihw',
    'llatnduah',
    'pepagourt',
    'srfonutal',
    'uioliblcf',
    'liifrleto',
    'pcinteger',
    'coutstnri',
  ],
  words: [
    'character',
    'cin',
    'cout',
    'cplusplus',
    'double',
    'else',
    'float',
    'for',
    'if',
    'integer',
    'string',
    'while',
  ],
  language: 'en',
  category: null,
};
