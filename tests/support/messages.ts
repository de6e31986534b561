const FAULTS = {
  'does not start with a capital': /^(?![\p{Lu}\d])/u,
  'does not end as a sentence does': /(?<![.!?])$/,
  'is more than one sentence': /[.!?]['")]?\s|\n/,
  'is too long to take in': /^.{201}/s,
  'has a backtick': /`/,
  'has JSON': /[{}[\]]|\bJSON\b|\b(?:null|undefined|NaN)\b/,
  'has a field name': /"[a-z]\w*"|\b[a-z]+[A-Z]|\b[a-z]+[._][a-z]+\b/,
  'has a route': /\/[a-z]|\b(?:GET|POST|PUT|PATCH|DELETE)\b|\?\w+=/,
  'has a header or a curl flag':
    /\b(?:Authorization|Bearer|Content-Type|Idempotency-Key|If-Match|Parlour-Player|curl)\b|\s--?[a-z]/,
};

/** Fails unless the text is one plain sentence that can be shown to a player. */
export function expectPlayerMessage(text) {
  expect(text).toEqual(expect.any(String));
  const faults = Object.keys(FAULTS).filter((fault) => FAULTS[fault].test(text));
  expect({ text, faults }).toEqual({ text, faults: [] });
}
