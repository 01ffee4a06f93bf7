import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

export interface MailSink {
  readonly url: string;
  /** Resolves when the next mail to this address has been accepted. */
  mailTo(address: string): Promise<unknown>;
  close(): Promise<void>;
}

/** An SMTP server on loopback that takes `ms` over each mail and keeps none. */
export async function startMailSink(ms: number): Promise<MailSink> {
  const arrivals = new EventEmitter().setMaxListeners(0);
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      const accept = (): void => {
        done();
        for (const { address } of envelope.rcptTo) arrivals.emit(address);
      };
      stream.resume().on('end', () => setTimeout(accept, ms));
    },
  });
  server.on('error', () => undefined); // A node that is killed resets its connections.
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    mailTo: (address) => once(arrivals, address, { signal: AbortSignal.timeout(180_000) }),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
