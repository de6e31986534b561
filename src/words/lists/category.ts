export interface Category {
  /** Stored with games and sent by clients, so it must not change. */
  id: string;
  name: string;
  /** Words and phrases, separated by commas. Each belongs to one category only. */
  entries: string;
}
