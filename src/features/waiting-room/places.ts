import { z } from 'zod';
import { authorize, mayActIn, type Caller, type SignedIn } from '../../domain/caller.ts';
import { newId } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { InvalidInput, notFound, Refusal } from '../../domain/refusal.ts';
import { buyerOf } from '../../domain/sales/customer.ts';
import { whyNotOnSale } from '../../domain/sales/seat-checks.ts';
import { ServiceError } from '../../domain/service-error.ts';
import { isVisibleTo } from '../../domain/show.ts';
import { endTurn } from '../../domain/waiting-room/admit.ts';
import { whyMustSignIn } from '../../domain/waiting-room/gate.ts';
import type { Outlook, Place } from '../../domain/waiting-room/outlook.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';

const placeInput = z.object({ showId: anyId, customerReference: text(200).nullish() });

type PlaceInput = z.input<typeof placeInput>;

interface Visitor {
  readonly actor: SignedIn;
  readonly showId: string;
  /** Null for staff, who never queue. */
  readonly customerId: string | null;
  readonly outlook: Outlook;
}

export async function joinWaitingRoom(
  services: Services,
  caller: Caller,
  input: PlaceInput,
): Promise<Place | Refusal> {
  const visitor = await identify(services, caller, input);
  if (visitor instanceof Refusal) return visitor;
  const { actor, showId, customerId, outlook } = visitor;
  const { show, waitingRoom } = outlook.state;

  const closed = outlook.isBeforeOpening ? null : whyNotOnSale({ show, now: outlook.now }, actor);
  const refusal = closed ?? whyMustSignIn(show, actor);
  if (refusal) return refusal;
  if (customerId === null || !waitingRoom) return outlook.placeOf(customerId, null);

  const reading = await services.waitingLines.lineOf(showId).join(customerId);
  if (!reading) return notFound('show');
  return reading.outlook.placeOf(customerId, reading.positions.get(customerId) ?? null);
}

export async function leaveWaitingRoom(
  services: Services,
  caller: Caller,
  input: PlaceInput,
): Promise<Place | Refusal> {
  const { db, waitingLines, writer } = services;
  const visitor = await identify(services, caller, input);
  if (visitor instanceof Refusal) return visitor;
  const { actor, showId, customerId } = visitor;

  if (customerId !== null) {
    await db.queuePlace.deleteMany({ where: { showId, customerId } });
    // Read again, since their turn may have come while the place was being removed.
    if ((await waitingLines.outlookOf(showId))?.shoppers.has(customerId)) {
      const revision = newId();
      await writer.submit({
        showIds: [showId],
        subject: 'show',
        actor,
        decide: (locked) => endTurn(locked, customerId, revision),
      });
    }
  }
  return (await waitingLines.outlookOf(showId))?.placeOf(customerId, null) ?? notFound('show');
}

export async function watchPlace(
  services: Services,
  caller: Caller,
  input: PlaceInput,
): Promise<AsyncIterable<Place> | Refusal> {
  const visitor = await identify(services, caller, input);
  if (visitor instanceof Refusal) return visitor;
  if (visitor.customerId === null) {
    throw new ServiceError('FORBIDDEN', 'Staff do not queue, so they have no place to watch.');
  }
  return (
    (await services.waitingLines.watch(visitor.showId, visitor.customerId)) ?? notFound('show')
  );
}

async function identify(
  { waitingLines }: Services,
  caller: Caller,
  input: PlaceInput,
): Promise<Visitor | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(placeInput, input);
  if (request instanceof Refusal) return request;
  const buyer = buyerOf(actor, request.customerReference);
  if (buyer instanceof InvalidInput) return buyer;

  if (!mayActIn(actor, request.showId)) return notFound('show');
  const outlook = await waitingLines.outlookOf(request.showId);
  if (!outlook || !isVisibleTo(actor, outlook.state.show)) return notFound('show');
  authorize(actor, 'buy', outlook.state.show.cinemaId);
  return { actor, showId: request.showId, customerId: buyer.customerId, outlook };
}
