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
'(wd3bb1afmae4lm,"Till 1",BOX_OFFICE,{azv7hps4h4y6dw},67c6ee484560e216c0e46ba3cd8b9eeffc45939433e2df743bbae38bdb232a66,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(azv7hps4h4y6dw,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,m1Cco9v6IUtQdVZKmfWsQx,azv7hps4h4y6dw,"2027-01-15 12:00:00+00")',
'(operator,key-1,JMhY4teymF4LL8BAnPe3sn,ffzgc27i69bdfv,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,bftdlsouq5hr43,"2027-01-15 12:00:00+00")',
'(operator,key-3,n8DZB75_B6XpYZnvKo_NrW,t582qjlo3mxy51,"2027-01-15 12:00:00+00")',
'(operator,key-4,Ev4VVc5r3Dwh8-rbB3R5BZ,9xvzi65632g3c0,"2027-01-15 12:00:00+00")',
'(operator,key-5,MC9X2QirE1xJ40YfmtWDqx,6phqu1ljk4x0ae,"2027-01-15 12:00:00+00")',
'(guest:rt7z7dlv0pv5lc,key-6,GDl-wtlf3eRLQMTDScmp_h,9xvzi65632g3c0-wsh4ot4xeulw44,"2027-01-15 12:00:00+00")',
'(wd3bb1afmae4lm,key-7,MbkZ4wcG__TbE_JqYyeFKL,9xvzi65632g3c0-re1807eki9j2w6,"2027-01-15 12:00:00+00")',
'(wd3bb1afmae4lm,key-8,LfNINx4QqTD_W_PrDVgDLV,6phqu1ljk4x0ae-keu2bwfyjiyqi6,"2027-01-15 12:00:00+00")',
'(wd3bb1afmae4lm,key-9,G3j7QuExte07j5yESPF8wG,6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1,"2027-01-15 12:00:00+00")',
'(wd3bb1afmae4lm,key-10,v0Acx37SbBImiZIYEcwtvE,9xvzi65632g3c0-bbrdwqr7f5eudf,"2027-01-15 12:00:00+00")',
'(guest:jdz8agvyckyasq,key-11,aadRK83qFfdP--NvgYfSZL,6phqu1ljk4x0ae-a1uykwwqx5eh5h,"2027-01-15 12:00:00+00")',
'(guest:4q7sngd4fot062,key-12,nMG3CTLUzOj2SKORGlEKH8,9xvzi65632g3c0-77a1u70g52o9j9,"2027-01-15 12:00:00+00")',
'(guest:zeoyx02rlohpau,key-13,7jKC_cAxat7i-YcajsX1LU,9xvzi65632g3c0-lv71qxuk1vp6qj,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(bftdlsouq5hr43,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f)'
]::"Movie"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ahh24xct3r8ikr,18)'
]::"SeatingPlan"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,azv7hps4h4y6dw,1798272944812001,"2026-12-26 08:15:44.281+00")',
'(6phqu1ljk4x0ae,azv7hps4h4y6dw,1798272944812002,"2026-12-26 08:15:44.483+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3,UPDATED,6phqu1ljk4x0ae,azv7hps4h4y6dw,"2027-01-16 20:00:00+00","2026-12-26 08:15:47.078+00")'
]::"ShowEvent"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(zw71qtv5u8r2lb,operator,http://127.0.0.1:40927/,whsec_PSSxuYSpHxPW2n9m4rmGlHbOLgvXFs1Mw7/nDlq7ocA=,{},"2027-01-15 12:00:00+00")'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(48c81a6a-bf1d-4142-a33b-2114bf732353,00aad37f3f26763785555c06ce1dc9ce6287021da2975de02bf2d9f862643615,"2026-12-26 08:15:42.805528+00",0001_initial,,,"2026-12-26 08:15:42.443466+00",1)'
]::_prisma_migrations[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(azv7hps4h4y6dw,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ffzgc27i69bdfv,azv7hps4h4y6dw,"Screen 1",ahh24xct3r8ikr)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(t582qjlo3mxy51,azv7hps4h4y6dw,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]")'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ahh24xct3r8ikr,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(ahh24xct3r8ikr,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(ahh24xct3r8ikr,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(ahh24xct3r8ikr,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(ahh24xct3r8ikr,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(ahh24xct3r8ikr,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(ahh24xct3r8ikr,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(ahh24xct3r8ikr,17,C6,,C,6,5,2,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(yu8430cukcqh0d,zw71qtv5u8r2lb,msg_tfk4acsnka1dge,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-26T08:15:44.281Z"",""data"":{""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw""}}",PENDING,1,"2027-01-15 12:00:05.073+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(5gz3yflt2gpist,zw71qtv5u8r2lb,msg_st111z9p019fqy,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-26T08:15:44.483Z"",""data"":{""showId"":""6phqu1ljk4x0ae"",""cinemaId"":""azv7hps4h4y6dw""}}",PENDING,1,"2027-01-15 12:00:05.431+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(paxrvbdfmw731e,zw71qtv5u8r2lb,msg_1jmf99tn7fb3ru,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg"",""holdId"":""9xvzi65632g3c0-wsh4ot4xeulw44"",""number"":""T5DPQTXH"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.343+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(7i7vp9lbz5hrxu,zw71qtv5u8r2lb,msg_jjabkqehwdn3u1,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg"",""holdId"":""9xvzi65632g3c0-wsh4ot4xeulw44"",""number"":""T5DPQTXH"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.223+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(0hjmm3q6fyzpom,zw71qtv5u8r2lb,msg_o7wn16skiiyxsw,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc"",""holdId"":""9xvzi65632g3c0-re1807eki9j2w6"",""number"":""87JTDM6P"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.236+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(b7vi914q7w8zk2,zw71qtv5u8r2lb,msg_6mp1tv9wod3l3q,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1"",""holdId"":""6phqu1ljk4x0ae-keu2bwfyjiyqi6"",""number"":""F9D592FT"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""6phqu1ljk4x0ae"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.355+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(wybyulplfrxxqi,zw71qtv5u8r2lb,msg_nbc5mykgx4oqz5,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc"",""holdId"":""9xvzi65632g3c0-re1807eki9j2w6"",""number"":""87JTDM6P"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.466+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(y3ab9hpj3w07aa,zw71qtv5u8r2lb,msg_uh4zpzaevienvc,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9xvzi65632g3c0-bbrdwqr7f5eudf-ctczptt5gm1nmd"",""holdId"":""9xvzi65632g3c0-bbrdwqr7f5eudf"",""number"":""HRHF9HQ7"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""9xvzi65632g3c0"",""cinemaId"":""azv7hps4h4y6dw"",""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.234+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ffzgc27i69bdfv,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,azv7hps4h4y6dw,ffzgc27i69bdfv,ahh24xct3r8ikr,bftdlsouq5hr43,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)',
'(6phqu1ljk4x0ae,azv7hps4h4y6dw,ffzgc27i69bdfv,ahh24xct3r8ikr,bftdlsouq5hr43,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(6phqu1ljk4x0ae,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(9xvzi65632g3c0,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",9xvzi65632g3c0-wsh4ot4xeulw44,guest:rt7z7dlv0pv5lc,Customer,)',
'(9xvzi65632g3c0,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",9xvzi65632g3c0-wsh4ot4xeulw44,,,)',
'(9xvzi65632g3c0,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},9xvzi65632g3c0-wsh4ot4xeulw44,guest:rt7z7dlv0pv5lc,Customer,)',
'(9xvzi65632g3c0,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},9xvzi65632g3c0-wsh4ot4xeulw44,wd3bb1afmae4lm,"Till 1",)',
'(9xvzi65632g3c0,9,1,"2027-01-15 12:00:00+00",HELD,{B1},9xvzi65632g3c0-re1807eki9j2w6,wd3bb1afmae4lm,"Till 1",)',
'(9xvzi65632g3c0,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},9xvzi65632g3c0-re1807eki9j2w6,wd3bb1afmae4lm,"Till 1",)',
'(6phqu1ljk4x0ae,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},6phqu1ljk4x0ae-keu2bwfyjiyqi6,wd3bb1afmae4lm,"Till 1",)',
'(9xvzi65632g3c0,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},9xvzi65632g3c0-re1807eki9j2w6,wd3bb1afmae4lm,"Till 1","For F9D592FT.")',
'(9xvzi65632g3c0,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",9xvzi65632g3c0-bbrdwqr7f5eudf,wd3bb1afmae4lm,"Till 1",)',
'(9xvzi65632g3c0,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",9xvzi65632g3c0-bbrdwqr7f5eudf,wd3bb1afmae4lm,"Till 1",)',
'(6phqu1ljk4x0ae,4,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",6phqu1ljk4x0ae-a1uykwwqx5eh5h,guest:jdz8agvyckyasq,Customer,)',
'(6phqu1ljk4x0ae,7,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",6phqu1ljk4x0ae-a1uykwwqx5eh5h,,,)',
'(9xvzi65632g3c0,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",9xvzi65632g3c0-77a1u70g52o9j9,guest:4q7sngd4fot062,Customer,)',
'(9xvzi65632g3c0,18,1,"2027-01-15 12:00:00+00",HELD,{A5},9xvzi65632g3c0-lv71qxuk1vp6qj,guest:zeoyx02rlohpau,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,CONFIRMED,ONLINE,guest:rt7z7dlv0pv5lc,guest:rt7z7dlv0pv5lc,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6,CONFIRMED,TILL,wd3bb1afmae4lm,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6,CONFIRMED,TILL,wd3bb1afmae4lm,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-bbrdwqr7f5eudf,CONFIRMED,TILL,wd3bb1afmae4lm,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000")',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-a1uykwwqx5eh5h,CONFIRMED,ONLINE,guest:jdz8agvyckyasq,guest:jdz8agvyckyasq,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-77a1u70g52o9j9,ACTIVE,ONLINE,guest:4q7sngd4fot062,guest:4q7sngd4fot062,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-lv71qxuk1vp6qj,ACTIVE,ONLINE,guest:zeoyx02rlohpau,guest:zeoyx02rlohpau,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(6phqu1ljk4x0ae,guest:4q7sngd4fot062,1,1,"2027-01-15 12:00:00+00")',
'(6phqu1ljk4x0ae,guest:zeoyx02rlohpau,1,3,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(a6zkhy6p6oirkz247i6mlbu3an0v,9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,9xvzi65632g3c0,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(coul5p5g9bmofsihqcbanro1t8x9,6phqu1ljk4x0ae-a1uykwwqx5eh5h-ige50c4mcy1fq5,6phqu1ljk4x0ae,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(fvgeffx19fb7azhbngd9kq23yotv,9xvzi65632g3c0-77a1u70g52o9j9-z03iq5gbz3vddc,9xvzi65632g3c0,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)'
]::"SandboxCheckout"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,C6,BLOCKED,,,,"Broken arm")',
'(6phqu1ljk4x0ae,C6,BLOCKED,,,,"Broken arm")',
'(9xvzi65632g3c0,A1,BOOKED,9xvzi65632g3c0-wsh4ot4xeulw44,guest:rt7z7dlv0pv5lc,,)',
'(9xvzi65632g3c0,A2,BOOKED,9xvzi65632g3c0-wsh4ot4xeulw44,guest:rt7z7dlv0pv5lc,,)',
'(6phqu1ljk4x0ae,A1,BOOKED,6phqu1ljk4x0ae-keu2bwfyjiyqi6,,,)',
'(9xvzi65632g3c0,B3,HELD,9xvzi65632g3c0-bbrdwqr7f5eudf,,"2027-01-15 13:00:00+00",)',
'(9xvzi65632g3c0,B4,HELD,9xvzi65632g3c0-bbrdwqr7f5eudf,,"2027-01-15 13:00:00+00",)',
'(6phqu1ljk4x0ae,B1,BOOKED,6phqu1ljk4x0ae-a1uykwwqx5eh5h,guest:jdz8agvyckyasq,,)',
'(6phqu1ljk4x0ae,B2,BOOKED,6phqu1ljk4x0ae-a1uykwwqx5eh5h,guest:jdz8agvyckyasq,,)',
'(9xvzi65632g3c0,C1,HELD,9xvzi65632g3c0-77a1u70g52o9j9,guest:4q7sngd4fot062,"2027-01-15 12:10:00+00",)',
'(9xvzi65632g3c0,C2,HELD,9xvzi65632g3c0-77a1u70g52o9j9,guest:4q7sngd4fot062,"2027-01-15 12:10:00+00",)',
'(9xvzi65632g3c0,A5,HELD,9xvzi65632g3c0-lv71qxuk1vp6qj,guest:zeoyx02rlohpau,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,18,0e0ayp3uvyl0s5,"2027-01-15 12:00:00+00")',
'(6phqu1ljk4x0ae,10,vzdgd2d0hcmimn,"2027-01-15 12:00:00+00")'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(6phqu1ljk4x0ae,1,600,300,"{""guest:4q7sngd4fot062"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",lkelkaifkutls6)'
]::"WaitingRoom"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg,9xvzi65632g3c0-wsh4ot4xeulw44,T5DPQTXH,8tw12gqyxygqdyzpbf78br0idfg4n64j,CONFIRMED,ONLINE,guest:rt7z7dlv0pv5lc,GBP,,"2027-01-15 12:00:00+00",,f,,)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1,6phqu1ljk4x0ae-keu2bwfyjiyqi6,F9D592FT,qbjcujt36r6q6rc7kjtq6rux6cp5bs00,CONFIRMED,TILL,wd3bb1afmae4lm,GBP,,"2027-01-15 12:00:00+00",,f,9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc,9xvzi65632g3c0-re1807eki9j2w6,87JTDM6P,mpbiglnrqwj4z81m69z62932az72gmn0,CANCELED,TILL,wd3bb1afmae4lm,GBP,,"2027-01-15 12:00:00+00",,f,,6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1)',
'(9xvzi65632g3c0,9xvzi65632g3c0-bbrdwqr7f5eudf-ctczptt5gm1nmd,9xvzi65632g3c0-bbrdwqr7f5eudf,HRHF9HQ7,jvye7rl8u45s6ntlmzdo0jpq6ghfov0g,CONFIRMED,TILL,wd3bb1afmae4lm,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-a1uykwwqx5eh5h-n9i9p6kno1jhk2,6phqu1ljk4x0ae-a1uykwwqx5eh5h,Y8855VDX,ov802jf1nrjhzdn2u0tmaxajwd3p006u,CONFIRMED,ONLINE,guest:jdz8agvyckyasq,GBP,,"2027-01-15 12:00:00+00",,f,,)'
]::"Booking"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,0,9xvzi65632g3c0-wsh4ot4xeulw44-2vgb4i523meyh5,azv7hps4h4y6dw,PAYMENT,,9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,ONLINE,ONLINE,2850,150,475,GBP,sandbox-9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,,"2027-01-15 12:00:00+00",guest:rt7z7dlv0pv5lc,Customer)',
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,1,9xvzi65632g3c0-wsh4ot4xeulw44-mlkb2h2242726f,azv7hps4h4y6dw,REFUND_DUE,9xvzi65632g3c0-wsh4ot4xeulw44-2vgb4i523meyh5,9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:rt7z7dlv0pv5lc,Customer)',
'(9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6,0,9xvzi65632g3c0-re1807eki9j2w6-rx2epucmgnhssv,azv7hps4h4y6dw,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")',
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,2,9xvzi65632g3c0-wsh4ot4xeulw44-6o63mh5zhnvrgd,azv7hps4h4y6dw,REFUND,9xvzi65632g3c0-wsh4ot4xeulw44-mlkb2h2242726f,9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,ONLINE,ONLINE,1050,50,175,GBP,sandbox-9xvzi65632g3c0-wsh4ot4xeulw44-mlkb2h2242726f,,"2027-01-15 12:00:00+00",guest:rt7z7dlv0pv5lc,Customer)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6,0,6phqu1ljk4x0ae-keu2bwfyjiyqi6-p7nzx30b66a8sy,azv7hps4h4y6dw,TRANSFER_IN,9xvzi65632g3c0-re1807eki9j2w6-lr614wywb6gvq5,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")',
'(9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6,1,9xvzi65632g3c0-re1807eki9j2w6-lr614wywb6gvq5,azv7hps4h4y6dw,TRANSFER_OUT,9xvzi65632g3c0-re1807eki9j2w6-rx2epucmgnhssv,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6,1,6phqu1ljk4x0ae-keu2bwfyjiyqi6-ur7mhw17holojh,azv7hps4h4y6dw,REFUND_DUE,6phqu1ljk4x0ae-keu2bwfyjiyqi6-p7nzx30b66a8sy,,CASH,TILL,200,0,33,GBP,,"No heating","2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6,2,6phqu1ljk4x0ae-keu2bwfyjiyqi6-jsek5keygfxgvb,azv7hps4h4y6dw,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"No heating","2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")',
'(9xvzi65632g3c0,9xvzi65632g3c0-bbrdwqr7f5eudf,0,9xvzi65632g3c0-bbrdwqr7f5eudf-y0ghqldksmxlh9,azv7hps4h4y6dw,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"To be paid on arrival.","2027-01-15 12:00:00+00",wd3bb1afmae4lm,"Till 1")'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ynkm9z7zhmslrr,9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(6ytyamtyct650q,9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(8bi7f28p62478w,9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(vnxz38f3d8964i,9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(hnxa8rxxqjj89v,6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44,9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9,azv7hps4h4y6dw,SANDBOX,CAPTURED,,2850,GBP,guest:rt7z7dlv0pv5lc,Customer,a6zkhy6p6oirkz247i6mlbu3an0v,https://tickets.example.com/payments/sandbox/a6zkhy6p6oirkz247i6mlbu3an0v,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-a1uykwwqx5eh5h,6phqu1ljk4x0ae-a1uykwwqx5eh5h-ige50c4mcy1fq5,azv7hps4h4y6dw,SANDBOX,AUTHORIZED,,2100,GBP,guest:jdz8agvyckyasq,Customer,coul5p5g9bmofsihqcbanro1t8x9,https://tickets.example.com/payments/sandbox/coul5p5g9bmofsihqcbanro1t8x9,t,"2027-01-15 12:00:00+00",)',
'(9xvzi65632g3c0,9xvzi65632g3c0-77a1u70g52o9j9,9xvzi65632g3c0-77a1u70g52o9j9-z03iq5gbz3vddc,azv7hps4h4y6dw,SANDBOX,PENDING,,2100,GBP,guest:4q7sngd4fot062,Customer,fvgeffx19fb7azhbngd9kq23yotv,https://tickets.example.com/payments/sandbox/fvgeffx19fb7azhbngd9kq23yotv,f,"2027-01-15 12:00:00+00",)'
]::"Payment"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(a6zkhy6p6oirkz247i6mlbu3an0v,9xvzi65632g3c0-wsh4ot4xeulw44-mlkb2h2242726f,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,T4DK-2M95-PW3D-YKX9,,"2027-01-15 12:00:00+00")',
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,CTX5-KKV7-FCH9-5TD7,"2027-01-15 12:00:00+00",)',
'(9xvzi65632g3c0,9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,PG89-2FWJ-DGHH-QVKM,,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,RDY2-WJ6M-MJ7V-XV7F,,"2027-01-15 12:00:00+00")',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,C4X8-Y9C3-V6RR-4GHP,,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-bbrdwqr7f5eudf-ctczptt5gm1nmd,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,GV4H-T66Q-FYXF-P3CM,,)',
'(9xvzi65632g3c0,9xvzi65632g3c0-bbrdwqr7f5eudf-ctczptt5gm1nmd,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,DFK8-2CMM-9JX4-Q2T4,,)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-a1uykwwqx5eh5h-n9i9p6kno1jhk2,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,9266-G7TQ-F7G6-HF2Q,,)',
'(6phqu1ljk4x0ae,6phqu1ljk4x0ae-a1uykwwqx5eh5h-n9i9p6kno1jhk2,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,GWQ2-WCPK-FF5Y-498D,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(266de70f-60a7-4f16-8349-9264b04f80c7,announce-bookings,0,"{""events"": [{""id"": ""msg_1jmf99tn7fb3ru"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg\\\\"",\\\\""holdId\\\\"":\\\\""9xvzi65632g3c0-wsh4ot4xeulw44\\\\"",\\\\""number\\\\"":\\\\""T5DPQTXH\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""9xvzi65632g3c0\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:rt7z7dlv0pv5lc""}]}",completed,17,0,1,t,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:44.907+00",,,00:01:00,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:44.94+00","2027-03-26 08:15:44.867+00",,,standard)',
E'(246d2401-2a8e-4c29-9131-22f15025072d,announce-bookings,0,"{""events"": [{""id"": ""msg_jjabkqehwdn3u1"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9xvzi65632g3c0-wsh4ot4xeulw44-yha7p874drh9hg\\\\"",\\\\""holdId\\\\"":\\\\""9xvzi65632g3c0-wsh4ot4xeulw44\\\\"",\\\\""number\\\\"":\\\\""T5DPQTXH\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""9xvzi65632g3c0\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:rt7z7dlv0pv5lc""}]}",completed,17,0,1,t,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.43+00",,,00:01:00,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.474+00","2027-03-26 08:15:45.403+00",,,standard)',
E'(86551ead-16bc-4a69-88d3-76dfb0679a76,announce-bookings,0,"{""events"": [{""id"": ""msg_o7wn16skiiyxsw"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc\\\\"",\\\\""holdId\\\\"":\\\\""9xvzi65632g3c0-re1807eki9j2w6\\\\"",\\\\""number\\\\"":\\\\""87JTDM6P\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""9xvzi65632g3c0\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""wd3bb1afmae4lm""}]}",completed,17,0,1,t,"2026-12-26 08:15:45.509+00","2026-12-26 08:15:45.538+00",,,00:01:00,"2026-12-26 08:15:45.509+00","2026-12-26 08:15:45.621+00","2027-03-26 08:15:45.509+00",,,standard)',
E'(19d69e18-6e00-45e9-b084-b2a2b63dd47c,announce-bookings,0,"{""events"": [{""id"": ""msg_nbc5mykgx4oqz5"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9xvzi65632g3c0-re1807eki9j2w6-a61zatc70tclzc\\\\"",\\\\""holdId\\\\"":\\\\""9xvzi65632g3c0-re1807eki9j2w6\\\\"",\\\\""number\\\\"":\\\\""87JTDM6P\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""9xvzi65632g3c0\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""wd3bb1afmae4lm""}]}",completed,17,0,1,t,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:45.98+00",,,00:01:00,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:46.029+00","2027-03-26 08:15:45.84+00",,,standard)',
E'(00ac0e7d-9ffe-4e45-b1de-d42cfa670d86,announce-bookings,0,"{""events"": [{""id"": ""msg_6mp1tv9wod3l3q"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""6phqu1ljk4x0ae-keu2bwfyjiyqi6-w5sykff1ytzlo1\\\\"",\\\\""holdId\\\\"":\\\\""6phqu1ljk4x0ae-keu2bwfyjiyqi6\\\\"",\\\\""number\\\\"":\\\\""F9D592FT\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""6phqu1ljk4x0ae\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""wd3bb1afmae4lm""}]}",completed,17,0,1,t,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:45.88+00",,,00:01:00,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:45.945+00","2027-03-26 08:15:45.84+00",,,standard)',
E'(18c49304-b56e-42d2-897b-e5f6baa35680,announce-bookings,0,"{""events"": [{""id"": ""msg_uh4zpzaevienvc"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9xvzi65632g3c0-bbrdwqr7f5eudf-ctczptt5gm1nmd\\\\"",\\\\""holdId\\\\"":\\\\""9xvzi65632g3c0-bbrdwqr7f5eudf\\\\"",\\\\""number\\\\"":\\\\""HRHF9HQ7\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""9xvzi65632g3c0\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""wd3bb1afmae4lm""}]}",completed,17,0,1,t,"2026-12-26 08:15:45.947+00","2026-12-26 08:15:46.041+00",,,00:01:00,"2026-12-26 08:15:45.947+00","2026-12-26 08:15:46.065+00","2027-03-26 08:15:45.947+00",,,standard)',
E'(91ba324d-40a0-43ef-82ed-f76cd7bc43c5,announce-bookings,0,"{""events"": [{""id"": ""msg_h3zjr7fede6vvj"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""6phqu1ljk4x0ae-a1uykwwqx5eh5h-n9i9p6kno1jhk2\\\\"",\\\\""holdId\\\\"":\\\\""6phqu1ljk4x0ae-a1uykwwqx5eh5h\\\\"",\\\\""number\\\\"":\\\\""Y8855VDX\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""6phqu1ljk4x0ae\\\\"",\\\\""cinemaId\\\\"":\\\\""azv7hps4h4y6dw\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:jdz8agvyckyasq""}]}",created,17,0,1,t,"2026-12-26 09:15:46.279+00",,,,00:01:00,"2026-12-26 08:15:46.279+00",,"2027-03-26 09:15:46.279+00",,,standard)',
'(6a88b120-4504-46c0-953f-59f35e4e7456,mail,0,"{""id"": ""ynkm9z7zhmslrr"", ""holdId"": ""9xvzi65632g3c0-wsh4ot4xeulw44"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:44.901+00",,,00:03:00,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:45.342+00","2027-03-26 08:15:44.867+00",,,standard)',
'(a51e8a9f-ec70-404d-bf28-e1d335cab1f1,mail,0,"{""id"": ""6ytyamtyct650q"", ""holdId"": ""9xvzi65632g3c0-wsh4ot4xeulw44"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.425+00",,,00:03:00,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.71+00","2027-03-26 08:15:45.403+00",,,standard)',
'(d633b30b-f930-4a6b-879a-8439d946b8db,mail,0,"{""id"": ""8bi7f28p62478w"", ""holdId"": ""9xvzi65632g3c0-re1807eki9j2w6"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 08:15:45.509+00","2026-12-26 08:15:45.535+00",,,00:03:00,"2026-12-26 08:15:45.509+00","2026-12-26 08:15:45.782+00","2027-03-26 08:15:45.509+00",,,standard)',
'(99360aa2-dc10-4f51-b0f8-f338e4efee05,mail,0,"{""id"": ""vnxz38f3d8964i"", ""holdId"": ""9xvzi65632g3c0-wsh4ot4xeulw44"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-26 08:15:45.577+00","2026-12-26 08:15:45.606+00",,,00:03:00,"2026-12-26 08:15:45.577+00","2026-12-26 08:15:45.81+00","2027-03-26 08:15:45.577+00",,,standard)',
'(06c5954f-8cc4-4d2a-b25a-a5af62b4d116,mail,0,"{""id"": ""hnxa8rxxqjj89v"", ""holdId"": ""6phqu1ljk4x0ae-keu2bwfyjiyqi6"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:45.876+00",,,00:03:00,"2026-12-26 08:15:45.84+00","2026-12-26 08:15:46.161+00","2027-03-26 08:15:45.84+00",,,standard)',
'(f1a6ac3f-2e70-4ea1-b0e9-84b7c838417f,mail,0,"{""id"": ""94d6ejbcm1naee"", ""holdId"": ""6phqu1ljk4x0ae-a1uykwwqx5eh5h"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-26 09:15:46.279+00",,,,00:03:00,"2026-12-26 08:15:46.279+00",,"2027-03-26 09:15:46.279+00",,,standard)',
'(a65e631c-05d5-4086-9a97-3acd24ddd5c8,settle-payment,0,"{""paymentId"": ""9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9""}",completed,60,0,1,t,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:44.913+00",,,00:00:30,"2026-12-26 08:15:44.867+00","2026-12-26 08:15:45.182+00","2027-03-26 08:15:44.867+00",,,standard)',
'(47772791-4f32-40a5-8e4a-268fb6817e5c,settle-payment,0,"{""paymentId"": ""9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9""}",completed,60,0,1,t,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.433+00",,,00:00:30,"2026-12-26 08:15:45.403+00","2026-12-26 08:15:45.609+00","2027-03-26 08:15:45.403+00",,,standard)',
'(e46f1681-3d8b-415c-8daa-8a30935de485,settle-payment,0,"{""paymentId"": ""6phqu1ljk4x0ae-a1uykwwqx5eh5h-ige50c4mcy1fq5""}",created,60,0,1,t,"2026-12-26 09:15:46.279+00",,,,00:00:30,"2026-12-26 08:15:46.279+00",,"2027-03-26 09:15:46.279+00",,,standard)',
'(67d4d378-563f-4135-bbcd-5e187068ee26,watch-payment,0,"{""paymentId"": ""9xvzi65632g3c0-wsh4ot4xeulw44-nmdcl51n9cv3f9""}",created,60,0,1,t,"2026-12-26 08:15:54.752+00",,,,00:00:30,"2026-12-26 08:15:44.752+00",,"2027-03-26 08:15:54.752+00",,,standard)',
'(0fdc6102-315e-4321-beaf-d5f84fc52323,watch-payment,0,"{""paymentId"": ""6phqu1ljk4x0ae-a1uykwwqx5eh5h-ige50c4mcy1fq5""}",created,60,0,1,t,"2026-12-26 09:15:46.246+00",,,,00:00:30,"2026-12-26 08:15:46.246+00",,"2027-03-26 09:15:46.246+00",,,standard)',
'(ea18d471-87a9-4402-8697-b87111fc5aa6,watch-payment,0,"{""paymentId"": ""9xvzi65632g3c0-77a1u70g52o9j9-z03iq5gbz3vddc""}",created,60,0,1,t,"2026-12-26 09:15:46.346+00",,,,00:00:30,"2026-12-26 08:15:46.346+00",,"2027-03-26 09:15:46.346+00",,,standard)'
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
SELECT setval('"QueuePlace_number_seq"', 3);
COMMIT;
ANALYZE;
