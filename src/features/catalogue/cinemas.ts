import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import type { Transaction } from '../../db/database.ts';
import type { Cinema } from '../../db/generated/client.ts';
import { authorize, type Caller } from '../../domain/caller.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import type { CinemaTerms } from '../../domain/show.ts';
import { byId } from '../../domain/collections.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { keepPastDays } from '../reports/calendars.ts';
import { cinemaChanges, newCinema } from './cinema-input.ts';
import { createOnce } from '../common/create-once.ts';
import { editedMeanwhile } from './revision.ts';
import { localeOfZone, misreadZone } from './time-zones.ts';

const READ_BY_SALES: readonly (keyof CinemaTerms)[] = [
  'currency',
  'taxRateBasisPoints',
  'onlineFee',
  'tillFee',
  'partnerFee',
  'customersMayCancel',
  'refundsNeedManager',
  'complimentaryNeedsManager',
  'cancellationCutoffMinutes',
  'keepsFeeOnCancellation',
  'reservationCutoffMinutes',
  'signInUrl',
  'tradingDayStartsAt',
  'certificateRules',
];

export async function findCinemas({ db }: Services, ids: string[]): Promise<Map<string, Cinema>> {
  return byId(await db.cinema.findMany({ where: { id: { in: ids } } }));
}

export async function createCinema(
  services: Services,
  caller: Caller,
  given: z.input<typeof newCinema>,
): Promise<Cinema | Refusal> {
  const actor = authorize(caller, 'operate');
  const input = parseInput(newCinema, given);
  if (input instanceof Refusal) return input;
  const { idempotencyKey, locale = localeOfZone(input.timeZone), ...cinema } = input;
  return createOnce(services, actor, {
    thing: 'cinema',
    input,
    find: (tx, id) => tx.cinema.findUnique({ where: { id } }),
    create: async (tx, id) =>
      misreadZone(cinema.timeZone) ?? tx.cinema.create({ data: { id, locale, ...cinema } }),
  });
}

export async function updateCinema(
  services: Services,
  caller: Caller,
  given: z.input<typeof cinemaChanges>,
): Promise<Cinema | Refusal> {
  authorize(caller, 'manage', given.cinemaId);
  const input = parseInput(cinemaChanges, given);
  if (input instanceof Refusal) return input;
  const { cinemaId, expectedRevision, ...changes } = input;

  return editShows(services, async (tx, lock) => {
    const cinema = await tx.cinema.findUnique({ where: { id: cinemaId } });
    if (!cinema) return notFound('cinema');
    const stale = editedMeanwhile(cinema, expectedRevision);
    if (stale) return stale;
    const isChanged = (field: keyof typeof changes): boolean =>
      changes[field] !== undefined && !isDeepStrictEqual(changes[field], cinema[field]);
    const misread = isChanged('timeZone') && misreadZone(changes.timeZone ?? '');
    if (misread) return misread;

    // A new time zone or currency would silently change the meaning of every stored time or price.
    const fixed = (['timeZone', 'currency'] as const).find(isChanged);
    if (fixed && (await tx.show.findFirst({ where: { cinemaId }, select: { id: true } }))) {
      return new InvalidInput(fixed, 'cannot change once the cinema has shows');
    }
    if (isChanged('currency') && (await tx.giftCard.findFirst({ where: { cinemaId } }))) {
      return new InvalidInput('currency', 'cannot change once the cinema has gift cards');
    }
    if (isChanged('tradingDayStartsAt')) await keepPastDays(tx, cinemaId, services.clock.now());
    if (READ_BY_SALES.some(isChanged)) await lock(await showsToCome(tx, cinemaId, services));
    return tx.cinema.update({ where: { id: cinemaId }, data: changes });
  });
}

async function showsToCome(
  tx: Transaction,
  cinemaId: string,
  { clock }: Services,
): Promise<string[]> {
  const shows = await tx.show.findMany({
    where: { cinemaId, endsAt: { gt: clock.now() } },
    select: { id: true },
  });
  return shows.map((show) => show.id);
}
