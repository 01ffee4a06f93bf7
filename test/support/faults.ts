import type { ChildProcess } from 'node:child_process';
import type { DatabaseProxy } from './proxy.ts';

// In PostgreSQL's protocol: an error's code, and a ReadyForQuery message.
const IDLE_IN_TRANSACTION_TIMEOUT = 'C25P03\0';
const TRANSACTION_FAILED = 'Z\0\0\0\x05E';

/**
 * Lets the next sale's COMMIT through, and ends the connection in place of the answer. Resolves
 * with whether that answer said that it had committed.
 */
export function dropAnswerToCommit(proxy: DatabaseProxy) {
  return new Promise<boolean>((resolve) => {
    proxy.beforeNextSale(({ client, database }) => {
      database.once('close', () => resolve(false));
      client.on('data', function look(chunk) {
        const isCommit = chunk.includes('COMMIT\0');
        if (isCommit || chunk.includes('ROLLBACK\0')) client.off('data', look);
        if (chunk.includes('ROLLBACK\0')) resolve(false);
        if (!isCommit) return;
        database.unpipe(client).resume();
        database.once('data', (answer) => {
          resolve(answer.includes('COMMIT\0'));
          client.destroy();
        });
      });
    });
  });
}

/** Ends the connection in place of the next sale's COMMIT, which the database never gets. */
export function dropCommit(proxy: DatabaseProxy) {
  proxy.beforeNextSale(({ client, database }) => {
    client.prependListener('data', (chunk) => chunk.includes('COMMIT\0') && database.destroy());
  });
}

/**
 * Stops a node's process between its next sale and the COMMIT. `timedOut` resolves once the
 * transaction is over, with whether PostgreSQL ended it for idling.
 */
export function freezeInTransaction(proxy: DatabaseProxy, node: ChildProcess) {
  return new Promise<{ timedOut: Promise<boolean>; thaw(): void }>((resolve) => {
    proxy.beforeNextSale(({ database }) => {
      node.kill('SIGSTOP');
      const timedOut = new Promise<boolean>((resolve) => {
        database.on('data', (chunk) => {
          if (chunk.includes(IDLE_IN_TRANSACTION_TIMEOUT)) resolve(true);
          // The write lost a conflict, so there is no lock left to wait for.
          else if (chunk.includes(TRANSACTION_FAILED)) resolve(false);
        });
        database.once('close', () => resolve(false));
      });
      resolve({ timedOut, thaw: () => node.kill('SIGCONT') });
    });
  });
}
