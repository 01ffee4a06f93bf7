import { DateTime } from 'luxon';
import type { Transaction } from '../../db/database.ts';
import { OPERATOR } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import { newChildId } from '../../domain/ids.ts';
import { confirmHold } from '../../domain/sales/confirm-hold.ts';
import { holdSeats } from '../../domain/sales/hold-seats.ts';
import { seatsOfPlan } from '../catalogue/halls.ts';
import type { Command } from '../writer/command.ts';
import type { RunCommands } from '../writer/edit-shows.ts';

const SOLD_OUT = { hallId: 'demolounge', time: 'Sat 19:45' };

/** Sells out the Lounge's Saturday nights among these new shows, so that there is a waitlist to try. */
export async function sellOutSaturdays(
  tx: Transaction,
  run: RunCommands,
  added: readonly { readonly id: string }[],
): Promise<void> {
  const shows = await tx.show.findMany({
    where: { id: { in: added.map(({ id }) => id) }, hallId: SOLD_OUT.hallId },
    include: { cinema: true },
  });
  for (const { id, startsAt, planId, cinema } of shows) {
    const local = DateTime.fromJSDate(startsAt, { zone: cinema.timeZone }).setLocale('en');
    if (local.toFormat('ccc HH:mm') !== SOLD_OUT.time) continue;
    // Each sofa is a booking, so that cancelling one frees seats for a couple.
    const parties = groupBy(await seatsOfPlan(tx, planId), ({ group, row }) => group ?? row);
    await run([...parties.values()].flatMap((seats) => sale(id, seats)));
  }
}

function sale(showId: string, party: readonly { readonly label: string }[]): Command<unknown>[] {
  const holdId = newChildId(showId);
  const seats = party.map(({ label }) => label);
  const tenders = [{ method: 'CARD' }] as const;
  const command = { showIds: [showId], subject: 'show', actor: OPERATOR } as const;
  return [
    { ...command, decide: (locked) => holdSeats(locked, OPERATOR, holdId, { seats }) },
    { ...command, decide: (locked) => confirmHold(locked, OPERATOR, holdId, { tenders }) },
  ];
}
