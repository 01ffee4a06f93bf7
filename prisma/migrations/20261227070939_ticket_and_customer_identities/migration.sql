-- A ticket is known by an id instead of its seat. As a new one's does, it begins with its booking's.
ALTER TABLE "Ticket" DROP CONSTRAINT "Ticket_pkey", ADD COLUMN "id" TEXT;

UPDATE "Ticket" SET id = "bookingId" || '-' || lpad(position::text, 14, '0');

ALTER TABLE "Ticket" ALTER COLUMN "id" SET NOT NULL,
  ADD CONSTRAINT "Ticket_pkey" PRIMARY KEY ("showId", "bookingId", "id");

-- Release 0.1.0 kept a partner's name for its customer only inside the customer's id.
ALTER TABLE "Hold" ADD COLUMN "customerReference" TEXT;

UPDATE "Hold" SET "customerReference" = substr("customerId", length("ownerId") + 2)
WHERE channel = 'PARTNER';
