import type { Show } from '../../db/generated/client.ts';
import { channelOf, may } from '../../domain/caller.ts';
import type { Money } from '../../domain/money.ts';
import { faresOf, wholePrice } from '../../domain/prices.ts';
import { findCinemas } from '../../features/catalogue/cinemas.ts';
import { findMovies } from '../../features/catalogue/find-movies.ts';
import { pricesOf, priceTermsOf } from '../../features/catalogue/price-lines.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { MoneyType } from '../money.ts';
import { PriceLineType } from './price-line.ts';
import { SeatPriceType, type SeatPrice } from './seat-price.ts';
import { ShowType } from './show.ts';

async function pricesOnOffer(show: Show, { caller, get }: Context): Promise<SeatPrice[]> {
  const [cinema, movie] = await Promise.all([
    get(findCinemas, show.cinemaId),
    get(findMovies, show.movieId),
  ]);
  const terms = priceTermsOf(show, cinema, movie);
  return [...new Set(terms.prices.map((price) => price.category))].flatMap((category) =>
    faresOf(terms, category, channelOf(caller)).map((fare) => ({
      ...fare,
      showId: show.id,
      category,
      currency: terms.cinema.currency,
    })),
  );
}

const PriceRangeType = builder.objectRef<{ min: Money; max: Money }>('PriceRange').implement({
  description: 'The span of whole prices for one ticket.',
  fields: (t) => ({
    min: t.expose('min', { type: MoneyType, description: 'The lowest.' }),
    max: t.expose('max', { type: MoneyType, description: 'The highest.' }),
  }),
});

builder.objectFields(ShowType, (t) => ({
  prices: t.field({
    type: [SeatPriceType],
    description: "What the caller can buy, by category, with each one's default first.",
    resolve: (show, _, context) => pricesOnOffer(show, context),
  }),
  priceRange: t.field({
    type: PriceRangeType,
    nullable: true,
    description: "The span of `prices`. Null if nothing is sold on the caller's channel.",
    resolve: async (show, _, context) => {
      const prices = (await pricesOnOffer(show, context)).map((price) => ({
        amount: wholePrice(price),
        currency: price.currency,
      }));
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
