import type { Remedy } from '../kit/refusal';

/** What would help, in terms of routes and headers. It follows a refusal's own `detail`. */
export function remedyText(remedy: Remedy): string {
  switch (remedy.do) {
    case 'deal':
      return `Deal one with POST /v1/games/${remedy.kind}/new.`;
    case 'deal-other-kind':
      return `POST to /v1/games/${remedy.kind}/new.`;
    case 'play-again':
      return 'POST to `links.next` to play again.';
    case 'resign-or-play-again':
      return 'Resign, or POST to `links.next`.';
    case 'read-again':
      return `Read it again, then send If-Match: "${remedy.version}".`;
    case 'use-new-key':
      return 'Use a new Idempotency-Key for each one.';
    case 'watch':
      return 'You can still watch, through `links.events`.';
    case 'wait-for-turn':
      return '`links.events` tells you when.';
    case 'send-seat-token':
      return 'Send the token from `new` or `join` as `Authorization: Bearer <token>`.';
    case 'send-token':
      return 'Send it as `Authorization: Bearer <token>`.';
    case 'add-member':
      return 'Make them with POST /v1/players and {"name": …, "externalId": …}, without Parlour-Player.';
    case 'list-word-lists':
      return 'GET /v1/word-lists has the built-in ones.';
  }
}
