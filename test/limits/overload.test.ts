import { afterAll, expect, test } from 'vitest';
import { confirmHold } from '../../src/features/sales/bookings.ts';
import { holdSeats, releaseHold } from '../../src/features/sales/holds.ts';
import { MAX_BACKLOG_FOR_NEW_HOLDS } from '../../src/features/writer/writer.ts';
import { createShow } from '../support/fixtures.ts';
import { startTestUsher } from '../support/usher.ts';

const usher = await startTestUsher();
afterAll(usher.stop);

test('under overload new holds are shed, while a confirmation and a release go first', async () => {
  const { services } = usher;
  const { showId } = await createShow(usher, { prices: [{ category: 'Standard', amount: 0 }] });
  const ann = await services.credentials.identify(`Bearer ${(await usher.guest()).token}`);
  const hold = (seat: string) => holdSeats(services, ann, { showId, seats: [seat] });
  const [kept, givenUp] = [await hold('A1'), await hold('B1')];

  // All in one turn of the event loop, so that the writer takes none of them yet.
  const crowd = Array.from({ length: MAX_BACKLOG_FOR_NEW_HOLDS }, () => hold('B1'));
  const oneTooMany = hold('C1');
  const confirmed = confirmHold(services, ann, { holdId: kept.id });
  const released = releaseHold(services, ann, { holdId: givenUp.id });

  await expect(oneTooMany).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await confirmed).toMatchObject({ status: 'CONFIRMED' });
  expect(await released).toMatchObject({ status: 'RELEASED' });
  // The release came last, yet the first of the crowd got its seat.
  expect((await Promise.all(crowd))[0]).toMatchObject({ status: 'ACTIVE' });
  expect(await hold('C1')).toMatchObject({ status: 'ACTIVE' });
});
