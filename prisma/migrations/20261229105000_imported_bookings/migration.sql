ALTER TYPE "PaymentMethod" ADD VALUE 'IMPORTED';

ALTER TABLE "Booking" ADD COLUMN "importedNumber" TEXT, ADD COLUMN "importedHash" TEXT;
ALTER TABLE "Ticket" ADD COLUMN "importedCode" TEXT;

-- These indexes are partial, so that Usher's own sales pay nothing for them.
CREATE UNIQUE INDEX "Booking_imported_once" ON "Booking" ("showId", "importedNumber")
  WHERE "importedNumber" IS NOT NULL;
CREATE INDEX "Booking_imported_number_search" ON "Booking" (upper(translate("importedNumber", '# -', '')))
  WHERE "importedNumber" IS NOT NULL;
CREATE INDEX "Ticket_imported_code" ON "Ticket" ("importedCode") WHERE "importedCode" IS NOT NULL;
