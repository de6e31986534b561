import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

/**
 * One keep-alive HTTP connection, with one request at a time. Node's own client costs about as much as the server being
 * measured, and the two share a machine.
 */
export class Connection {
  private received = '';
  private waiting?: { resolve: (body: string) => void; reject: (error: Error) => void };

  private constructor(private readonly socket: Socket) {
    // Latin-1 keeps one character for each byte, as Content-Length counts.
    socket.setNoDelay().setEncoding('latin1');
    socket.on('data', (chunk: string) => this.receive(chunk)).on('error', (error) => this.waiting?.reject(error));
    socket.on('close', () => this.waiting?.reject(new Error('The server closed the connection')));
  }

  static async open(url: string): Promise<Connection> {
    const { hostname, port } = new URL(url);
    const socket = connect(Number(port), hostname);
    await once(socket, 'connect');
    return new Connection(socket);
  }

  /** Gives the answer's body. Anything but success is an error. */
  send(method: string, path: string, body = '', token?: string): Promise<string> {
    // The server closes an idle connection, and a write to it would then wait for ever.
    if (this.socket.destroyed) return Promise.reject(new Error('The server closed the connection'));
    const authorization = token === undefined ? '' : `Authorization: Bearer ${token}\r\n`;
    const headers = `Host: localhost\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
    this.socket.write(`${method} ${path} HTTP/1.1\r\n${authorization}${headers}\r\n\r\n${body}`);
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  async json<Answer>(method: string, path: string, body?: object, token?: string): Promise<Answer> {
    return JSON.parse(await this.send(method, path, body && JSON.stringify(body), token)) as Answer;
  }

  close(): void {
    this.socket.destroy();
  }

  private receive(chunk: string): void {
    this.received += chunk;
    const start = this.received.indexOf('\r\n\r\n') + 4;
    if (start < 4 || this.received.length < start + Number(/content-length: (\d+)/i.exec(this.received)?.[1])) return;
    const answer = this.received;
    this.received = '';
    if (answer.startsWith('HTTP/1.1 2')) this.waiting?.resolve(answer.slice(start));
    else this.waiting?.reject(new Error(answer));
  }
}

export async function withConnection<Result>(
  url: string,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await Connection.open(url);
  return work(connection).finally(() => connection.close());
}
