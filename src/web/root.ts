/** The path under which a proxy or a host app shows Parlour, such as `/games`; usually empty. Scripts lie one below it. */
export const ROOT = new URL('..', import.meta.url).pathname.replace(/\/$/, '');
