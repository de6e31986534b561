// Tic-tac-toe on boardgame.io. Arguments: a port, the folder where it is installed, and a folder for FlatFile or none.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { winnerOf } from '../../../src/games/tic-tac-toe/lines';

interface Position {
  G: { squares: string[] };
  playerID: string;
}

interface Peer {
  Server(options: object): { run(port: object): Promise<unknown> };
  FlatFile: new (options: { dir: string }) => object;
}

const [port, installed = '', dir] = process.argv.slice(2);
const peer = createRequire(join(installed, 'index.js'))('boardgame.io/server') as Peer;

const game = {
  name: 'tic-tac-toe',
  setup: () => ({ squares: Array<string>(9).fill('.') }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }: Position, square: number) {
      if (G.squares[square] !== '.') return 'INVALID_MOVE';
      G.squares[square] = playerID === '0' ? 'X' : 'O';
      return undefined;
    },
  },
  endIf: ({ G }: Position) => winnerOf(G.squares.join('')) ?? (G.squares.includes('.') ? undefined : 'draw'),
};

// It hands `port` to Node's `listen`, which takes the host in the same argument.
void peer
  .Server({ games: [game], origins: [], db: dir === undefined ? undefined : new peer.FlatFile({ dir }) })
  .run({ port: { port: Number(port), host: '127.0.0.1' } })
  .then(() => process.send?.('listening'));
process.on('disconnect', () => process.exit());
