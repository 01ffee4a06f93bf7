// A day at a small cinema, which leaves sales of every kind and jobs that are still to run.
import { CINEMA, grid } from '../../test/support/fixtures.ts';
import { finishJobs, until } from './waiting.ts';

const PRICES = [
  { category: 'Standard', amount: 1000 },
  { category: 'Standard', ticketType: 'Student', amount: 700, doorNote: 'Student card' },
];
const BOOKING = 'Booking { id url seats { code } }';
const CASH = [{ method: 'CASH' }];

export async function openCinema({ answers, operator }, webhookUrl: string) {
  const create = (type: string, input: object) =>
    answers.once(operator, `create${type}`, type, input);
  const cinemaId = await create('Cinema', { ...CINEMA, onlineFee: 50, taxRateBasisPoints: 2000 });
  const hallId = await create('Hall', { cinemaId, name: 'Screen 1', seats: grid(3, 6) });
  const movieId = await create('Movie', { title: 'Léa’s Tide', runtimeMinutes: 90, year: 2026 });
  const priceListId = await create('PriceList', { cinemaId, name: 'Evening', prices: PRICES });
  const show = { hallId, movieId, priceListId, attributes: ['SUBTITLED'] };
  const showId = await create('Show', { ...show, startsAt: '2027-01-15T13:30:00Z' });
  const premiereId = await create('Show', { ...show, startsAt: '2027-01-16T20:00:00Z' });
  const { secret: tillKey } = await answers.mutate(operator, 'createApiKey', 'ApiKey { secret }', {
    name: 'Till 1',
    role: 'BOX_OFFICE',
    cinemaIds: [cinemaId],
  });
  const webhook = await answers.mutate(
    operator,
    'createWebhookEndpoint',
    'WebhookEndpoint { secret }',
    { url: webhookUrl },
  );
  const block = { hallId, seats: ['C6'], reason: 'Broken arm' };
  await answers.mutate(operator, 'blockSeats', 'BlockReport { showCount }', block);
  return { cinemaId, showId, premiereId, tillKey, webhookSecret: webhook.secret };
}

/** Sales whose background work is done. */
export async function sellAndSettle(usher, { cinemaId, showId, premiereId, tillKey }) {
  const { answers, operator } = usher;
  const [ann, till] = [await usher.guest(), usher.client(tillKey)];
  const hold = (client, input: object) => answers.once(client, 'holdSeats', 'Hold', input);

  const paidId = await hold(ann, {
    showId,
    seats: ['A1', 'A2', 'A3'],
    ticketTypes: [{ seat: 'A2', ticketType: 'Student' }],
    contact: { name: 'Ann O’Neil', email: 'ann@example.com' },
  });
  await approve(usher, await startPayment(usher, ann, paidId));
  await finishJobs(usher);
  const { hold: paid } = await ann.request(
    'query ($id: ID!) { hold(id: $id) { booking { id url seats { code } } } }',
    { id: paidId },
  );
  const { id: bookingId, url, seats } = paid.booking;
  await answers.mutate(ann, 'cancelBooking', BOOKING, { bookingId, seats: ['A3'] });
  await answers.mutate(till, 'checkIn', 'Ticket { label }', { code: seats[0].code });

  const contact = { email: 'nobody@example.com' };
  const holdId = await hold(till, { showId, seats: ['B1'], contact });
  const sold = await answers.mutate(till, 'confirmHold', BOOKING, { holdId, tenders: CASH });
  await finishJobs(usher);
  const exchange = { bookingId: sold.id, showId: premiereId, seats: ['A1'] };
  const exchangedId = await answers.once(till, 'exchangeBooking', 'Booking', exchange);
  const refund = { bookingId: exchangedId, amount: 200, reason: 'No heating' };
  await answers.once(till, 'refundBooking', 'Booking', refund);

  const reservation = await answers.mutate(till, 'reserveHold', BOOKING, {
    holdId: await hold(till, { showId, seats: ['B3', 'B4'] }),
    contact: { name: 'Bo', phone: '0113 496 0000' },
  });
  const change = { cinemaId, tradingDayStartsAt: '05:00' };
  await answers.mutate(operator, 'updateCinema', 'Cinema { id }', change);
  await finishJobs(usher);
  return {
    guestToken: ann.token,
    linkToken: url.split('/').at(-1),
    usedCode: seats[0].code,
    unusedCode: seats[1].code,
    reservationId: reservation.id,
  };
}

/** A payment to capture, a live hold, a draft and a waiting room, with their jobs held back. */
export async function sellAndLeaveWaiting(usher, { showId, premiereId }) {
  const { answers, operator } = usher;
  const { jobs } = usher.services;
  const enqueue = jobs.enqueue.bind(jobs);
  jobs.enqueue = (tx, due) =>
    enqueue(
      tx,
      due.map((job) => ({ ...job, delaySeconds: 3600 })),
    );

  const [cy, di, ed] = [await usher.guest(), await usher.guest(), await usher.guest()];
  const contact = { email: 'cy@example.com' };
  const wish = { showId: premiereId, count: 2, contact };
  const uncapturedId = await answers.once(cy, 'holdBestSeats', 'Hold', wish);
  await approve(usher, await startPayment(usher, cy, uncapturedId));

  const liveId = await answers.once(di, 'holdSeats', 'Hold', { showId, seats: ['C1', 'C2'] });
  await startPayment(usher, di, liveId);
  await answers.once(ed, 'holdSeats', 'Hold', { showId, seats: ['A5'], draft: true });

  const room = { showId: premiereId, capacity: 1 };
  await answers.mutate(operator, 'openWaitingRoom', 'WaitingRoom { capacity }', room);
  const join = (client) =>
    answers.mutate(client, 'joinWaitingRoom', 'QueuePlace { status }', { showId: premiereId });
  await until('an admission', async () => (await join(di)).status === 'ADMITTED');
  await join(ed);
  return { uncapturedId, liveId, admittedToken: di.token, waitingToken: ed.token };
}

export async function moveShow({ answers, operator }, { premiereId }) {
  const move = { showId: premiereId, startsAt: '2027-01-16T20:30:00Z' };
  await answers.mutate(operator, 'updateShow', 'Show { id }', move);
}

export async function readBack({ answers, anonymous, client, operator }, story) {
  const { cinemaId, linkToken, guestToken, waitingToken, tillKey } = story;
  const prices = 'priceLines { category ticketType amount channels doorNote }';
  await answers.read(
    operator,
    `query ($cinemaId: ID!) {
      cinema(id: $cinemaId) {
        name onlineFee { amount } tradingDay { startsAt endsAt } priceLists { name ${prices} }
      }
      searchMovies(title: "leas tide") { title year }
      shows { nodes {
        localStartsAt attributes ${prices} rules { holdSeconds } waitingRoom { capacity }
        hall { name } seats { label status blockReason }
      } }
      cashUp(cinemaId: $cinemaId) { bySellerAndMethod { seller method taken refunded fees tax } }
    }`,
    { cinemaId },
  );
  await answers.read(
    client(tillKey),
    `{ bookings { nodes {
      number status payBy amountDue { amount } exchangedFor { number } contact { name email phone }
      ledger { kind method total { amount } owed { amount } } hold { payments { status } }
      history { action labels actorName }
    } } }`,
  );
  await answers.read(
    anonymous,
    `query ($token: String!) { bookingByLink(token: $token) {
      number refunded { amount } canceledSeats { label }
      seats { label code checkedInAt ticketType { name } doorNote price { amount } tax { amount } }
    } }`,
    { token: linkToken },
  );
  await answers.read(client(guestToken), '{ myBookings { nodes { number url } } }');
  await answers.read(
    client(waitingToken),
    '{ myHolds { nodes { status expiresAt total { amount } problems { code seats { label } } } } }',
  );
}

async function startPayment({ answers, publicUrl }, customer, holdId: string): Promise<string> {
  const input = { holdId, returnUrl: publicUrl };
  const payment = await answers.mutate(customer, 'startPayment', 'Payment { checkoutUrl }', input);
  return new URL(payment.checkoutUrl).pathname;
}

function approve({ url }, checkoutPath: string) {
  const body = new URLSearchParams({ outcome: 'approve' });
  return fetch(url + checkoutPath, { method: 'POST', body, redirect: 'manual' });
}
