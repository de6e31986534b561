import type { ServerResponse } from 'node:http';

/** Calls back once, when an answer has been sent or its client has gone. */
export function onClosed(response: ServerResponse, callback: () => void): void {
  if (response.destroyed) callback();
  else if (response.socket === null) onQueuedClosed(response, callback);
  else response.once('close', callback);
}

/** Node never closes an answer that was still queued behind another when their connection ended. */
function onQueuedClosed(response: ServerResponse, callback: () => void): void {
  const { socket } = response.req;
  const closed = () => {
    socket.off('close', closed);
    response.off('close', closed);
    callback();
  };
  if (socket.destroyed) closed();
  else for (const emitter of [socket.setMaxListeners(0), response]) emitter.on('close', closed);
}
