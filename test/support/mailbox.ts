import { once } from 'node:events';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { vi } from 'vitest';

/** A real SMTP server on loopback. It knows every recipient but those whose name begins `nobody`. */
export async function startMailbox(options = {}) {
  const received: (ParsedMail & { recipients: string[] })[] = [];
  const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });
  const unlessDown = (_, done) => done(mailbox.isDown ? refusal(421, 'Down for repairs') : null);
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: unlessDown,
    onMailFrom: (_, session, done) => unlessDown(session, done),
    onRcptTo: ({ address }, _, done) =>
      done(
        address.startsWith('nobody') ? refusal(550, `<${address}> is unknown`) : mailbox.refusal,
      ),
    async onData(stream, { envelope, secure, user, id: connection }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const mail = await simpleParser(stream);
      await mailbox.beforeAnswer(recipients[0]);
      received.push({ ...mail, recipients, isSecure: secure, user, connection });
      done();
    },
    ...options,
  });
  server.on('error', () => undefined); // Such as a client that gives up on the certificate.
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = `127.0.0.1:${server.server.address().port}`;
  const mailbox = {
    host,
    url: `smtp://${host}`,
    /** An error with a `responseCode`, with which every recipient is refused. */
    refusal: null,
    isDown: false,
    /** A mail is accepted once what this returns has settled. */
    beforeAnswer: (() => undefined) as (address: string) => unknown,
    all: (address: string) => received.filter(({ recipients }) => recipients.includes(address)),
    /** Waits for a mail to this address whose subject begins so. */
    find: (address: string, subject: string) =>
      vi.waitUntil(() => mailbox.all(address).find((mail) => mail.subject.startsWith(subject)), {
        timeout: 15_000,
      }),
    hangUp: () => server.connections.forEach((connection) => connection.close()),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return mailbox;
}
