import { afterAll, expect, it } from 'vitest';
import { sellAtTill } from '../staff/desk.ts';
import { createShow } from '../support/fixtures.ts';
import { startMailbox } from '../support/mailbox.ts';
import { cancelBooking } from '../support/sales.ts';
import { startTestUsher } from '../support/usher.ts';

const mailbox = await startMailbox();
const usher = await startTestUsher({ env: { SMTP_URL: mailbox.url } });
afterAll(async () => {
  await usher.stop();
  await mailbox.close();
});

async function send(input) {
  const { result } = await usher.operator.request(
    `mutation ($input: MessageCustomersInput!) { result: messageCustomers(input: $input) {
      ... on SentMessage { mailCount } ... on Refusal { code } ... on InvalidInput { field }
    } }`,
    { input },
  );
  return result;
}

it('writes once to each address that is booked, and keeps the words as text', async () => {
  const { showId } = await createShow(usher);
  const book = (seat, email) => sellAtTill(usher.operator, showId, [seat], { contact: { email } });
  await book('A1', 'ada@example.com');
  await book('B1', 'ada@example.com');
  await book('C1', null);
  await cancelBooking(usher.operator, (await book('D1', 'gone@example.com')).id);

  const message = {
    showId,
    subject: 'The lift',
    body: 'It is <b>broken</b>.\r\n\r\nSorry {name}.',
  };
  expect(await send({ ...message, idempotencyKey: 'lift' })).toEqual({ mailCount: 1 });
  const mail = await mailbox.find('ada@example.com', 'The lift: The Long Tide');
  expect(mail.text).toContain('It is <b>broken</b>.\n\nSorry {name}.');
  expect(mail.html).toContain('It is &lt;b&gt;broken');

  await book('E1', 'late@example.com');
  expect(await send({ ...message, idempotencyKey: 'lift' })).toEqual({ mailCount: 1 });
  expect(await send({ ...message, subject: 'Mended' })).toEqual({ mailCount: 2 });
  await mailbox.find('ada@example.com', 'Mended');
  await mailbox.find('late@example.com', 'Mended');
  const lifts = (address) => mailbox.all(address).filter((it) => it.subject.startsWith('The lift'));
  expect(['ada', 'gone', 'late'].map((name) => lifts(`${name}@example.com`).length)).toEqual([
    1, 0, 0,
  ]);
});

it.each([' \n ', 'a'.repeat(5001)])('refuses an empty or overlong message', async (body) => {
  const { showId } = await createShow(usher);
  expect(await send({ showId, subject: 'Hello', body })).toMatchObject({ field: 'body' });
});
