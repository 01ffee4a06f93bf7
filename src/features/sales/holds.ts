import { z } from 'zod';
import { authorize, type Caller, type SignedIn } from '../../domain/caller.ts';
import { changeUnderCode, holdWithCode } from '../../domain/codes/apply-code.ts';
import { followPrice } from '../../domain/gift-cards/apply-gift-card.ts';
import { newChildId, showIdOf } from '../../domain/ids.ts';
import { parseInput, text } from '../../domain/input.ts';
import { notFound, Refusal } from '../../domain/refusal.ts';
import * as change from '../../domain/sales/change-hold.ts';
import * as contacts from '../../domain/sales/change-contact.ts';
import * as end from '../../domain/sales/end-hold.ts';
import type { Hold } from '../../domain/sales/hold.ts';
import * as take from '../../domain/sales/hold-seats.ts';
import type { Decision } from '../../domain/writer/decision.ts';
import type { LockedShow } from '../../domain/writer/locked-show.ts';
import { typedCode, withCode } from '../codes/with-code.ts';
import { anyId } from '../common/fields.ts';
import type { Services } from '../services.ts';
import { idempotencyKey, keyOf } from '../common/idempotency.ts';
import { contactChange, seatLabels, seatWish, someSeatLabels, ticketTypes } from './fields.ts';
import { holdsById } from './records.ts';
import type { Command } from '../writer/command.ts';

const seatOptions = {
  ticketTypes,
  draft: z.boolean().nullish(),
  idempotencyKey,
};

const forWhom = {
  contact: contactChange.nullish(),
  customerReference: text(200).nullish(),
  code: typedCode.nullish(),
};
const holdSeatsInput = z.object({
  showId: anyId,
  ...forWhom,
  seats: someSeatLabels,
  ...seatOptions,
});
const holdBestSeatsInput = seatWish.safeExtend({ showId: anyId, ...forWhom, idempotencyKey });
const extendHoldInput = z.object({ holdId: anyId, idempotencyKey });
const setContactInput = contactChange.extend({ holdId: anyId });
const changeHoldInput = z.object({
  holdId: anyId,
  add: seatLabels.nullish(),
  remove: seatLabels.nullish(),
  best: seatWish.nullish(),
  ...seatOptions,
});

export const holdSeats = newHold('holdSeats', holdSeatsInput, take.holdSeats);
export const holdBestSeats = newHold('holdBestSeats', holdBestSeatsInput, take.holdBestSeats);

type NewHoldRequest = z.output<typeof holdSeatsInput | typeof holdBestSeatsInput>;

function newHold<Input, Request extends NewHoldRequest>(
  operation: string,
  schema: z.ZodType<Request, Input>,
  decide: (
    locked: LockedShow,
    caller: SignedIn,
    holdId: string,
    request: Request,
  ) => Decision<Hold> | Refusal,
): (services: Services, caller: Caller, input: Input) => Promise<Hold | Refusal> {
  return async (services, caller, input) => {
    const actor = authorize(caller, 'buy');
    const request = parseInput(schema, input);
    if (request instanceof Refusal) return request;
    const holdId = newChildId(request.showId);
    const seatsAsked = 'count' in request ? request.count : request.seats.length;
    const command: Omit<Command<Hold>, 'actor'> = {
      showIds: [request.showId],
      subject: 'show',
      isNewHold: true,
      key: keyOf(actor, operation, request, holdId),
      decide: (locked) => decide(locked, actor, holdId, request),
    };
    if (!request.code) return submitForSeats(services, actor, seatsAsked, command);
    return withCode(services, request.showId, request.code, (code) =>
      submitForSeats(services, actor, seatsAsked, {
        ...command,
        decide: (locked) => holdWithCode(locked, code, (unlocked) => command.decide(unlocked)),
      }),
    );
  };
}

export async function changeHold(
  services: Services,
  caller: Caller,
  input: z.input<typeof changeHoldInput>,
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(changeHoldInput, input);
  if (request instanceof Refusal) return request;
  const seatsAsked = (request.add?.length ?? 0) + (request.best?.count ?? 0);
  return submitForSeats(services, actor, seatsAsked, {
    ...onHold(request.holdId),
    key: keyOf(actor, 'changeHold', request, request.holdId),
    decide: (locked) =>
      followPrice(
        locked,
        changeUnderCode(locked, request.holdId, (unlocked) =>
          change.changeHold(unlocked, actor, request),
        ),
      ),
  });
}

export async function extendHold(
  services: Services,
  caller: Caller,
  input: z.input<typeof extendHoldInput>,
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(extendHoldInput, input);
  if (request instanceof Refusal) return request;
  return submitForSeats(services, actor, 0, {
    ...onHold(request.holdId),
    key: keyOf(actor, 'extendHold', request, request.holdId),
    decide: (locked) => change.extendHold(locked, actor, request.holdId),
  });
}

export async function setContact(
  { writer }: Services,
  caller: Caller,
  input: z.input<typeof setContactInput>,
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  const request = parseInput(setContactInput, input);
  if (request instanceof Refusal) return request;
  return writer.submit({
    ...onHold(request.holdId),
    actor,
    decide: (locked) => contacts.setContact(locked, actor, request.holdId, request),
  });
}

export function releaseHold(
  { writer }: Services,
  caller: Caller,
  { holdId }: { holdId: string },
): Promise<Hold | Refusal> {
  const actor = authorize(caller, 'buy');
  return writer.submit({
    ...onHold(holdId),
    actor,
    decide: (locked) => end.releaseHold(locked, actor, holdId),
  });
}

/** The part of a command that names one hold. */
export function onHold(holdId: string): Pick<Command<unknown>, 'showIds' | 'subject' | 'holdIds'> {
  return { showIds: [showIdOf(holdId)], subject: 'hold', holdIds: [holdId] };
}

/** Submits a command that gives a hold up to `seatsAsked` more seats, within its network's limit. */
export function submitForSeats(
  { writer, heldByNetwork, db }: Services,
  actor: SignedIn,
  seatsAsked: number,
  rest: Omit<Command<Hold>, 'actor' | 'recall'>,
): Promise<Hold | Refusal> {
  const recall = async (id: string): Promise<Hold | Refusal> =>
    (await holdsById(db, [id]))[0] ?? notFound('hold');
  const command = { actor, recall, ...rest };
  return actor.network && seatsAsked > 0
    ? heldByNetwork.submit(actor.network, command, seatsAsked)
    : writer.submit(command);
}
