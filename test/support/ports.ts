import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** A free port, for a program that cannot be asked to pick its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
