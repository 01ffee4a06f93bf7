import { z } from 'zod';
import { may, type Caller, type SignedIn } from '../../domain/caller.ts';
import { isId, showIdOf } from '../../domain/ids.ts';
import { parseInput } from '../../domain/input.ts';
import { InvalidInput } from '../../domain/refusal.ts';
import type { WaitlistEntry } from '../../domain/waitlist/entry.ts';
import { optional } from '../common/fields.ts';
import { inCinemasOf } from '../common/filters.ts';
import { cursor, pageOf, pageSize, type Page } from '../common/paging.ts';
import { isPerson, type Person } from '../sales/sql/select-person.ts';
import type { Services } from '../services.ts';

const IN_ORDER = [{ joinedVersion: 'asc' }, { id: 'asc' }] as const;

const place = z.tuple([z.coerce.number().pipe(z.int32()), z.string().refine(isId)]);
const listQuery = z.object({ first: pageSize, after: optional(cursor(place)) });

export async function entryById({ db }: Services, id: string): Promise<WaitlistEntry | null> {
  if (!isId(id)) return null;
  return db.waitlistEntry.findUnique({ where: { showId_id: { showId: showIdOf(id), id } } });
}

export async function entryByLink({ db }: Services, token: string): Promise<WaitlistEntry | null> {
  return isId(token) ? db.waitlistEntry.findUnique({ where: { linkToken: token } }) : null;
}

export function waitlistUrl({ publicUrl }: Services, { linkToken }: WaitlistEntry): string {
  return `${publicUrl}/waitlist/${linkToken}`;
}

export function latestEntryOf(
  { db }: Services,
  customer: SignedIn,
  showId: string,
): Promise<WaitlistEntry | null> {
  return db.waitlistEntry.findFirst({
    where: { showId, ownerId: customer.id },
    orderBy: { joinedVersion: 'desc' },
  });
}

/** 1 for the earliest party that is still waiting. */
export async function positionOf({ db }: Services, entry: WaitlistEntry): Promise<number> {
  const { showId, joinedVersion, id } = entry;
  const earlier = [{ joinedVersion: { lt: joinedVersion } }, { joinedVersion, id: { lt: id } }];
  return 1 + (await db.waitlistEntry.count({ where: { showId, stage: 'WAITING', OR: earlier } }));
}

/** Null to anybody but the cinema's staff. */
export async function listEntries(
  { db }: Services,
  caller: Caller,
  show: { readonly id: string; readonly cinemaId: string },
  given: z.input<typeof listQuery>,
): Promise<Page<WaitlistEntry> | InvalidInput | null> {
  if (!may(caller, 'sell', show.cinemaId)) return null;
  const query = parseInput(listQuery, given);
  if (query instanceof InvalidInput) return query;
  const [joinedVersion, id] = query.after ?? [-1, ''];
  const later = [{ joinedVersion: { gt: joinedVersion } }, { joinedVersion, id: { gt: id } }];
  const rows = await db.waitlistEntry.findMany({
    where: { showId: show.id, OR: later },
    orderBy: [...IN_ORDER],
    take: query.first + 1,
  });
  return pageOf(rows, query, (entry) => [String(entry.joinedVersion), entry.id]);
}

/** Entries are kept for only a month after their show, so there are few enough to read them all. */
export async function entriesOfPerson(
  { db }: Services,
  manager: SignedIn,
  person: Person,
): Promise<WaitlistEntry[]> {
  const entries = await db.waitlistEntry.findMany({
    where: { show: inCinemasOf(manager), contactEmail: { not: null } },
    orderBy: { createdAt: 'asc' },
  });
  return entries.filter(({ contactEmail: email, contactPhone: phone }) =>
    isPerson({ email, phone }, person),
  );
}
