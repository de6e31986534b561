// The OpenAPI document's examples use these where an id belongs, and try-it.ts swaps each for the visitor's last.

export const EXAMPLE_GAME = 'my-game';
export const EXAMPLE_CHALLENGE = 'my-challenge';
export const EXAMPLE_ENTRY = 'my-entry';
export const EXAMPLE_CODE = 'my-code';
export const EXAMPLE_ATTEMPT = 'my-attempt';
export const EXAMPLE_LIST = 'my-list';
