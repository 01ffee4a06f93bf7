import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

/** Gives an address of the database at which each round trip takes `ms` longer. */
export async function atDistance(databaseUrl: string, ms: number): Promise<string> {
  const url = new URL(databaseUrl);
  const { port, hostname } = url;
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ port: Number(port), host: hostname, noDelay: true });
    client.on('data', (chunk) => setTimeout(() => database.write(chunk), ms));
    client.on('error', () => undefined).on('close', () => database.destroy());
    database.on('error', () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return url.href;
}
