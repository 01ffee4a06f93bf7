import {
  CompanionNeedsWheelchair,
  GroupIncomplete,
  SeatsUnavailable,
  SingleGap,
  type SeatRefusal,
} from '../../domain/sales/seat-refusals.ts';
import { SignInRequired } from '../../domain/waiting-room/gate.ts';
import { builder } from '../builder.ts';
import { RefusalType } from '../refusals.ts';
import { showSeats, ShowSeatType } from './show-seat.ts';

export const SeatRefusalType = builder.interfaceRef<SeatRefusal>('SeatRefusal').implement({
  description: 'A refusal that is about particular seats.',
  interfaces: [RefusalType],
  resolveType: (refusal) => refusal.constructor.name,
  fields: (t) => ({
    seats: t.field({
      type: [ShowSeatType],
      description: 'The seats at fault.',
      resolve: ({ choice, seats }) => showSeats(choice.state, seats, choice.now),
    }),
    alternatives: t.field({
      type: [ShowSeatType],
      description: 'The nearest seats that would work in place of the whole choice. May be empty.',
      resolve: (refusal) =>
        showSeats(refusal.choice.state, refusal.alternatives(), refusal.choice.now),
    }),
  }),
});

const DESCRIPTIONS = new Map([
  [SeatsUnavailable, 'SEATS_UNAVAILABLE: `seats` are held, booked or blocked.'],
  [SingleGap, 'SINGLE_GAP: each of `seats` would be left empty with no free neighbour.'],
  [GroupIncomplete, 'GROUP_INCOMPLETE: `seats` belong to a group with seats that were named.'],
  [CompanionNeedsWheelchair, 'COMPANION_NEEDS_WHEELCHAIR: `seats` need a wheelchair space nearby.'],
]);

for (const [type, description] of DESCRIPTIONS) {
  builder.objectType(type, {
    name: type.name,
    description,
    interfaces: [RefusalType, SeatRefusalType],
  });
}

export const SEAT_REFUSALS = [...DESCRIPTIONS.keys(), SignInRequired];
