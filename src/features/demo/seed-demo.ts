import type { Transaction } from '../../db/database.ts';
import type { Hall } from '../../db/generated/client.ts';
import type { Price } from '../../domain/price.ts';
import { newId } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { planSeats } from '../../domain/seating/seat-plan.ts';
import { byId } from '../../domain/collections.ts';
import { wordRefusal } from '../../messages/words.ts';
import type { ShowRow } from '../catalogue/build-show.ts';
import { searchKey } from '../common/fields.ts';
import { categoriesOf, insertPlan } from '../catalogue/halls.ts';
import { pricesFor } from '../catalogue/price-lines.ts';
import { startShows } from '../catalogue/reseat-shows.ts';
import { editShows, type RunCommands } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { planOfNewShow, type ShowPlan } from '../unreserved/plans.ts';
import { CINEMAS } from './cinemas.ts';
import { addDemoCode } from './codes.ts';
import { FILMS, FREE_FILM } from './films.ts';
import { addDemoGiftCard } from './gift-cards.ts';
import { scheduleOf } from './schedule.ts';
import { sellOutSaturdays } from './sold-out.ts';

const PRICE_LIST = 'Everyday';

const DEADLINE_MS = 60_000;

/** Makes the demo, or tops up its schedule. It does nothing once there is a real cinema. */
export async function seedDemo(services: Services): Promise<void> {
  const { clock, log } = services;
  const added = await editShows(
    services,
    (tx, _lock, run) => topUp(tx, run, clock.now()),
    DEADLINE_MS,
  );
  if (added > 0) log.info({ shows: added }, 'Added shows to the demo');
}

async function topUp(tx: Transaction, run: RunCommands, now: Date): Promise<number> {
  if (await tx.cinema.findFirst({ where: { isDemo: false } })) return 0;
  if (!(await tx.cinema.findFirst())) await openCinemas(tx, now);
  // `skipDuplicates` leaves out a slot that has had its show, even a cancelled one, and a slot that
  // another show overlaps.
  const added = await tx.show.createManyAndReturn({
    data: await wholeSchedule(tx, now),
    skipDuplicates: true,
    select: { id: true, hallId: true },
  });
  await startShows(tx, added, { now, run });
  await sellOutSaturdays(tx, run, added);
  return added.length;
}

async function openCinemas(tx: Transaction, now: Date): Promise<void> {
  await tx.movie.createMany({
    data: [FREE_FILM, ...FILMS].map(({ movie }) => ({
      ...movie,
      titleKey: searchKey(movie.title),
      isDemo: true,
    })),
    skipDuplicates: true,
  });
  for (const { cinema, prices, halls } of CINEMAS) {
    await tx.cinema.create({ data: { ...cinema, isDemo: true } });
    await addDemoCode(tx, cinema.id, now);
    await addDemoGiftCard(tx, cinema, now);
    await tx.priceList.create({
      data: { id: newId(), cinemaId: cinema.id, name: PRICE_LIST, prices: [...prices] },
    });
    for (const { id, name, seats } of halls) {
      const plan = planSeats(seats);
      if (plan instanceof Refusal) throw new Error(`The demo's ${name}: ${wordRefusal(plan)}`);
      const planId = await insertPlan(tx, plan);
      await tx.hall.create({ data: { id, name, cinemaId: cinema.id, planId } });
    }
  }
}

async function wholeSchedule(tx: Transaction, now: Date): Promise<ShowRow[]> {
  const movies = byId(await tx.movie.findMany({ where: { isDemo: true } }));
  const halls = byId(await tx.hall.findMany({ include: { cinema: true } }));
  const shows: ShowRow[] = [];
  for (const demo of CINEMAS) {
    const where = { cinemaId: demo.cinema.id, name: PRICE_LIST };
    const priceListId = (await tx.priceList.findFirst({ where }))?.id;
    for (const demoHall of demo.halls) {
      const hall = halls.get(demoHall.id);
      const prices = hall && pricesFor(await categoriesOf(tx, hall.planId), demo.prices, 'prices');
      // A hall that was edited to have a category without a demo price gets no more demo shows.
      if (!prices || prices instanceof Refusal) continue;
      const unreserved = demoHall.unreservedAt ? await unreservedIn(tx, hall, prices) : null;
      const venue = { cinema: hall.cinema, hall, prices, priceListId, unreserved, movies };
      shows.push(...scheduleOf(demoHall, venue, now));
    }
  }
  return shows;
}

async function unreservedIn(
  tx: Transaction,
  hall: Hall,
  prices: readonly Price[],
): Promise<{ plan: ShowPlan; prices: Price[] } | null> {
  const plan = await planOfNewShow(tx, hall, { seating: 'UNRESERVED' });
  if (plan instanceof Refusal) return null;
  const categories = await categoriesOf(tx, plan.planId);
  return { plan, prices: prices.filter(({ category }) => categories.includes(category)) };
}
