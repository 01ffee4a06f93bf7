import { on, once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

/** A socket with no client library, to see exactly what the server sends. */
export async function openSocket(url: string, options = {}) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/graphql`,
    'graphql-transport-ws',
    options,
  );
  onTestFinished(() => socket.terminate());
  const messages = on(socket, 'message');
  const closeCode = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => undefined);

  const send = (message) => socket.send(JSON.stringify(message));
  const receive = async () => JSON.parse((await messages.next()).value[0]);
  const start = (id, query, variables?) =>
    send({ id, type: 'subscribe', payload: { query, variables } });
  let asked = 0;
  return {
    socket,
    closeCode,
    send,
    receive,
    start,
    async init(payload?) {
      send({ type: 'connection_init', payload });
      await receive();
      return this;
    },
    /** The answer to a query or a mutation, in the shape that HTTP gives it. */
    async ask(query, variables?) {
      start(`asked ${asked++}`, query, variables);
      const { type, payload } = await receive();
      if (type === 'error') return { errors: payload };
      await receive();
      return payload;
    },
  };
}
