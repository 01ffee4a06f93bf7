ALTER TYPE "HistoryAction" ADD VALUE 'MOVED_OUT';
ALTER TYPE "HistoryAction" ADD VALUE 'MOVED_IN';
ALTER TYPE "WebhookEventType" ADD VALUE 'BOOKING_MOVED';

-- A unique index is checked row by row, so two tickets could not swap seats. This constraint says
-- the same, and is checked at the end of each statement.
DROP INDEX "Ticket_one_live_for_a_seat";
ALTER TABLE "Ticket" ADD CONSTRAINT "Ticket_one_live_for_a_seat"
  EXCLUDE USING btree ("showId" WITH =, label WITH =) WHERE ("canceledAt" IS NULL)
  DEFERRABLE INITIALLY IMMEDIATE;
