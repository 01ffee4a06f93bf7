'use client';

export type { TypedDocument, UsherClient } from './client/client.ts';
export { newIdempotencyKey, untilAnswered } from './client/retry.ts';
export { UsherError } from './client/usher-error.ts';
export { Entrance } from './entrance/entrance.tsx';
export { formatMoney, minorUnitDigits, type Money } from './format.ts';
export type { Hold } from './hold/hold.ts';
export { useHold } from './hold/use-hold.ts';
export { SeatMap } from './map/seat-map.tsx';
export type { Messages } from './messages.ts';
export { Countdown } from './picker/countdown.tsx';
export { SeatPicker } from './picker/seat-picker.tsx';
export { UsherProvider, useUsher } from './provider.tsx';
export type { Seat, SeatStatus } from './seats/seat.ts';
export { useSeatMap } from './seats/use-seat-map.ts';
