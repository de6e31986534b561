import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** What a stall holds up: all traffic, the database's answers alone, or all traffic of the connections that are open. */
export type Stall = 'both ways' | 'answers' | 'open connections';

/** Prisma's end of a transaction, or the one statement that commits a batch of plain moves. */
const COMMIT = /COMMIT\0|WITH locked[^]*WITH changed/;

/** One direction of one connection. While it is held nothing arrives, not even the news that the sender has closed. */
class Lane {
  private held: (() => void)[] | null = null;

  constructor(from: Socket, to: Socket, delayMs = 0) {
    const arrive = (deliver: () => void) => (this.held ? this.held.push(deliver) : deliver());
    const pass = (deliver: () => void) => (delayMs > 0 ? setTimeout(arrive, delayMs, deliver) : arrive(deliver));
    from.on('data', (chunk) => pass(() => to.writable && to.write(chunk)));
    for (const event of ['end', 'error']) from.on(event, () => pass(() => to.end()));
  }

  hold(): void {
    this.held ??= [];
  }

  release(): void {
    for (const deliver of this.held ?? []) deliver();
    this.held = null;
  }
}

/** Stands on loopback between a server and its PostgreSQL, as a network that can go silent without closing anything. */
export class Relay {
  private readonly listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(socket));
  private readonly links = new Set<{ sockets: Socket[]; queries: Lane; answers: Lane }>();
  private stalled: Stall | null = null;
  private onCommit?: () => void;

  constructor(
    private readonly databaseUrl: string,
    /** Added to each answer. */
    private readonly delayMs = 0,
  ) {}

  /** Gives the URL that reaches the database through the relay. */
  async open(): Promise<string> {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.listener.address() as AddressInfo;
    return Object.assign(new URL(this.databaseUrl), { port }).href;
  }

  stall(stall: Stall): void {
    this.stalled = stall;
    for (const { queries, answers } of this.links) {
      answers.hold();
      if (stall !== 'answers') queries.hold();
    }
  }

  /** Stalls as the next commit is sent: after it has gone through, or so that it is the first thing to be held. */
  stallAtCommit(stall: Stall, when: 'before' | 'after'): Promise<void> {
    return new Promise((resolve) => {
      this.onCommit = () => {
        this.onCommit = undefined;
        if (when === 'before') this.stall(stall);
        else process.nextTick(() => this.stall(stall));
        resolve();
      };
    });
  }

  /** Delivers all that was held, however late. */
  resume(): void {
    this.stalled = null;
    for (const link of this.links) {
      link.queries.release();
      link.answers.release();
      if (link.sockets.every(({ destroyed }) => destroyed)) this.links.delete(link);
    }
  }

  close(): void {
    this.listener.close();
    for (const { sockets } of this.links) for (const socket of sockets) socket.destroy();
  }

  private accept(server: Socket): void {
    const { hostname: host, port } = new URL(this.databaseUrl);
    const database = connect({ host, port: Number(port), allowHalfOpen: true, noDelay: true });
    // Before the lane's own listener, so that the commit itself can be held.
    server.on('data', (chunk) => this.onCommit && COMMIT.test(chunk.toString('latin1')) && this.onCommit());
    const link = {
      sockets: [server, database],
      queries: new Lane(server, database),
      answers: new Lane(database, server, this.delayMs),
    };
    this.links.add(link);
    if (this.stalled === 'both ways') link.queries.hold();
    if (this.stalled === 'both ways' || this.stalled === 'answers') link.answers.hold();
  }
}
