import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** The start of an answer. With none at all, a browser would send the request again by itself. */
const BROKEN_ANSWER = 'HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n{';

/**
 * Stands between a browser and a node until the test ends. Open pages at its `url`. All traffic,
 * WebSockets included, takes `delayMs` longer to go there and back.
 */
export async function startNetwork(node: { url: string }, { delayMs = 0 } = {}) {
  const target = new URL(node.url);
  const sockets = new Set<Socket>();
  const later = (step: () => void) => void setTimeout(step, delayMs / 2);
  let loss: { text: string; onLost: () => void } | undefined;
  let isCut = false;

  function track(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const server = createServer({ noDelay: true }, (browser) => {
    track(browser);
    if (isCut) return void browser.resetAndDestroy();
    const usher = track(connect(Number(target.port), target.hostname).setNoDelay());
    let onLost: (() => void) | undefined;
    browser.on('data', (chunk) => {
      if (loss && chunk.includes(loss.text)) [onLost, loss] = [loss.onLost, undefined];
      later(() => usher.write(chunk));
    });
    usher.on('data', (chunk) => {
      if (!onLost) return later(() => browser.write(chunk));
      browser.end(BROKEN_ANSWER);
      usher.destroy();
      onLost();
    });
    browser.on('close', () => later(() => usher.destroy()));
    usher.on('close', () => later(() => browser.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(async () => {
    cut();
    await once(server.close(), 'close');
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /**
     * The next request that contains `text`, such as a mutation's name, is carried out, and its
     * answer never arrives. Resolves when that has happened.
     */
    loseAnswerTo: (text: string) => new Promise<void>((onLost) => (loss = { text, onLost })),
    /** Ends every connection and refuses new ones, while the browser believes that it is online. */
    cut,
    restore() {
      isCut = false;
    },
  };
}

/** A till on poor Wi-Fi, or a phone in the foyer. */
export const SLOW = { delayMs: 250 };
