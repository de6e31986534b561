/** "1 turn", "2 turns". Only for what a developer reads, which is always English. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
