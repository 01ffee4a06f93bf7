import type { Show } from '../../db/generated/client.ts';
import { channelOf, may } from '../../domain/caller.ts';
import type { Money } from '../../domain/money.ts';
import { faresOf, wholePrice, type Fare } from '../../domain/prices.ts';
import { findCinemas } from '../../features/catalog/cinemas.ts';
import { pricesOf } from '../../features/catalog/price-lines.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { MoneyType } from '../money.ts';
import { TicketTypeType } from '../sales/show-seat.ts';
import { PriceLineType } from './price-line.ts';
import { ShowType } from './show.ts';

interface ShowPrice extends Fare {
  readonly showId: string;
  readonly category: string;
  readonly price: Money;
}

async function pricesOnOffer(show: Show, { caller, get }: Context): Promise<ShowPrice[]> {
  const terms = { prices: pricesOf(show), cinema: await get(findCinemas, show.cinemaId) };
  return [...new Set(terms.prices.map((price) => price.category))].flatMap((category) =>
    faresOf(terms, category, channelOf(caller)).map((fare) => ({
      ...fare,
      showId: show.id,
      category,
      price: { amount: wholePrice(fare), currency: terms.cinema.currency },
    })),
  );
}

const ShowPriceType = builder.objectRef<ShowPrice>('ShowPrice').implement({
  description: "What a category of seat costs with one ticket type, on the caller's channel.",
  fields: (t) => ({
    category: t.exposeString('category', { description: 'The seat category.' }),
    ticketType: t.field({
      type: TicketTypeType,
      description: 'The kind of ticket.',
      resolve: ({ showId, ticketType }) => ({ showId, name: ticketType }),
    }),
    price: t.expose('price', {
      type: MoneyType,
      description: 'The whole price, with the booking fee and tax.',
    }),
    fee: t.field({
      type: MoneyType,
      description: 'The booking fee within the price.',
      resolve: ({ fee, price }) => ({ ...price, amount: fee }),
    }),
    doorNote: t.exposeString('doorNote', {
      nullable: true,
      description: 'What the door will ask for, such as a student card.',
    }),
  }),
});

const PriceRangeType = builder.objectRef<{ min: Money; max: Money }>('PriceRange').implement({
  description: 'The span of whole prices for one ticket.',
  fields: (t) => ({
    min: t.expose('min', { type: MoneyType, description: 'The lowest.' }),
    max: t.expose('max', { type: MoneyType, description: 'The highest.' }),
  }),
});

builder.objectFields(ShowType, (t) => ({
  prices: t.field({
    type: [ShowPriceType],
    description: "What the caller can buy, by category, with each one's default first.",
    resolve: (show, _, context) => pricesOnOffer(show, context),
  }),
  priceRange: t.field({
    type: PriceRangeType,
    nullable: true,
    description: "The span of `prices`. Null if nothing is sold on the caller's channel.",
    resolve: async (show, _, context) => {
      const prices = (await pricesOnOffer(show, context)).map(({ price }) => price);
      const [min, ...others] = prices.sort((a, b) => a.amount - b.amount);
      return min && { min, max: others.at(-1) ?? min };
    },
  }),
  priceLines: t.field({
    type: [PriceLineType],
    nullable: true,
    description: 'Its prices on every channel, as they were set. Null for all but staff.',
    resolve: (show, _, { caller }) => (may(caller, 'sell', show.cinemaId) ? pricesOf(show) : null),
  }),
}));
