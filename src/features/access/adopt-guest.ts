import { authorize, isGuestId, type Caller, type SignedIn } from '../../domain/caller.ts';
import { groupBy } from '../../domain/collections.ts';
import { InvalidInput, type Refusal } from '../../domain/refusal.ts';
import { handOverSales } from '../../domain/sales/hand-over.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { handOverEntries } from '../../domain/waitlist/commands.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { handOverPlaces } from '../waiting-room/hand-over.ts';

/** Gives a guest's sales and places in line to the account that they have just signed in to. */
export async function adoptGuest(
  services: Services,
  caller: Caller,
  { guestToken }: { guestToken: string },
): Promise<SignedIn | Refusal> {
  const account = authorize(caller, 'buy');
  if (account.role !== 'CUSTOMER' || isGuestId(account.id) || account.onlyShowId) {
    throw new ServiceError('FORBIDDEN', 'Only a customer with an account can adopt a guest.');
  }
  const pass = await services.guests.verify(guestToken).catch(() => null);
  if (!pass) return new InvalidInput('guestToken', "must be a guest's token that has not expired");
  const [from, to] = [pass.caller.id, account.id];

  await editShows(services, async (tx, lock, run) => {
    await handOverPlaces(tx, lock, from, to);
    const holds = await tx.hold.findMany({
      where: { ownerId: from },
      select: { showId: true, id: true },
    });
    const entries = await tx.waitlistEntry.findMany({ where: { ownerId: from } });
    const holdsIn = groupBy(holds, (hold) => hold.showId);
    await run(
      [...new Set([...holds, ...entries].map(({ showId }) => showId))].map((showId) => ({
        showIds: [showId],
        subject: 'show',
        actor: account,
        holdIds: holdsIn.get(showId)?.map((hold) => hold.id),
        waitlistEntries: { ownerId: from },
        isQuiet: true,
        decide: (locked) => ({
          result: null,
          events: [...handOverSales(locked, from, to), ...handOverEntries(locked, from, to)],
        }),
      })),
    );
  });
  return account;
}
