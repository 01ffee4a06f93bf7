import { Prisma } from '../../../db/generated/client.ts';

/**
 * Whether ticket `t` admits: it is live, and not part of an unpaid reservation. Reservations are few
 * and have an index of their own, so this is far cheaper than joining each ticket to its booking.
 */
export const TICKET_ADMITS = Prisma.sql`t."canceledAt" IS NULL AND t."bookingId" NOT IN (
  SELECT id FROM "Booking" WHERE status = 'CONFIRMED' AND "payBy" IS NOT NULL)`;
