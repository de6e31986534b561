import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DRAW, type Player } from '../workload';

interface Socket {
  emit(event: string, ...args: unknown[]): void;
  once(event: string, listener: () => void): void;
  close(): void;
}

/** Into a scratch folder, so that Parlour does not depend on it. */
export function installBoardgame(folder: string): void {
  execSync('npm install --prefix . --ignore-scripts --loglevel error boardgame.io@0.50.2 node-persist@3', {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Speaks its protocol directly and plays both seats on one socket, which costs its server the least work. */
export async function boardgamePlayer(installed: string, url: string): Promise<Player> {
  const { io } = createRequire(join(installed, 'index.js'))('socket.io-client') as {
    io: (url: string, options: object) => Socket;
  };
  const socket = io(`${url}/tic-tac-toe`, { transports: ['websocket'], forceNew: true });
  const next = (event: string) => new Promise<void>((resolve) => socket.once(event, resolve));
  await next('connect');
  let match = '';
  return {
    deal() {
      match = randomUUID();
      socket.emit('sync', match, '0', undefined, 2);
      return next('sync');
    },
    move(turn) {
      const playerID = String(turn % 2);
      socket.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: 'mark', args: [DRAW[turn]], playerID } },
        turn,
        match,
        playerID,
      );
      return next('update');
    },
    close: () => socket.close(),
  };
}
