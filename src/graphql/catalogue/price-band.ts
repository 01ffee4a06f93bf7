import type { PriceBand } from '../../domain/price-bands.ts';
import { builder } from '../builder.ts';
import { WeekdayType } from '../weekday.ts';
import { PriceInput, PriceLineType } from './price-line.ts';

const ABOUT = {
  weekdays: { description: 'The days on which it begins.' },
  from: { description: "The earliest start that it covers, such as 17:00, on the cinema's clock." },
  before: { description: 'When it ends. A time that is not later than `from` is on the next day.' },
  prices: { description: "Each replaces the list's line for its category and type, or adds one." },
};

export const PriceBandType = builder.objectRef<PriceBand>('PriceBand').implement({
  description: 'Other prices for the shows that start in part of the week.',
  fields: (t) => ({
    weekdays: t.expose('weekdays', { ...ABOUT.weekdays, type: [WeekdayType] }),
    from: t.exposeString('from', ABOUT.from),
    before: t.exposeString('before', ABOUT.before),
    priceLines: t.expose('prices', { ...ABOUT.prices, type: [PriceLineType] }),
  }),
});

export const PriceBandInput = builder.inputType('PriceBandInput', {
  description: 'Other prices for part of the week. A time that is left out is midnight.',
  fields: (t) => ({
    weekdays: t.field({ ...ABOUT.weekdays, type: [WeekdayType], required: true }),
    from: t.string(ABOUT.from),
    before: t.string(ABOUT.before),
    prices: t.field({ ...ABOUT.prices, type: [PriceInput], required: true }),
  }),
});
