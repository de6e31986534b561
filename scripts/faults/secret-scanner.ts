import { range } from '../../src/games/lists';

/** Collects the game ids and tokens that clients send or receive, to search the logs for them. */
export class SecretScanner {
  private readonly seen = new Set<string>();

  collectFrom(text: string): void {
    const found = text.matchAll(/(?:\/v1\/games\/[a-z-]+\/|"(?:token|ownerToken)":"|Bearer )([\w-]{16,64})(?![\w-])/g);
    for (const [, secret = ''] of found) this.seen.add(secret);
  }

  leaksIn(lines: string[]): string[] {
    const lengths = [...new Set([...this.seen].map(({ length }) => length))];
    const holdsOne = (word: string) =>
      lengths.some((length) =>
        range(word.length - length + 1).some((at) => this.seen.has(word.slice(at, at + length))),
      );
    return lines.filter((line) => line.match(/[\w-]{16,}/g)?.some(holdsOne));
  }
}
