// Express alone: it parses the body, answers 1 kB and stores nothing. It listens as Parlour does, so its requests are
// spared the same swap of prototypes, and it has the same V8 flags.
import express from 'express';
import { setV8Flags } from '../../../src/app/v8-flags';
import { listen } from '../../../src/http/listen';

const ANSWER = { id: 'a'.repeat(22), padding: 'x'.repeat(980) };

setV8Flags();
const app = express()
  .use(express.json())
  .post('/v1/games/tic-tac-toe/new', (_request, response) => response.status(201).json(ANSWER))
  .post('/v1/games/tic-tac-toe/:id/move', (_request, response) => response.json(ANSWER));
void listen(app, Number(process.argv[2]), '127.0.0.1').then(() => process.send?.('listening'));
process.on('disconnect', () => process.exit());
