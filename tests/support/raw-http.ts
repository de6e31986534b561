import { once } from 'node:events';
import { connect } from 'node:net';

/** Sends a request's head, and leaves the body to the test. `answer` is all that arrives until the connection ends. */
export async function startRequest(url, line, headers = {}) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').setNoDelay();
  let received = '';
  socket.on('data', (chunk) => (received += chunk)).on('error', () => socket.destroy());
  const answer = new Promise((resolve) => socket.on('close', () => resolve(received)));
  await once(socket, 'connect');
  const fields = Object.entries({ Host: 'localhost', ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`${line} HTTP/1.1\r\n${fields.join('')}\r\n`);
  return { socket, answer };
}
