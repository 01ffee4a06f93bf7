import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Text that marks a writer's batch: only that sends it, in the row of its show's version. */
const SALE = '"decidedAt":';

export interface Link {
  client: Socket;
  database: Socket;
}

/** Stands between a node and a test's database, so that the test can break the network. */
export async function startDatabaseProxy(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'open' | 'cut' | 'silent' = 'open';
  let latestSale: Buffer[] = [];
  let onSale: ((link: Link) => void) | undefined;

  function track(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const server = createServer({ noDelay: true }, (client) => {
    track(client);
    if (state === 'cut') client.resetAndDestroy();
    if (state !== 'open') return;
    const database = track(connect(Number(target.port || 5432), target.hostname).setNoDelay());
    let sent: Buffer[] = [];
    client.on('data', (chunk) => {
      if (chunk.includes('BEGIN')) sent = [];
      sent.push(chunk);
      if (chunk.includes(SALE)) latestSale = sent;
      if (!onSale || !chunk.includes(SALE)) return;
      onSale({ client, database });
      onSale = undefined;
    });
    client.on('close', () => database.destroy()).pipe(database);
    database.on('close', () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${port}` }).href,
    /** Ends every connection and refuses new ones. */
    cut,
    /** Swallows all traffic. The connections open now stay silent for good. */
    silence() {
      state = 'silent';
      for (const socket of sockets) socket.unpipe().resume();
    },
    /** Calls `act` just before the next batch of sales is passed on, with its show locked. */
    beforeNextSale(act: (link: Link) => void) {
      onSale = act;
    },
    /** What the latest batch of sales sent, from its BEGIN on: a text for each round trip. */
    latestSale: () => latestSale.map(String),
    restore() {
      state = 'open';
    },
    async stop() {
      cut();
      await once(server.close(), 'close');
    },
  };
}

export type DatabaseProxy = Awaited<ReturnType<typeof startDatabaseProxy>>;
