ALTER TABLE "Cinema" ADD COLUMN "country" TEXT;
CREATE INDEX "Cinema_country_timeZone_idx" ON "Cinema"("country", "timeZone");
CREATE INDEX "Cinema_latitude_longitude_idx" ON "Cinema"("latitude", "longitude");

ALTER TABLE "Movie" ADD COLUMN "trailerUrl" TEXT,
  ADD COLUMN "directors" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "cast" TEXT[] DEFAULT ARRAY[]::TEXT[];

CREATE INDEX "Booking_by_payment_reference" ON "Booking"("paymentReference")
  WHERE "paymentReference" IS NOT NULL;

ALTER TYPE "WebhookEventType" ADD VALUE 'REFUND_DUE';
