import { authorize, isGuestId, type Caller, type SignedIn } from '../../domain/caller.ts';
import { InvalidInput, type Refusal } from '../../domain/refusal.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { editShows } from '../writer/edit-shows.ts';
import type { Services } from '../services.ts';
import { handOverPlaces } from '../waiting-room/hand-over.ts';

/** Gives a guest's holds, bookings and places in queues to the account that they have just signed in to. */
export async function adoptGuest(
  services: Services,
  caller: Caller,
  { guestToken }: { guestToken: string },
): Promise<SignedIn | Refusal> {
  const account = authorize(caller, 'buy');
  if (account.role !== 'CUSTOMER' || isGuestId(account.id)) {
    throw new ServiceError('FORBIDDEN', 'Only a customer with an account can adopt a guest.');
  }
  const pass = await services.guests.verify(guestToken).catch(() => null);
  if (!pass) return new InvalidInput('guestToken', "must be a guest's token that has not expired");
  const [from, to] = [pass.caller.id, account.id];

  await editShows(services, async (tx, lock) => {
    const holds = await tx.hold.findMany({ where: { ownerId: from }, select: { showId: true } });
    const showIds = [...new Set(holds.map((hold) => hold.showId))];
    // The cap is counted from the customer ids in each show's state.
    await lock(showIds);
    await handOverPlaces(tx, lock, from, to);
    await tx.showSeat.updateMany({
      where: { showId: { in: showIds }, customerId: from },
      data: { customerId: to },
    });
    await tx.hold.updateMany({ where: { ownerId: from }, data: { ownerId: to, customerId: to } });
    await tx.booking.updateMany({ where: { ownerId: from }, data: { ownerId: to } });
  });
  return account;
}
