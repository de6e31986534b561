import type { ApiClient } from '../api-client';

/** What the API answers now, to be compared with what a later release does. */
export async function recordAnswers(client: ApiClient, paths: string[], headers = client.headers): Promise<object[]> {
  const answers = [];
  for (const path of paths) answers.push({ path, headers, body: await client.json('GET', path, undefined, headers) });
  return answers;
}
