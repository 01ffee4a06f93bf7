import type { Channel } from '../caller.ts';
import { faresOf, feeOn, type Fare, type PricedSeat } from '../prices.ts';
import { nameKey } from '../seating/labels.ts';
import type { ShowTerms } from '../show.ts';
import type { Offer } from './discount.ts';

export function isCovered({ discount }: Fare): boolean {
  return typeof discount === 'number';
}

export function coveredCount(fares: readonly Fare[]): number {
  return fares.filter(isCovered).length;
}

/**
 * Prices seats under an offer, which covers at most `most` of them: those that it covers already,
 * and then those on which it saves most. The others are priced as they would be with no code.
 */
export function priceWithOffer(
  show: ShowTerms,
  channel: Channel,
  seats: readonly PricedSeat[],
  offer: Offer,
  most: number,
): PricedSeat[] {
  const choices = seats.map((seat) => {
    const usual = usualPriceOf(show, channel, seat, offer);
    const offered = isCovered(seat) ? seat : offeredPriceOf(show, channel, seat, offer);
    return { usual, offered, saving: isCovered(seat) ? Infinity : savingOf(usual, offered) };
  });
  const covered = choices
    .filter(({ offered }) => offered)
    .sort((a, b) => (a.saving === b.saving ? 0 : b.saving - a.saving))
    .slice(0, most);
  return choices.map((choice) => (covered.includes(choice) && choice.offered) || choice.usual);
}

/** A seat as it would be priced with no code. A type that needs the code becomes the default. */
export function usualPriceOf(
  show: ShowTerms,
  channel: Channel,
  seat: PricedSeat,
  offer: Offer,
): PricedSeat {
  const { discount, ...rest } = seat;
  const fares = faresOf(show, seat.category, channel);
  const isOpenToAll = fares.some(({ ticketType }) => ticketType === seat.ticketType);
  if (isUnlockedType(offer, seat) && (isCovered(seat) || !isOpenToAll))
    return { ...rest, ...fares[0] };
  if (!isCovered(seat)) return seat;
  const amount = seat.amount + (discount ?? 0);
  return { ...rest, amount, fee: seat.amount > 0 ? seat.fee : feeOn(show, channel, amount) };
}

/** Null if the offer does not cover the seat. */
function offeredPriceOf(
  show: ShowTerms,
  channel: Channel,
  usual: PricedSeat,
  offer: Offer,
): PricedSeat | null {
  const seat = offer.unlocksTicketType ? asUnlockedType(show, channel, usual, offer) : usual;
  const isOfType = offer.ticketTypes?.some((name) => isSameName(name, usual.ticketType)) ?? true;
  if (!seat || !isOfType) return null;
  const discount = amountOff(seat.amount, offer);
  // A ticket that is free already would take a use and gain nothing.
  if (discount === 0 && !unlocksAnything(offer)) return null;
  const amount = seat.amount - discount;
  return { ...seat, amount, fee: amount === 0 ? 0 : seat.fee, discount };
}

/** The unlocked type stands in for a category's default, unless it costs more. */
function asUnlockedType(
  show: ShowTerms,
  channel: Channel,
  seat: PricedSeat,
  offer: Offer,
): PricedSeat | null {
  if (isUnlockedType(offer, seat)) return seat;
  const [byDefault] = faresOf(show, seat.category, channel);
  if (seat.ticketType !== byDefault?.ticketType) return null;
  const prices = show.prices.map((price) => ({ ...price, channels: [channel] }));
  const fare = faresOf({ ...show, prices }, seat.category, channel).find((candidate) =>
    isUnlockedType(offer, candidate),
  );
  return fare && fare.amount <= seat.amount ? { ...seat, ...fare } : null;
}

/** A percentage is rounded for each ticket, halves in the customer's favour. */
function amountOff(amount: number, { percentOff, amountOff = 0 }: Offer): number {
  return percentOff ? Math.round((amount * percentOff) / 100) : Math.min(amount, amountOff);
}

export function unlocksAnything(offer: Offer): boolean {
  return Boolean(offer.unlocksTicketType ?? offer.unlocksSetAside ?? offer.unlocksPresale);
}

function savingOf(usual: Fare, offered: Fare | null): number {
  return usual.amount - (offered ?? usual).amount;
}

export function isUnlockedType(
  { unlocksTicketType }: Offer,
  { ticketType }: Pick<Fare, 'ticketType'>,
): boolean {
  return unlocksTicketType !== undefined && isSameName(unlocksTicketType, ticketType);
}

function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}
