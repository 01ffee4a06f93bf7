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
'(0v1uf9agmgu0nf,"Till 1",BOX_OFFICE,{u3d8xzx57qekfe},ae79099483f2b4d6af5454204f57df5b081f5c0d3300928144eda52d8ebd29f8,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(u3d8xzx57qekfe,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,m1Cco9v6IUtQdVZKmfWsQx,u3d8xzx57qekfe,"2027-01-15 12:00:00+00")',
'(operator,key-1,ObuX0allzAuvks_CenDEL4,3wknvez0yvxjaw,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,r6vu78l42umyb7,"2027-01-15 12:00:00+00")',
'(operator,key-3,uTqnyNOylU4YFV1ahgnGlR,2s7nivvx2v2b54,"2027-01-15 12:00:00+00")',
'(operator,key-4,juA1zDD54JnG_oOyh1a2M2,42pds96am8no7t,"2027-01-15 12:00:00+00")',
'(operator,key-5,iroyfJe5_929AFX8ou_GFp,kjmc8jnya22vno,"2027-01-15 12:00:00+00")',
'(guest:e070v2cd2unqcn,key-6,KWxhg5b2Vq1xKqya9gzHpR,42pds96am8no7t-go2fk3rh0hpfhc,"2027-01-15 12:00:00+00")',
'(0v1uf9agmgu0nf,key-7,kR6EsW8-6vRu-bAzBe34jK,42pds96am8no7t-wgazxq25pwfdk7,"2027-01-15 12:00:00+00")',
'(0v1uf9agmgu0nf,key-8,xVgVj0YWPWMyfNf609oZAa,kjmc8jnya22vno-xb55utzku9icjh,"2027-01-15 12:00:00+00")',
'(0v1uf9agmgu0nf,key-9,Wo_2-kIIzXcleAsebTkJP_,kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij,"2027-01-15 12:00:00+00")',
'(0v1uf9agmgu0nf,key-10,gKxmtHlV5nkSVw8HxUaMvh,42pds96am8no7t-0a4iit3iu69da2,"2027-01-15 12:00:00+00")',
'(guest:dg0ohlhy4dosvj,key-11,VxSfFVwERckUSuSZlGU7mr,kjmc8jnya22vno-jii5v3lx29n8nh,"2027-01-15 12:00:00+00")',
'(guest:y253bzi28x1ld5,key-12,WMysBCFmSkkKI8C06rZfUf,42pds96am8no7t-0qr9c8n3ih9jhq,"2027-01-15 12:00:00+00")',
'(guest:7k3gzb4q7jwyxx,key-13,aoCtv08K6-06XA7x7wlYbi,42pds96am8no7t-q6pjx55eeqbb4m,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(r6vu78l42umyb7,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f)'
]::"Movie"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(pvpjx24s9l8lg1,18)'
]::"SeatingPlan"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,u3d8xzx57qekfe,1798270092355001,"2026-12-26 07:28:11.841+00")',
'(kjmc8jnya22vno,u3d8xzx57qekfe,1798270092355002,"2026-12-26 07:28:12.095+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3,UPDATED,kjmc8jnya22vno,u3d8xzx57qekfe,"2027-01-16 20:00:00+00","2026-12-26 07:28:15.159+00")'
]::"ShowEvent"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(izs450hc5pm4bp,operator,http://127.0.0.1:36805/,whsec_XHj5IiYEgibpL2UREhIa1ECURpfJsoLt3nFuo9jrEJ4=,{},"2027-01-15 12:00:00+00")'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9e537bfb-eb80-4f06-b19e-34bc5b1c5a61,67c23b5493b1619a01ddd0a788686d2b8a1c2fa1127032f2c580debdbb1ae44a,"2026-12-26 07:28:10.175429+00",0001_initial,,,"2026-12-26 07:28:09.782231+00",1)'
]::_prisma_migrations[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(u3d8xzx57qekfe,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3wknvez0yvxjaw,u3d8xzx57qekfe,"Screen 1",pvpjx24s9l8lg1)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2s7nivvx2v2b54,u3d8xzx57qekfe,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]")'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(pvpjx24s9l8lg1,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(pvpjx24s9l8lg1,17,C6,,C,6,5,2,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(apmu9aqzmoub4a,izs450hc5pm4bp,msg_eb50i00y7gkzi3,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-26T07:28:11.841Z"",""data"":{""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe""}}",PENDING,1,"2027-01-15 12:00:05.147+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(dx90zwrwb7wr3i,izs450hc5pm4bp,msg_fvegm8zkdh5nso,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-26T07:28:12.095Z"",""data"":{""showId"":""kjmc8jnya22vno"",""cinemaId"":""u3d8xzx57qekfe""}}",PENDING,1,"2027-01-15 12:00:05.008+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(v6xly83uw7eh00,izs450hc5pm4bp,msg_rjw3h31fms9l5q,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0"",""holdId"":""42pds96am8no7t-go2fk3rh0hpfhc"",""number"":""5CGRY9G2"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.083+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(6rw4ahr71r6sq0,izs450hc5pm4bp,msg_sk4kvtxu4v8by6,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0"",""holdId"":""42pds96am8no7t-go2fk3rh0hpfhc"",""number"":""5CGRY9G2"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.11+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(u825cyeei63yyj,izs450hc5pm4bp,msg_rlbheeyiy25ryl,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg"",""holdId"":""42pds96am8no7t-wgazxq25pwfdk7"",""number"":""GFVQP97M"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.297+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(qbclnogypnqlhb,izs450hc5pm4bp,msg_hlhgjaj0uysva0,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg"",""holdId"":""42pds96am8no7t-wgazxq25pwfdk7"",""number"":""GFVQP97M"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.096+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(d8puupi5y9pnag,izs450hc5pm4bp,msg_8vn58krvps90gb,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij"",""holdId"":""kjmc8jnya22vno-xb55utzku9icjh"",""number"":""MF82XJP6"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""kjmc8jnya22vno"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.463+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(m5ebahiqdhrcxo,izs450hc5pm4bp,msg_xtl8b9o9yvr9t9,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""42pds96am8no7t-0a4iit3iu69da2-0njxfwqkcxiaa4"",""holdId"":""42pds96am8no7t-0a4iit3iu69da2"",""number"":""T7J6M4VG"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""42pds96am8no7t"",""cinemaId"":""u3d8xzx57qekfe"",""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.314+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3wknvez0yvxjaw,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,u3d8xzx57qekfe,3wknvez0yvxjaw,pvpjx24s9l8lg1,r6vu78l42umyb7,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)',
'(kjmc8jnya22vno,u3d8xzx57qekfe,3wknvez0yvxjaw,pvpjx24s9l8lg1,r6vu78l42umyb7,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(kjmc8jnya22vno,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(42pds96am8no7t,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",42pds96am8no7t-go2fk3rh0hpfhc,guest:e070v2cd2unqcn,Customer,)',
'(42pds96am8no7t,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",42pds96am8no7t-go2fk3rh0hpfhc,,,)',
'(42pds96am8no7t,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},42pds96am8no7t-go2fk3rh0hpfhc,guest:e070v2cd2unqcn,Customer,)',
'(42pds96am8no7t,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},42pds96am8no7t-go2fk3rh0hpfhc,0v1uf9agmgu0nf,"Till 1",)',
'(42pds96am8no7t,9,1,"2027-01-15 12:00:00+00",HELD,{B1},42pds96am8no7t-wgazxq25pwfdk7,0v1uf9agmgu0nf,"Till 1",)',
'(42pds96am8no7t,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},42pds96am8no7t-wgazxq25pwfdk7,0v1uf9agmgu0nf,"Till 1",)',
'(42pds96am8no7t,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},42pds96am8no7t-wgazxq25pwfdk7,0v1uf9agmgu0nf,"Till 1","For MF82XJP6.")',
'(kjmc8jnya22vno,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},kjmc8jnya22vno-xb55utzku9icjh,0v1uf9agmgu0nf,"Till 1",)',
'(42pds96am8no7t,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",42pds96am8no7t-0a4iit3iu69da2,0v1uf9agmgu0nf,"Till 1",)',
'(42pds96am8no7t,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",42pds96am8no7t-0a4iit3iu69da2,0v1uf9agmgu0nf,"Till 1",)',
'(kjmc8jnya22vno,4,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",kjmc8jnya22vno-jii5v3lx29n8nh,guest:dg0ohlhy4dosvj,Customer,)',
'(kjmc8jnya22vno,7,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",kjmc8jnya22vno-jii5v3lx29n8nh,,,)',
'(42pds96am8no7t,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",42pds96am8no7t-0qr9c8n3ih9jhq,guest:y253bzi28x1ld5,Customer,)',
'(42pds96am8no7t,18,1,"2027-01-15 12:00:00+00",HELD,{A5},42pds96am8no7t-q6pjx55eeqbb4m,guest:7k3gzb4q7jwyxx,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,CONFIRMED,ONLINE,guest:e070v2cd2unqcn,guest:e070v2cd2unqcn,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,)',
'(42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7,CONFIRMED,TILL,0v1uf9agmgu0nf,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,)',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh,CONFIRMED,TILL,0v1uf9agmgu0nf,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,)',
'(42pds96am8no7t,42pds96am8no7t-0a4iit3iu69da2,CONFIRMED,TILL,0v1uf9agmgu0nf,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000")',
'(kjmc8jnya22vno,kjmc8jnya22vno-jii5v3lx29n8nh,CONFIRMED,ONLINE,guest:dg0ohlhy4dosvj,guest:dg0ohlhy4dosvj,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,)',
'(42pds96am8no7t,42pds96am8no7t-0qr9c8n3ih9jhq,ACTIVE,ONLINE,guest:y253bzi28x1ld5,guest:y253bzi28x1ld5,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)',
'(42pds96am8no7t,42pds96am8no7t-q6pjx55eeqbb4m,ACTIVE,ONLINE,guest:7k3gzb4q7jwyxx,guest:7k3gzb4q7jwyxx,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(kjmc8jnya22vno,guest:y253bzi28x1ld5,1,1,"2027-01-15 12:00:00+00")',
'(kjmc8jnya22vno,guest:7k3gzb4q7jwyxx,1,5,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(kk7wovwld0yl0lknobj0kndx3lt6,42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,42pds96am8no7t,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(z6fyf5zv01via7vi6j0ygnpa8m4s,kjmc8jnya22vno-jii5v3lx29n8nh-3thl7cqbmvu356,kjmc8jnya22vno,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(oij74iybtb6o8d33vcmvkw7m13ep,42pds96am8no7t-0qr9c8n3ih9jhq-mst2odo1yhc6yv,42pds96am8no7t,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)'
]::"SandboxCheckout"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,C6,BLOCKED,,,,"Broken arm")',
'(kjmc8jnya22vno,C6,BLOCKED,,,,"Broken arm")',
'(42pds96am8no7t,A1,BOOKED,42pds96am8no7t-go2fk3rh0hpfhc,guest:e070v2cd2unqcn,,)',
'(42pds96am8no7t,A2,BOOKED,42pds96am8no7t-go2fk3rh0hpfhc,guest:e070v2cd2unqcn,,)',
'(kjmc8jnya22vno,A1,BOOKED,kjmc8jnya22vno-xb55utzku9icjh,,,)',
'(42pds96am8no7t,B3,HELD,42pds96am8no7t-0a4iit3iu69da2,,"2027-01-15 13:00:00+00",)',
'(42pds96am8no7t,B4,HELD,42pds96am8no7t-0a4iit3iu69da2,,"2027-01-15 13:00:00+00",)',
'(kjmc8jnya22vno,B1,BOOKED,kjmc8jnya22vno-jii5v3lx29n8nh,guest:dg0ohlhy4dosvj,,)',
'(kjmc8jnya22vno,B2,BOOKED,kjmc8jnya22vno-jii5v3lx29n8nh,guest:dg0ohlhy4dosvj,,)',
'(42pds96am8no7t,C1,HELD,42pds96am8no7t-0qr9c8n3ih9jhq,guest:y253bzi28x1ld5,"2027-01-15 12:10:00+00",)',
'(42pds96am8no7t,C2,HELD,42pds96am8no7t-0qr9c8n3ih9jhq,guest:y253bzi28x1ld5,"2027-01-15 12:10:00+00",)',
'(42pds96am8no7t,A5,HELD,42pds96am8no7t-q6pjx55eeqbb4m,guest:7k3gzb4q7jwyxx,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,18,j1sygpckhzihv9,"2027-01-15 12:00:00+00")',
'(kjmc8jnya22vno,10,7rhlbi66kzeg7a,"2027-01-15 12:00:00+00")'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(kjmc8jnya22vno,1,600,300,"{""guest:y253bzi28x1ld5"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",j8ub6xwaawoxth)'
]::"WaitingRoom"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0,42pds96am8no7t-go2fk3rh0hpfhc,5CGRY9G2,wsmb756j4ciidci5c1sc2h2i0swc04zy,CONFIRMED,ONLINE,guest:e070v2cd2unqcn,GBP,,"2027-01-15 12:00:00+00",,f,,)',
'(42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg,42pds96am8no7t-wgazxq25pwfdk7,GFVQP97M,1q2fskm22pivmuosbfy7z7dbafczi3pz,CANCELED,TILL,0v1uf9agmgu0nf,GBP,,"2027-01-15 12:00:00+00",,f,,kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij)',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij,kjmc8jnya22vno-xb55utzku9icjh,MF82XJP6,jfa0t1zjxjyz1251dkro9cqubz5c406p,CONFIRMED,TILL,0v1uf9agmgu0nf,GBP,,"2027-01-15 12:00:00+00",,f,42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg,)',
'(42pds96am8no7t,42pds96am8no7t-0a4iit3iu69da2-0njxfwqkcxiaa4,42pds96am8no7t-0a4iit3iu69da2,T7J6M4VG,7p0vehp4suiyu916djuubst1nib4x6rk,CONFIRMED,TILL,0v1uf9agmgu0nf,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,)',
'(kjmc8jnya22vno,kjmc8jnya22vno-jii5v3lx29n8nh-bh89cl492jrprg,kjmc8jnya22vno-jii5v3lx29n8nh,C2PQD5J2,0bz9jf5ouy8tszq6q7ratxjlowuvtvmw,CONFIRMED,ONLINE,guest:dg0ohlhy4dosvj,GBP,,"2027-01-15 12:00:00+00",,f,,)'
]::"Booking"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,0,42pds96am8no7t-go2fk3rh0hpfhc-p4tqv5064fj8i6,u3d8xzx57qekfe,PAYMENT,,42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,ONLINE,ONLINE,2850,150,475,GBP,sandbox-42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,,"2027-01-15 12:00:00+00",guest:e070v2cd2unqcn,Customer)',
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,1,42pds96am8no7t-go2fk3rh0hpfhc-5h48sisnt4ijyg,u3d8xzx57qekfe,REFUND_DUE,42pds96am8no7t-go2fk3rh0hpfhc-p4tqv5064fj8i6,42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:e070v2cd2unqcn,Customer)',
'(42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7,0,42pds96am8no7t-wgazxq25pwfdk7-unjg3ybon6j10f,u3d8xzx57qekfe,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")',
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,2,42pds96am8no7t-go2fk3rh0hpfhc-6wc2hrj5szil75,u3d8xzx57qekfe,REFUND,42pds96am8no7t-go2fk3rh0hpfhc-5h48sisnt4ijyg,42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,ONLINE,ONLINE,1050,50,175,GBP,sandbox-42pds96am8no7t-go2fk3rh0hpfhc-5h48sisnt4ijyg,,"2027-01-15 12:00:00+00",guest:e070v2cd2unqcn,Customer)',
'(42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7,1,42pds96am8no7t-wgazxq25pwfdk7-hsxc7ilq5hqajg,u3d8xzx57qekfe,TRANSFER_OUT,42pds96am8no7t-wgazxq25pwfdk7-unjg3ybon6j10f,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh,0,kjmc8jnya22vno-xb55utzku9icjh-vlp2ibp8yh30ze,u3d8xzx57qekfe,TRANSFER_IN,42pds96am8no7t-wgazxq25pwfdk7-hsxc7ilq5hqajg,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh,1,kjmc8jnya22vno-xb55utzku9icjh-kcn3ncczjgfp7z,u3d8xzx57qekfe,REFUND_DUE,kjmc8jnya22vno-xb55utzku9icjh-vlp2ibp8yh30ze,,CASH,TILL,200,0,33,GBP,,"No heating","2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh,2,kjmc8jnya22vno-xb55utzku9icjh-xs928b27tcvij8,u3d8xzx57qekfe,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"No heating","2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")',
'(42pds96am8no7t,42pds96am8no7t-0a4iit3iu69da2,0,42pds96am8no7t-0a4iit3iu69da2-gr4vv3gn1xvoho,u3d8xzx57qekfe,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"To be paid on arrival.","2027-01-15 12:00:00+00",0v1uf9agmgu0nf,"Till 1")'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(5s4nutqma5a61h,42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(88wmn3rzd265qi,42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(g0be9sb89mgw1q,42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(smc5gg958jj07p,42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(pqutflw33x7n2c,kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc,42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo,u3d8xzx57qekfe,SANDBOX,CAPTURED,,2850,GBP,guest:e070v2cd2unqcn,Customer,kk7wovwld0yl0lknobj0kndx3lt6,https://tickets.example.com/payments/sandbox/kk7wovwld0yl0lknobj0kndx3lt6,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(kjmc8jnya22vno,kjmc8jnya22vno-jii5v3lx29n8nh,kjmc8jnya22vno-jii5v3lx29n8nh-3thl7cqbmvu356,u3d8xzx57qekfe,SANDBOX,AUTHORIZED,,2100,GBP,guest:dg0ohlhy4dosvj,Customer,z6fyf5zv01via7vi6j0ygnpa8m4s,https://tickets.example.com/payments/sandbox/z6fyf5zv01via7vi6j0ygnpa8m4s,t,"2027-01-15 12:00:00+00",)',
'(42pds96am8no7t,42pds96am8no7t-0qr9c8n3ih9jhq,42pds96am8no7t-0qr9c8n3ih9jhq-mst2odo1yhc6yv,u3d8xzx57qekfe,SANDBOX,PENDING,,2100,GBP,guest:y253bzi28x1ld5,Customer,oij74iybtb6o8d33vcmvkw7m13ep,https://tickets.example.com/payments/sandbox/oij74iybtb6o8d33vcmvkw7m13ep,f,"2027-01-15 12:00:00+00",)'
]::"Payment"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(kk7wovwld0yl0lknobj0kndx3lt6,42pds96am8no7t-go2fk3rh0hpfhc-5h48sisnt4ijyg,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,6893-CMR7-MHPP-MDC4,,"2027-01-15 12:00:00+00")',
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,RHW6-YQQ8-43K6-F3T3,"2027-01-15 12:00:00+00",)',
'(42pds96am8no7t,42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,8TW8-5TF2-6JJK-9VJT,,)',
'(42pds96am8no7t,42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,PP95-JV6C-PF4W-6CT8,,"2027-01-15 12:00:00+00")',
'(kjmc8jnya22vno,kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,YQV4-MRCK-KF3H-XPKK,,)',
'(42pds96am8no7t,42pds96am8no7t-0a4iit3iu69da2-0njxfwqkcxiaa4,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,DT98-D6GC-XPV3-CHYT,,)',
'(42pds96am8no7t,42pds96am8no7t-0a4iit3iu69da2-0njxfwqkcxiaa4,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,W7RG-YGDR-9JR4-2GP5,,)',
'(kjmc8jnya22vno,kjmc8jnya22vno-jii5v3lx29n8nh-bh89cl492jrprg,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,5945-MVDM-4KTV-Y23C,,)',
'(kjmc8jnya22vno,kjmc8jnya22vno-jii5v3lx29n8nh-bh89cl492jrprg,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,MWDQ-M3MD-PVDH-FQM8,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(d3bc36ce-2159-4610-b725-ac66044658a3,announce-bookings,0,"{""events"": [{""id"": ""msg_rjw3h31fms9l5q"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0\\\\"",\\\\""holdId\\\\"":\\\\""42pds96am8no7t-go2fk3rh0hpfhc\\\\"",\\\\""number\\\\"":\\\\""5CGRY9G2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""42pds96am8no7t\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:e070v2cd2unqcn""}]}",completed,17,0,1,t,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:12.536+00",,,00:01:00,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:12.571+00","2027-03-26 07:28:12.493+00",,,standard)',
E'(739fc0d2-e7c6-4544-b62a-b8ab3e290ffc,announce-bookings,0,"{""events"": [{""id"": ""msg_sk4kvtxu4v8by6"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""42pds96am8no7t-go2fk3rh0hpfhc-zdcok03p4icvc0\\\\"",\\\\""holdId\\\\"":\\\\""42pds96am8no7t-go2fk3rh0hpfhc\\\\"",\\\\""number\\\\"":\\\\""5CGRY9G2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""42pds96am8no7t\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:e070v2cd2unqcn""}]}",completed,17,0,1,t,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.182+00",,,00:01:00,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.249+00","2027-03-26 07:28:13.14+00",,,standard)',
E'(d3860f0e-ef61-4b17-a1c9-6dab05eb4adb,announce-bookings,0,"{""events"": [{""id"": ""msg_rlbheeyiy25ryl"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg\\\\"",\\\\""holdId\\\\"":\\\\""42pds96am8no7t-wgazxq25pwfdk7\\\\"",\\\\""number\\\\"":\\\\""GFVQP97M\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""42pds96am8no7t\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0v1uf9agmgu0nf""}]}",completed,17,0,1,t,"2026-12-26 07:28:13.323+00","2026-12-26 07:28:13.351+00",,,00:01:00,"2026-12-26 07:28:13.323+00","2026-12-26 07:28:13.408+00","2027-03-26 07:28:13.323+00",,,standard)',
E'(7a2af4fc-bc85-4fc5-88a2-514b9840cf68,announce-bookings,0,"{""events"": [{""id"": ""msg_8vn58krvps90gb"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""kjmc8jnya22vno-xb55utzku9icjh-zhtmdkjzzvicij\\\\"",\\\\""holdId\\\\"":\\\\""kjmc8jnya22vno-xb55utzku9icjh\\\\"",\\\\""number\\\\"":\\\\""MF82XJP6\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""kjmc8jnya22vno\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0v1uf9agmgu0nf""}]}",completed,17,0,1,t,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.765+00",,,00:01:00,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.808+00","2027-03-26 07:28:13.653+00",,,standard)',
E'(6746eb2a-1541-4e19-a6c7-410351f90d33,announce-bookings,0,"{""events"": [{""id"": ""msg_hlhgjaj0uysva0"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""42pds96am8no7t-wgazxq25pwfdk7-3kvmrsxyvlzjyg\\\\"",\\\\""holdId\\\\"":\\\\""42pds96am8no7t-wgazxq25pwfdk7\\\\"",\\\\""number\\\\"":\\\\""GFVQP97M\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""42pds96am8no7t\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""0v1uf9agmgu0nf""}]}",completed,17,0,1,t,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.687+00",,,00:01:00,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.744+00","2027-03-26 07:28:13.653+00",,,standard)',
E'(4ddcb0a2-d16e-470d-ac21-5913f4d1e2f4,announce-bookings,0,"{""events"": [{""id"": ""msg_xtl8b9o9yvr9t9"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""42pds96am8no7t-0a4iit3iu69da2-0njxfwqkcxiaa4\\\\"",\\\\""holdId\\\\"":\\\\""42pds96am8no7t-0a4iit3iu69da2\\\\"",\\\\""number\\\\"":\\\\""T7J6M4VG\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""42pds96am8no7t\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0v1uf9agmgu0nf""}]}",completed,17,0,1,t,"2026-12-26 07:28:13.748+00","2026-12-26 07:28:13.812+00",,,00:01:00,"2026-12-26 07:28:13.748+00","2026-12-26 07:28:13.835+00","2027-03-26 07:28:13.748+00",,,standard)',
E'(53e4fdff-3ddd-476f-bb53-ce69bb11b881,announce-bookings,0,"{""events"": [{""id"": ""msg_s9rrshkl9z1g3g"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""kjmc8jnya22vno-jii5v3lx29n8nh-bh89cl492jrprg\\\\"",\\\\""holdId\\\\"":\\\\""kjmc8jnya22vno-jii5v3lx29n8nh\\\\"",\\\\""number\\\\"":\\\\""C2PQD5J2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""kjmc8jnya22vno\\\\"",\\\\""cinemaId\\\\"":\\\\""u3d8xzx57qekfe\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:dg0ohlhy4dosvj""}]}",created,17,0,1,t,"2026-12-26 08:28:14.114+00",,,,00:01:00,"2026-12-26 07:28:14.114+00",,"2027-03-26 08:28:14.114+00",,,standard)',
'(eac23d4b-a04b-492e-9593-f369c1621e01,mail,0,"{""id"": ""5s4nutqma5a61h"", ""holdId"": ""42pds96am8no7t-go2fk3rh0hpfhc"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:12.529+00",,,00:03:00,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:13.069+00","2027-03-26 07:28:12.493+00",,,standard)',
'(d2194638-0763-46ac-96f7-c91af6f3b8eb,mail,0,"{""id"": ""88wmn3rzd265qi"", ""holdId"": ""42pds96am8no7t-go2fk3rh0hpfhc"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.176+00",,,00:03:00,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.518+00","2027-03-26 07:28:13.14+00",,,standard)',
'(05c0cd34-6b5a-439b-a408-2b61be7f90fb,mail,0,"{""id"": ""g0be9sb89mgw1q"", ""holdId"": ""42pds96am8no7t-wgazxq25pwfdk7"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 07:28:13.323+00","2026-12-26 07:28:13.347+00",,,00:03:00,"2026-12-26 07:28:13.323+00","2026-12-26 07:28:13.593+00","2027-03-26 07:28:13.323+00",,,standard)',
'(2b67d72e-b07c-4848-ac50-2779b8563ebd,mail,0,"{""id"": ""smc5gg958jj07p"", ""holdId"": ""42pds96am8no7t-go2fk3rh0hpfhc"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-26 07:28:13.368+00","2026-12-26 07:28:13.393+00",,,00:03:00,"2026-12-26 07:28:13.368+00","2026-12-26 07:28:13.61+00","2027-03-26 07:28:13.368+00",,,standard)',
'(986593dd-5374-4b90-93ee-8200d7441c0f,mail,0,"{""id"": ""pqutflw33x7n2c"", ""holdId"": ""kjmc8jnya22vno-xb55utzku9icjh"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.691+00",,,00:03:00,"2026-12-26 07:28:13.653+00","2026-12-26 07:28:13.977+00","2027-03-26 07:28:13.653+00",,,standard)',
'(db6f776c-cf36-458c-b2e7-d8120197d427,mail,0,"{""id"": ""u1yq632y5gvozu"", ""holdId"": ""kjmc8jnya22vno-jii5v3lx29n8nh"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-26 08:28:14.114+00",,,,00:03:00,"2026-12-26 07:28:14.114+00",,"2027-03-26 08:28:14.114+00",,,standard)',
'(8ad0da6d-a4ac-4bcf-939f-f14cbb7d27b5,settle-payment,0,"{""paymentId"": ""42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo""}",completed,60,0,1,t,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:12.541+00",,,00:00:30,"2026-12-26 07:28:12.493+00","2026-12-26 07:28:12.836+00","2027-03-26 07:28:12.493+00",,,standard)',
'(7b1ce630-a4c6-49e4-9a05-ca392942d497,settle-payment,0,"{""paymentId"": ""42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo""}",completed,60,0,1,t,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.186+00",,,00:00:30,"2026-12-26 07:28:13.14+00","2026-12-26 07:28:13.397+00","2027-03-26 07:28:13.14+00",,,standard)',
'(213c6b61-1686-4b1d-96d3-a9c89ddc3dc1,settle-payment,0,"{""paymentId"": ""kjmc8jnya22vno-jii5v3lx29n8nh-3thl7cqbmvu356""}",created,60,0,1,t,"2026-12-26 08:28:14.114+00",,,,00:00:30,"2026-12-26 07:28:14.114+00",,"2027-03-26 08:28:14.114+00",,,standard)',
'(f4597563-0fe5-4800-9459-6b4265e511b7,watch-payment,0,"{""paymentId"": ""42pds96am8no7t-go2fk3rh0hpfhc-tukn1gb2zkgfdo""}",created,60,0,1,t,"2026-12-26 07:28:22.432+00",,,,00:00:30,"2026-12-26 07:28:12.432+00",,"2027-03-26 07:28:22.432+00",,,standard)',
'(8d7e9759-7c19-4fad-afd8-faedc080646e,watch-payment,0,"{""paymentId"": ""kjmc8jnya22vno-jii5v3lx29n8nh-3thl7cqbmvu356""}",created,60,0,1,t,"2026-12-26 08:28:14.086+00",,,,00:00:30,"2026-12-26 07:28:14.086+00",,"2027-03-26 08:28:14.086+00",,,standard)',
'(ed9b95e4-2ebe-4bf5-a42c-c4aba31941ca,watch-payment,0,"{""paymentId"": ""42pds96am8no7t-0qr9c8n3ih9jhq-mst2odo1yhc6yv""}",created,60,0,1,t,"2026-12-26 08:28:14.189+00",,,,00:00:30,"2026-12-26 07:28:14.189+00",,"2027-03-26 08:28:14.189+00",,,standard)'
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
SELECT setval('"QueuePlace_number_seq"', 5);
COMMIT;
ANALYZE;
