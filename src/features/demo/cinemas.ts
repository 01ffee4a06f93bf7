import type { Prisma } from '../../db/generated/client.ts';
import type { Price } from '../../domain/price.ts';
import type { SeatInput } from '../../domain/seating/seat-plan.ts';
import { priceLines } from '../catalogue/price-lines.ts';
import { FAN, GRAND, LOUNGE, STUDIO } from './halls.ts';

export interface DemoHall {
  readonly id: string;
  readonly name: string;
  readonly seats: readonly SeatInput[];
  /** Each day's starts on the wall clock, far enough apart for the longest film. */
  readonly times: readonly string[];
  readonly freeAt?: string;
  /** The one of `times` whose show has unreserved seating. */
  readonly unreservedAt?: string;
}

interface DemoCinema {
  readonly cinema: Prisma.CinemaCreateManyInput;
  readonly prices: readonly Price[];
  readonly halls: readonly DemoHall[];
}

/** A price list built in steps up and down from the price of an adult's standard seat. */
function prices(adult: number, step: number): Price[] {
  return priceLines.parse(
    ['Standard', 'Premium', 'Sofa'].flatMap((category, grade) => [
      { category, ticketType: 'Adult', amount: adult + grade * step },
      { category, ticketType: 'Child', amount: adult + (grade - 2) * step, doorNote: 'Under 15' },
      { category, ticketType: 'Senior', amount: adult + (grade - 1) * step, doorNote: 'Over 64' },
    ]),
  );
}

export const CINEMAS: readonly DemoCinema[] = [
  {
    cinema: {
      id: 'demolantern',
      name: 'The Paper Lantern',
      city: 'Bristol',
      address: '12 Limelight Yard, Bristol',
      latitude: 51.45,
      longitude: -2.6,
      email: 'hello@paper-lantern.example',
      timeZone: 'Europe/London',
      currency: 'GBP',
      locale: 'en-GB',
      color: '#b3261e',
      taxRateBasisPoints: 2000,
      onlineFee: 50,
      preShowMinutes: 15,
      cleaningMinutes: 15,
    },
    prices: prices(1100, 200),
    halls: [
      { id: 'demogrand', name: 'The Grand', seats: GRAND, times: ['14:00', '17:15', '20:30'] },
      {
        id: 'demostudio',
        name: 'Studio',
        seats: STUDIO,
        times: ['13:15', '20:00'],
        freeAt: '18:00',
        unreservedAt: '13:15',
      },
      { id: 'demolounge', name: 'The Lounge', seats: LOUNGE, times: ['16:30', '19:45'] },
    ],
  },
  {
    cinema: {
      id: 'demofoghorn',
      name: 'Foghorn Picture House',
      city: 'Seattle',
      address: '400 Projector Way, Seattle',
      latitude: 47.61,
      longitude: -122.34,
      email: 'hello@foghorn.example',
      timeZone: 'America/Los_Angeles',
      currency: 'USD',
      locale: 'en-US',
      color: '#0b6e6e',
      taxRateBasisPoints: 1000,
      onlineFee: 100,
      preShowMinutes: 10,
      cleaningMinutes: 20,
    },
    prices: prices(1500, 250),
    halls: [
      { id: 'demoharbor', name: 'Harbor', seats: FAN, times: ['12:30', '15:45', '19:00', '22:00'] },
      { id: 'demoloft', name: 'The Loft', seats: LOUNGE, times: ['17:30', '20:45'] },
    ],
  },
];
