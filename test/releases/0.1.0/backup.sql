-- A backup of Usher. Load it into an empty database: psql -v ON_ERROR_STOP=1 -f FILE URL
SET client_encoding = 'UTF8';
BEGIN;
-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "KeyRole" AS ENUM ('MANAGER', 'BOX_OFFICE', 'DOOR', 'PARTNER');

-- CreateEnum
CREATE TYPE "SeatAccess" AS ENUM ('STANDARD', 'WHEELCHAIR', 'COMPANION');

-- CreateEnum
CREATE TYPE "ShowStatus" AS ENUM ('DRAFT', 'PUBLISHED', 'CANCELED');

-- CreateEnum
CREATE TYPE "ShowAttribute" AS ENUM ('THREE_D', 'IMAX', 'DOLBY_ATMOS', 'DOLBY_CINEMA', 'MOTION_SEATS', 'FILM_35MM', 'FILM_70MM', 'SUBTITLED', 'DUBBED', 'OPEN_CAPTIONS', 'CLOSED_CAPTIONS', 'AUDIO_DESCRIBED', 'SIGN_LANGUAGE', 'RELAXED', 'PARENT_AND_BABY', 'LIVE_EVENT', 'Q_AND_A');

-- CreateEnum
CREATE TYPE "MailKind" AS ENUM ('CONFIRMATION', 'CANCELLATION', 'REFUND', 'SHOW_MOVED', 'PAYMENT_NOT_TAKEN', 'EXCHANGE');

-- CreateEnum
CREATE TYPE "MailStatus" AS ENUM ('RETRYING', 'SENT', 'FAILED');

-- CreateEnum
CREATE TYPE "ShowEventKind" AS ENUM ('PUBLISHED', 'UPDATED', 'CANCELED', 'WITHDRAWN');

-- CreateEnum
CREATE TYPE "WebhookEventType" AS ENUM ('BOOKING_CONFIRMED', 'BOOKING_CANCELED', 'SHOW_PUBLISHED', 'SHOW_UPDATED', 'SHOW_CANCELED', 'SHOW_WITHDRAWN');

-- CreateEnum
CREATE TYPE "WebhookDeliveryStatus" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- CreateEnum
CREATE TYPE "PaymentProvider" AS ENUM ('SANDBOX', 'STRIPE');

-- CreateEnum
CREATE TYPE "PaymentStatus" AS ENUM ('PENDING', 'AUTHORIZED', 'CAPTURED', 'FAILED', 'VOIDED', 'REFUNDED');

-- CreateEnum
CREATE TYPE "PaymentEndReason" AS ENUM ('DECLINED', 'ABANDONED', 'HOLD_EXPIRED', 'HOLD_RELEASED', 'HOLD_CHANGED', 'ALREADY_PAID', 'BOOKING_CANCELED', 'WRONG_AMOUNT', 'CAPTURE_FAILED', 'PROVIDER_ERROR');

-- CreateEnum
CREATE TYPE "LedgerKind" AS ENUM ('PAYMENT', 'REFUND_DUE', 'REFUND', 'REFUND_FAILED', 'ADJUSTMENT', 'AMOUNT_DUE', 'TRANSFER_OUT', 'TRANSFER_IN');

-- CreateEnum
CREATE TYPE "PaymentMethod" AS ENUM ('ONLINE', 'CASH', 'CARD', 'COMPLIMENTARY', 'EXTERNAL');

-- CreateEnum
CREATE TYPE "SandboxState" AS ENUM ('OPEN', 'AUTHORIZED', 'CAPTURED', 'CLOSED');

-- CreateEnum
CREATE TYPE "TakenStatus" AS ENUM ('HELD', 'BOOKED', 'BLOCKED');

-- CreateEnum
CREATE TYPE "Channel" AS ENUM ('ONLINE', 'TILL', 'PARTNER');

-- CreateEnum
CREATE TYPE "HoldStatus" AS ENUM ('ACTIVE', 'CONFIRMED', 'RELEASED', 'EXPIRED');

-- CreateEnum
CREATE TYPE "BookingStatus" AS ENUM ('CONFIRMED', 'CANCELED');

-- CreateEnum
CREATE TYPE "HistoryAction" AS ENUM ('HELD', 'CHANGED', 'EXTENDED', 'RELEASED', 'EXPIRED', 'BOOKED', 'CANCELED', 'BLOCKED', 'UNBLOCKED', 'CHECKED_IN', 'CHECK_IN_UNDONE', 'PAID', 'EXCHANGED');

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "KeyRole" NOT NULL,
    "cinemaIds" TEXT[],
    "secretHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Cinema" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "city" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "preShowMinutes" INTEGER NOT NULL DEFAULT 0,
    "cleaningMinutes" INTEGER NOT NULL DEFAULT 0,
    "taxRateBasisPoints" INTEGER NOT NULL DEFAULT 0,
    "onlineFee" INTEGER NOT NULL DEFAULT 0,
    "tillFee" INTEGER NOT NULL DEFAULT 0,
    "partnerFee" INTEGER NOT NULL DEFAULT 0,
    "customersMayCancel" BOOLEAN NOT NULL DEFAULT true,
    "cancellationCutoffMinutes" INTEGER NOT NULL DEFAULT 0,
    "reservationCutoffMinutes" INTEGER NOT NULL DEFAULT 30,
    "tradingDayStartsAt" TEXT NOT NULL DEFAULT '06:00',
    "address" TEXT,
    "latitude" DOUBLE PRECISION,
    "longitude" DOUBLE PRECISION,
    "phone" TEXT,
    "email" TEXT,
    "websiteUrl" TEXT,
    "locale" TEXT NOT NULL DEFAULT 'en',
    "logoUrl" TEXT,
    "color" TEXT,
    "mailSender" TEXT,
    "taxNumber" TEXT,
    "termsUrl" TEXT,
    "privacyUrl" TEXT,
    "signInUrl" TEXT,

    CONSTRAINT "Cinema_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Hall" (
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "planId" TEXT NOT NULL,

    CONSTRAINT "Hall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeatingPlan" (
    "id" TEXT NOT NULL,
    "seatCount" INTEGER NOT NULL,

    CONSTRAINT "SeatingPlan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "planId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "label" TEXT NOT NULL,
    "section" TEXT,
    "row" TEXT NOT NULL,
    "number" TEXT NOT NULL,
    "x" DOUBLE PRECISION NOT NULL,
    "y" DOUBLE PRECISION NOT NULL,
    "category" TEXT NOT NULL,
    "access" "SeatAccess" NOT NULL,
    "group" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("planId","index")
);

-- CreateTable
CREATE TABLE "Movie" (
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "titleKey" TEXT NOT NULL,
    "mergedKeys" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "runtimeMinutes" INTEGER NOT NULL,
    "year" INTEGER,
    "synopsis" TEXT,
    "certificate" TEXT,
    "genres" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "posterUrl" TEXT,
    "imdbId" TEXT,
    "tmdbId" TEXT,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Movie_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PriceList" (
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "prices" JSONB NOT NULL,

    CONSTRAINT "PriceList_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Show" (
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "hallId" TEXT NOT NULL,
    "planId" TEXT NOT NULL,
    "movieId" TEXT NOT NULL,
    "status" "ShowStatus" NOT NULL,
    "canceledAsDraft" BOOLEAN NOT NULL DEFAULT false,
    "reference" TEXT,
    "attributes" "ShowAttribute"[] DEFAULT ARRAY[]::"ShowAttribute"[],
    "language" TEXT,
    "subtitleLanguage" TEXT,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "localDate" TEXT NOT NULL,
    "localTime" TEXT NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "hallFreeAt" TIMESTAMPTZ(3) NOT NULL,
    "salesOpenAt" TIMESTAMPTZ(3),
    "prices" JSONB NOT NULL,
    "holdSeconds" INTEGER NOT NULL,
    "maxSeatsPerCustomer" INTEGER NOT NULL,
    "allowSingleGaps" BOOLEAN NOT NULL,
    "onlineSalesCloseMinutes" INTEGER NOT NULL,
    "companionReleaseMinutes" INTEGER NOT NULL,
    "requireSignIn" BOOLEAN NOT NULL,

    CONSTRAINT "Show_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL,
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "kind" "MailKind" NOT NULL,
    "notice" JSONB NOT NULL,
    "status" "MailStatus" NOT NULL,
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "triedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShowEvent" (
    "id" BIGSERIAL NOT NULL,
    "kind" "ShowEventKind" NOT NULL,
    "showId" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "movedFrom" TIMESTAMPTZ(3),
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ShowEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ShowChange" (
    "showId" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "position" BIGINT NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ShowChange_pkey" PRIMARY KEY ("showId")
);

-- CreateTable
CREATE TABLE "WebhookEndpoint" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "eventTypes" "WebhookEventType"[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WebhookEndpoint_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "id" TEXT NOT NULL,
    "endpointId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "eventType" "WebhookEventType" NOT NULL,
    "body" TEXT NOT NULL,
    "status" "WebhookDeliveryStatus" NOT NULL DEFAULT 'PENDING',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "nextAttemptAt" TIMESTAMPTZ(3),
    "error" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WebhookDelivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Payment" (
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "provider" "PaymentProvider" NOT NULL,
    "status" "PaymentStatus" NOT NULL,
    "endReason" "PaymentEndReason",
    "amount" BIGINT NOT NULL,
    "currency" TEXT NOT NULL,
    "payerId" TEXT NOT NULL,
    "payerName" TEXT NOT NULL,
    "checkoutId" TEXT,
    "checkoutUrl" TEXT,
    "wasAuthorized" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "settledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Payment_pkey" PRIMARY KEY ("showId","holdId","id")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "parentId" TEXT,
    "paymentId" TEXT,
    "method" "PaymentMethod",
    "channel" "Channel" NOT NULL,
    "amount" BIGINT NOT NULL,
    "fee" BIGINT NOT NULL,
    "tax" BIGINT NOT NULL,
    "currency" TEXT NOT NULL,
    "reference" TEXT,
    "reason" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorId" TEXT,
    "actorName" TEXT,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("showId","holdId","position")
);

-- CreateTable
CREATE TABLE "SandboxCheckout" (
    "id" TEXT NOT NULL,
    "paymentId" TEXT NOT NULL,
    "showId" TEXT NOT NULL,
    "state" "SandboxState" NOT NULL DEFAULT 'OPEN',
    "wasAuthorized" BOOLEAN NOT NULL DEFAULT false,
    "wasDeclined" BOOLEAN NOT NULL DEFAULT false,
    "amount" BIGINT NOT NULL,
    "currency" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "returnUrl" TEXT NOT NULL,

    CONSTRAINT "SandboxCheckout_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SandboxRefund" (
    "checkoutId" TEXT NOT NULL,
    "dueId" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,

    CONSTRAINT "SandboxRefund_pkey" PRIMARY KEY ("checkoutId","dueId")
);

-- CreateTable
CREATE TABLE "ShowVersion" (
    "showId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "stamp" TEXT NOT NULL,
    "decidedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ShowVersion_pkey" PRIMARY KEY ("showId")
);

-- CreateTable
CREATE TABLE "ShowSeat" (
    "showId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "status" "TakenStatus" NOT NULL,
    "holdId" TEXT,
    "customerId" TEXT,
    "expiresAt" TIMESTAMPTZ(3),
    "blockReason" TEXT,

    CONSTRAINT "ShowSeat_pkey" PRIMARY KEY ("showId","label")
);

-- CreateTable
CREATE TABLE "HallBlock" (
    "hallId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,

    CONSTRAINT "HallBlock_pkey" PRIMARY KEY ("hallId","label")
);

-- CreateTable
CREATE TABLE "Hold" (
    "showId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "status" "HoldStatus" NOT NULL,
    "channel" "Channel" NOT NULL,
    "ownerId" TEXT NOT NULL,
    "customerId" TEXT,
    "currency" TEXT NOT NULL,
    "seats" JSONB NOT NULL,
    "verdict" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "contactName" TEXT,
    "contactEmail" TEXT,
    "contactPhone" TEXT,

    CONSTRAINT "Hold_pkey" PRIMARY KEY ("showId","id")
);

-- CreateTable
CREATE TABLE "Booking" (
    "showId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "number" TEXT NOT NULL,
    "linkToken" TEXT NOT NULL,
    "status" "BookingStatus" NOT NULL,
    "channel" "Channel" NOT NULL,
    "ownerId" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "paymentReference" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "payBy" TIMESTAMPTZ(3),
    "onInvoice" BOOLEAN NOT NULL DEFAULT false,
    "exchangedFromId" TEXT,
    "exchangedForId" TEXT,

    CONSTRAINT "Booking_pkey" PRIMARY KEY ("showId","id")
);

-- CreateTable
CREATE TABLE "Ticket" (
    "showId" TEXT NOT NULL,
    "bookingId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "category" TEXT NOT NULL,
    "access" "SeatAccess" NOT NULL,
    "channel" "Channel" NOT NULL,
    "ticketType" TEXT NOT NULL,
    "doorNote" TEXT,
    "amount" INTEGER NOT NULL,
    "fee" INTEGER NOT NULL,
    "taxRateBasisPoints" INTEGER NOT NULL,
    "code" TEXT NOT NULL,
    "checkedInAt" TIMESTAMPTZ(3),
    "canceledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Ticket_pkey" PRIMARY KEY ("showId","bookingId","label")
);

-- CreateTable
CREATE TABLE "HistoryEntry" (
    "showId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "action" "HistoryAction" NOT NULL,
    "labels" TEXT[],
    "holdId" TEXT,
    "actorId" TEXT,
    "actorName" TEXT,
    "note" TEXT,

    CONSTRAINT "HistoryEntry_pkey" PRIMARY KEY ("showId","version","position")
);

-- CreateTable
CREATE TABLE "IdempotencyKey" (
    "callerId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "resultId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IdempotencyKey_pkey" PRIMARY KEY ("callerId","key")
);

-- CreateTable
CREATE TABLE "FormerDayRule" (
    "cinemaId" TEXT NOT NULL,
    "lastDate" TEXT NOT NULL,
    "tradingDayStartsAt" TEXT NOT NULL,

    CONSTRAINT "FormerDayRule_pkey" PRIMARY KEY ("cinemaId","lastDate")
);

-- CreateTable
CREATE TABLE "WaitingRoom" (
    "showId" TEXT NOT NULL,
    "capacity" INTEGER NOT NULL,
    "turnSeconds" INTEGER NOT NULL,
    "meanTurnSeconds" DOUBLE PRECISION NOT NULL,
    "turns" JSONB NOT NULL,
    "revision" TEXT NOT NULL,

    CONSTRAINT "WaitingRoom_pkey" PRIMARY KEY ("showId")
);

-- CreateTable
CREATE TABLE "QueuePlace" (
    "showId" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    "lot" DOUBLE PRECISION NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "QueuePlace_pkey" PRIMARY KEY ("showId","customerId")
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_secretHash_key" ON "ApiKey"("secretHash");

-- CreateIndex
CREATE UNIQUE INDEX "Hall_cinemaId_name_key" ON "Hall"("cinemaId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "Seat_planId_label_key" ON "Seat"("planId", "label");

-- CreateIndex
CREATE UNIQUE INDEX "Movie_imdbId_key" ON "Movie"("imdbId");

-- CreateIndex
CREATE UNIQUE INDEX "Movie_tmdbId_key" ON "Movie"("tmdbId");

-- CreateIndex
CREATE INDEX "Movie_titleKey_id_idx" ON "Movie"("titleKey", "id");

-- CreateIndex
CREATE UNIQUE INDEX "PriceList_cinemaId_name_key" ON "PriceList"("cinemaId", "name");

-- CreateIndex
CREATE INDEX "Show_startsAt_id_idx" ON "Show"("startsAt", "id");

-- CreateIndex
CREATE INDEX "Show_hallId_startsAt_idx" ON "Show"("hallId", "startsAt");

-- CreateIndex
CREATE INDEX "Show_cinemaId_startsAt_id_idx" ON "Show"("cinemaId", "startsAt", "id");

-- CreateIndex
CREATE INDEX "Show_movieId_startsAt_id_idx" ON "Show"("movieId", "startsAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Show_cinemaId_reference_key" ON "Show"("cinemaId", "reference");

-- CreateIndex
CREATE INDEX "Mail_showId_holdId_idx" ON "Mail"("showId", "holdId");

-- CreateIndex
CREATE INDEX "Mail_status_createdAt_idx" ON "Mail"("status", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "ShowChange_position_key" ON "ShowChange"("position");

-- CreateIndex
CREATE INDEX "ShowChange_cinemaId_position_idx" ON "ShowChange"("cinemaId", "position");

-- CreateIndex
CREATE INDEX "WebhookDelivery_endpointId_nextAttemptAt_idx" ON "WebhookDelivery"("endpointId", "nextAttemptAt");

-- CreateIndex
CREATE INDEX "WebhookDelivery_createdAt_id_idx" ON "WebhookDelivery"("createdAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "WebhookDelivery_endpointId_eventId_key" ON "WebhookDelivery"("endpointId", "eventId");

-- CreateIndex
CREATE INDEX "LedgerEntry_cinemaId_at_idx" ON "LedgerEntry"("cinemaId", "at");

-- CreateIndex
CREATE INDEX "SandboxCheckout_showId_idx" ON "SandboxCheckout"("showId");

-- CreateIndex
CREATE INDEX "Hold_ownerId_createdAt_idx" ON "Hold"("ownerId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Booking_number_key" ON "Booking"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Booking_linkToken_key" ON "Booking"("linkToken");

-- CreateIndex
CREATE INDEX "Booking_createdAt_id_idx" ON "Booking"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Booking_ownerId_createdAt_idx" ON "Booking"("ownerId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Booking_showId_holdId_key" ON "Booking"("showId", "holdId");

-- CreateIndex
CREATE UNIQUE INDEX "Ticket_code_key" ON "Ticket"("code");

-- CreateIndex
CREATE INDEX "QueuePlace_showId_lot_number_idx" ON "QueuePlace"("showId", "lot", "number");

-- AddForeignKey
ALTER TABLE "Hall" ADD CONSTRAINT "Hall_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hall" ADD CONSTRAINT "Hall_planId_fkey" FOREIGN KEY ("planId") REFERENCES "SeatingPlan"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_planId_fkey" FOREIGN KEY ("planId") REFERENCES "SeatingPlan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PriceList" ADD CONSTRAINT "PriceList_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Show" ADD CONSTRAINT "Show_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Show" ADD CONSTRAINT "Show_hallId_fkey" FOREIGN KEY ("hallId") REFERENCES "Hall"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Show" ADD CONSTRAINT "Show_planId_fkey" FOREIGN KEY ("planId") REFERENCES "SeatingPlan"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Show" ADD CONSTRAINT "Show_movieId_fkey" FOREIGN KEY ("movieId") REFERENCES "Movie"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WebhookDelivery" ADD CONSTRAINT "WebhookDelivery_endpointId_fkey" FOREIGN KEY ("endpointId") REFERENCES "WebhookEndpoint"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Payment" ADD CONSTRAINT "Payment_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SandboxCheckout" ADD CONSTRAINT "SandboxCheckout_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SandboxRefund" ADD CONSTRAINT "SandboxRefund_checkoutId_fkey" FOREIGN KEY ("checkoutId") REFERENCES "SandboxCheckout"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShowVersion" ADD CONSTRAINT "ShowVersion_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShowSeat" ADD CONSTRAINT "ShowSeat_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HallBlock" ADD CONSTRAINT "HallBlock_hallId_fkey" FOREIGN KEY ("hallId") REFERENCES "Hall"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hold" ADD CONSTRAINT "Hold_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Booking" ADD CONSTRAINT "Booking_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ticket" ADD CONSTRAINT "Ticket_showId_bookingId_fkey" FOREIGN KEY ("showId", "bookingId") REFERENCES "Booking"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HistoryEntry" ADD CONSTRAINT "HistoryEntry_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FormerDayRule" ADD CONSTRAINT "FormerDayRule_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WaitingRoom" ADD CONSTRAINT "WaitingRoom_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QueuePlace" ADD CONSTRAINT "QueuePlace_showId_fkey" FOREIGN KEY ("showId") REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What Prisma's schema cannot express

CREATE EXTENSION IF NOT EXISTS btree_gist;

ALTER TABLE "Show" ADD CONSTRAINT "Show_one_at_a_time_in_a_hall"
  EXCLUDE USING gist ("hallId" WITH =, tstzrange("startsAt", "hallFreeAt") WITH &&)
  WHERE (status <> 'CANCELED');

CREATE UNIQUE INDEX "Ticket_one_live_for_a_seat" ON "Ticket" ("showId", label)
  WHERE "canceledAt" IS NULL;

ALTER TABLE "ShowSeat" ADD CONSTRAINT "ShowSeat_has_an_owner" CHECK (
  ("holdId" IS NULL) = (status = 'BLOCKED') AND ("expiresAt" IS NOT NULL) = (status = 'HELD')
);

CREATE INDEX "Hold_due_to_expire" ON "Hold" ("expiresAt") WHERE status = 'ACTIVE';

-- Spare room keeps an update on its page and out of the indexes, where it would cause false
-- serialization failures.
ALTER TABLE "ShowVersion" SET (fillfactor = 20);
ALTER TABLE "ShowSeat" SET (fillfactor = 70);

CREATE EXTENSION IF NOT EXISTS pg_trgm;

CREATE INDEX "Movie_title_search" ON "Movie" USING gin ("titleKey" gin_trgm_ops);

-- Partial, so that a hold costs nothing here until its customer gives their details.
CREATE INDEX "Hold_contact_search" ON "Hold"
  USING gin ("contactName" gin_trgm_ops, "contactEmail" gin_trgm_ops, "contactPhone" gin_trgm_ops)
  WHERE "contactName" IS NOT NULL OR "contactEmail" IS NOT NULL OR "contactPhone" IS NOT NULL;

CREATE INDEX "Seat_label_search" ON "Seat" (lower(label));

-- Records each change to a public show in the transaction that makes it, whatever code that is.
-- It only inserts, so it adds no serialization conflict.
CREATE FUNCTION record_show_event() RETURNS trigger LANGUAGE plpgsql SET search_path = public AS $$
DECLARE
  kind "ShowEventKind" := CASE
    WHEN OLD.status = 'PUBLISHED' THEN CASE NEW.status
      WHEN 'PUBLISHED' THEN 'UPDATED' WHEN 'CANCELED' THEN 'CANCELED' ELSE 'WITHDRAWN' END
    WHEN NEW.status = 'PUBLISHED' THEN 'PUBLISHED'
  END;
BEGIN
  -- An import empties a show's span for a moment, so that shows can swap slots.
  IF NEW."hallFreeAt" = NEW."startsAt" THEN RETURN NULL; END IF;
  IF kind IS NOT NULL AND OLD IS DISTINCT FROM NEW THEN
    INSERT INTO "ShowEvent" (kind, "showId", "cinemaId", "movedFrom")
    VALUES (kind, coalesce(NEW.id, OLD.id), coalesce(NEW."cinemaId", OLD."cinemaId"),
            CASE WHEN kind = 'UPDATED' THEN nullif(OLD."startsAt", NEW."startsAt") END);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER "Show_events" AFTER INSERT OR UPDATE OR DELETE ON "Show"
  FOR EACH ROW EXECUTE FUNCTION record_show_event();

CREATE UNIQUE INDEX "Payment_one_authorized_for_a_hold" ON "Payment" ("showId", "holdId")
  WHERE status IN ('AUTHORIZED', 'CAPTURED', 'REFUNDED') AND "endReason" IS NULL;

CREATE INDEX "Payment_unsettled" ON "Payment" ("cinemaId", "createdAt") WHERE "settledAt" IS NULL;

CREATE INDEX "LedgerEntry_refunds_due" ON "LedgerEntry" ("cinemaId", at) WHERE kind = 'REFUND_DUE';

CREATE FUNCTION refuse_to_change_the_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A ledger entry never changes. Add one that corrects it.';
END $$;

-- The depth lets entries go with their hold, by its foreign key.
CREATE TRIGGER "LedgerEntry_never_changes" BEFORE UPDATE OR DELETE ON "LedgerEntry"
  FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_to_change_the_ledger();

-- Room on each page lets presence be written without touching an index.
ALTER TABLE "QueuePlace" SET (fillfactor = 50);

CREATE INDEX "Booking_due_to_lapse" ON "Booking" ("payBy")
  WHERE status = 'CONFIRMED' AND "payBy" IS NOT NULL;

-- A reservation is kept until so long before its show, so its deadline moves with the show. Whatever
-- moves a show holds its lock.
CREATE FUNCTION move_reservations() RETURNS trigger LANGUAGE plpgsql SET search_path = public AS $$
BEGIN
  WITH moved AS (
    UPDATE "Booking" SET "payBy" = NEW."startsAt" - (OLD."startsAt" - "payBy")
    WHERE "showId" = NEW.id AND status = 'CONFIRMED' AND "payBy" IS NOT NULL
    RETURNING "holdId", "payBy")
  UPDATE "ShowSeat" seat SET "expiresAt" = moved."payBy" FROM moved
  WHERE seat."showId" = NEW.id AND seat."holdId" = moved."holdId";
  RETURN NULL;
END $$;

CREATE TRIGGER "Show_moves_reservations" AFTER UPDATE OF "startsAt" ON "Show"
  FOR EACH ROW WHEN (OLD."startsAt" <> NEW."startsAt") EXECUTE FUNCTION move_reservations();

CREATE TABLE _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0
);

    SET LOCAL lock_timeout = '30s';
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    SELECT pg_advisory_xact_lock(
      ('x' || encode(sha224((current_database() || '.pgboss.pgboss')::bytea), 'hex'))::bit(64)::bigint
  );
    
    CREATE SCHEMA IF NOT EXISTS pgboss
  ;

    CREATE TYPE pgboss.job_state AS ENUM (
      'created',
      'retry',
      'active',
      'completed',
      'cancelled',
      'failed'
    )
  ;

    CREATE TABLE pgboss.version (
      version int primary key,
      maintained_on timestamp with time zone,
      cron_on timestamp with time zone,
      monitored_on timestamp with time zone
    )
  ;

    CREATE TABLE pgboss.queue (
      name text,
      policy text,
      retry_limit int,
      retry_delay int,
      retry_backoff bool,
      expire_seconds int,
      retention_minutes int,
      dead_letter text REFERENCES pgboss.queue (name),
      partition_name text,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      PRIMARY KEY (name)
    )
  ;

    CREATE TABLE pgboss.schedule (
      name text REFERENCES pgboss.queue ON DELETE CASCADE,
      cron text not null,
      timezone text,
      data jsonb,
      options jsonb,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      PRIMARY KEY (name)
    )
  ;

    CREATE TABLE pgboss.subscription (
      event text not null,
      name text not null REFERENCES pgboss.queue ON DELETE CASCADE,
      created_on timestamp with time zone not null default now(),
      updated_on timestamp with time zone not null default now(),
      PRIMARY KEY(event, name)
    )
  ;

    CREATE TABLE pgboss.job (
      id uuid not null default gen_random_uuid(),
      name text not null,
      priority integer not null default(0),
      data jsonb,
      state pgboss.job_state not null default('created'),
      retry_limit integer not null default(2),
      retry_count integer not null default(0),
      retry_delay integer not null default(0),
      retry_backoff boolean not null default false,
      start_after timestamp with time zone not null default now(),
      started_on timestamp with time zone,
      singleton_key text,
      singleton_on timestamp without time zone,
      expire_in interval not null default interval '15 minutes',
      created_on timestamp with time zone not null default now(),
      completed_on timestamp with time zone,
      keep_until timestamp with time zone NOT NULL default now() + interval '14 days',
      output jsonb,
      dead_letter text,
      policy text
    ) PARTITION BY LIST (name)
  ;
ALTER TABLE pgboss.job ADD PRIMARY KEY (name, id);
CREATE TABLE pgboss.archive (LIKE pgboss.job);
ALTER TABLE pgboss.archive ADD PRIMARY KEY (name, id);
ALTER TABLE pgboss.archive ADD archived_on timestamptz NOT NULL DEFAULT now();
CREATE INDEX archive_i1 ON pgboss.archive(archived_on);

    CREATE FUNCTION pgboss.create_queue(queue_name text, options json)
    RETURNS VOID AS
    $$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);

      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);

      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $$
    LANGUAGE plpgsql;
  ;

    CREATE FUNCTION pgboss.delete_queue(queue_name text)
    RETURNS VOID AS
    $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;

      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$
    LANGUAGE plpgsql;
  ;
INSERT INTO pgboss.version(version) VALUES ('24');

  
SELECT pgboss.create_queue('announce-bookings', '{"policy" : "standard"}');
SELECT pgboss.create_queue('mail', '{"policy" : "standard"}');
SELECT pgboss.create_queue('settle-payment', '{"policy" : "standard"}');
SELECT pgboss.create_queue('watch-payment', '{"policy" : "standard"}');
ALTER TABLE "ApiKey" DISABLE TRIGGER USER;
ALTER TABLE "Cinema" DISABLE TRIGGER USER;
ALTER TABLE "IdempotencyKey" DISABLE TRIGGER USER;
ALTER TABLE "Movie" DISABLE TRIGGER USER;
ALTER TABLE "SeatingPlan" DISABLE TRIGGER USER;
ALTER TABLE "ShowChange" DISABLE TRIGGER USER;
ALTER TABLE "ShowEvent" DISABLE TRIGGER USER;
ALTER TABLE "WebhookEndpoint" DISABLE TRIGGER USER;
ALTER TABLE _prisma_migrations DISABLE TRIGGER USER;
ALTER TABLE "FormerDayRule" DISABLE TRIGGER USER;
ALTER TABLE "Hall" DISABLE TRIGGER USER;
ALTER TABLE "PriceList" DISABLE TRIGGER USER;
ALTER TABLE "Seat" DISABLE TRIGGER USER;
ALTER TABLE "WebhookDelivery" DISABLE TRIGGER USER;
ALTER TABLE "HallBlock" DISABLE TRIGGER USER;
ALTER TABLE "Show" DISABLE TRIGGER USER;
ALTER TABLE "HistoryEntry" DISABLE TRIGGER USER;
ALTER TABLE "Hold" DISABLE TRIGGER USER;
ALTER TABLE "QueuePlace" DISABLE TRIGGER USER;
ALTER TABLE "SandboxCheckout" DISABLE TRIGGER USER;
ALTER TABLE "ShowSeat" DISABLE TRIGGER USER;
ALTER TABLE "ShowVersion" DISABLE TRIGGER USER;
ALTER TABLE "WaitingRoom" DISABLE TRIGGER USER;
ALTER TABLE "Booking" DISABLE TRIGGER USER;
ALTER TABLE "LedgerEntry" DISABLE TRIGGER USER;
ALTER TABLE "Mail" DISABLE TRIGGER USER;
ALTER TABLE "Payment" DISABLE TRIGGER USER;
ALTER TABLE "SandboxRefund" DISABLE TRIGGER USER;
ALTER TABLE "Ticket" DISABLE TRIGGER USER;
INSERT INTO "ApiKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(n7xd7injysaqt8,"Till 1",BOX_OFFICE,{k82z7r8eungb4p},876938f5c35750d94266d2e602c9705e62fbd481496bfde294549d0769205f97,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(k82z7r8eungb4p,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,m1Cco9v6IUtQdVZKmfWsQx,k82z7r8eungb4p,"2027-01-15 12:00:00+00")',
'(operator,key-1,JomKL7WTS4NmYNBRhcjRQ8,f1a8799r5vksxu,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,zzydetjsy1qxcl,"2027-01-15 12:00:00+00")',
'(operator,key-3,tdeyPBMPJ2ZOUHjnAXq1bI,hqb4w63q7j7brn,"2027-01-15 12:00:00+00")',
'(operator,key-4,feu-4yL_vnHLqsqz4AkITz,cl6ihvnq6vhr1r,"2027-01-15 12:00:00+00")',
'(operator,key-5,OHw5NzFf3_6TSS6PZeMIVL,yi871zd97a6s77,"2027-01-15 12:00:00+00")',
'(guest:1fitgo7wcnj7i1,key-6,MugRh2H3pYsbqSlqnnJCxh,cl6ihvnq6vhr1r-06a44ccxlpfhbd,"2027-01-15 12:00:00+00")',
'(n7xd7injysaqt8,key-7,R-U7XcPwiuCR17Bpjfvwrz,cl6ihvnq6vhr1r-ymoephi63bzplw,"2027-01-15 12:00:00+00")',
'(n7xd7injysaqt8,key-8,L9OPEvAXD2iUnNQBqOM3E_,yi871zd97a6s77-1gwtd2equ46ssx,"2027-01-15 12:00:00+00")',
'(n7xd7injysaqt8,key-9,yDNdFty6ruomjhHHY5iiGj,yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf,"2027-01-15 12:00:00+00")',
'(n7xd7injysaqt8,key-10,9bCf3XBsz36cYsm7BLUm2_,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,"2027-01-15 12:00:00+00")',
'(guest:7yop5rfmep0o3v,key-11,QllFrfQtOGN65WS4pOlx4O,yi871zd97a6s77-x7wvjrzegbt6x4,"2027-01-15 12:00:00+00")',
'(guest:2wteem9cma7rkg,key-12,10leVC5wJA7OITcjqN73kG,cl6ihvnq6vhr1r-4xw1q1jlh6lfux,"2027-01-15 12:00:00+00")',
'(guest:8ay9a0w5uxtcrn,key-13,TgPBByMDWz0zDhI0KeMmi0,cl6ihvnq6vhr1r-u3k2f9qepdi8ll,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(zzydetjsy1qxcl,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f)'
]::"Movie"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(l1zwkh8bydf6pu,18)'
]::"SeatingPlan"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,k82z7r8eungb4p,1798274641691001,"2026-12-26 08:44:01.435+00")',
'(yi871zd97a6s77,k82z7r8eungb4p,1798274641691002,"2026-12-26 08:44:01.587+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3,UPDATED,yi871zd97a6s77,k82z7r8eungb4p,"2027-01-16 20:00:00+00","2026-12-26 08:44:04.43+00")'
]::"ShowEvent"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(t1fqoyajepaao7,operator,http://127.0.0.1:36531/,whsec_TLTt1sGJ+ZiZc5Bu2h+ykDnH7e0i07LZkO11BScFFDw=,{},"2027-01-15 12:00:00+00")'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(b630b338-61b6-4dfc-9c55-65a5a59b19df,00aad37f3f26763785555c06ce1dc9ce6287021da2975de02bf2d9f862643615,"2026-12-26 08:43:59.878766+00",0001_initial,,,"2026-12-26 08:43:59.534068+00",1)'
]::_prisma_migrations[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(k82z7r8eungb4p,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(f1a8799r5vksxu,k82z7r8eungb4p,"Screen 1",l1zwkh8bydf6pu)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(hqb4w63q7j7brn,k82z7r8eungb4p,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]")'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(l1zwkh8bydf6pu,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(l1zwkh8bydf6pu,17,C6,,C,6,5,2,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(c696yyqhfr1g3i,t1fqoyajepaao7,msg_cks7ass4agcme4,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw"",""holdId"":""cl6ihvnq6vhr1r-06a44ccxlpfhbd"",""number"":""2M9YVMHT"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""cl6ihvnq6vhr1r"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.226+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(hdrkieb131djp1,t1fqoyajepaao7,msg_5abygurw56q7li,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw"",""holdId"":""cl6ihvnq6vhr1r-06a44ccxlpfhbd"",""number"":""2M9YVMHT"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""cl6ihvnq6vhr1r"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.075+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(1haw8ejp4v1eju,t1fqoyajepaao7,msg_94478rx8p034xa,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3"",""holdId"":""cl6ihvnq6vhr1r-ymoephi63bzplw"",""number"":""JQ8DXYKW"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""cl6ihvnq6vhr1r"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.457+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(tj8ztf495gpj49,t1fqoyajepaao7,msg_1q9nernl4fmwv8,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3"",""holdId"":""cl6ihvnq6vhr1r-ymoephi63bzplw"",""number"":""JQ8DXYKW"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""cl6ihvnq6vhr1r"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.072+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(77ohr16i0s7jxk,t1fqoyajepaao7,msg_yl3max541ht3pm,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf"",""holdId"":""yi871zd97a6s77-1gwtd2equ46ssx"",""number"":""3W9TJJHT"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""yi871zd97a6s77"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.465+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(dw97kw54h7rpmy,t1fqoyajepaao7,msg_i3tes3mkacchqj,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""cl6ihvnq6vhr1r-7o0ldsmakcf8g3-kah6vb8euaacbx"",""holdId"":""cl6ihvnq6vhr1r-7o0ldsmakcf8g3"",""number"":""45RG3PGR"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""cl6ihvnq6vhr1r"",""cinemaId"":""k82z7r8eungb4p"",""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.384+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(f1a8799r5vksxu,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,k82z7r8eungb4p,f1a8799r5vksxu,l1zwkh8bydf6pu,zzydetjsy1qxcl,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)',
'(yi871zd97a6s77,k82z7r8eungb4p,f1a8799r5vksxu,l1zwkh8bydf6pu,zzydetjsy1qxcl,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(yi871zd97a6s77,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(cl6ihvnq6vhr1r,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",cl6ihvnq6vhr1r-06a44ccxlpfhbd,guest:1fitgo7wcnj7i1,Customer,)',
'(cl6ihvnq6vhr1r,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",cl6ihvnq6vhr1r-06a44ccxlpfhbd,,,)',
'(cl6ihvnq6vhr1r,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},cl6ihvnq6vhr1r-06a44ccxlpfhbd,guest:1fitgo7wcnj7i1,Customer,)',
'(cl6ihvnq6vhr1r,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},cl6ihvnq6vhr1r-06a44ccxlpfhbd,n7xd7injysaqt8,"Till 1",)',
'(cl6ihvnq6vhr1r,9,1,"2027-01-15 12:00:00+00",HELD,{B1},cl6ihvnq6vhr1r-ymoephi63bzplw,n7xd7injysaqt8,"Till 1",)',
'(cl6ihvnq6vhr1r,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},cl6ihvnq6vhr1r-ymoephi63bzplw,n7xd7injysaqt8,"Till 1",)',
'(cl6ihvnq6vhr1r,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},cl6ihvnq6vhr1r-ymoephi63bzplw,n7xd7injysaqt8,"Till 1","For 3W9TJJHT.")',
'(yi871zd97a6s77,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},yi871zd97a6s77-1gwtd2equ46ssx,n7xd7injysaqt8,"Till 1",)',
'(cl6ihvnq6vhr1r,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",cl6ihvnq6vhr1r-7o0ldsmakcf8g3,n7xd7injysaqt8,"Till 1",)',
'(cl6ihvnq6vhr1r,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",cl6ihvnq6vhr1r-7o0ldsmakcf8g3,n7xd7injysaqt8,"Till 1",)',
'(yi871zd97a6s77,4,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",yi871zd97a6s77-x7wvjrzegbt6x4,guest:7yop5rfmep0o3v,Customer,)',
'(yi871zd97a6s77,7,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",yi871zd97a6s77-x7wvjrzegbt6x4,,,)',
'(cl6ihvnq6vhr1r,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",cl6ihvnq6vhr1r-4xw1q1jlh6lfux,guest:2wteem9cma7rkg,Customer,)',
'(cl6ihvnq6vhr1r,18,1,"2027-01-15 12:00:00+00",HELD,{A5},cl6ihvnq6vhr1r-u3k2f9qepdi8ll,guest:8ay9a0w5uxtcrn,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,CONFIRMED,ONLINE,guest:1fitgo7wcnj7i1,guest:1fitgo7wcnj7i1,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw,CONFIRMED,TILL,n7xd7injysaqt8,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,)',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx,CONFIRMED,TILL,n7xd7injysaqt8,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,CONFIRMED,TILL,n7xd7injysaqt8,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000")',
'(yi871zd97a6s77,yi871zd97a6s77-x7wvjrzegbt6x4,CONFIRMED,ONLINE,guest:7yop5rfmep0o3v,guest:7yop5rfmep0o3v,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-4xw1q1jlh6lfux,ACTIVE,ONLINE,guest:2wteem9cma7rkg,guest:2wteem9cma7rkg,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-u3k2f9qepdi8ll,ACTIVE,ONLINE,guest:8ay9a0w5uxtcrn,guest:8ay9a0w5uxtcrn,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(yi871zd97a6s77,guest:2wteem9cma7rkg,1,1,"2027-01-15 12:00:00+00")',
'(yi871zd97a6s77,guest:8ay9a0w5uxtcrn,1,2,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(4fea6oqy026gujxj4chlzbm4efr1,cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,cl6ihvnq6vhr1r,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(2gwgj8nwdkimlzh6nrdrjqx3f7q6,yi871zd97a6s77-x7wvjrzegbt6x4-xpp1vebv6ik9y2,yi871zd97a6s77,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(8lkyuycxyx8qaz8rfkxrwic85lbo,cl6ihvnq6vhr1r-4xw1q1jlh6lfux-k0dnu2rcv3c848,cl6ihvnq6vhr1r,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)'
]::"SandboxCheckout"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,C6,BLOCKED,,,,"Broken arm")',
'(yi871zd97a6s77,C6,BLOCKED,,,,"Broken arm")',
'(cl6ihvnq6vhr1r,A1,BOOKED,cl6ihvnq6vhr1r-06a44ccxlpfhbd,guest:1fitgo7wcnj7i1,,)',
'(cl6ihvnq6vhr1r,A2,BOOKED,cl6ihvnq6vhr1r-06a44ccxlpfhbd,guest:1fitgo7wcnj7i1,,)',
'(yi871zd97a6s77,A1,BOOKED,yi871zd97a6s77-1gwtd2equ46ssx,,,)',
'(cl6ihvnq6vhr1r,B3,HELD,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,,"2027-01-15 13:00:00+00",)',
'(cl6ihvnq6vhr1r,B4,HELD,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,,"2027-01-15 13:00:00+00",)',
'(yi871zd97a6s77,B1,BOOKED,yi871zd97a6s77-x7wvjrzegbt6x4,guest:7yop5rfmep0o3v,,)',
'(yi871zd97a6s77,B2,BOOKED,yi871zd97a6s77-x7wvjrzegbt6x4,guest:7yop5rfmep0o3v,,)',
'(cl6ihvnq6vhr1r,C1,HELD,cl6ihvnq6vhr1r-4xw1q1jlh6lfux,guest:2wteem9cma7rkg,"2027-01-15 12:10:00+00",)',
'(cl6ihvnq6vhr1r,C2,HELD,cl6ihvnq6vhr1r-4xw1q1jlh6lfux,guest:2wteem9cma7rkg,"2027-01-15 12:10:00+00",)',
'(cl6ihvnq6vhr1r,A5,HELD,cl6ihvnq6vhr1r-u3k2f9qepdi8ll,guest:8ay9a0w5uxtcrn,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,18,ty58d9r6qwvpht,"2027-01-15 12:00:00+00")',
'(yi871zd97a6s77,10,lbnffgzzkh36xr,"2027-01-15 12:00:00+00")'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(yi871zd97a6s77,1,600,300,"{""guest:2wteem9cma7rkg"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",5p91mxzrzj18x1)'
]::"WaitingRoom"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw,cl6ihvnq6vhr1r-06a44ccxlpfhbd,2M9YVMHT,ve1186tfk501abwev0uoa0ske4wco1d3,CONFIRMED,ONLINE,guest:1fitgo7wcnj7i1,GBP,,"2027-01-15 12:00:00+00",,f,,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3,cl6ihvnq6vhr1r-ymoephi63bzplw,JQ8DXYKW,8fxj95uf7odq328v5kiaswzk7lsu1r3e,CANCELED,TILL,n7xd7injysaqt8,GBP,,"2027-01-15 12:00:00+00",,f,,yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf)',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf,yi871zd97a6s77-1gwtd2equ46ssx,3W9TJJHT,63wkxro2e2rqh5fybthn5h725p4z73jn,CONFIRMED,TILL,n7xd7injysaqt8,GBP,,"2027-01-15 12:00:00+00",,f,cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-7o0ldsmakcf8g3-kah6vb8euaacbx,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,45RG3PGR,hdw7kqrbfzrxeqpvtmyufhpn70p2a5ky,CONFIRMED,TILL,n7xd7injysaqt8,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,)',
'(yi871zd97a6s77,yi871zd97a6s77-x7wvjrzegbt6x4-776y0hjn9yizel,yi871zd97a6s77-x7wvjrzegbt6x4,DKQM3RFG,6fawe4prl803hhrfgql58je5l4ce3zny,CONFIRMED,ONLINE,guest:7yop5rfmep0o3v,GBP,,"2027-01-15 12:00:00+00",,f,,)'
]::"Booking"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,0,cl6ihvnq6vhr1r-06a44ccxlpfhbd-b460ge7p6u26oc,k82z7r8eungb4p,PAYMENT,,cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,ONLINE,ONLINE,2850,150,475,GBP,sandbox-cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,,"2027-01-15 12:00:00+00",guest:1fitgo7wcnj7i1,Customer)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,1,cl6ihvnq6vhr1r-06a44ccxlpfhbd-d9zjg8dszv8kfu,k82z7r8eungb4p,REFUND_DUE,cl6ihvnq6vhr1r-06a44ccxlpfhbd-b460ge7p6u26oc,cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:1fitgo7wcnj7i1,Customer)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw,0,cl6ihvnq6vhr1r-ymoephi63bzplw-5jnq0hi9kpnv3g,k82z7r8eungb4p,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,2,cl6ihvnq6vhr1r-06a44ccxlpfhbd-nh4mi6i8i6b09z,k82z7r8eungb4p,REFUND,cl6ihvnq6vhr1r-06a44ccxlpfhbd-d9zjg8dszv8kfu,cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,ONLINE,ONLINE,1050,50,175,GBP,sandbox-cl6ihvnq6vhr1r-06a44ccxlpfhbd-d9zjg8dszv8kfu,,"2027-01-15 12:00:00+00",guest:1fitgo7wcnj7i1,Customer)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw,1,cl6ihvnq6vhr1r-ymoephi63bzplw-a0h2y8cnfcck7q,k82z7r8eungb4p,TRANSFER_OUT,cl6ihvnq6vhr1r-ymoephi63bzplw-5jnq0hi9kpnv3g,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx,0,yi871zd97a6s77-1gwtd2equ46ssx-s5vdu8s2z9t5qy,k82z7r8eungb4p,TRANSFER_IN,cl6ihvnq6vhr1r-ymoephi63bzplw-a0h2y8cnfcck7q,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx,1,yi871zd97a6s77-1gwtd2equ46ssx-vm2bc07tm91y5z,k82z7r8eungb4p,REFUND_DUE,yi871zd97a6s77-1gwtd2equ46ssx-s5vdu8s2z9t5qy,,CASH,TILL,200,0,33,GBP,,"No heating","2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx,2,yi871zd97a6s77-1gwtd2equ46ssx-mmlj49d62ivzgr,k82z7r8eungb4p,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"No heating","2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-7o0ldsmakcf8g3,0,cl6ihvnq6vhr1r-7o0ldsmakcf8g3-73ekiymjh70s64,k82z7r8eungb4p,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"To be paid on arrival.","2027-01-15 12:00:00+00",n7xd7injysaqt8,"Till 1")'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(fjkj3vkguowhpu,cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(kre9ufj52zay4c,cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(zy1mk8u06adou4,cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(yk826znpdgu8ff,cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(2or6snt56euq1b,yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd,cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6,k82z7r8eungb4p,SANDBOX,CAPTURED,,2850,GBP,guest:1fitgo7wcnj7i1,Customer,4fea6oqy026gujxj4chlzbm4efr1,https://tickets.example.com/payments/sandbox/4fea6oqy026gujxj4chlzbm4efr1,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(yi871zd97a6s77,yi871zd97a6s77-x7wvjrzegbt6x4,yi871zd97a6s77-x7wvjrzegbt6x4-xpp1vebv6ik9y2,k82z7r8eungb4p,SANDBOX,AUTHORIZED,,2100,GBP,guest:7yop5rfmep0o3v,Customer,2gwgj8nwdkimlzh6nrdrjqx3f7q6,https://tickets.example.com/payments/sandbox/2gwgj8nwdkimlzh6nrdrjqx3f7q6,t,"2027-01-15 12:00:00+00",)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-4xw1q1jlh6lfux,cl6ihvnq6vhr1r-4xw1q1jlh6lfux-k0dnu2rcv3c848,k82z7r8eungb4p,SANDBOX,PENDING,,2100,GBP,guest:2wteem9cma7rkg,Customer,8lkyuycxyx8qaz8rfkxrwic85lbo,https://tickets.example.com/payments/sandbox/8lkyuycxyx8qaz8rfkxrwic85lbo,f,"2027-01-15 12:00:00+00",)'
]::"Payment"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(4fea6oqy026gujxj4chlzbm4efr1,cl6ihvnq6vhr1r-06a44ccxlpfhbd-d9zjg8dszv8kfu,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,C2DM-D2K4-TWJX-9XT2,,"2027-01-15 12:00:00+00")',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,45P8-GFWV-2R4W-VPJ2,"2027-01-15 12:00:00+00",)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,3D88-DH3X-QRDD-23HC,,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,62WH-CWR9-K645-HW2K,,"2027-01-15 12:00:00+00")',
'(yi871zd97a6s77,yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,HWX4-28J4-62YT-7RK8,,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-7o0ldsmakcf8g3-kah6vb8euaacbx,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,Q9KY-26QP-V24J-TK56,,)',
'(cl6ihvnq6vhr1r,cl6ihvnq6vhr1r-7o0ldsmakcf8g3-kah6vb8euaacbx,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,6PWV-4Q5X-QK3K-9PX9,,)',
'(yi871zd97a6s77,yi871zd97a6s77-x7wvjrzegbt6x4-776y0hjn9yizel,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,VFJ8-HD7Q-F4CQ-QP52,,)',
'(yi871zd97a6s77,yi871zd97a6s77-x7wvjrzegbt6x4-776y0hjn9yizel,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,GYKY-T8VP-382Q-YG4V,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(c2c47b04-e0ab-4a7a-ae72-193e60198260,announce-bookings,0,"{""events"": [{""id"": ""msg_cks7ass4agcme4"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw\\\\"",\\\\""holdId\\\\"":\\\\""cl6ihvnq6vhr1r-06a44ccxlpfhbd\\\\"",\\\\""number\\\\"":\\\\""2M9YVMHT\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""cl6ihvnq6vhr1r\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:1fitgo7wcnj7i1""}]}",completed,17,0,1,t,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.212+00",,,00:01:00,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.27+00","2027-03-26 08:44:02.152+00",,,standard)',
E'(7e43045c-ca1d-4ad6-bebd-ed982610c1eb,announce-bookings,0,"{""events"": [{""id"": ""msg_5abygurw56q7li"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""cl6ihvnq6vhr1r-06a44ccxlpfhbd-uqxwubmnhcmezw\\\\"",\\\\""holdId\\\\"":\\\\""cl6ihvnq6vhr1r-06a44ccxlpfhbd\\\\"",\\\\""number\\\\"":\\\\""2M9YVMHT\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""cl6ihvnq6vhr1r\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:1fitgo7wcnj7i1""}]}",completed,17,0,1,t,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:02.785+00",,,00:01:00,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:02.847+00","2027-03-26 08:44:02.733+00",,,standard)',
E'(5b372bef-26d7-4ad3-8b05-f3c923177b56,announce-bookings,0,"{""events"": [{""id"": ""msg_94478rx8p034xa"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3\\\\"",\\\\""holdId\\\\"":\\\\""cl6ihvnq6vhr1r-ymoephi63bzplw\\\\"",\\\\""number\\\\"":\\\\""JQ8DXYKW\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""cl6ihvnq6vhr1r\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""n7xd7injysaqt8""}]}",completed,17,0,1,t,"2026-12-26 08:44:02.928+00","2026-12-26 08:44:02.959+00",,,00:01:00,"2026-12-26 08:44:02.928+00","2026-12-26 08:44:03.016+00","2027-03-26 08:44:02.928+00",,,standard)',
E'(8e164034-fab9-4ce4-b09c-794a28420654,announce-bookings,0,"{""events"": [{""id"": ""msg_yl3max541ht3pm"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""yi871zd97a6s77-1gwtd2equ46ssx-hs3uilj49ie1pf\\\\"",\\\\""holdId\\\\"":\\\\""yi871zd97a6s77-1gwtd2equ46ssx\\\\"",\\\\""number\\\\"":\\\\""3W9TJJHT\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""yi871zd97a6s77\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""n7xd7injysaqt8""}]}",completed,17,0,1,t,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.382+00",,,00:01:00,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.427+00","2027-03-26 08:44:03.263+00",,,standard)',
E'(3f318eed-27fe-41d5-ab53-eab88853b445,announce-bookings,0,"{""events"": [{""id"": ""msg_1q9nernl4fmwv8"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""cl6ihvnq6vhr1r-ymoephi63bzplw-9ww33oga4wvjy3\\\\"",\\\\""holdId\\\\"":\\\\""cl6ihvnq6vhr1r-ymoephi63bzplw\\\\"",\\\\""number\\\\"":\\\\""JQ8DXYKW\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""cl6ihvnq6vhr1r\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""n7xd7injysaqt8""}]}",completed,17,0,1,t,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.305+00",,,00:01:00,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.357+00","2027-03-26 08:44:03.263+00",,,standard)',
E'(cb8f62a2-2f95-4829-89cd-e2ee3e51fb7f,announce-bookings,0,"{""events"": [{""id"": ""msg_i3tes3mkacchqj"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""cl6ihvnq6vhr1r-7o0ldsmakcf8g3-kah6vb8euaacbx\\\\"",\\\\""holdId\\\\"":\\\\""cl6ihvnq6vhr1r-7o0ldsmakcf8g3\\\\"",\\\\""number\\\\"":\\\\""45RG3PGR\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""cl6ihvnq6vhr1r\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""n7xd7injysaqt8""}]}",completed,17,0,1,t,"2026-12-26 08:44:03.361+00","2026-12-26 08:44:03.43+00",,,00:01:00,"2026-12-26 08:44:03.361+00","2026-12-26 08:44:03.459+00","2027-03-26 08:44:03.361+00",,,standard)',
E'(5431144d-482b-47bd-8089-012f08cb5541,announce-bookings,0,"{""events"": [{""id"": ""msg_o00co5i81w6guh"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""yi871zd97a6s77-x7wvjrzegbt6x4-776y0hjn9yizel\\\\"",\\\\""holdId\\\\"":\\\\""yi871zd97a6s77-x7wvjrzegbt6x4\\\\"",\\\\""number\\\\"":\\\\""DKQM3RFG\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""yi871zd97a6s77\\\\"",\\\\""cinemaId\\\\"":\\\\""k82z7r8eungb4p\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:7yop5rfmep0o3v""}]}",created,17,0,1,t,"2026-12-26 09:44:03.725+00",,,,00:01:00,"2026-12-26 08:44:03.725+00",,"2027-03-26 09:44:03.725+00",,,standard)',
'(87d58e37-d79a-4046-ae10-97f6fb808216,mail,0,"{""id"": ""fjkj3vkguowhpu"", ""holdId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.204+00",,,00:03:00,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.677+00","2027-03-26 08:44:02.152+00",,,standard)',
'(363781b2-7359-4324-a021-bb33ba9609f0,mail,0,"{""id"": ""kre9ufj52zay4c"", ""holdId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:02.781+00",,,00:03:00,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:03.134+00","2027-03-26 08:44:02.733+00",,,standard)',
'(6ee2829e-e434-47b1-8203-e6e5d271b17b,mail,0,"{""id"": ""zy1mk8u06adou4"", ""holdId"": ""cl6ihvnq6vhr1r-ymoephi63bzplw"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 08:44:02.928+00","2026-12-26 08:44:02.964+00",,,00:03:00,"2026-12-26 08:44:02.928+00","2026-12-26 08:44:03.201+00","2027-03-26 08:44:02.928+00",,,standard)',
'(ebb5c1e1-19c3-4641-a9b8-e8db086b434c,mail,0,"{""id"": ""yk826znpdgu8ff"", ""holdId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-26 08:44:02.984+00","2026-12-26 08:44:03.011+00",,,00:03:00,"2026-12-26 08:44:02.984+00","2026-12-26 08:44:03.228+00","2027-03-26 08:44:02.984+00",,,standard)',
'(28a8a494-403b-48c8-9ef0-5e6dbeaab4a8,mail,0,"{""id"": ""2or6snt56euq1b"", ""holdId"": ""yi871zd97a6s77-1gwtd2equ46ssx"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.31+00",,,00:03:00,"2026-12-26 08:44:03.263+00","2026-12-26 08:44:03.599+00","2027-03-26 08:44:03.263+00",,,standard)',
'(c2da28b8-76fd-4e59-9b05-c1db2309fac5,mail,0,"{""id"": ""6jwypo45pim0gu"", ""holdId"": ""yi871zd97a6s77-x7wvjrzegbt6x4"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-26 09:44:03.725+00",,,,00:03:00,"2026-12-26 08:44:03.725+00",,"2027-03-26 09:44:03.725+00",,,standard)',
'(cb50aa80-b120-42cf-ad6e-921722f86897,settle-payment,0,"{""paymentId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6""}",completed,60,0,1,t,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.22+00",,,00:00:30,"2026-12-26 08:44:02.152+00","2026-12-26 08:44:02.47+00","2027-03-26 08:44:02.152+00",,,standard)',
'(06b76e1c-2aeb-4a7a-881c-b647a01c2b16,settle-payment,0,"{""paymentId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6""}",completed,60,0,1,t,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:02.788+00",,,00:00:30,"2026-12-26 08:44:02.733+00","2026-12-26 08:44:03.014+00","2027-03-26 08:44:02.733+00",,,standard)',
'(cee5eff6-29b7-49b2-b326-9e4f577ac6da,settle-payment,0,"{""paymentId"": ""yi871zd97a6s77-x7wvjrzegbt6x4-xpp1vebv6ik9y2""}",created,60,0,1,t,"2026-12-26 09:44:03.725+00",,,,00:00:30,"2026-12-26 08:44:03.725+00",,"2027-03-26 09:44:03.725+00",,,standard)',
'(38a63809-c6e9-46ea-b4d1-785343682617,watch-payment,0,"{""paymentId"": ""cl6ihvnq6vhr1r-06a44ccxlpfhbd-dezcfjibt06tf6""}",created,60,0,1,t,"2026-12-26 08:44:12.065+00",,,,00:00:30,"2026-12-26 08:44:02.065+00",,"2027-03-26 08:44:12.065+00",,,standard)',
'(48ce91ab-70ed-4fe2-b8f8-d62342e238a5,watch-payment,0,"{""paymentId"": ""yi871zd97a6s77-x7wvjrzegbt6x4-xpp1vebv6ik9y2""}",created,60,0,1,t,"2026-12-26 09:44:03.702+00",,,,00:00:30,"2026-12-26 08:44:03.702+00",,"2027-03-26 09:44:03.702+00",,,standard)',
'(9f56e3fc-b8d6-4078-8dde-63a43e850edb,watch-payment,0,"{""paymentId"": ""cl6ihvnq6vhr1r-4xw1q1jlh6lfux-k0dnu2rcv3c848""}",created,60,0,1,t,"2026-12-26 09:44:03.782+00",,,,00:00:30,"2026-12-26 08:44:03.782+00",,"2027-03-26 09:44:03.782+00",,,standard)'
]::pgboss.job[]);
ALTER TABLE "ApiKey" ENABLE TRIGGER USER;
ALTER TABLE "Cinema" ENABLE TRIGGER USER;
ALTER TABLE "IdempotencyKey" ENABLE TRIGGER USER;
ALTER TABLE "Movie" ENABLE TRIGGER USER;
ALTER TABLE "SeatingPlan" ENABLE TRIGGER USER;
ALTER TABLE "ShowChange" ENABLE TRIGGER USER;
ALTER TABLE "ShowEvent" ENABLE TRIGGER USER;
ALTER TABLE "WebhookEndpoint" ENABLE TRIGGER USER;
ALTER TABLE _prisma_migrations ENABLE TRIGGER USER;
ALTER TABLE "FormerDayRule" ENABLE TRIGGER USER;
ALTER TABLE "Hall" ENABLE TRIGGER USER;
ALTER TABLE "PriceList" ENABLE TRIGGER USER;
ALTER TABLE "Seat" ENABLE TRIGGER USER;
ALTER TABLE "WebhookDelivery" ENABLE TRIGGER USER;
ALTER TABLE "HallBlock" ENABLE TRIGGER USER;
ALTER TABLE "Show" ENABLE TRIGGER USER;
ALTER TABLE "HistoryEntry" ENABLE TRIGGER USER;
ALTER TABLE "Hold" ENABLE TRIGGER USER;
ALTER TABLE "QueuePlace" ENABLE TRIGGER USER;
ALTER TABLE "SandboxCheckout" ENABLE TRIGGER USER;
ALTER TABLE "ShowSeat" ENABLE TRIGGER USER;
ALTER TABLE "ShowVersion" ENABLE TRIGGER USER;
ALTER TABLE "WaitingRoom" ENABLE TRIGGER USER;
ALTER TABLE "Booking" ENABLE TRIGGER USER;
ALTER TABLE "LedgerEntry" ENABLE TRIGGER USER;
ALTER TABLE "Mail" ENABLE TRIGGER USER;
ALTER TABLE "Payment" ENABLE TRIGGER USER;
ALTER TABLE "SandboxRefund" ENABLE TRIGGER USER;
ALTER TABLE "Ticket" ENABLE TRIGGER USER;
SELECT setval('"ShowEvent_id_seq"', 3);
SELECT setval('"QueuePlace_number_seq"', 2);
COMMIT;
ANALYZE "ApiKey", "Cinema", "IdempotencyKey", "Movie", "SeatingPlan", "ShowChange", "ShowEvent", "WebhookEndpoint", _prisma_migrations, "FormerDayRule", "Hall", "PriceList", "Seat", "WebhookDelivery", "HallBlock", "Show", "HistoryEntry", "Hold", "QueuePlace", "SandboxCheckout", "ShowSeat", "ShowVersion", "WaitingRoom", "Booking", "LedgerEntry", "Mail", "Payment", "SandboxRefund", "Ticket";
