// For the programs that `npm run check:clients` compiles and runs. Each is given the server's address.
export const baseUrl = process.argv[2];

/** The data of a stream's first event, for the clients that do not read streams. */
export async function firstEvent<Data>(path: string): Promise<Data> {
  const { body } = await fetch(baseUrl + path);
  let text = '';
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    const event = /^data: ?(.*)\n/m.exec(text);
    if (event) return JSON.parse(event[1]);
  }
  throw new Error(`${path} sent no event.`);
}
