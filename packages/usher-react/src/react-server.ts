// The entry for Server Components. They cannot call a function that comes through index.ts, which
// is marked "use client", so the plain functions are exported from their own modules instead.
export * from './index.ts';
export { newIdempotencyKey } from './client/retry.ts';
export { UsherError } from './client/usher-error.ts';
export { formatMoney, minorUnitDigits } from './format.ts';
