import { afterAll, test } from 'vitest';
import { button, expectAccessible, heading, startSite } from '../site/support.ts';
import { DESKTOP } from '../support/browser.ts';
import { createShow, mutate } from '../support/fixtures.ts';
import { finishJobs } from '../support/jobs.ts';
import { keyHolder } from '../support/keys.ts';
import { startMailbox } from '../support/mailbox.ts';
import { book } from '../tickets/support.ts';
import { signIn } from './desk.ts';

const mailbox = await startMailbox();
afterAll(() => mailbox.close());
const { usher, open } = await startSite({ SMTP_URL: mailbox.url });

async function sale(contact: object) {
  const show = await createShow(usher);
  const booking = await book(usher.operator, usher.operator, show.showId, ['A1'], { contact });
  return { ...show, booking };
}

async function openTill(path: string, cinemaId: string) {
  await finishJobs(usher);
  return signIn(await open(path, DESKTOP), await keyHolder(usher, 'BOX_OFFICE', [cinemaId]));
}

test('a refused mail shows on its booking', async () => {
  const { cinemaId, booking } = await sale({ email: 'nobody@example.com' });
  const page = await openTill(`/staff/bookings/${booking.id}`, cinemaId);
  const notice = page.getByRole('alert').filter({ hasText: 'with the tickets was not delivered' });
  await notice.getByText('550').waitFor();
});

test('staff ring a customer who has no email address, and tick them off', async () => {
  const { cinemaId, showId } = await sale({ name: 'Ada', phone: '0113 496 0000' });
  await mutate(usher.operator, 'cancelShow', { showId });
  const page = await openTill('/staff/attention', cinemaId);
  await page.getByRole('row', { name: /0113 496 0000.*is cancelled I’ve told/ }).waitFor();
  await expectAccessible(page);
  await button(page, 'I’ve told them').click();
  await heading(page, /Customers to ring/).waitFor({ state: 'detached' });
});
