/** How much of something may be held at once, by each address and by all together. */
export class Quota {
  private readonly held = new Map<string, number>();
  private total = 0;

  constructor(
    private readonly maxPerAddress: number,
    private readonly maxTotal = Infinity,
  ) {}

  /** Returns false, and takes nothing, if there is no room. */
  take(address: string, amount: number): boolean {
    const held = (this.held.get(address) ?? 0) + amount;
    if (held > this.maxPerAddress || this.total + amount > this.maxTotal) return false;
    this.held.set(address, held);
    this.total += amount;
    return true;
  }

  release(address: string, amount: number): void {
    const held = (this.held.get(address) ?? 0) - amount;
    if (held > 0) this.held.set(address, held);
    else this.held.delete(address);
    this.total -= amount;
  }
}
