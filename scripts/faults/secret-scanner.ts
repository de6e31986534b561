import { range } from '../../src/kit/arrays';
import { NAMES } from './names';

/** Without its prefix, so that a token or a key is found even if only its secret part is logged. */
const ID_OR_TOKEN =
  /(?:\/v1\/games\/[a-z-]+\/|"(?:token|ownerToken|key)":"|Bearer )(?:parlour_(?:player|group)_)?([\w-]{22,64})(?![\w-])/g;
const CODE = /"(?:code|joinCode)":"([A-Z\d]{7,10})"/g;
const NAME = new RegExp(NAMES.join('|'), 'i');

/** Collects the game ids, tokens, keys and codes that clients send or receive, to search the logs for them and for names. */
export class SecretScanner {
  private readonly seen = new Set<string>();

  collectFrom(text: string): void {
    for (const [, secret = ''] of [...text.matchAll(ID_OR_TOKEN), ...text.matchAll(CODE)]) this.seen.add(secret);
  }

  leaksIn(lines: string[]): string[] {
    const lengths = [...new Set([...this.seen].map(({ length }) => length))];
    const holdsOne = (word: string) =>
      lengths.some((length) =>
        range(word.length - length + 1).some((at) => this.seen.has(word.slice(at, at + length))),
      );
    return lines.filter((line) => NAME.test(line) || line.match(/[\w-]{7,}/g)?.some(holdsOne));
  }
}
