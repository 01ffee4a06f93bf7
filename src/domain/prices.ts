import type { Channel } from './caller.ts';
import { rulesOut } from './certificates.ts';
import { includedTax, sum } from './money.ts';
import type { Price } from './price.ts';
import type { SeatAccess } from './seating/seat.ts';
import type { ShowTerms } from './show.ts';

/** What a ticket costs on one channel. */
export type Fare = {
  readonly ticketType: string;
  readonly doorNote: string | null;
  /** What is charged for the ticket, so after any discount. */
  readonly amount: number;
  /** What a code took off, which may be 0. Missing or null if no code covers the ticket. */
  readonly discount?: number | null;
  readonly fee: number;
  readonly taxRateBasisPoints: number;
};

/** A seat with its fare frozen. */
export type PricedSeat = Fare & {
  readonly label: string;
  readonly category: string;
  readonly access: SeatAccess;
};

/** One thing that a customer is charged for. A fare's lines sum to its whole price. */
interface PriceLine {
  readonly kind: 'TICKET' | 'FEE';
  readonly amount: number;
}

/** All that decides what a show's tickets cost. */
export type PriceTerms = Pick<ShowTerms, 'prices' | 'certificate' | 'cinema'>;

const FEE_OF = { ONLINE: 'onlineFee', TILL: 'tillFee', PARTNER: 'partnerFee' } as const;

/** The fares of a category on a channel, the default first. */
export function faresOf(show: PriceTerms, category: string, channel: Channel): Fare[] {
  const { prices, cinema } = show;
  return prices
    .filter((price) => price.category === category && isOffered(show, price, channel))
    .map(({ ticketType, doorNote, amount }) => ({
      ticketType,
      doorNote,
      amount,
      fee: feeOn(show, channel, amount),
      taxRateBasisPoints: cinema.taxRateBasisPoints,
    }));
}

/** The booking fee on a ticket of this price. A free ticket carries none. */
export function feeOn({ cinema }: PriceTerms, channel: Channel, amount: number): number {
  return amount === 0 ? 0 : cinema[FEE_OF[channel]];
}

export function isSoldOn(show: PriceTerms, category: string, channel: Channel): boolean {
  return show.prices.some(
    (price) => price.category === category && isOffered(show, price, channel),
  );
}

function isOffered({ cinema, certificate }: PriceTerms, price: Price, channel: Channel): boolean {
  return (
    price.channels.includes(channel) &&
    !rulesOut(cinema.certificateRules, certificate, price.ticketType)
  );
}

/** Every total, tax and ledger entry is worked out from these lines. */
function linesOf({ amount, fee }: Fare): PriceLine[] {
  return [
    { kind: 'TICKET', amount },
    { kind: 'FEE', amount: fee },
  ];
}

export function wholePrice(fare: Fare): number {
  return sum(linesOf(fare), ({ amount }) => amount);
}

export function taxOf(fare: Fare): number {
  return includedTax(wholePrice(fare), fare.taxRateBasisPoints);
}

export function totalOf(fares: readonly Fare[]): number {
  return sum(fares, wholePrice);
}

export function subtotalOf(fares: readonly Fare[], kind: PriceLine['kind']): number {
  return sum(fares.flatMap(linesOf), (line) => (line.kind === kind ? line.amount : 0));
}

export function discountOf(fares: readonly Fare[]): number {
  return sum(fares, ({ discount }) => discount ?? 0);
}
