import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { postBySmtp } from '../../src/features/mail/post.ts';
import { MailSetupError, Undeliverable } from '../../src/features/mail/smtp-errors.ts';
import { selfSignedCertificate } from '../support/certificate.ts';
import { createShow } from '../support/fixtures.ts';
import { finishJobs, hurryJobs } from '../support/jobs.ts';
import { startMailbox } from '../support/mailbox.ts';
import { startTestUsher } from '../support/usher.ts';
import { book } from '../tickets/support.ts';

const certificate = selfSignedCertificate();
const PASSWORD = 'p@ss/w:rd #1';
const LOGIN = `roxy:${encodeURIComponent(PASSWORD)}`;
const TRUST = `tls.ca=${encodeURIComponent(certificate.cert)}`;
const HELLO = { from: 'roxy@example.com', to: 'ada@example.com', subject: 'Hello' };
const refusal = (reply: string) =>
  Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });

async function startServer(options) {
  const mailbox = await startMailbox(options);
  onTestFinished(mailbox.close);
  return mailbox;
}

/** It takes mail only after a login, and a login only over TLS. */
const strict = (options = {}) => ({
  ...certificate,
  disabledCommands: [],
  onAuth: ({ username, password }, _, done) =>
    password === PASSWORD ? done(null, { user: username }) : done(refusal('535 5.7.8 Bad login')),
  ...options,
});

function post(url: string) {
  const smtp = postBySmtp(url);
  return smtp.post(null, HELLO).finally(smtp.close);
}

test.each([
  ['STARTTLS', 'smtp', { authMethods: ['PLAIN'] }],
  ['STARTTLS', 'smtp', { authMethods: ['LOGIN'] }],
  ['implicit TLS', 'smtps', { secure: true }],
])('mail goes over %s, after a login (%s, %j)', async (_, scheme, options) => {
  const mailbox = await startServer(strict(options));
  await post(`${scheme}://${LOGIN}@${mailbox.host}?${TRUST}`);
  expect(mailbox.all('ada@example.com')).toMatchObject([{ isSecure: true, user: 'roxy' }]);
});

test.each([
  ['a wrong password', strict(), `smtp://roxy:guess@HOST?${TRUST}`, '535'],
  ['no login', strict(), `smtp://HOST?${TRUST}`, '530'],
  ['an unknown certificate', strict(), `smtp://${LOGIN}@HOST`, 'self-signed'],
  ['the same, on implicit TLS', strict({ secure: true }), `smtps://${LOGIN}@HOST`, 'self-signed'],
  ['implicit TLS to a STARTTLS port', strict(), `smtps://${LOGIN}@HOST?${TRUST}`, 'TLS failed'],
  ['requireTLS where there is none', {}, `smtp://${LOGIN}@HOST?requireTLS=true`, 'STARTTLS'],
])('%s is a set-up error, which names its cause', async (_, options, url, cause) => {
  const mailbox = await startServer(options);
  const error = await post(url.replace('HOST', mailbox.host)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(MailSetupError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain(PASSWORD);
  expect(mailbox.all('ada@example.com')).toEqual([]);
});

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { SMTP_URL: mailbox.url } });
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

test.each([
  ['530 Authentication required', MailSetupError],
  ['554 5.7.1 <ada@example.com>: Relay access denied', MailSetupError],
  ['550 5.7.26 Unauthenticated email is not accepted', MailSetupError],
  ['550 5.4.5 Daily user sending limit exceeded', MailSetupError],
  ['553 5.1.8 Sender address rejected: Domain not found', MailSetupError],
  ['550 relay not permitted', MailSetupError],
  ['550 5.1.1 No such user', Undeliverable],
  ['552 5.2.2 Mailbox full on 10.5.7.1', Undeliverable],
  ['451 4.7.1 Greylisted', Error],
])('"%s" at RCPT is told apart', async (reply, kind) => {
  mailbox.refusal = refusal(reply);
  onTestFinished(() => void (mailbox.refusal = null));
  expect((await post(mailbox.url).catch((thrown) => thrown)).constructor).toBe(kind);
});

test('a spent quota is told to the manager, and the mail goes once it is over', async () => {
  const read = () =>
    usher.operator.request('{ setupProblems { task cause } failedMail { nodes { status } } }');
  mailbox.refusal = refusal('550 5.4.5 Daily limit exceeded, sending to <bo@example.com>');
  const { showId } = await createShow(usher);
  const contact = { email: 'bo@example.com' };
  await book(usher.operator, usher.operator, showId, ['A1'], { contact });
  await vi.waitUntil(async () => (await read()).setupProblems[0], { timeout: 15_000 });
  expect(await read()).toEqual({
    setupProblems: [{ task: 'SEND_MAIL', cause: expect.stringContaining('5.4.5 Daily limit') }],
    failedMail: { nodes: [{ status: 'RETRYING' }] },
  });
  expect(JSON.stringify([await read(), usher.logs])).not.toContain('bo@');

  mailbox.refusal = null;
  await hurryJobs(usher);
  expect(mailbox.all('bo@example.com')).toHaveLength(1);
  expect(await read()).toEqual({ setupProblems: [], failedMail: { nodes: [] } });
});

test("the URL can keep to a server's limits on connections, and on mails in each", async () => {
  const server = await startServer();
  const smtp = postBySmtp(`${server.url}?maxConnections=1&maxMessages=2`);
  onTestFinished(smtp.close);
  await Promise.all([1, 2, 3].map(() => smtp.post(null, HELLO)));
  const [first, second, third] = server.all('ada@example.com').map((mail) => mail.connection);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test('closing gives up a mail that the server sits on, so that the node can exit', async () => {
  const server = await startServer();
  const smtp = postBySmtp(server.url);
  server.beforeAnswer = () => new Promise(() => smtp.close());
  await expect(smtp.post(null, HELLO)).rejects.toThrow('closed');
});

test('a long refusal is recorded, wherever its text is cut', async () => {
  onTestFinished(() => void (mailbox.refusal = null));
  const { showId } = await createShow(usher);
  const failures = () => usher.services.db.mail.count({ where: { showId, status: 'FAILED' } });
  // One of the two has half of an emoji at any given place.
  for (const [n, padding] of ['', '!'].entries()) {
    mailbox.refusal = refusal(`550 ${padding}${'📭'.repeat(300)}`);
    const contact = { email: 'cy@example.com' };
    await book(usher.operator, usher.operator, showId, [`${'AB'[n]}1`], { contact });
    await finishJobs(usher);
    expect(await failures()).toBe(n + 1);
  }
});
