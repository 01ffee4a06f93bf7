import { z } from 'zod';
import { Seating, ShowAttribute, ShowVisibility } from '../../db/generated/enums.ts';
import { text, wholeNumber } from '../../domain/input.ts';
import { MAX_SEATS } from '../../domain/seating/seat-plan.ts';
import { idempotencyKey } from '../common/idempotency.ts';
import { anyId, clearable, instant, languageTag, optional } from '../common/fields.ts';
import { priceLines } from './price-lines.ts';
import { expectedRevision } from './revision.ts';

const rules = z.object({
  holdSeconds: optional(wholeNumber(1, 3600)),
  maxSeatsPerCustomer: optional(wholeNumber(1, 1000)),
  allowSingleGaps: optional(z.boolean()),
  onlineSalesCloseMinutes: optional(wholeNumber(-10_080, 1440)),
  companionReleaseMinutes: optional(wholeNumber(0, 525_600)),
  requireSignIn: optional(z.boolean()),
});

export const showAttributes = z
  .array(z.enum(ShowAttribute))
  .transform((given) => Object.values(ShowAttribute).filter((code) => given.includes(code)));

const details = {
  prices: optional(priceLines),
  priceListId: optional(anyId),
  rules: optional(rules),
  draft: optional(z.boolean()),
  visibility: optional(z.enum(ShowVisibility)),
  seating: optional(z.enum(Seating)),
  capacity: wholeNumber(1, MAX_SEATS).nullish(),
  salesOpenAt: instant.nullish(),
  reference: clearable(text(100)),
  attributes: optional(showAttributes),
  language: clearable(languageTag),
  subtitleLanguage: clearable(languageTag),
};

export const newShow = z.object({
  hallId: anyId,
  movieId: anyId,
  startsAt: instant,
  ...details,
  idempotencyKey,
});

export const showChanges = z.object({
  showId: anyId,
  expectedRevision,
  hallId: optional(anyId),
  movieId: optional(anyId),
  startsAt: optional(instant),
  ...details,
});
