import { z } from 'zod';
import { text } from '../../domain/input.ts';
import { countryOfCode } from './time-zones.ts';

/** Half of the way round the Earth, and so everywhere. */
const MAX_KM = 20_038;

export function degrees(limit: number): z.ZodNumber {
  const cause = `must be from -${limit} to ${limit} degrees`;
  return z.number(cause).min(-limit, cause).max(limit, cause);
}

export const point = z.object({ latitude: degrees(90), longitude: degrees(180) });

const NOT_A_RADIUS = `must be from 0 to ${MAX_KM} km`;
export const circle = point.extend({
  withinKm: z.number().min(0, NOT_A_RADIUS).max(MAX_KM, NOT_A_RADIUS),
});

export const country = text(64).transform((code, context) => {
  const known = countryOfCode(code);
  if (known) return known;
  context.addIssue(`${code} is not an ISO 3166 country code, such as GB`);
  return z.NEVER;
});
