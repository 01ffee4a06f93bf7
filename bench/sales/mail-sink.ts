import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

export interface MailSink {
  readonly url: string;
  /** Resolves when the next mail to this address has been accepted. */
  mailTo(address: string): Promise<unknown>;
  close(): Promise<void>;
}

/** An SMTP server on loopback that reads each mail and keeps none. */
export async function startMailSink(): Promise<MailSink> {
  const arrivals = new EventEmitter().setMaxListeners(0);
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      stream.resume().on('end', () => {
        done();
        for (const { address } of envelope.rcptTo) arrivals.emit(address);
      });
    },
  });
  server.on('error', () => undefined); // A node that is killed resets its connections.
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    mailTo: (address) => once(arrivals, address, { signal: AbortSignal.timeout(60_000) }),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
