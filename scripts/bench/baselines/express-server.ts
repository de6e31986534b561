// Express alone: it parses the body, answers 1 kB and stores nothing.
import express from 'express';

const ANSWER = { id: 'a'.repeat(22), padding: 'x'.repeat(980) };

express()
  .use(express.json())
  .post('/v1/games/tic-tac-toe/new', (_request, response) => response.status(201).json(ANSWER))
  .post('/v1/games/tic-tac-toe/:id/move', (_request, response) => response.json(ANSWER))
  .listen(Number(process.argv[2]), '127.0.0.1', () => process.send?.('listening'));
process.on('disconnect', () => process.exit());
