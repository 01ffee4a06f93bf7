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
CREATE TYPE "MailKind" AS ENUM ('CONFIRMATION', 'CANCELLATION', 'REFUND', 'SHOW_MOVED', 'PAYMENT_NOT_TAKEN', 'EXCHANGE', 'MESSAGE');

-- CreateEnum
CREATE TYPE "MailStatus" AS ENUM ('RETRYING', 'SENT', 'FAILED');

-- CreateEnum
CREATE TYPE "ShowEventKind" AS ENUM ('PUBLISHED', 'UPDATED', 'CANCELED', 'WITHDRAWN', 'SALES_OPENED', 'SALES_CLOSED');

-- CreateEnum
CREATE TYPE "WebhookEventType" AS ENUM ('BOOKING_CONFIRMED', 'BOOKING_CANCELED', 'SHOW_PUBLISHED', 'SHOW_UPDATED', 'SHOW_CANCELED', 'SHOW_WITHDRAWN', 'SHOW_SALES_OPENED', 'SHOW_SALES_CLOSED', 'BOOKING_MOVED', 'REFUND_DUE');

-- CreateEnum
CREATE TYPE "WebhookDeliveryStatus" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- CreateEnum
CREATE TYPE "PaymentProvider" AS ENUM ('SANDBOX', 'STRIPE');

-- CreateEnum
CREATE TYPE "PaymentStatus" AS ENUM ('PENDING', 'AUTHORIZED', 'CAPTURED', 'FAILED', 'VOIDED', 'REFUNDED');

-- CreateEnum
CREATE TYPE "PaymentEndReason" AS ENUM ('DECLINED', 'ABANDONED', 'HOLD_EXPIRED', 'HOLD_RELEASED', 'HOLD_CHANGED', 'ALREADY_PAID', 'BOOKING_CANCELED', 'WRONG_AMOUNT', 'CAPTURE_FAILED', 'PROVIDER_ERROR');

-- CreateEnum
CREATE TYPE "LedgerKind" AS ENUM ('PAYMENT', 'REFUND_DUE', 'REFUND', 'REFUND_FAILED', 'ADJUSTMENT', 'AMOUNT_DUE', 'TRANSFER_OUT', 'TRANSFER_IN', 'REFUND_PENDING', 'REFUND_WITHHELD', 'DISPUTE_OPENED', 'DISPUTE_WON', 'DISPUTE_LOST');

-- CreateEnum
CREATE TYPE "PaymentMethod" AS ENUM ('ONLINE', 'CASH', 'CARD', 'COMPLIMENTARY', 'EXTERNAL', 'IMPORTED', 'GIFT_CARD');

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
CREATE TYPE "HistoryAction" AS ENUM ('HELD', 'CHANGED', 'EXTENDED', 'RELEASED', 'EXPIRED', 'BOOKED', 'CANCELED', 'BLOCKED', 'UNBLOCKED', 'CHECKED_IN', 'CHECK_IN_UNDONE', 'PAID', 'EXCHANGED', 'MOVED_OUT', 'MOVED_IN');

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

CREATE TYPE "SetupTask" AS ENUM ('SEND_MAIL', 'OPEN_PAYMENT', 'READ_PAYMENT', 'CAPTURE_PAYMENT', 'VOID_PAYMENT', 'REFUND_PAYMENT', 'RECEIVE_CALLBACK', 'READ_DISPUTES');

CREATE TABLE "SetupProblem" (
    "task" "SetupTask" NOT NULL,
    "cause" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SetupProblem_pkey" PRIMARY KEY ("task")
);

-- A ticket is known by an id instead of its seat. As a new one's does, it begins with its booking's.
ALTER TABLE "Ticket" DROP CONSTRAINT "Ticket_pkey", ADD COLUMN "id" TEXT;

UPDATE "Ticket" SET id = "bookingId" || '-' || lpad(position::text, 14, '0');

ALTER TABLE "Ticket" ALTER COLUMN "id" SET NOT NULL,
  ADD CONSTRAINT "Ticket_pkey" PRIMARY KEY ("showId", "bookingId", "id");

-- Release 0.1.0 kept a partner's name for its customer only inside the customer's id.
ALTER TABLE "Hold" ADD COLUMN "customerReference" TEXT;

UPDATE "Hold" SET "customerReference" = substr("customerId", length("ownerId") + 2)
WHERE channel = 'PARTNER';

-- A reason is a JSON object with a code, or a JSON string that is shown as it stands. Stored
-- sentences stay strings, except that of an exchange: a refund that is still to be made for one
-- needs the code, or its customer would be told of it twice.
ALTER TABLE "LedgerEntry" ALTER COLUMN reason TYPE jsonb USING CASE
  WHEN reason = 'The booking was exchanged.' THEN '{"code": "EXCHANGED"}'::jsonb
  ELSE to_jsonb(reason) END;

ALTER TABLE "HistoryEntry" ALTER COLUMN note TYPE jsonb USING to_jsonb(note);

ALTER TABLE "Cinema"
  ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "certificateRules" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "PriceList" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Show" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;

-- Edits, imports and merges all change these rows, so the count is kept where none can forget it.
CREATE FUNCTION raise_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.revision := OLD.revision;
  IF NEW IS DISTINCT FROM OLD THEN NEW.revision := OLD.revision + 1; END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER "Cinema_revision" BEFORE UPDATE ON "Cinema"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();
CREATE TRIGGER "PriceList_revision" BEFORE UPDATE ON "PriceList"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();
CREATE TRIGGER "Show_revision" BEFORE UPDATE ON "Show"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();

ALTER TABLE "WebhookEndpoint"
  ADD COLUMN "disabledAt" TIMESTAMPTZ(3),
  ADD COLUMN "pausedUntil" TIMESTAMPTZ(3);

CREATE TABLE "PhoneCall" (
  "id" TEXT NOT NULL,
  "showId" TEXT NOT NULL,
  "holdId" TEXT NOT NULL,
  "kind" "MailKind" NOT NULL,
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  "madeAt" TIMESTAMPTZ(3),

  CONSTRAINT "PhoneCall_pkey" PRIMARY KEY ("id"),
  CONSTRAINT "PhoneCall_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId")
    REFERENCES "Hold" ("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "PhoneCall_showId_holdId_idx" ON "PhoneCall" ("showId", "holdId");
CREATE INDEX "PhoneCall_madeAt_createdAt_idx" ON "PhoneCall" ("madeAt", "createdAt");

CREATE EXTENSION IF NOT EXISTS unaccent;

-- Text without its case, accents and apostrophes, and with spaces for hyphens. Both what is stored
-- and what is searched for go through it. NFKC makes a space and a mark of ´, so that goes first.
-- It is left parallel unsafe on purpose: a parallel worker reads on long after a search has its page.
CREATE FUNCTION plain_text(typed text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN translate(
  lower(unaccent('unaccent'::regdictionary, normalize(replace(typed, '´', ''), NFKC))),
  '-٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹''`', ' 01234567890123456789');

-- All that a customer can be found by, with a space before each word. The phone number is there
-- twice: as it was typed, and as bare digits.
CREATE FUNCTION contact_text(name text, email text, phone text) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN plain_text(concat_ws(' ', '', name, email, phone))
  || coalesce(' ' || regexp_replace(plain_text(phone), '[^0-9]', '', 'g'), '');

-- Stored, since working it out for each hold that a search passes over costs far more than reading it.
-- A generated column would refuse the whole rows that the writer and a backup insert.
ALTER TABLE "Hold" ADD COLUMN "contactText" TEXT;

DROP INDEX "Hold_contact_search";
UPDATE "Hold" SET "contactText" = contact_text("contactName", "contactEmail", "contactPhone")
WHERE num_nonnulls("contactName", "contactEmail", "contactPhone") > 0;

CREATE FUNCTION keep_contact_text() RETURNS trigger LANGUAGE plpgsql SET search_path = public AS $$
BEGIN
  NEW."contactText" := nullif(contact_text(NEW."contactName", NEW."contactEmail", NEW."contactPhone"), '');
  RETURN NEW;
END $$;

-- The conditions of the trigger and the index keep a hold from costing anything here until its
-- customer gives their details.
CREATE TRIGGER "Hold_keeps_contact_text" BEFORE INSERT OR UPDATE ON "Hold" FOR EACH ROW
  WHEN (num_nonnulls(NEW."contactName", NEW."contactEmail", NEW."contactPhone", NEW."contactText") > 0)
  EXECUTE FUNCTION keep_contact_text();

CREATE INDEX "Hold_contact_search" ON "Hold" USING gin ("contactText" gin_trgm_ops)
  WHERE "contactText" IS NOT NULL;

DROP INDEX "Seat_label_search";
CREATE INDEX "Ticket_label_search" ON "Ticket" (lower(label));

ANALYZE "Hold", "Ticket";

CREATE TABLE "RefundBalance" (
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "owed" BIGINT NOT NULL,

    CONSTRAINT "RefundBalance_pkey" PRIMARY KEY ("showId","holdId","position")
);

INSERT INTO "RefundBalance"
SELECT "showId", "holdId", position, "cinemaId", amount - (
  SELECT coalesce(sum(CASE kind WHEN 'REFUND' THEN amount WHEN 'REFUND_FAILED' THEN -amount END), 0)
  FROM "LedgerEntry"
  WHERE "showId" = due."showId" AND "holdId" = due."holdId" AND "parentId" = due.id)
FROM "LedgerEntry" due WHERE kind = 'REFUND_DUE';

ALTER TABLE "RefundBalance" ADD CONSTRAINT "RefundBalance_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "RefundBalance_owed" ON "RefundBalance" ("cinemaId") WHERE owed > 0;

DROP INDEX "LedgerEntry_refunds_due";

ALTER TABLE "Hold" ADD COLUMN "cancellationCutoffMinutes" INTEGER;

-- Earlier terms were not recorded, so stored sales keep those that their cinema has at the upgrade.
UPDATE "Hold" h SET "cancellationCutoffMinutes" = c."cancellationCutoffMinutes"
FROM "Show" s JOIN "Cinema" c ON c.id = s."cinemaId"
WHERE s.id = h."showId" AND c."customersMayCancel" AND h.status IN ('ACTIVE', 'CONFIRMED');

ALTER TABLE "Payment" ADD COLUMN "showStartsAt" TIMESTAMPTZ(3);

-- The writer moves a reservation's deadline with its show.
DROP TRIGGER "Show_moves_reservations" ON "Show";
DROP FUNCTION move_reservations();







ALTER TABLE "Payment" ADD COLUMN "reference" TEXT,
  ADD COLUMN "disputedAt" TIMESTAMPTZ(3);

CREATE INDEX "Payment_disputed" ON "Payment" ("cinemaId", "disputedAt") WHERE "disputedAt" IS NOT NULL;

-- Generating the column fills it without firing a trigger on any show.
ALTER TABLE "Show" ADD COLUMN "isListed" BOOLEAN NOT NULL
  GENERATED ALWAYS AS (status <> 'DRAFT' AND NOT "canceledAsDraft") STORED;
ALTER TABLE "Show" ALTER COLUMN "isListed" DROP EXPRESSION;
ALTER TABLE "Show" ALTER COLUMN "isListed" SET DEFAULT false;

-- The one definition of a listed show. It is a trigger because a generated column would refuse
-- the edits that write a whole row back.
CREATE FUNCTION set_is_listed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."isListed" := NEW.status <> 'DRAFT' AND NOT NEW."canceledAsDraft";
  RETURN NEW;
END $$;

CREATE TRIGGER "Show_listing" BEFORE INSERT OR UPDATE ON "Show"
  FOR EACH ROW EXECUTE FUNCTION set_is_listed();





ALTER TABLE "ShowEvent" ALTER COLUMN kind DROP NOT NULL;

CREATE OR REPLACE FUNCTION record_show_event() RETURNS trigger
LANGUAGE plpgsql SET search_path = public AS $$
DECLARE
  kind "ShowEventKind" := CASE
    WHEN OLD."isListed" AND NEW."isListed" THEN
      CASE WHEN NEW.status = 'CANCELED' AND OLD.status <> 'CANCELED' THEN 'CANCELED' ELSE 'UPDATED' END
    WHEN OLD."isListed" THEN 'WITHDRAWN'
    WHEN NEW."isListed" THEN 'PUBLISHED'
  END;
  -- Customers are told of a move whether or not the show is listed.
  moved_from timestamptz := CASE WHEN OLD.status = 'PUBLISHED' AND NEW.status = 'PUBLISHED'
    THEN nullif(OLD."startsAt", NEW."startsAt") END;
BEGIN
  -- An import empties a show's span for a moment, so that shows can swap slots.
  IF NEW."hallFreeAt" = NEW."startsAt" THEN RETURN NULL; END IF;
  IF (kind IS NOT NULL OR moved_from IS NOT NULL) AND OLD IS DISTINCT FROM NEW THEN
    INSERT INTO "ShowEvent" (kind, "showId", "cinemaId", "movedFrom")
    VALUES (kind, coalesce(NEW.id, OLD.id), coalesce(NEW."cinemaId", OLD."cinemaId"), moved_from);
  END IF;
  RETURN NULL;
END $$;

CREATE TABLE "IndirectChange" (
  "id" BIGSERIAL NOT NULL,
  "subjectId" TEXT NOT NULL,
  CONSTRAINT "IndirectChange_pkey" PRIMARY KEY ("id")
);

CREATE FUNCTION record_indirect_change() RETURNS trigger
LANGUAGE plpgsql SET search_path = public AS $$
BEGIN
  INSERT INTO "IndirectChange" ("subjectId") VALUES (NEW.id);
  RETURN NULL;
END $$;

CREATE TRIGGER "Cinema_changes_shows" AFTER UPDATE ON "Cinema"
  FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION record_indirect_change();
CREATE TRIGGER "Hall_changes_shows" AFTER UPDATE ON "Hall"
  FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION record_indirect_change();
CREATE TRIGGER "Movie_changes_shows" AFTER UPDATE ON "Movie"
  FOR EACH ROW WHEN (OLD IS DISTINCT FROM NEW) EXECUTE FUNCTION record_indirect_change();

ALTER TABLE "ShowChange" ADD COLUMN "staleAt" TIMESTAMPTZ(3);
CREATE INDEX "ShowChange_staleAt_idx" ON "ShowChange"("staleAt");

-- When a show's online sales next open or close, as `salesWindow` in src/domain/show.ts has them.
CREATE FUNCTION next_sales_change(show_id text, after timestamptz) RETURNS timestamptz
LANGUAGE sql STABLE SET search_path = public AS $$
  SELECT CASE WHEN "salesOpenAt" > after THEN least("salesOpenAt", closes) ELSE closes END
  FROM "Show", least("endsAt", "startsAt" + "onlineSalesCloseMinutes" * interval '1 minute') closes
  WHERE id = show_id AND "isListed" AND status = 'PUBLISHED' AND closes > after
$$;

UPDATE "ShowChange" SET "staleAt" = next_sales_change("showId", now())
WHERE "showId" IN (SELECT id FROM "Show" WHERE "endsAt" > now());

ALTER TABLE "Hold" ADD COLUMN "appliedCode" JSONB;
ALTER TABLE "Ticket" ADD COLUMN "discount" INTEGER;

CREATE TYPE "CodeKind" AS ENUM ('SHARED', 'SINGLE_USE', 'MEMBER');

CREATE TABLE "Discount" (
    "id" TEXT NOT NULL,
    "cinemaId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "offer" JSONB NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "stamp" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "isStopped" BOOLEAN NOT NULL DEFAULT false,
    "validFrom" TIMESTAMPTZ(3),
    "validUntil" TIMESTAMPTZ(3),
    "maxOrders" INTEGER,
    "maxTickets" INTEGER,
    "maxOrdersPerCustomer" INTEGER,
    "maxTicketsPerCustomer" INTEGER,

    CONSTRAINT "Discount_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "DiscountCode" (
    "cinemaId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "discountId" TEXT NOT NULL,
    "kind" "CodeKind" NOT NULL,
    "lastDate" TEXT,

    CONSTRAINT "DiscountCode_pkey" PRIMARY KEY ("cinemaId","key")
);

CREATE TABLE "DiscountUse" (
    "showId" TEXT NOT NULL,
    "holdId" TEXT NOT NULL,
    "discountId" TEXT NOT NULL,
    "codeKey" TEXT NOT NULL,
    "customerId" TEXT,
    "emailKey" TEXT,
    "tickets" INTEGER NOT NULL,

    CONSTRAINT "DiscountUse_pkey" PRIMARY KEY ("showId","holdId")
);

CREATE INDEX "Discount_cinemaId_idx" ON "Discount"("cinemaId");
CREATE INDEX "DiscountCode_discountId_key_idx" ON "DiscountCode"("discountId", "key");
CREATE INDEX "DiscountUse_discountId_codeKey_idx" ON "DiscountUse"("discountId", "codeKey");
CREATE INDEX "DiscountUse_discountId_customerId_idx" ON "DiscountUse"("discountId", "customerId");
CREATE INDEX "DiscountUse_discountId_emailKey_idx" ON "DiscountUse"("discountId", "emailKey");

ALTER TABLE "Discount" ADD CONSTRAINT "Discount_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "DiscountCode" ADD CONSTRAINT "DiscountCode_cinemaId_fkey" FOREIGN KEY ("cinemaId") REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "DiscountCode" ADD CONSTRAINT "DiscountCode_discountId_fkey" FOREIGN KEY ("discountId") REFERENCES "Discount"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "DiscountUse" ADD CONSTRAINT "DiscountUse_showId_holdId_fkey" FOREIGN KEY ("showId", "holdId") REFERENCES "Hold"("showId", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "Hold" ADD COLUMN "contactLanguage" TEXT;
ALTER TABLE "SandboxCheckout" ADD COLUMN "language" TEXT;

CREATE TYPE "Weekday" AS ENUM ('MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY');

ALTER TABLE "Cinema" ADD COLUMN "filmWeekStartsOn" "Weekday" NOT NULL DEFAULT 'FRIDAY';

CREATE TABLE "CashCount" (
    "cinemaId" TEXT NOT NULL,
    "date" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "float" INTEGER NOT NULL,
    "counted" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,

    CONSTRAINT "CashCount_pkey" PRIMARY KEY ("cinemaId", "date", "revision")
);

ALTER TABLE "CashCount" ADD CONSTRAINT "CashCount_cinemaId_fkey" FOREIGN KEY ("cinemaId")
  REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;





-- A unique index is checked row by row, so two tickets could not swap seats. This constraint says
-- the same, and is checked at the end of each statement.
DROP INDEX "Ticket_one_live_for_a_seat";
ALTER TABLE "Ticket" ADD CONSTRAINT "Ticket_one_live_for_a_seat"
  EXCLUDE USING btree ("showId" WITH =, label WITH =) WHERE ("canceledAt" IS NULL)
  DEFERRABLE INITIALLY IMMEDIATE;

CREATE TYPE "ShowVisibility" AS ENUM ('PUBLIC', 'LINK_ONLY', 'TILL_ONLY');
ALTER TABLE "Show" ADD COLUMN "visibility" "ShowVisibility" NOT NULL DEFAULT 'PUBLIC';

CREATE OR REPLACE FUNCTION set_is_listed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."isListed" := NEW.status <> 'DRAFT' AND NOT NEW."canceledAsDraft" AND NEW.visibility = 'PUBLIC';
  RETURN NEW;
END $$;

CREATE TABLE "SetAside" (
  "showId" TEXT NOT NULL,
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "labels" TEXT[],
  "partnerId" TEXT,
  "code" TEXT,
  "returnsAt" TIMESTAMPTZ(3),
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "SetAside_pkey" PRIMARY KEY ("showId", "id"),
  CONSTRAINT "SetAside_is_for_somebody" CHECK (("partnerId" IS NULL) <> ("code" IS NULL))
);
CREATE INDEX "SetAside_returnsAt_idx" ON "SetAside"("returnsAt");
ALTER TABLE "SetAside" ADD CONSTRAINT "SetAside_showId_fkey" FOREIGN KEY ("showId")
  REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TYPE "Seating" AS ENUM ('RESERVED', 'UNRESERVED');

ALTER TABLE "Show"
  ADD COLUMN "seating" "Seating" NOT NULL DEFAULT 'RESERVED',
  ADD COLUMN "capacity" INTEGER;

ALTER TABLE "Cinema" ADD COLUMN "country" TEXT;
CREATE INDEX "Cinema_country_timeZone_idx" ON "Cinema"("country", "timeZone");
CREATE INDEX "Cinema_latitude_longitude_idx" ON "Cinema"("latitude", "longitude");

ALTER TABLE "Movie" ADD COLUMN "trailerUrl" TEXT,
  ADD COLUMN "directors" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "cast" TEXT[] DEFAULT ARRAY[]::TEXT[];

CREATE INDEX "Booking_by_payment_reference" ON "Booking"("paymentReference")
  WHERE "paymentReference" IS NOT NULL;



ALTER TABLE "Cinema" ADD COLUMN "keepsFeeOnCancellation" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Hold" ADD COLUMN "keepsFeeOnCancellation" BOOLEAN;

ALTER TABLE "Hall"
  ADD COLUMN "isRetired" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;
CREATE TRIGGER "Hall_revision" BEFORE UPDATE ON "Hall"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();

ALTER TABLE "PriceList" ADD COLUMN "bands" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "Show" ADD COLUMN "priceListId" TEXT;



ALTER TABLE "Cinema"
  ADD COLUMN "refundsNeedManager" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "complimentaryNeedsManager" BOOLEAN NOT NULL DEFAULT false;

CREATE TYPE "StaffRole" AS ENUM ('MANAGER', 'BOX_OFFICE', 'DOOR');

CREATE TABLE "Person" (
  "id" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "username" TEXT,
  "role" "StaffRole" NOT NULL,
  "cinemaIds" TEXT[],
  "passwordHash" TEXT,
  "pinHash" TEXT,
  "revision" INTEGER NOT NULL DEFAULT 1,
  "leftAt" TIMESTAMPTZ(3),
  CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "Person_username_key" ON "Person"("username");
CREATE TRIGGER "Person_revision" BEFORE UPDATE ON "Person"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();

CREATE TABLE "Session" (
  "tokenHash" TEXT NOT NULL,
  "personId" TEXT NOT NULL,
  "openerId" TEXT NOT NULL,
  "isByPin" BOOLEAN NOT NULL,
  "expiresAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);
CREATE INDEX "Session_personId_idx" ON "Session"("personId");
CREATE INDEX "Session_openerId_idx" ON "Session"("openerId");
ALTER TABLE "Session" ADD CONSTRAINT "Session_personId_fkey" FOREIGN KEY ("personId")
  REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "SignInAttempts" (
  "subject" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "forgottenAt" TIMESTAMPTZ(3),
  CONSTRAINT "SignInAttempts_pkey" PRIMARY KEY ("subject")
);

CREATE TABLE "ChangeLogEntry" (
  "id" BIGSERIAL NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "actorId" TEXT,
  "actorName" TEXT,
  "cinemaIds" TEXT[],
  "kind" TEXT NOT NULL,
  "subjectId" TEXT NOT NULL,
  "subjectName" TEXT NOT NULL,
  "before" JSONB,
  "after" JSONB,
  CONSTRAINT "ChangeLogEntry_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "ChangeLogEntry_subjectId_id_idx" ON "ChangeLogEntry"("subjectId", "id");

CREATE FUNCTION name_of_show(show jsonb) RETURNS text LANGUAGE sql STABLE SET search_path = public AS $$
  SELECT concat_ws(' ', title || ',', show->>'localDate', show->>'localTime')
  FROM "Movie" WHERE id = show->>'movieId'
$$;

-- Logs the columns that differ, except those that the trigger's arguments name. A column whose name
-- ends in Hash is logged without its value. The actor is whoever `signChanges` named in this
-- transaction. Rows that come or go with no actor, as when the demo is added, are not logged.
CREATE FUNCTION log_change() RETURNS trigger
LANGUAGE plpgsql SET search_path = public SET timezone = 'UTC' AS $$
DECLARE
  actor jsonb := nullif(current_setting('usher.actor', true), '');
  was jsonb := to_jsonb(OLD);
  now_is jsonb := to_jsonb(NEW);
  subject jsonb := coalesce(now_is, was);
  show jsonb;
  before_values jsonb;
  after_values jsonb;
BEGIN
  IF actor IS NULL AND TG_OP <> 'UPDATE' THEN RETURN NULL; END IF;
  -- The writer logs a cancellation, since one batch may cancel shows for several managers.
  IF TG_TABLE_NAME = 'Show' AND now_is->>'status' = 'CANCELED' AND was->>'status' <> 'CANCELED' THEN
    RETURN NULL;
  END IF;

  SELECT jsonb_object_agg(key, CASE WHEN key LIKE '%Hash' AND was->>key IS NOT NULL THEN '"secret"' ELSE was->key END),
         jsonb_object_agg(key, CASE WHEN key LIKE '%Hash' AND now_is->>key IS NOT NULL THEN '"secret"' ELSE now_is->key END)
  INTO before_values, after_values
  FROM jsonb_object_keys(subject - coalesce(TG_ARGV, '{}') - '{id,cinemaId,showId,revision,isDemo}'::text[]) key
  WHERE coalesce(was->key, 'null') <> coalesce(now_is->key, 'null');
  IF after_values IS NULL THEN RETURN NULL; END IF;

  IF TG_TABLE_NAME = 'Show' THEN show := subject;
  ELSIF subject ? 'showId' THEN SELECT to_jsonb(s) INTO show FROM "Show" s WHERE id = subject->>'showId';
  END IF;
  INSERT INTO "ChangeLogEntry"
    ("actorId", "actorName", "cinemaIds", kind, "subjectId", "subjectName", before, after)
  VALUES (actor->>'id', actor->>'name',
    CASE WHEN TG_TABLE_NAME = 'Cinema' THEN ARRAY[subject->>'id']
      WHEN subject ? 'cinemaIds' THEN ARRAY(SELECT jsonb_array_elements_text(subject->'cinemaIds'))
      ELSE array_remove(ARRAY[coalesce(show, subject)->>'cinemaId'], NULL) END,
    TG_TABLE_NAME, coalesce(show, subject)->>'id',
    coalesce(name_of_show(show), subject->>'name', subject->>'title', subject->>'code', ''),
    CASE WHEN was IS NOT NULL THEN before_values END, CASE WHEN now_is IS NOT NULL THEN after_values END);
  RETURN NULL;
END $$;

CREATE TRIGGER "Show_log" AFTER INSERT OR UPDATE ON "Show" FOR EACH ROW EXECUTE FUNCTION log_change(
  'planId', 'startsAt', 'endsAt', 'hallFreeAt', 'isListed', 'canceledAsDraft');
CREATE TRIGGER "Cinema_log" AFTER INSERT OR UPDATE ON "Cinema"
  FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "Hall_log" AFTER INSERT OR UPDATE ON "Hall" FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "Movie_log" AFTER INSERT OR UPDATE ON "Movie"
  FOR EACH ROW EXECUTE FUNCTION log_change('titleKey', 'mergedKeys');
CREATE TRIGGER "PriceList_log" AFTER INSERT OR UPDATE OR DELETE ON "PriceList"
  FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "SetAside_log" AFTER INSERT OR UPDATE OR DELETE ON "SetAside"
  FOR EACH ROW EXECUTE FUNCTION log_change('createdAt');
CREATE TRIGGER "Person_log" AFTER INSERT OR UPDATE ON "Person"
  FOR EACH ROW EXECUTE FUNCTION log_change();
-- Every use of a discount writes its stamp, and must not pay for the log.
CREATE TRIGGER "Discount_log" AFTER INSERT OR UPDATE OF revision ON "Discount"
  FOR EACH ROW EXECUTE FUNCTION log_change('stamp', 'createdAt');

ALTER TABLE "Cinema" ADD COLUMN "showPageUrl" TEXT, ADD COLUMN "bookingPageUrl" TEXT;



ALTER TABLE "Booking" ADD COLUMN "importedNumber" TEXT, ADD COLUMN "importedHash" TEXT;
ALTER TABLE "Ticket" ADD COLUMN "importedCode" TEXT;

-- These indexes are partial, so that Usher's own sales pay nothing for them.
CREATE UNIQUE INDEX "Booking_imported_once" ON "Booking" ("showId", "importedNumber")
  WHERE "importedNumber" IS NOT NULL;
CREATE INDEX "Booking_imported_number_search" ON "Booking" (upper(translate("importedNumber", '# -', '')))
  WHERE "importedNumber" IS NOT NULL;
CREATE INDEX "Ticket_imported_code" ON "Ticket" ("importedCode") WHERE "importedCode" IS NOT NULL;

CREATE TYPE "WaitlistStage" AS ENUM ('WAITING', 'OFFERED', 'ENDED');

CREATE TABLE "WaitlistEntry" (
  "showId" TEXT NOT NULL,
  "id" TEXT NOT NULL,
  "stage" "WaitlistStage" NOT NULL,
  "joinedVersion" INTEGER NOT NULL,
  "ownerId" TEXT NOT NULL,
  "linkToken" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "wheelchairSpaces" INTEGER NOT NULL,
  "allowSplit" BOOLEAN NOT NULL,
  "contactName" TEXT,
  "contactEmail" TEXT,
  "contactPhone" TEXT,
  "contactLanguage" TEXT,
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "WaitlistEntry_pkey" PRIMARY KEY ("showId", "id")
);
CREATE UNIQUE INDEX "WaitlistEntry_linkToken_key" ON "WaitlistEntry"("linkToken");
CREATE INDEX "WaitlistEntry_ownerId_showId_idx" ON "WaitlistEntry"("ownerId", "showId");
ALTER TABLE "WaitlistEntry" ADD CONSTRAINT "WaitlistEntry_showId_fkey" FOREIGN KEY ("showId")
  REFERENCES "Show"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Finds the earliest parties that want the same seats, without reading the rest of the list.
CREATE INDEX "WaitlistEntry_waiting" ON "WaitlistEntry"
  ("showId", "count", "wheelchairSpaces", "allowSplit", "joinedVersion", "id") WHERE stage = 'WAITING';

ALTER TABLE "ShowVersion" ADD COLUMN "waitlistLength" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Hold" ADD COLUMN "waitlistEntryId" TEXT;


CREATE TYPE "GiftCardEntryKind" AS ENUM ('ISSUED', 'SPENT', 'RETURNED', 'REFUNDED', 'STOPPED', 'REPLACED');
CREATE TYPE "GiftCardPurchaseStatus" AS ENUM ('PENDING', 'PAID', 'FAILED');

CREATE TABLE "GiftCard" (
  "id" TEXT NOT NULL,
  "cinemaId" TEXT NOT NULL,
  "currency" TEXT NOT NULL,
  "code" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "importedKey" TEXT,
  "stamp" TEXT NOT NULL DEFAULT '',
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  "stoppedAt" TIMESTAMPTZ(3),
  "contactName" TEXT,
  "contactEmail" TEXT,
  "contactPhone" TEXT,
  "contactLanguage" TEXT,
  "message" TEXT,
  CONSTRAINT "GiftCard_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "GiftCard_key_cinemaId_key" ON "GiftCard"("key", "cinemaId");
CREATE UNIQUE INDEX "GiftCard_cinemaId_importedKey_key" ON "GiftCard"("cinemaId", "importedKey");
CREATE INDEX "GiftCard_cinemaId_createdAt_id_idx" ON "GiftCard"("cinemaId", "createdAt", "id");
ALTER TABLE "GiftCard" ADD CONSTRAINT "GiftCard_cinemaId_fkey" FOREIGN KEY ("cinemaId")
  REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "GiftCardEntry" (
  "id" TEXT NOT NULL,
  "giftCardId" TEXT NOT NULL,
  "cinemaId" TEXT NOT NULL,
  "kind" "GiftCardEntryKind" NOT NULL,
  "amount" INTEGER NOT NULL,
  "currency" TEXT NOT NULL,
  "method" "PaymentMethod",
  "reference" TEXT,
  "holdId" TEXT,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "actorId" TEXT,
  "actorName" TEXT,
  CONSTRAINT "GiftCardEntry_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "GiftCardEntry_giftCardId_idx" ON "GiftCardEntry"("giftCardId");
CREATE INDEX "GiftCardEntry_cinemaId_at_idx" ON "GiftCardEntry"("cinemaId", "at");
ALTER TABLE "GiftCardEntry" ADD CONSTRAINT "GiftCardEntry_giftCardId_fkey" FOREIGN KEY ("giftCardId")
  REFERENCES "GiftCard"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CREATE TRIGGER "GiftCardEntry_never_changes" BEFORE UPDATE OR DELETE ON "GiftCardEntry"
  FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_to_change_the_ledger();

CREATE TABLE "GiftCardPurchase" (
  "id" TEXT NOT NULL,
  "cinemaId" TEXT NOT NULL,
  "status" "GiftCardPurchaseStatus" NOT NULL,
  "amount" INTEGER NOT NULL,
  "currency" TEXT NOT NULL,
  "buyerId" TEXT NOT NULL,
  "provider" "PaymentProvider" NOT NULL,
  "checkoutId" TEXT,
  "checkoutUrl" TEXT,
  "recipient" JSONB,
  "createdAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "GiftCardPurchase_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "GiftCardPurchase_cinemaId_idx" ON "GiftCardPurchase"("cinemaId");
ALTER TABLE "GiftCardPurchase" ADD CONSTRAINT "GiftCardPurchase_cinemaId_fkey" FOREIGN KEY ("cinemaId")
  REFERENCES "Cinema"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "LedgerEntry" ADD COLUMN "giftCardId" TEXT;
ALTER TABLE "SandboxCheckout" ALTER COLUMN "showId" DROP NOT NULL;
ALTER TABLE "Hold" ADD COLUMN "giftCards" JSONB;
-- Finds what live holds have reserved of any card. A hold without a card is not in it.
CREATE INDEX "Hold_with_gift_cards" ON "Hold" ("showId") WHERE status = 'ACTIVE' AND "giftCards" IS NOT NULL;

ALTER TABLE "Hold" ADD COLUMN "exchange" JSONB;

ALTER TABLE "Movie" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;
CREATE TRIGGER "Movie_revision" BEFORE UPDATE ON "Movie"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();



ALTER TABLE "Booking" ADD COLUMN "importedShow" TEXT;

ALTER TABLE "Session" ADD COLUMN "cashierId" TEXT, ADD COLUMN "cashierName" TEXT;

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
SELECT pgboss.create_queue('follow-up-payment', '{"policy" : "standard"}');
SELECT pgboss.create_queue('gift-card-mail', '{"policy" : "standard"}');
SELECT pgboss.create_queue('mail', '{"policy" : "standard"}');
SELECT pgboss.create_queue('mail-notice', '{"policy" : "standard"}');
SELECT pgboss.create_queue('return-payment', '{"policy" : "standard"}');
SELECT pgboss.create_queue('settle-payment', '{"policy" : "standard"}');
SELECT pgboss.create_queue('waitlist-cancellation', '{"policy" : "standard"}');
SELECT pgboss.create_queue('waitlist-offer', '{"policy" : "standard"}');
SELECT pgboss.create_queue('watch-gift-card-purchase', '{"policy" : "standard"}');
SELECT pgboss.create_queue('watch-payment', '{"policy" : "standard"}');
ALTER TABLE "ApiKey" DISABLE TRIGGER USER;
ALTER TABLE "ChangeLogEntry" DISABLE TRIGGER USER;
ALTER TABLE "Cinema" DISABLE TRIGGER USER;
ALTER TABLE "IdempotencyKey" DISABLE TRIGGER USER;
ALTER TABLE "IndirectChange" DISABLE TRIGGER USER;
ALTER TABLE "Movie" DISABLE TRIGGER USER;
ALTER TABLE "Person" DISABLE TRIGGER USER;
ALTER TABLE "SeatingPlan" DISABLE TRIGGER USER;
ALTER TABLE "SetupProblem" DISABLE TRIGGER USER;
ALTER TABLE "ShowChange" DISABLE TRIGGER USER;
ALTER TABLE "ShowEvent" DISABLE TRIGGER USER;
ALTER TABLE "SignInAttempts" DISABLE TRIGGER USER;
ALTER TABLE "WebhookEndpoint" DISABLE TRIGGER USER;
ALTER TABLE _prisma_migrations DISABLE TRIGGER USER;
ALTER TABLE "CashCount" DISABLE TRIGGER USER;
ALTER TABLE "Discount" DISABLE TRIGGER USER;
ALTER TABLE "FormerDayRule" DISABLE TRIGGER USER;
ALTER TABLE "GiftCard" DISABLE TRIGGER USER;
ALTER TABLE "GiftCardPurchase" DISABLE TRIGGER USER;
ALTER TABLE "Hall" DISABLE TRIGGER USER;
ALTER TABLE "PriceList" DISABLE TRIGGER USER;
ALTER TABLE "Seat" DISABLE TRIGGER USER;
ALTER TABLE "Session" DISABLE TRIGGER USER;
ALTER TABLE "WebhookDelivery" DISABLE TRIGGER USER;
ALTER TABLE "DiscountCode" DISABLE TRIGGER USER;
ALTER TABLE "GiftCardEntry" DISABLE TRIGGER USER;
ALTER TABLE "HallBlock" DISABLE TRIGGER USER;
ALTER TABLE "Show" DISABLE TRIGGER USER;
ALTER TABLE "HistoryEntry" DISABLE TRIGGER USER;
ALTER TABLE "Hold" DISABLE TRIGGER USER;
ALTER TABLE "QueuePlace" DISABLE TRIGGER USER;
ALTER TABLE "SandboxCheckout" DISABLE TRIGGER USER;
ALTER TABLE "SetAside" DISABLE TRIGGER USER;
ALTER TABLE "ShowSeat" DISABLE TRIGGER USER;
ALTER TABLE "ShowVersion" DISABLE TRIGGER USER;
ALTER TABLE "WaitingRoom" DISABLE TRIGGER USER;
ALTER TABLE "WaitlistEntry" DISABLE TRIGGER USER;
ALTER TABLE "Booking" DISABLE TRIGGER USER;
ALTER TABLE "DiscountUse" DISABLE TRIGGER USER;
ALTER TABLE "LedgerEntry" DISABLE TRIGGER USER;
ALTER TABLE "Mail" DISABLE TRIGGER USER;
ALTER TABLE "Payment" DISABLE TRIGGER USER;
ALTER TABLE "PhoneCall" DISABLE TRIGGER USER;
ALTER TABLE "RefundBalance" DISABLE TRIGGER USER;
ALTER TABLE "SandboxRefund" DISABLE TRIGGER USER;
ALTER TABLE "Ticket" DISABLE TRIGGER USER;
INSERT INTO "ApiKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9pe4m4nbp7dl0b,"Till 1",BOX_OFFICE,{15rryrvelt8lg0},3f9b9fa6ebefa10200dee949ee7ee14175aa2655d3a5ddd5a9f4a72f1134d09c,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "ChangeLogEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(1,"2026-12-31 02:00:54.129+00",operator,Operator,{15rryrvelt8lg0},Cinema,15rryrvelt8lg0,Roxy,,"{""city"": ""Leeds"", ""name"": ""Roxy"", ""locale"": ""en"", ""tillFee"": 0, ""currency"": ""GBP"", ""timeZone"": ""Europe/London"", ""onlineFee"": 50, ""partnerFee"": 0, ""preShowMinutes"": 0, ""cleaningMinutes"": 0, ""certificateRules"": [], ""filmWeekStartsOn"": ""FRIDAY"", ""customersMayCancel"": true, ""refundsNeedManager"": false, ""taxRateBasisPoints"": 2000, ""tradingDayStartsAt"": ""06:00"", ""keepsFeeOnCancellation"": false, ""reservationCutoffMinutes"": 30, ""cancellationCutoffMinutes"": 0, ""complimentaryNeedsManager"": false}")',
'(2,"2026-12-31 02:00:54.214+00",operator,Operator,{15rryrvelt8lg0},Hall,b8we4ln82ik48z,"Screen 1",,"{""name"": ""Screen 1"", ""planId"": ""ckkd2xl3skkw3j"", ""isRetired"": false}")',
'(3,"2026-12-31 02:00:54.245+00",operator,Operator,{},Movie,td29kv5jmtgh7o,"Léa’s Tide",,"{""cast"": [], ""year"": 2026, ""title"": ""Léa’s Tide"", ""genres"": [], ""directors"": [], ""runtimeMinutes"": 90}")',
'(4,"2026-12-31 02:00:54.266+00",operator,Operator,{15rryrvelt8lg0},PriceList,8nticram74tsvp,Evening,,"{""name"": ""Evening"", ""bands"": [], ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]}")',
'(5,"2026-12-31 02:00:54.293+00",operator,Operator,{15rryrvelt8lg0},Show,8jdre1imxzn7fx,"Léa’s Tide, 2027-01-15 13:30",,"{""hallId"": ""b8we4ln82ik48z"", ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}], ""status"": ""PUBLISHED"", ""movieId"": ""td29kv5jmtgh7o"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-15"", ""localTime"": ""13:30"", ""attributes"": [""SUBTITLED""], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""8nticram74tsvp"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(6,"2026-12-31 02:00:54.372+00",operator,Operator,{15rryrvelt8lg0},Show,2fk0qqlot8tgk6,"Léa’s Tide, 2027-01-16 20:00",,"{""hallId"": ""b8we4ln82ik48z"", ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}], ""status"": ""PUBLISHED"", ""movieId"": ""td29kv5jmtgh7o"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-16"", ""localTime"": ""20:00"", ""attributes"": [""SUBTITLED""], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""8nticram74tsvp"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(7,"2026-12-31 02:00:55.402+00",operator,Operator,{15rryrvelt8lg0},Cinema,15rryrvelt8lg0,Roxy,"{""tradingDayStartsAt"": ""06:00""}","{""tradingDayStartsAt"": ""05:00""}")',
'(8,"2026-12-31 02:00:55.488+00",operator,Operator,{wkt3hs4je8ps59},Cinema,wkt3hs4je8ps59,Regal,,"{""city"": ""Leeds"", ""name"": ""Regal"", ""locale"": ""en"", ""tillFee"": 0, ""currency"": ""GBP"", ""timeZone"": ""Europe/London"", ""onlineFee"": 0, ""partnerFee"": 0, ""preShowMinutes"": 0, ""cleaningMinutes"": 0, ""certificateRules"": [], ""filmWeekStartsOn"": ""FRIDAY"", ""customersMayCancel"": true, ""refundsNeedManager"": false, ""taxRateBasisPoints"": 0, ""tradingDayStartsAt"": ""06:00"", ""keepsFeeOnCancellation"": false, ""reservationCutoffMinutes"": 30, ""cancellationCutoffMinutes"": 0, ""complimentaryNeedsManager"": false}")',
'(9,"2026-12-31 02:00:55.498+00",operator,Operator,{wkt3hs4je8ps59},Hall,hutrehz5qjdym0,Studio,,"{""name"": ""Studio"", ""planId"": ""mkixpd4i5dg1ih"", ""isRetired"": false}")',
'(10,"2026-12-31 02:00:55.51+00",operator,Operator,{},Movie,ztqvlb6v19day7,"Night Ferry",,"{""cast"": [], ""title"": ""Night Ferry"", ""genres"": [], ""directors"": [], ""runtimeMinutes"": 80}")',
'(11,"2026-12-31 02:00:55.518+00",operator,Operator,{wkt3hs4je8ps59},PriceList,whuex0tp4yf8b0,"All day",,"{""name"": ""All day"", ""bands"": [], ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]}")',
'(12,"2026-12-31 02:00:55.9+00",operator,Operator,{wkt3hs4je8ps59},Person,23rrozpj8idgrj,Gus,,"{""name"": ""Gus"", ""role"": ""MANAGER"", ""pinHash"": ""secret"", ""username"": ""gus"", ""cinemaIds"": [""wkt3hs4je8ps59""], ""passwordHash"": ""secret""}")',
'(13,"2026-12-31 02:00:56.35+00",operator,Operator,{wkt3hs4je8ps59},Show,9me2vti8jr6lrr,"Night Ferry, 2027-01-20 19:00",,"{""hallId"": ""hutrehz5qjdym0"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""ztqvlb6v19day7"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-20"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""whuex0tp4yf8b0"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(14,"2026-12-31 02:00:56.368+00",operator,Operator,{wkt3hs4je8ps59},Show,q171ghw0c1x4qi,"Night Ferry, 2027-01-21 19:00",,"{""hallId"": ""hutrehz5qjdym0"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""ztqvlb6v19day7"", ""seating"": ""UNRESERVED"", ""capacity"": 2, ""localDate"": ""2027-01-21"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""whuex0tp4yf8b0"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(15,"2026-12-31 02:00:56.404+00",operator,Operator,{wkt3hs4je8ps59},Show,xrfn6u7anywgdu,"Night Ferry, 2027-01-22 19:00",,"{""hallId"": ""hutrehz5qjdym0"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""ztqvlb6v19day7"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-22"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""whuex0tp4yf8b0"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(16,"2026-12-31 02:00:56.433+00",23rrozpj8idgrj,Gus,{wkt3hs4je8ps59},Discount,vmqng268jw31bc,Launch,,"{""name"": ""Launch"", ""offer"": {""percentOff"": 10}, ""isStopped"": false, ""maxOrders"": 5}")',
'(17,"2026-12-31 02:00:56.457+00",23rrozpj8idgrj,Gus,{wkt3hs4je8ps59},SetAside,9me2vti8jr6lrr,"Night Ferry, 2027-01-20 19:00",,"{""code"": ""PRESS"", ""name"": ""Press"", ""labels"": [""B1"", ""B2""]}")',
'(18,"2026-12-31 02:00:56.457+00",23rrozpj8idgrj,Gus,{wkt3hs4je8ps59},Discount,vmsf5nx4mn2qo0,Press,,"{""name"": ""Press"", ""offer"": {""unlocksSetAside"": ""PRESS""}, ""isStopped"": false}")',
'(19,"2026-12-31 02:00:56.906+00",23rrozpj8idgrj,Gus,{wkt3hs4je8ps59},Show,xrfn6u7anywgdu,"Night Ferry, 2027-01-22 19:00","{""status"": ""PUBLISHED""}","{""status"": ""CANCELED""}")',
'(20,"2026-12-31 02:00:57.739+00",operator,Operator,{15rryrvelt8lg0},Show,2fk0qqlot8tgk6,"Léa’s Tide, 2027-01-16 20:30","{""localTime"": ""20:00""}","{""localTime"": ""20:30""}")',
'(21,"2026-12-31 02:00:57.816+00",operator,Operator,{},Movie,ztqvlb6v19day7,"Night Ferry","{""year"": null}","{""year"": 2025}")'
]::"ChangeLogEntry"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(15rryrvelt8lg0,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,,2,[],FRIDAY,,f,f,f,,)',
'(wkt3hs4je8ps59,Regal,Leeds,Europe/London,GBP,f,0,0,0,0,0,0,t,0,30,06:00,,,,,,,en,,,,,,,,1,[],FRIDAY,,f,f,f,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,H712FE3_L2JJRpQpF1TQPj,15rryrvelt8lg0,"2027-01-15 12:00:00+00")',
'(operator,key-1,gi9vds9Luf4v73nvloJnyV,b8we4ln82ik48z,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,td29kv5jmtgh7o,"2027-01-15 12:00:00+00")',
'(operator,key-3,4XBVnjH00XddRu7v0YbKHZ,8nticram74tsvp,"2027-01-15 12:00:00+00")',
'(operator,key-4,7sWYHLlkzuXarTYmCqaRzd,8jdre1imxzn7fx,"2027-01-15 12:00:00+00")',
'(operator,key-5,7IloFSeFvaLpdyeu7GEksQ,2fk0qqlot8tgk6,"2027-01-15 12:00:00+00")',
'(guest:ahv2i5u6cxuj7b,key-6,aNSff2lmbFiKcH02XEQm3V,8jdre1imxzn7fx-mx21uqq4ai12ee,"2027-01-15 12:00:00+00")',
'(9pe4m4nbp7dl0b,key-7,-JKWJWMMF2raSO9G1KptF9,8jdre1imxzn7fx-i22cj95ctrbxdl,"2027-01-15 12:00:00+00")',
'(9pe4m4nbp7dl0b,key-8,2z_u0s8wDY5YLt3BverVAh,2fk0qqlot8tgk6-mefjnm6ntputt2,"2027-01-15 12:00:00+00")',
'(9pe4m4nbp7dl0b,key-9,ql-wR1mwRk9CpDihq-xmZV,2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x,"2027-01-15 12:00:00+00")',
'(9pe4m4nbp7dl0b,key-10,oAJIPqomGyi901qxdj7jVs,8jdre1imxzn7fx-ys4u73zmck3s7l,"2027-01-15 12:00:00+00")',
'(operator,key-11,XC2z8EVZ-GSS-zowTrCm0s,wkt3hs4je8ps59,"2027-01-15 12:00:00+00")',
'(operator,key-12,PqH13jfJPrrRbgq-NAvy03,hutrehz5qjdym0,"2027-01-15 12:00:00+00")',
'(operator,key-13,BUHbo1T4biNU2qPBCb3peB,ztqvlb6v19day7,"2027-01-15 12:00:00+00")',
'(operator,key-14,9NGI1yxWXbKd5AJKaKVsH1,whuex0tp4yf8b0,"2027-01-15 12:00:00+00")',
'(operator,key-15,y2y0NL0GXGO7wcBK3-UplU,23rrozpj8idgrj,"2027-01-15 12:00:00+00")',
'(operator,key-16,ruh5EA_FqVj8vnwzWEI1Nj,9me2vti8jr6lrr,"2027-01-15 12:00:00+00")',
'(operator,key-17,uJ2PJ-H0mndZlvzKDqMrz9,q171ghw0c1x4qi,"2027-01-15 12:00:00+00")',
'(operator,key-18,g6Tv_w138bI1h9jAf9MoAe,xrfn6u7anywgdu,"2027-01-15 12:00:00+00")',
'(23rrozpj8idgrj,key-19,tT7aP-7mrbxyeY11a2tXzf,vmqng268jw31bc,"2027-01-15 12:00:00+00")',
'(guest:qynw0ipvrdxgff,key-20,fmnw9tn-COT-DU6-OTi5pj,ej5xdunjduonsf,"2027-01-15 12:00:00+00")',
'(guest:qynw0ipvrdxgff,key-21,5OOp073hbB4t9FBsKplVeN,9me2vti8jr6lrr-b5p870x2rqs7l2,"2027-01-15 12:00:00+00")',
'(guest:qynw0ipvrdxgff,key-22,f1z0_3WCYjGdc_QVtFC6Dh,9me2vti8jr6lrr-q7u5ny7r9f69zg,"2027-01-15 12:00:00+00")',
'(23rrozpj8idgrj,key-23,-aI9Cl57KTVccpays2Y5wq,q171ghw0c1x4qi-5jq2ejg2c88sal,"2027-01-15 12:00:00+00")',
'(23rrozpj8idgrj,key-24,BqyKs7dpJGvFy5PtofxkEt,xrfn6u7anywgdu-l2f4c3ztqybezg,"2027-01-15 12:00:00+00")',
'(guest:d24ysq0ysqk1ow,key-25,MgJP1Lwd-TFMaK8xLlmusF,2fk0qqlot8tgk6-e30ue74cp37fxt,"2027-01-15 12:00:00+00")',
'(guest:wklq4euqtmmqo2,key-26,6Mu_emeinA_2FUwzLhHcUy,8jdre1imxzn7fx-8kibagb40h1uzi,"2027-01-15 12:00:00+00")',
'(guest:0ep8qgtclobmg8,key-27,EIypAiSOgw4bwjoUcWzQ3g,8jdre1imxzn7fx-gwkk897kczxhh2,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "IndirectChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(4,ztqvlb6v19day7)'
]::"IndirectChange"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(td29kv5jmtgh7o,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f,,{},{},1)',
'(ztqvlb6v19day7,"Night Ferry","night ferry",{},80,2025,,,{},,,,f,,{},{},2)'
]::"Movie"[]);
INSERT INTO "Person" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(23rrozpj8idgrj,Gus,gus,MANAGER,{wkt3hs4je8ps59},"$scrypt$ln=15,r=8,p=3$C7rpQXXSZKDNjf8EulyH6g$r3pXFIY+7kpIa58dzg4f/RSa1QObpGTv9jAbmVQwpeI","$scrypt$ln=15,r=8,p=3$dmjSjYOskAwjAzQfO0dURQ$syEe2Ism+El6FP7vMqBbugh+Fp2gHYncjZLTdAB5JOE",1,)'
]::"Person"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ckkd2xl3skkw3j,18)',
'(mkixpd4i5dg1ih,8)',
'(68b576e4852dfb768cf869ca53a200ac,2)'
]::"SeatingPlan"[]);
INSERT INTO "SetupProblem" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(REFUND_PAYMENT,"The key may not refund.","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"SetupProblem"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2fk0qqlot8tgk6,15rryrvelt8lg0,1798682455468001,"2026-12-31 02:00:55.468+00","2027-01-16 20:00:00+00")',
'(8jdre1imxzn7fx,15rryrvelt8lg0,1798682455468002,"2026-12-31 02:00:55.468+00","2027-01-15 13:30:00+00")',
'(9me2vti8jr6lrr,wkt3hs4je8ps59,1798682456511003,"2026-12-31 02:00:56.511+00","2027-01-20 19:00:00+00")',
'(xrfn6u7anywgdu,wkt3hs4je8ps59,1798682457034001,"2026-12-31 02:00:56.906+00",)',
'(q171ghw0c1x4qi,wkt3hs4je8ps59,1798682457034002,"2026-12-31 02:00:57.034+00","2027-01-21 19:00:00+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(11,UPDATED,2fk0qqlot8tgk6,15rryrvelt8lg0,"2027-01-16 20:00:00+00","2026-12-31 02:00:57.739+00")'
]::"ShowEvent"[]);
INSERT INTO "SignInAttempts" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(password:gus,1,"2027-01-15 12:15:00+00")'
]::"SignInAttempts"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(x56bsbolkxl9ek,operator,http://127.0.0.1:42481/,whsec_ZI5fqyClMWgE5Gu8zSMSvGIdbQzwospIg5VEIdzW/Go=,{},"2027-01-15 12:00:00+00",,)'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(7607f771-fd2a-4059-a863-c840e0ed0ec3,b64df8942d2dc199a2fcfcb61ccef506d71b2fd036eb15c2baacf1cecfa4352e,"2026-12-31 02:00:52.963395+00",20261229103500_contact_language,,,"2026-12-31 02:00:52.95898+00",1)',
'(e644e5a4-5397-4b93-acfa-efa6baa50e01,00aad37f3f26763785555c06ce1dc9ce6287021da2975de02bf2d9f862643615,"2026-12-31 02:00:52.795617+00",0001_initial,,,"2026-12-31 02:00:52.611596+00",1)',
'(91ce8a20-2711-4dec-91a6-38a26bdc0d99,f1af309eaa864bb884357bd024f8cea8612b5e01cac0a2dc8edccbd42a209bb3,"2026-12-31 02:00:52.808777+00",20261227070635_setup_problems,,,"2026-12-31 02:00:52.796583+00",1)',
'(3dea3f2f-a0b2-4505-968d-fbdf2a50e30e,944245599c221d427d709dbdcb5e0c001ad66216dd429a22e2f588b297ff7cee,"2026-12-31 02:00:52.821083+00",20261227070939_ticket_and_customer_identities,,,"2026-12-31 02:00:52.809526+00",1)',
'(673d3e3b-5211-4b1e-8f25-5010f115a95e,241e4e48191b42d48fa63a0c1c138999976b7530a4b202c6f2dde2fa7e5e3e2e,"2026-12-31 02:00:52.981325+00",20261229103500_film_week_and_cash_counts,,,"2026-12-31 02:00:52.969619+00",1)',
'(d47a941b-516b-47a7-a057-ee3a687009c2,0c544bcdd65cf746808b136b29ffc3245b68010ce38d6148b99247b9fa1d8725,"2026-12-31 02:00:52.834258+00",20261227070940_coded_reasons,,,"2026-12-31 02:00:52.822095+00",1)',
'(474749b7-ee8b-4df0-8dda-245cfdb4cdc1,56b14ed5d53ffeeec6fe90c86790fde216087c79d19d8693cb0d36b2a5d6f214,"2026-12-31 02:00:52.843498+00",20261227071148_revisions_and_certificates,,,"2026-12-31 02:00:52.834932+00",1)',
'(4b3b059e-f21c-4b18-a5aa-7ec01c8f36fc,7934ab9ebae0d693f8f9b706966a9a0565fd40fe8c463baaef563db907d0b92a,"2026-12-31 02:00:53.055231+00",20261229104600_own_pages,,,"2026-12-31 02:00:53.052325+00",1)',
'(89bead6b-6ab4-474e-9f73-3f60b88c8990,4522bfa05157f0b157730d32bd616c2140592dbbd4a38fcaa52fa1f7017598a3,"2026-12-31 02:00:52.851151+00",20261227071359_calls_and_webhook_pauses,,,"2026-12-31 02:00:52.844227+00",1)',
'(d02bb22b-c6c0-40f1-b1fb-e9b5fe116e69,5d66fff640b31fb5aa2f68c9824489180a86ee0fce177afefcbe6b8dd652f97b,"2026-12-31 02:00:52.986209+00",20261229103500_moves,,,"2026-12-31 02:00:52.981992+00",1)',
'(00d34386-8f23-4bf9-a5fd-d2ff7df4dfb2,026028050ddb966dba2194dbe8675e62094875e133d2ddd827324845344f085c,"2026-12-31 02:00:52.871208+00",20261227072003_search_as_typed,,,"2026-12-31 02:00:52.852151+00",1)',
'(928f8350-ec38-4ba6-93b5-d808e3e4645c,43692fc2ad73031ca8998ff43a038266df396dbe870af93ad00a454e81e6e33e,"2026-12-31 02:00:52.8843+00",20261227072004_refund_balances,,,"2026-12-31 02:00:52.871982+00",1)',
'(185ae8bb-581e-45c0-b255-f70af58f1494,a781c78dfcdd1dc6d7ee448eec4179ebddccf5627399173c30ec01b51f00a45c,"2026-12-31 02:00:52.898223+00",20261227072550_terms_as_sold,,,"2026-12-31 02:00:52.885141+00",1)',
'(a7833c28-3df0-42f2-a67f-905d6454b120,91d222f3843d47a2b9fa54bc336d4d459b928c81b89743eea6af539234170f19,"2026-12-31 02:00:52.997881+00",20261229103500_visibility_and_set_asides,,,"2026-12-31 02:00:52.986816+00",1)',
'(11993630-d77a-4c70-a374-c12dd7e81798,ab0e75153841cd867145ab1b38ec5f47bcfc818ece988558db8451849357f1d8,"2026-12-31 02:00:52.90189+00",20261227072651_writer_moves_reservations,,,"2026-12-31 02:00:52.899049+00",1)',
'(5dfe9448-d10e-420e-b866-63ffb4e4c434,c33e348f05bae4e77c2086ed507f243ea9a04ba51b3645963457314e68510ed8,"2026-12-31 02:00:52.912622+00",20261227072901_disputes,,,"2026-12-31 02:00:52.902963+00",1)',
'(1180d100-4aa6-40fa-8a39-cc14d40dcb94,6dc5c719f9be0a1980751c71b6c6bdd91669df61c05ec25b6f139ade4f8830d2,"2026-12-31 02:00:53.128111+00",20261229113000_unreadable_disputes,,,"2026-12-31 02:00:53.126151+00",1)',
'(c3f84674-01c1-4673-af12-a9ba663c3c8e,e63eedcf1250cbc0b343afad2aa048242ca448857d651b5354bcc2aa15981474,"2026-12-31 02:00:52.932455+00",20261227075459_listed_shows,,,"2026-12-31 02:00:52.914125+00",1)',
'(62abdf9b-0bcf-4169-b320-9dcf805437d1,e6a4f11c3f5dedd13579815ef04401ce152abd35b0ac8f007da8a5dcdea329af,"2026-12-31 02:00:53.001995+00",20261229103600_unreserved_seating,,,"2026-12-31 02:00:52.998503+00",1)',
'(44ee03a2-fe17-4815-a0b8-157da6e399cc,bc557514c0737b33465395acd670ed07892c7810df1d56ca2c2853e98f5124aa,"2026-12-31 02:00:52.958079+00",20261229103500_codes,,,"2026-12-31 02:00:52.933292+00",1)',
'(61e51243-d53a-44ba-bc9c-da9591c572e4,adc75bfb125b024c6ccecd19d821eaecb61f83df9fc774e20660db231026f667,"2026-12-31 02:00:53.06328+00",20261229105000_imported_bookings,,,"2026-12-31 02:00:53.055943+00",1)',
'(f916a0a1-f6ac-4de0-8984-f12c978e781f,112f69eed95b9a02e90481d64eeb6d817af43f644acd3e2e0a79f6045f1db13b,"2026-12-31 02:00:53.010623+00",20261229103700_partner_searches,,,"2026-12-31 02:00:53.002765+00",1)',
'(167f7ae4-613a-4e91-bf36-f4f0b437e059,ce02e9c0b55ffe123ab6bb51ff55c0d553ba8293b2db3f477f9ac2f3fcdaf57b,"2026-12-31 02:00:53.017025+00",20261229104000_managers_desk,,,"2026-12-31 02:00:53.011722+00",1)',
'(a928b2ec-3c3f-493a-a528-05207c2f09d7,a8054f2b2eb9bc5c5b17bb8c2e97f34bb371292dccbdd566110b8f27052e3112,"2026-12-31 02:00:53.077301+00",20261229105500_waitlist,,,"2026-12-31 02:00:53.064012+00",1)',
'(e4003db1-63eb-4356-83f0-c6cde0cd2d8a,392e992cc9048350b2c2b4c32ad8b1dc3c07ffd3a172ac7ecdafc39045ab680f,"2026-12-31 02:00:53.041328+00",20261229104500_people,,,"2026-12-31 02:00:53.021306+00",1)',
'(7342fd31-17fc-4a45-9a83-31e4c5f9249a,88d565988482ebb4767c6f5f93515502e358069232a36a90fb65c755c5f5e575,"2026-12-31 02:00:53.051378+00",20261229104600_change_log,,,"2026-12-31 02:00:53.042304+00",1)',
'(ec1c574f-ceed-448b-a052-f260310fd545,bbb59cee6009856a994bad7d345c648544f514085b564d641726607267de8e23,"2026-12-31 02:00:53.116434+00",20261229112500_gift_cards,,,"2026-12-31 02:00:53.078302+00",1)',
'(a58668a8-02ee-4bed-b9af-720231439755,b69560c2470aa25faaaf6aca8b566de6fd9560ceb4acd7f1a0f480d2fe36c908,"2026-12-31 02:00:53.13068+00",20261229113500_imported_show,,,"2026-12-31 02:00:53.12894+00",1)',
'(fb29c9b1-d097-4e55-bdf7-f4e07234fe1d,72d9a6c4ccc7d3f05930fcddaaae72f67f401ceae90cd5be09a6615f6520489c,"2026-12-31 02:00:53.121247+00",20261229113000_exchanges,,,"2026-12-31 02:00:53.117148+00",1)',
'(48218b2f-0862-40e3-850d-9db9461003d0,0bc8d857f64518d9c4c5c51d8b2f377d08b09c37fe6f7155a622c6cece427966,"2026-12-31 02:00:53.125521+00",20261229113000_film_revisions,,,"2026-12-31 02:00:53.122121+00",1)',
'(b3c97a1f-b742-46b5-a61e-47f238386efb,474d74114d0f81b1313d965144b29230530b9802626d1717c603b8a404808002,"2026-12-31 02:00:53.133023+00",20261229113600_approvals_name_the_cashier,,,"2026-12-31 02:00:53.13135+00",1)'
]::_prisma_migrations[]);
INSERT INTO "CashCount" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(wkt3hs4je8ps59,2027-01-15,1,5000,8000,"2027-01-15 12:00:00+00",23rrozpj8idgrj,Gus)'
]::"CashCount"[]);
INSERT INTO "Discount" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(vmsf5nx4mn2qo0,wkt3hs4je8ps59,Press,"{""unlocksSetAside"": ""PRESS""}",1,"","2027-01-15 12:00:00+00",f,,,,,,)',
'(vmqng268jw31bc,wkt3hs4je8ps59,Launch,"{""percentOff"": 10}",1,j2cxyjxo5y6xsd,"2027-01-15 12:00:00+00",f,,,5,,,)'
]::"Discount"[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(15rryrvelt8lg0,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "GiftCard" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8hdeyts4d1azbd,wkt3hs4je8ps59,GBP,9HX8-FM3F-G457-K3DD,9HX8FM3FG457K3DD,,5hj8fzhjms709d,"2027-01-15 12:00:00+00",,,,,,)'
]::"GiftCard"[]);
INSERT INTO "GiftCardPurchase" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ej5xdunjduonsf,wkt3hs4je8ps59,PENDING,2000,GBP,guest:qynw0ipvrdxgff,SANDBOX,62kfhaapelkwu04hjbucvklw59ed,https://tickets.example.com/payments/sandbox/62kfhaapelkwu04hjbucvklw59ed,"{""message"": null, ""contactName"": null, ""contactEmail"": ""hal@example.com"", ""contactPhone"": null, ""contactLanguage"": ""de""}","2027-01-15 12:00:00+00")'
]::"GiftCardPurchase"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(b8we4ln82ik48z,15rryrvelt8lg0,"Screen 1",ckkd2xl3skkw3j,f,1)',
'(hutrehz5qjdym0,wkt3hs4je8ps59,Studio,mkixpd4i5dg1ih,f,1)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8nticram74tsvp,15rryrvelt8lg0,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",1,[])',
'(whuex0tp4yf8b0,wkt3hs4je8ps59,"All day","[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",1,[])'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ckkd2xl3skkw3j,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(ckkd2xl3skkw3j,17,C6,,C,6,5,2,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,4,B1,,B,1,0,1,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,5,B2,,B,2,1,1,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,6,B3,,B,3,2,1,Standard,STANDARD,)',
'(mkixpd4i5dg1ih,7,B4,,B,4,3,1,Standard,STANDARD,)',
'(68b576e4852dfb768cf869ca53a200ac,0,"Unreserved 1",Unreserved,1,1,0,0,Standard,STANDARD,)',
'(68b576e4852dfb768cf869ca53a200ac,1,"Unreserved 2",Unreserved,1,2,1,0,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "Session" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ff936e76c785e85a53bce33f5e597d456d3077c1a52cf41db7aeee1bc4f37ee9,23rrozpj8idgrj,23rrozpj8idgrj,f,"2027-02-14 12:00:00+00",,)'
]::"Session"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(27zlsz74w1l9if,x56bsbolkxl9ek,msg_3oetklitriwtyh,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T02:00:54.293Z"",""data"":{""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0""}}",PENDING,1,"2027-01-15 12:00:05.426+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(dij3c9xtoa8f9y,x56bsbolkxl9ek,msg_bxj14kocwr3uft,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T02:00:54.372Z"",""data"":{""showId"":""2fk0qqlot8tgk6"",""cinemaId"":""15rryrvelt8lg0""}}",PENDING,1,"2027-01-15 12:00:05.011+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(my3qata79zqq26,x56bsbolkxl9ek,msg_zzc5no5jg0n0km,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6"",""holdId"":""8jdre1imxzn7fx-mx21uqq4ai12ee"",""number"":""3K876V8P"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.479+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ma52mcyn2rcdez,x56bsbolkxl9ek,msg_u5kuythehmd6ue,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6"",""holdId"":""8jdre1imxzn7fx-mx21uqq4ai12ee"",""number"":""3K876V8P"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.18+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(0ycsbm24230ekj,x56bsbolkxl9ek,msg_fgm7fl2r5oqjpb,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m"",""holdId"":""8jdre1imxzn7fx-i22cj95ctrbxdl"",""number"":""TK89VQXY"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.419+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(yuz00zjlyfcewq,x56bsbolkxl9ek,msg_a4sqc3h7dpwx8u,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x"",""holdId"":""2fk0qqlot8tgk6-mefjnm6ntputt2"",""number"":""X6DD5P3V"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""2fk0qqlot8tgk6"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.444+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(tf2emhd78ylmtl,x56bsbolkxl9ek,msg_0vst2ies0hk3sk,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m"",""holdId"":""8jdre1imxzn7fx-i22cj95ctrbxdl"",""number"":""TK89VQXY"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.048+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(h63s9akjn1mcu8,x56bsbolkxl9ek,msg_j4me2fsuxpzzut,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49"",""holdId"":""8jdre1imxzn7fx-ys4u73zmck3s7l"",""number"":""244KGHJF"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.096+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(8e1plsprndlzxb,x56bsbolkxl9ek,msg_1ompucgzn357mm,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T02:00:55.468Z"",""data"":{""showId"":""2fk0qqlot8tgk6"",""cinemaId"":""15rryrvelt8lg0""}}",PENDING,1,"2027-01-15 12:00:05.467+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(zcgn72njtdjxj5,x56bsbolkxl9ek,msg_swlnr3xylequgg,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T02:00:55.468Z"",""data"":{""showId"":""8jdre1imxzn7fx"",""cinemaId"":""15rryrvelt8lg0""}}",PENDING,1,"2027-01-15 12:00:05.162+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(kt5atrn2cztc6c,x56bsbolkxl9ek,msg_s718a9hwfwhc9c,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T02:00:56.350Z"",""data"":{""showId"":""9me2vti8jr6lrr"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.006+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ac1v3b2vbfu0a4,x56bsbolkxl9ek,msg_m64h8vcay4s8mz,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T02:00:56.368Z"",""data"":{""showId"":""q171ghw0c1x4qi"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.07+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(3ed8kfxeckcz4f,x56bsbolkxl9ek,msg_2yxxztif47unhe,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T02:00:56.404Z"",""data"":{""showId"":""xrfn6u7anywgdu"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.157+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(cxuivfn70lcz4n,x56bsbolkxl9ek,msg_iiq61hmpx7rhkh,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T02:00:56.511Z"",""data"":{""showId"":""9me2vti8jr6lrr"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.164+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(4lrhhjdyv92hmh,x56bsbolkxl9ek,msg_oyg5a5q9w0uu3n,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4"",""holdId"":""9me2vti8jr6lrr-b5p870x2rqs7l2"",""number"":""97D5CV87"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""9me2vti8jr6lrr"",""cinemaId"":""wkt3hs4je8ps59"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":810,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Adult"",""price"":{""amount"":810,""currency"":""GBP""}}],""total"":{""amount"":1620,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.116+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(wsai8iacv75d8h,x56bsbolkxl9ek,msg_y25k5bx67iz82k,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x"",""holdId"":""q171ghw0c1x4qi-5jq2ejg2c88sal"",""number"":""63YKYWYC"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""q171ghw0c1x4qi"",""cinemaId"":""wkt3hs4je8ps59"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""Unreserved 1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""Unreserved 2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.493+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(w0yh0tasea8q9a,x56bsbolkxl9ek,msg_8eu4bxxoh1kees,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis"",""holdId"":""xrfn6u7anywgdu-l2f4c3ztqybezg"",""number"":""25QMX3KX"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""xrfn6u7anywgdu"",""cinemaId"":""wkt3hs4je8ps59"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""B2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.03+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(fvnunyy0p8v2oy,x56bsbolkxl9ek,msg_1zf9lsdq5toymq,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis"",""holdId"":""xrfn6u7anywgdu-l2f4c3ztqybezg"",""number"":""25QMX3KX"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""xrfn6u7anywgdu"",""cinemaId"":""wkt3hs4je8ps59"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""B2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.353+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(uv8yt0aae5d0l0,x56bsbolkxl9ek,msg_9bqfu5plr2ri3k,SHOW_CANCELED,"{""type"":""show.canceled"",""timestamp"":""2026-12-31T02:00:56.906Z"",""data"":{""showId"":""xrfn6u7anywgdu"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.193+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(uqgfuzsv72rvro,x56bsbolkxl9ek,msg_yp26x3f0cw91gp,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T02:00:57.034Z"",""data"":{""showId"":""q171ghw0c1x4qi"",""cinemaId"":""wkt3hs4je8ps59""}}",PENDING,1,"2027-01-15 12:00:05.305+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "DiscountCode" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(wkt3hs4je8ps59,LAUNCH,LAUNCH,vmqng268jw31bc,SHARED,)',
'(wkt3hs4je8ps59,PRESS,PRESS,vmsf5nx4mn2qo0,SHARED,)'
]::"DiscountCode"[]);
INSERT INTO "GiftCardEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8hdeyts4d1azbd-63cpugsw2w5qni,8hdeyts4d1azbd,wkt3hs4je8ps59,ISSUED,3000,GBP,CASH,,,"2027-01-15 12:00:00+00",23rrozpj8idgrj,Gus)',
'(9me2vti8jr6lrr-b5p870x2rqs7l2-ewy6am4jsabhjj,8hdeyts4d1azbd,wkt3hs4je8ps59,SPENT,-1620,GBP,GIFT_CARD,,9me2vti8jr6lrr-b5p870x2rqs7l2,"2027-01-15 12:00:00+00",guest:qynw0ipvrdxgff,Customer)'
]::"GiftCardEntry"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(b8we4ln82ik48z,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,15rryrvelt8lg0,b8we4ln82ik48z,ckkd2xl3skkw3j,td29kv5jmtgh7o,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f,1,t,PUBLIC,RESERVED,,8nticram74tsvp)',
'(9me2vti8jr6lrr,wkt3hs4je8ps59,hutrehz5qjdym0,mkixpd4i5dg1ih,ztqvlb6v19day7,PUBLISHED,f,,{},,,"2027-01-20 19:00:00+00",2027-01-20,19:00,"2027-01-20 20:20:00+00","2027-01-20 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,1,t,PUBLIC,RESERVED,,whuex0tp4yf8b0)',
'(q171ghw0c1x4qi,wkt3hs4je8ps59,hutrehz5qjdym0,68b576e4852dfb768cf869ca53a200ac,ztqvlb6v19day7,PUBLISHED,f,,{},,,"2027-01-21 19:00:00+00",2027-01-21,19:00,"2027-01-21 20:20:00+00","2027-01-21 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,1,t,PUBLIC,UNRESERVED,2,whuex0tp4yf8b0)',
'(xrfn6u7anywgdu,wkt3hs4je8ps59,hutrehz5qjdym0,mkixpd4i5dg1ih,ztqvlb6v19day7,CANCELED,f,,{},,,"2027-01-22 19:00:00+00",2027-01-22,19:00,"2027-01-22 20:20:00+00","2027-01-22 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,2,t,PUBLIC,RESERVED,,whuex0tp4yf8b0)',
'(2fk0qqlot8tgk6,15rryrvelt8lg0,b8we4ln82ik48z,ckkd2xl3skkw3j,td29kv5jmtgh7o,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f,2,t,PUBLIC,RESERVED,,8nticram74tsvp)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"""Broken arm""")',
'(2fk0qqlot8tgk6,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"""Broken arm""")',
'(8jdre1imxzn7fx,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",8jdre1imxzn7fx-mx21uqq4ai12ee,guest:ahv2i5u6cxuj7b,Customer,)',
'(8jdre1imxzn7fx,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",8jdre1imxzn7fx-mx21uqq4ai12ee,,,)',
'(8jdre1imxzn7fx,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},8jdre1imxzn7fx-mx21uqq4ai12ee,guest:ahv2i5u6cxuj7b,Customer,)',
'(8jdre1imxzn7fx,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},8jdre1imxzn7fx-mx21uqq4ai12ee,9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,9,1,"2027-01-15 12:00:00+00",HELD,{B1},8jdre1imxzn7fx-i22cj95ctrbxdl,9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},8jdre1imxzn7fx-i22cj95ctrbxdl,9pe4m4nbp7dl0b,"Till 1",)',
'(2fk0qqlot8tgk6,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},2fk0qqlot8tgk6-mefjnm6ntputt2,9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,11,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},8jdre1imxzn7fx-i22cj95ctrbxdl,9pe4m4nbp7dl0b,"Till 1","{""code"": ""EXCHANGED_FOR"", ""bookingNumber"": ""X6DD5P3V""}")',
'(8jdre1imxzn7fx,12,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",8jdre1imxzn7fx-ys4u73zmck3s7l,9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,13,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",8jdre1imxzn7fx-ys4u73zmck3s7l,9pe4m4nbp7dl0b,"Till 1",)',
'(9me2vti8jr6lrr,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2}",9me2vti8jr6lrr-b5p870x2rqs7l2,guest:qynw0ipvrdxgff,Customer,)',
'(9me2vti8jr6lrr,4,1,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2}",9me2vti8jr6lrr-b5p870x2rqs7l2,guest:qynw0ipvrdxgff,Customer,)',
'(9me2vti8jr6lrr,5,1,"2027-01-15 12:00:00+00",HELD,"{A3,A4}",9me2vti8jr6lrr-q7u5ny7r9f69zg,guest:qynw0ipvrdxgff,Customer,)',
'(q171ghw0c1x4qi,1,1,"2027-01-15 12:00:00+00",HELD,"{""Unreserved 1"",""Unreserved 2""}",q171ghw0c1x4qi-5jq2ejg2c88sal,23rrozpj8idgrj,Gus,)',
'(q171ghw0c1x4qi,2,1,"2027-01-15 12:00:00+00",BOOKED,"{""Unreserved 1"",""Unreserved 2""}",q171ghw0c1x4qi-5jq2ejg2c88sal,23rrozpj8idgrj,Gus,)',
'(xrfn6u7anywgdu,1,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",xrfn6u7anywgdu-l2f4c3ztqybezg,23rrozpj8idgrj,Gus,)',
'(xrfn6u7anywgdu,2,1,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",xrfn6u7anywgdu-l2f4c3ztqybezg,23rrozpj8idgrj,Gus,)',
'(xrfn6u7anywgdu,3,2,"2027-01-15 12:00:00+00",CANCELED,"{B1,B2}",xrfn6u7anywgdu-l2f4c3ztqybezg,23rrozpj8idgrj,Gus,"{""code"": ""SHOW_CANCELED""}")',
'(2fk0qqlot8tgk6,5,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",2fk0qqlot8tgk6-e30ue74cp37fxt,guest:d24ysq0ysqk1ow,Customer,)',
'(2fk0qqlot8tgk6,8,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",2fk0qqlot8tgk6-e30ue74cp37fxt,,,)',
'(8jdre1imxzn7fx,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",8jdre1imxzn7fx-8kibagb40h1uzi,guest:wklq4euqtmmqo2,Customer,)',
'(8jdre1imxzn7fx,18,1,"2027-01-15 12:00:00+00",HELD,{A5},8jdre1imxzn7fx-gwkk897kczxhh2,guest:0ep8qgtclobmg8,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,CONFIRMED,ONLINE,guest:ahv2i5u6cxuj7b,guest:ahv2i5u6cxuj7b,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,,," ann oneil ann@example.com",0,,,f,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl,CONFIRMED,TILL,9pe4m4nbp7dl0b,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,,," nobody@example.com",0,,,f,,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,CONFIRMED,TILL,9pe4m4nbp7dl0b,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,,," nobody@example.com",0,,,f,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-ys4u73zmck3s7l,CONFIRMED,TILL,9pe4m4nbp7dl0b,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000",," bo 0113 496 0000 01134960000",0,,,f,,,)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2,CONFIRMED,ONLINE,guest:qynw0ipvrdxgff,guest:qynw0ipvrdxgff,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,hal@example.com,,," hal@example.com",0,"{""key"": ""LAUNCH"", ""code"": ""LAUNCH"", ""offer"": {""percentOff"": 10}, ""discountId"": ""vmqng268jw31bc""}",de,f,,"[{""id"": ""8hdeyts4d1azbd"", ""amount"": 1620, ""ending"": ""K3DD""}]",)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-q7u5ny7r9f69zg,ACTIVE,ONLINE,guest:qynw0ipvrdxgff,guest:qynw0ipvrdxgff,GBP,"[{""fee"": 0, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""A4"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,hal@example.com,,," hal@example.com",0,,de,f,,,"{""code"": {""key"": ""LAUNCH"", ""code"": ""LAUNCH"", ""offer"": {""percentOff"": 10}, ""discountId"": ""vmqng268jw31bc""}, ""worth"": 1620, ""labels"": [""A1"", ""A2""], ""refund"": 0, ""staying"": [], ""bookingId"": ""9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4"", ""confirmedById"": null}")',
'(q171ghw0c1x4qi,q171ghw0c1x4qi-5jq2ejg2c88sal,CONFIRMED,TILL,23rrozpj8idgrj,,GBP,"[{""fee"": 0, ""label"": ""Unreserved 1"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""Unreserved 2"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Jo,,"0113 496 0001",," jo 0113 496 0001 01134960001",0,,,f,,,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg,CONFIRMED,TILL,23rrozpj8idgrj,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Jo,,"0113 496 0001",," jo 0113 496 0001 01134960001",0,,,f,,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-e30ue74cp37fxt,CONFIRMED,ONLINE,guest:d24ysq0ysqk1ow,guest:d24ysq0ysqk1ow,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,,," cy@example.com",0,,,f,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-8kibagb40h1uzi,ACTIVE,ONLINE,guest:wklq4euqtmmqo2,guest:wklq4euqtmmqo2,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,,,,0,,,f,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-gwkk897kczxhh2,ACTIVE,ONLINE,guest:0ep8qgtclobmg8,guest:0ep8qgtclobmg8,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,,,,0,,,f,,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2fk0qqlot8tgk6,guest:wklq4euqtmmqo2,1,1,"2027-01-15 12:00:00+00")',
'(2fk0qqlot8tgk6,guest:0ep8qgtclobmg8,1,2,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(y0vb4cby5agj9pi4hqn4cb5h5v3h,8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,8jdre1imxzn7fx,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)',
'(62kfhaapelkwu04hjbucvklw59ed,ej5xdunjduonsf,,OPEN,f,f,2000,GBP,"Geschenkkarte für Regal",https://tickets.example.com/,de)',
'(4p90kekdtfz2eo8v7f0s9lykyv8d,2fk0qqlot8tgk6-e30ue74cp37fxt-7conckc70tijkb,2fk0qqlot8tgk6,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)',
'(aqlxktdys3mcvg4ljvc9csum1l2r,8jdre1imxzn7fx-8kibagb40h1uzi-0uwoak110z0yd1,8jdre1imxzn7fx,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)'
]::"SandboxCheckout"[]);
INSERT INTO "SetAside" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9me2vti8jr6lrr,eu295wnb0romj0,Press,"{B1,B2}",,PRESS,,"2027-01-15 12:00:00+00")'
]::"SetAside"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,C6,BLOCKED,,,,"Broken arm")',
'(2fk0qqlot8tgk6,C6,BLOCKED,,,,"Broken arm")',
'(8jdre1imxzn7fx,A1,BOOKED,8jdre1imxzn7fx-mx21uqq4ai12ee,guest:ahv2i5u6cxuj7b,,)',
'(8jdre1imxzn7fx,A2,BOOKED,8jdre1imxzn7fx-mx21uqq4ai12ee,guest:ahv2i5u6cxuj7b,,)',
'(2fk0qqlot8tgk6,A1,BOOKED,2fk0qqlot8tgk6-mefjnm6ntputt2,,,)',
'(8jdre1imxzn7fx,B3,HELD,8jdre1imxzn7fx-ys4u73zmck3s7l,,"2027-01-15 13:00:00+00",)',
'(8jdre1imxzn7fx,B4,HELD,8jdre1imxzn7fx-ys4u73zmck3s7l,,"2027-01-15 13:00:00+00",)',
'(9me2vti8jr6lrr,A1,BOOKED,9me2vti8jr6lrr-b5p870x2rqs7l2,guest:qynw0ipvrdxgff,,)',
'(9me2vti8jr6lrr,A2,BOOKED,9me2vti8jr6lrr-b5p870x2rqs7l2,guest:qynw0ipvrdxgff,,)',
'(9me2vti8jr6lrr,A3,HELD,9me2vti8jr6lrr-q7u5ny7r9f69zg,guest:qynw0ipvrdxgff,"2027-01-15 12:10:00+00",)',
'(9me2vti8jr6lrr,A4,HELD,9me2vti8jr6lrr-q7u5ny7r9f69zg,guest:qynw0ipvrdxgff,"2027-01-15 12:10:00+00",)',
'(q171ghw0c1x4qi,"Unreserved 1",BOOKED,q171ghw0c1x4qi-5jq2ejg2c88sal,,,)',
'(q171ghw0c1x4qi,"Unreserved 2",BOOKED,q171ghw0c1x4qi-5jq2ejg2c88sal,,,)',
'(2fk0qqlot8tgk6,B1,BOOKED,2fk0qqlot8tgk6-e30ue74cp37fxt,guest:d24ysq0ysqk1ow,,)',
'(2fk0qqlot8tgk6,B2,BOOKED,2fk0qqlot8tgk6-e30ue74cp37fxt,guest:d24ysq0ysqk1ow,,)',
'(8jdre1imxzn7fx,C1,HELD,8jdre1imxzn7fx-8kibagb40h1uzi,guest:wklq4euqtmmqo2,"2027-01-15 12:10:00+00",)',
'(8jdre1imxzn7fx,C2,HELD,8jdre1imxzn7fx-8kibagb40h1uzi,guest:wklq4euqtmmqo2,"2027-01-15 12:10:00+00",)',
'(8jdre1imxzn7fx,A5,HELD,8jdre1imxzn7fx-gwkk897kczxhh2,guest:0ep8qgtclobmg8,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,18,f9su9qynl0g8o6,"2027-01-15 12:00:00+00",0)',
'(2fk0qqlot8tgk6,11,eaucgim6pntf85,"2027-01-15 12:00:00+00",0)',
'(9me2vti8jr6lrr,5,ap0ofpqdv9mmg5,"2027-01-15 12:00:00+00",0)',
'(xrfn6u7anywgdu,3,mc36zd3l54qdi5,"2027-01-15 12:00:00+00",0)',
'(q171ghw0c1x4qi,3,p1w2njw2femd3k,"2027-01-15 12:00:00+00",1)'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2fk0qqlot8tgk6,1,600,300,"{""guest:wklq4euqtmmqo2"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",agq5z6xw9kj7cr)'
]::"WaitingRoom"[]);
INSERT INTO "WaitlistEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(q171ghw0c1x4qi,q171ghw0c1x4qi-xym84f1k78jawu-a35zia83y80hsd,WAITING,3,guest:i7vylyn8bn9alw,6tmkdzrfwkac3j6jqlxcy116cynvr99k,2,0,f,,ivy@example.com,,,"2027-01-15 12:00:00+00")'
]::"WaitlistEntry"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6,8jdre1imxzn7fx-mx21uqq4ai12ee,3K876V8P,4klgyeq4hyf3vuc4wg18ilnzfs1l3ct4,CONFIRMED,ONLINE,guest:ahv2i5u6cxuj7b,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x,2fk0qqlot8tgk6-mefjnm6ntputt2,X6DD5P3V,kkea6wc451hwx5thy3rpc8flhodedkwl,CONFIRMED,TILL,9pe4m4nbp7dl0b,GBP,,"2027-01-15 12:00:00+00",,f,8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m,,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m,8jdre1imxzn7fx-i22cj95ctrbxdl,TK89VQXY,neesrgc9evohhzvo5oe6yocio8hxo3vs,CANCELED,TILL,9pe4m4nbp7dl0b,GBP,,"2027-01-15 12:00:00+00",,f,,2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x,,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49,8jdre1imxzn7fx-ys4u73zmck3s7l,244KGHJF,rr7pl1q8fjbhdh5qgs26sg5yos6fqees,CONFIRMED,TILL,9pe4m4nbp7dl0b,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,,,,)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4,9me2vti8jr6lrr-b5p870x2rqs7l2,97D5CV87,6kenru9kv471nmc1lxb1jozdah7jpfc0,CONFIRMED,ONLINE,guest:qynw0ipvrdxgff,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(q171ghw0c1x4qi,q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x,q171ghw0c1x4qi-5jq2ejg2c88sal,63YKYWYC,ahqbmba5huvlrm8figj6cq0go2qo6uxu,CONFIRMED,TILL,23rrozpj8idgrj,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis,xrfn6u7anywgdu-l2f4c3ztqybezg,25QMX3KX,i2lsnz1s47xypjpytdxveuo9eetmekk2,CANCELED,TILL,23rrozpj8idgrj,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145,2fk0qqlot8tgk6-e30ue74cp37fxt,KM26G9H8,p4cbu30qz5lzhkrwtmd290vzka4aokpf,CONFIRMED,ONLINE,guest:d24ysq0ysqk1ow,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)'
]::"Booking"[]);
INSERT INTO "DiscountUse" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2,vmqng268jw31bc,LAUNCH,guest:qynw0ipvrdxgff,BiUXMQg6nwQYg7JCuns8xjoRZ9SLQC2T0g9bh9hZJu0,2)'
]::"DiscountUse"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,0,8jdre1imxzn7fx-mx21uqq4ai12ee-gwdn4rjzy0q47l,15rryrvelt8lg0,PAYMENT,,8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,ONLINE,ONLINE,2850,150,475,GBP,sandbox-8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,,"2027-01-15 12:00:00+00",guest:ahv2i5u6cxuj7b,Customer,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,1,8jdre1imxzn7fx-mx21uqq4ai12ee-7o83nuxf5s2y01,15rryrvelt8lg0,REFUND_DUE,8jdre1imxzn7fx-mx21uqq4ai12ee-gwdn4rjzy0q47l,8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:ahv2i5u6cxuj7b,Customer,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl,0,8jdre1imxzn7fx-i22cj95ctrbxdl-o82y44zqibapgm,15rryrvelt8lg0,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,2,8jdre1imxzn7fx-mx21uqq4ai12ee-ixc5skuoobhzkm,15rryrvelt8lg0,REFUND,8jdre1imxzn7fx-mx21uqq4ai12ee-7o83nuxf5s2y01,8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,ONLINE,ONLINE,1050,50,175,GBP,sandbox-8jdre1imxzn7fx-mx21uqq4ai12ee-7o83nuxf5s2y01,,"2027-01-15 12:00:00+00",guest:ahv2i5u6cxuj7b,Customer,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,0,2fk0qqlot8tgk6-mefjnm6ntputt2-edg8x6zr14om4h,15rryrvelt8lg0,TRANSFER_IN,8jdre1imxzn7fx-i22cj95ctrbxdl-olw6sn6izhbppt,,CASH,TILL,1000,0,167,GBP,,"{""code"": ""EXCHANGED""}","2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl,1,8jdre1imxzn7fx-i22cj95ctrbxdl-olw6sn6izhbppt,15rryrvelt8lg0,TRANSFER_OUT,8jdre1imxzn7fx-i22cj95ctrbxdl-o82y44zqibapgm,,CASH,TILL,1000,0,167,GBP,,"{""code"": ""EXCHANGED""}","2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,1,2fk0qqlot8tgk6-mefjnm6ntputt2-los8gfebzx2e2v,15rryrvelt8lg0,REFUND_DUE,2fk0qqlot8tgk6-mefjnm6ntputt2-edg8x6zr14om4h,,CASH,TILL,200,0,33,GBP,,"""No heating""","2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,2,2fk0qqlot8tgk6-mefjnm6ntputt2-7ff0k5mp12yo7o,15rryrvelt8lg0,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"""No heating""","2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-ys4u73zmck3s7l,0,8jdre1imxzn7fx-ys4u73zmck3s7l-pngucb3ffutqc6,15rryrvelt8lg0,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"{""code"": ""DUE_ON_ARRIVAL""}","2027-01-15 12:00:00+00",9pe4m4nbp7dl0b,"Till 1",)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2,0,9me2vti8jr6lrr-b5p870x2rqs7l2-ewy6am4jsabhjj,wkt3hs4je8ps59,PAYMENT,,,GIFT_CARD,ONLINE,1620,0,0,GBP,…K3DD,,"2027-01-15 12:00:00+00",guest:qynw0ipvrdxgff,Customer,8hdeyts4d1azbd)',
'(q171ghw0c1x4qi,q171ghw0c1x4qi-5jq2ejg2c88sal,0,q171ghw0c1x4qi-5jq2ejg2c88sal-rh3vd2axwg298p,wkt3hs4je8ps59,PAYMENT,,,CASH,TILL,1800,0,0,GBP,,,"2027-01-15 12:00:00+00",23rrozpj8idgrj,Gus,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg,0,xrfn6u7anywgdu-l2f4c3ztqybezg-plh4h0i22s04sz,wkt3hs4je8ps59,PAYMENT,,,CASH,TILL,1800,0,0,GBP,,,"2027-01-15 12:00:00+00",23rrozpj8idgrj,Gus,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg,1,xrfn6u7anywgdu-l2f4c3ztqybezg-ngtrdkx4iidx7q,wkt3hs4je8ps59,REFUND_DUE,xrfn6u7anywgdu-l2f4c3ztqybezg-plh4h0i22s04sz,,CASH,TILL,1800,0,0,GBP,,"{""code"": ""SHOW_CANCELED""}","2027-01-15 12:00:00+00",23rrozpj8idgrj,Gus,)'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(d1b6zk8p3gxjlc,8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(f2f20jp78d35pn,8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(tj7aqcufccbttk,8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(r6l9g2x8tj7rcz,8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(y752hyjnqrq7cx,2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(wns2rhyju0nv09,9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,15rryrvelt8lg0,SANDBOX,CAPTURED,,2850,GBP,guest:ahv2i5u6cxuj7b,Customer,y0vb4cby5agj9pi4hqn4cb5h5v3h,https://tickets.example.com/payments/sandbox/y0vb4cby5agj9pi4hqn4cb5h5v3h,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00","2027-01-15 13:30:00+00",sandbox-8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-e30ue74cp37fxt,2fk0qqlot8tgk6-e30ue74cp37fxt-7conckc70tijkb,15rryrvelt8lg0,SANDBOX,AUTHORIZED,,2100,GBP,guest:d24ysq0ysqk1ow,Customer,4p90kekdtfz2eo8v7f0s9lykyv8d,https://tickets.example.com/payments/sandbox/4p90kekdtfz2eo8v7f0s9lykyv8d,t,"2027-01-15 12:00:00+00",,"2027-01-16 20:00:00+00",sandbox-2fk0qqlot8tgk6-e30ue74cp37fxt-7conckc70tijkb,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-8kibagb40h1uzi,8jdre1imxzn7fx-8kibagb40h1uzi-0uwoak110z0yd1,15rryrvelt8lg0,SANDBOX,PENDING,,2100,GBP,guest:wklq4euqtmmqo2,Customer,aqlxktdys3mcvg4ljvc9csum1l2r,https://tickets.example.com/payments/sandbox/aqlxktdys3mcvg4ljvc9csum1l2r,f,"2027-01-15 12:00:00+00",,"2027-01-15 13:30:00+00",,)'
]::"Payment"[]);
INSERT INTO "PhoneCall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(jcgjpu06wwa3mr,xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg,CANCELLATION,"2027-01-15 12:00:00+00",)'
]::"PhoneCall"[]);
INSERT INTO "RefundBalance" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee,1,15rryrvelt8lg0,0)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2,1,15rryrvelt8lg0,200)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg,1,wkt3hs4je8ps59,1800)'
]::"RefundBalance"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(y0vb4cby5agj9pi4hqn4cb5h5v3h,8jdre1imxzn7fx-mx21uqq4ai12ee-7o83nuxf5s2y01,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,HFRC-H6WG-KC6M-H4Q7,"2027-01-15 12:00:00+00",,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6-vwq410ztba1zxi,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,96W7-JPCD-MRWV-8CWX,,,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6-naed2fc4pyzht4,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,WP49-YYW8-JQ7P-PV2G,,"2027-01-15 12:00:00+00",8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6-ae5lfdl3a7gqro,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,87GT-7Y9D-QQCW-YJ3F,,,2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x-04mne3yaj1cs9h,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,W2XW-W2DH-8TRT-HRK9,,"2027-01-15 12:00:00+00",8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m-70912oadhubgt4,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,WT7F-XWVC-DQMT-WFT2,,,8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49-okh16a586r9ljp,,)',
'(8jdre1imxzn7fx,8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,RD78-WV4M-R3J6-9YDF,,,8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49-wcmlzebrwpgbwb,,)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4,A1,0,Standard,STANDARD,ONLINE,Adult,,810,0,0,4Y68-73PT-KHR3-YT8H,,,9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4-xkcwckd22k7bpt,90,)',
'(9me2vti8jr6lrr,9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4,A2,1,Standard,STANDARD,ONLINE,Adult,,810,0,0,PHPK-VJ6Y-HYQV-4PX8,,,9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4-4d63wjx3ispav4,90,)',
'(q171ghw0c1x4qi,q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x,"Unreserved 1",0,Standard,STANDARD,TILL,Adult,,900,0,0,F5RX-MFHG-5TGD-68K9,,,q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x-2yy8xuygwblfez,,)',
'(q171ghw0c1x4qi,q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x,"Unreserved 2",1,Standard,STANDARD,TILL,Adult,,900,0,0,9PP5-VPFR-D678-FQRR,,,q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x-1saezjy2n6tmiz,,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis,B1,0,Standard,STANDARD,TILL,Adult,,900,0,0,7J5M-K4XH-62T5-KH6X,,"2027-01-15 12:00:00+00",xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis-n4vo93o5qll7af,,)',
'(xrfn6u7anywgdu,xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis,B2,1,Standard,STANDARD,TILL,Adult,,900,0,0,K8WF-47WG-DKGY-J2RX,,"2027-01-15 12:00:00+00",xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis-efzz4dhfrqb1g6,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,TKCK-3TTJ-7GQ4-RT6J,,,2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145-f2o3ro35ph8lea,,)',
'(2fk0qqlot8tgk6,2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,RV4P-36WC-JXXK-JJ7K,,,2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145-z3120vgcflu191,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(6b515c87-1a8f-4fbd-9673-f12468ca327e,announce-bookings,0,"{""events"": [{""id"": ""msg_zzc5no5jg0n0km"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6\\\\"",\\\\""holdId\\\\"":\\\\""8jdre1imxzn7fx-mx21uqq4ai12ee\\\\"",\\\\""number\\\\"":\\\\""3K876V8P\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""8jdre1imxzn7fx\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:ahv2i5u6cxuj7b""}]}",completed,17,0,1,t,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.629+00",,,00:00:15,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.669+00","2027-03-31 02:00:54.601+00",,,standard)',
E'(0079074d-0d23-45f9-b7dd-7dedb5c1c93a,announce-bookings,0,"{""events"": [{""id"": ""msg_u5kuythehmd6ue"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""8jdre1imxzn7fx-mx21uqq4ai12ee-dvoqf0g1a127y6\\\\"",\\\\""holdId\\\\"":\\\\""8jdre1imxzn7fx-mx21uqq4ai12ee\\\\"",\\\\""number\\\\"":\\\\""3K876V8P\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""8jdre1imxzn7fx\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:ahv2i5u6cxuj7b""}]}",completed,17,0,1,t,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.028+00",,,00:00:15,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.052+00","2027-03-31 02:00:54.989+00",,,standard)',
E'(2cd77dec-355a-42c4-ba0c-c1a93d4a985f,announce-bookings,0,"{""events"": [{""id"": ""msg_fgm7fl2r5oqjpb"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m\\\\"",\\\\""holdId\\\\"":\\\\""8jdre1imxzn7fx-i22cj95ctrbxdl\\\\"",\\\\""number\\\\"":\\\\""TK89VQXY\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""8jdre1imxzn7fx\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""9pe4m4nbp7dl0b""}]}",completed,17,0,1,t,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.126+00",,,00:00:15,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.153+00","2027-03-31 02:00:55.105+00",,,standard)',
E'(2f19a0f3-da0b-42ca-80b1-bb5d36ef9061,announce-bookings,0,"{""events"": [{""id"": ""msg_a4sqc3h7dpwx8u"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""2fk0qqlot8tgk6-mefjnm6ntputt2-qz87bv0fizf32x\\\\"",\\\\""holdId\\\\"":\\\\""2fk0qqlot8tgk6-mefjnm6ntputt2\\\\"",\\\\""number\\\\"":\\\\""X6DD5P3V\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""2fk0qqlot8tgk6\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""9pe4m4nbp7dl0b""}]}",completed,17,0,1,t,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.335+00",,,00:00:15,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.369+00","2027-03-31 02:00:55.31+00",,,standard)',
E'(394aa2dd-0069-429b-89a7-e0777e719213,announce-bookings,0,"{""events"": [{""id"": ""msg_0vst2ies0hk3sk"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""8jdre1imxzn7fx-i22cj95ctrbxdl-8hn3w5adt3rl9m\\\\"",\\\\""holdId\\\\"":\\\\""8jdre1imxzn7fx-i22cj95ctrbxdl\\\\"",\\\\""number\\\\"":\\\\""TK89VQXY\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""8jdre1imxzn7fx\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""9pe4m4nbp7dl0b""}]}",completed,17,0,1,t,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.384+00",,,00:00:15,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.427+00","2027-03-31 02:00:55.31+00",,,standard)',
E'(e54b01ef-a5ad-42c7-b6ab-009a03611d75,announce-bookings,0,"{""events"": [{""id"": ""msg_j4me2fsuxpzzut"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""8jdre1imxzn7fx-ys4u73zmck3s7l-nmho1xjedxys49\\\\"",\\\\""holdId\\\\"":\\\\""8jdre1imxzn7fx-ys4u73zmck3s7l\\\\"",\\\\""number\\\\"":\\\\""244KGHJF\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""8jdre1imxzn7fx\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""9pe4m4nbp7dl0b""}]}",completed,17,0,1,t,"2026-12-31 02:00:55.37+00","2026-12-31 02:00:55.435+00",,,00:00:15,"2026-12-31 02:00:55.37+00","2026-12-31 02:00:55.441+00","2027-03-31 02:00:55.37+00",,,standard)',
E'(0ac0fc81-72b9-4638-afe2-36efd481b06e,announce-bookings,0,"{""events"": [{""id"": ""msg_oyg5a5q9w0uu3n"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""9me2vti8jr6lrr-b5p870x2rqs7l2-hgodaymuh7dpl4\\\\"",\\\\""holdId\\\\"":\\\\""9me2vti8jr6lrr-b5p870x2rqs7l2\\\\"",\\\\""number\\\\"":\\\\""97D5CV87\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""9me2vti8jr6lrr\\\\"",\\\\""cinemaId\\\\"":\\\\""wkt3hs4je8ps59\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":810,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":810,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1620,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:qynw0ipvrdxgff""}]}",completed,17,0,1,t,"2026-12-31 02:00:56.663+00","2026-12-31 02:00:56.694+00",,,00:00:15,"2026-12-31 02:00:56.663+00","2026-12-31 02:00:56.709+00","2027-03-31 02:00:56.663+00",,,standard)',
E'(a79ef44d-fcb7-48c9-88c6-73dd164f98b5,announce-bookings,0,"{""events"": [{""id"": ""msg_y25k5bx67iz82k"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""q171ghw0c1x4qi-5jq2ejg2c88sal-mhha0ll6myap5x\\\\"",\\\\""holdId\\\\"":\\\\""q171ghw0c1x4qi-5jq2ejg2c88sal\\\\"",\\\\""number\\\\"":\\\\""63YKYWYC\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""q171ghw0c1x4qi\\\\"",\\\\""cinemaId\\\\"":\\\\""wkt3hs4je8ps59\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""Unreserved 1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""Unreserved 2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""23rrozpj8idgrj""}]}",completed,17,0,1,t,"2026-12-31 02:00:56.82+00","2026-12-31 02:00:56.846+00",,,00:00:15,"2026-12-31 02:00:56.82+00","2026-12-31 02:00:56.856+00","2027-03-31 02:00:56.82+00",,,standard)',
E'(8f875b95-0b89-483d-a43a-2c4d31ac9a36,announce-bookings,0,"{""events"": [{""id"": ""msg_8eu4bxxoh1kees"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis\\\\"",\\\\""holdId\\\\"":\\\\""xrfn6u7anywgdu-l2f4c3ztqybezg\\\\"",\\\\""number\\\\"":\\\\""25QMX3KX\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""xrfn6u7anywgdu\\\\"",\\\\""cinemaId\\\\"":\\\\""wkt3hs4je8ps59\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""23rrozpj8idgrj""}]}",completed,17,0,1,t,"2026-12-31 02:00:56.883+00","2026-12-31 02:00:56.893+00",,,00:00:15,"2026-12-31 02:00:56.883+00","2026-12-31 02:00:56.902+00","2027-03-31 02:00:56.883+00",,,standard)',
E'(3e5857ff-2a11-45d9-a869-511d535088d1,announce-bookings,0,"{""events"": [{""id"": ""msg_1zf9lsdq5toymq"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""xrfn6u7anywgdu-l2f4c3ztqybezg-mu3g6wg85qefis\\\\"",\\\\""holdId\\\\"":\\\\""xrfn6u7anywgdu-l2f4c3ztqybezg\\\\"",\\\\""number\\\\"":\\\\""25QMX3KX\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""xrfn6u7anywgdu\\\\"",\\\\""cinemaId\\\\"":\\\\""wkt3hs4je8ps59\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""23rrozpj8idgrj""}]}",completed,17,0,1,t,"2026-12-31 02:00:56.906+00","2026-12-31 02:00:56.926+00",,,00:00:15,"2026-12-31 02:00:56.906+00","2026-12-31 02:00:56.946+00","2027-03-31 02:00:56.906+00",,,standard)',
E'(68df1e01-ed1b-45a9-9f3c-c37133e9679e,announce-bookings,0,"{""events"": [{""id"": ""msg_q8gpaoizga2pxd"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""2fk0qqlot8tgk6-e30ue74cp37fxt-fro47wug1a7145\\\\"",\\\\""holdId\\\\"":\\\\""2fk0qqlot8tgk6-e30ue74cp37fxt\\\\"",\\\\""number\\\\"":\\\\""KM26G9H8\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""2fk0qqlot8tgk6\\\\"",\\\\""cinemaId\\\\"":\\\\""15rryrvelt8lg0\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:d24ysq0ysqk1ow""}]}",created,17,0,1,t,"2026-12-31 03:00:57.074+00",,,,00:00:15,"2026-12-31 02:00:57.074+00",,"2027-03-31 03:00:57.074+00",,,standard)',
'(ffcafe11-9fd0-470b-9fb4-2ab4cebc0b96,mail,0,"{""id"": ""d1b6zk8p3gxjlc"", ""holdId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.625+00",,,00:00:15,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.921+00","2027-03-31 02:00:54.601+00",,,standard)',
'(6d4254c6-3a39-49bf-a73c-2febcb0ec5b6,mail,0,"{""id"": ""r6l9g2x8tj7rcz"", ""holdId"": ""8jdre1imxzn7fx-i22cj95ctrbxdl"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.124+00",,,00:00:15,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.295+00","2027-03-31 02:00:55.105+00",,,standard)',
'(91650ab5-761f-47eb-a910-3d20c85cb555,mail,0,"{""id"": ""y752hyjnqrq7cx"", ""holdId"": ""2fk0qqlot8tgk6-mefjnm6ntputt2"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.329+00",,,00:00:15,"2026-12-31 02:00:55.31+00","2026-12-31 02:00:55.45+00","2027-03-31 02:00:55.31+00",,,standard)',
'(ec34aef7-9dd1-4559-be96-e34d6099222e,mail,0,"{""id"": ""wns2rhyju0nv09"", ""holdId"": ""9me2vti8jr6lrr-b5p870x2rqs7l2"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 02:00:56.663+00","2026-12-31 02:00:56.691+00",,,00:00:15,"2026-12-31 02:00:56.663+00","2026-12-31 02:00:56.854+00","2027-03-31 02:00:56.663+00",,,standard)',
'(8948e7dd-0bfe-4ae6-b232-79957af83632,mail,0,"{""id"": ""mwcwplcgv7onh0"", ""holdId"": ""2fk0qqlot8tgk6-e30ue74cp37fxt"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-31 03:00:57.074+00",,,,00:00:15,"2026-12-31 02:00:57.074+00",,"2027-03-31 03:00:57.074+00",,,standard)',
'(e0fad907-8221-4db5-8612-384e37d406d8,mail-notice,0,"{""id"": ""f2f20jp78d35pn"", ""holdId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.022+00",,,00:00:15,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.157+00","2027-03-31 02:00:54.989+00",,,standard)',
'(a95c24cd-f662-4b9a-ba99-270a61aef3f6,mail-notice,0,"{""id"": ""tj7aqcufccbttk"", ""holdId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.132+00",,,00:00:15,"2026-12-31 02:00:55.105+00","2026-12-31 02:00:55.199+00","2027-03-31 02:00:55.105+00",,,standard)',
'(0724f829-bb32-48fb-b3f1-24d34798d51d,mail-notice,0,"{""id"": ""jcgjpu06wwa3mr"", ""holdId"": ""xrfn6u7anywgdu-l2f4c3ztqybezg"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""B1"", ""B2""], ""reason"": null, ""withShow"": true, ""refundDue"": 1800}}",completed,17,0,1,t,"2026-12-31 02:00:56.906+00","2026-12-31 02:00:56.925+00",,,00:00:15,"2026-12-31 02:00:56.906+00","2026-12-31 02:00:56.962+00","2027-03-31 02:00:56.906+00",,,standard)',
'(8c2c8e5b-a4ab-47d2-bb4a-862e067684a8,return-payment,0,"{""paymentId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz""}",completed,60,0,1,t,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.03+00",,,00:00:15,"2026-12-31 02:00:54.989+00","2026-12-31 02:00:55.128+00","2027-03-31 02:00:54.989+00",,,standard)',
'(66b2d6a0-01d2-4dbb-9a20-10ad5e01fe90,settle-payment,0,"{""paymentId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz""}",completed,60,0,1,t,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.631+00",,,00:00:15,"2026-12-31 02:00:54.601+00","2026-12-31 02:00:54.742+00","2027-03-31 02:00:54.601+00",,,standard)',
'(f4e6a520-253c-4260-a539-bd7436cae59f,settle-payment,0,"{""paymentId"": ""2fk0qqlot8tgk6-e30ue74cp37fxt-7conckc70tijkb""}",created,60,0,1,t,"2026-12-31 03:00:57.074+00",,,,00:00:15,"2026-12-31 02:00:57.074+00",,"2027-03-31 03:00:57.074+00",,,standard)',
'(b2c8c5e3-6a47-4861-8d3f-9352cac5cac3,watch-gift-card-purchase,0,"{""purchaseId"": ""ej5xdunjduonsf""}",created,60,0,1,t,"2026-12-31 02:01:06.551+00",,,,00:00:15,"2026-12-31 02:00:56.551+00",,"2027-03-31 02:01:06.551+00",,,standard)',
'(9661d7af-f58f-40f8-b77c-eb5d1498ee24,watch-payment,0,"{""paymentId"": ""8jdre1imxzn7fx-mx21uqq4ai12ee-3be4zjvdgo3zdz""}",created,60,0,1,t,"2026-12-31 02:01:04.579+00",,,,00:00:15,"2026-12-31 02:00:54.579+00",,"2027-03-31 02:01:04.579+00",,,standard)',
'(07125ae9-aadd-4a0b-9960-d06f3b195ed7,watch-payment,0,"{""paymentId"": ""2fk0qqlot8tgk6-e30ue74cp37fxt-7conckc70tijkb""}",created,60,0,1,t,"2026-12-31 03:00:57.041+00",,,,00:00:15,"2026-12-31 02:00:57.041+00",,"2027-03-31 03:00:57.041+00",,,standard)',
'(484ce926-6d2d-46ce-8623-7b5bf829f2ab,watch-payment,0,"{""paymentId"": ""8jdre1imxzn7fx-8kibagb40h1uzi-0uwoak110z0yd1""}",created,60,0,1,t,"2026-12-31 03:00:57.123+00",,,,00:00:15,"2026-12-31 02:00:57.123+00",,"2027-03-31 03:00:57.123+00",,,standard)'
]::pgboss.job[]);
ALTER TABLE "ApiKey" ENABLE TRIGGER USER;
ALTER TABLE "ChangeLogEntry" ENABLE TRIGGER USER;
ALTER TABLE "Cinema" ENABLE TRIGGER USER;
ALTER TABLE "IdempotencyKey" ENABLE TRIGGER USER;
ALTER TABLE "IndirectChange" ENABLE TRIGGER USER;
ALTER TABLE "Movie" ENABLE TRIGGER USER;
ALTER TABLE "Person" ENABLE TRIGGER USER;
ALTER TABLE "SeatingPlan" ENABLE TRIGGER USER;
ALTER TABLE "SetupProblem" ENABLE TRIGGER USER;
ALTER TABLE "ShowChange" ENABLE TRIGGER USER;
ALTER TABLE "ShowEvent" ENABLE TRIGGER USER;
ALTER TABLE "SignInAttempts" ENABLE TRIGGER USER;
ALTER TABLE "WebhookEndpoint" ENABLE TRIGGER USER;
ALTER TABLE _prisma_migrations ENABLE TRIGGER USER;
ALTER TABLE "CashCount" ENABLE TRIGGER USER;
ALTER TABLE "Discount" ENABLE TRIGGER USER;
ALTER TABLE "FormerDayRule" ENABLE TRIGGER USER;
ALTER TABLE "GiftCard" ENABLE TRIGGER USER;
ALTER TABLE "GiftCardPurchase" ENABLE TRIGGER USER;
ALTER TABLE "Hall" ENABLE TRIGGER USER;
ALTER TABLE "PriceList" ENABLE TRIGGER USER;
ALTER TABLE "Seat" ENABLE TRIGGER USER;
ALTER TABLE "Session" ENABLE TRIGGER USER;
ALTER TABLE "WebhookDelivery" ENABLE TRIGGER USER;
ALTER TABLE "DiscountCode" ENABLE TRIGGER USER;
ALTER TABLE "GiftCardEntry" ENABLE TRIGGER USER;
ALTER TABLE "HallBlock" ENABLE TRIGGER USER;
ALTER TABLE "Show" ENABLE TRIGGER USER;
ALTER TABLE "HistoryEntry" ENABLE TRIGGER USER;
ALTER TABLE "Hold" ENABLE TRIGGER USER;
ALTER TABLE "QueuePlace" ENABLE TRIGGER USER;
ALTER TABLE "SandboxCheckout" ENABLE TRIGGER USER;
ALTER TABLE "SetAside" ENABLE TRIGGER USER;
ALTER TABLE "ShowSeat" ENABLE TRIGGER USER;
ALTER TABLE "ShowVersion" ENABLE TRIGGER USER;
ALTER TABLE "WaitingRoom" ENABLE TRIGGER USER;
ALTER TABLE "WaitlistEntry" ENABLE TRIGGER USER;
ALTER TABLE "Booking" ENABLE TRIGGER USER;
ALTER TABLE "DiscountUse" ENABLE TRIGGER USER;
ALTER TABLE "LedgerEntry" ENABLE TRIGGER USER;
ALTER TABLE "Mail" ENABLE TRIGGER USER;
ALTER TABLE "Payment" ENABLE TRIGGER USER;
ALTER TABLE "PhoneCall" ENABLE TRIGGER USER;
ALTER TABLE "RefundBalance" ENABLE TRIGGER USER;
ALTER TABLE "SandboxRefund" ENABLE TRIGGER USER;
ALTER TABLE "Ticket" ENABLE TRIGGER USER;
SELECT setval('"ShowEvent_id_seq"', 11);
SELECT setval('"QueuePlace_number_seq"', 2);
SELECT setval('"IndirectChange_id_seq"', 4);
SELECT setval('"ChangeLogEntry_id_seq"', 21);
COMMIT;
ANALYZE "ApiKey", "ChangeLogEntry", "Cinema", "IdempotencyKey", "IndirectChange", "Movie", "Person", "SeatingPlan", "SetupProblem", "ShowChange", "ShowEvent", "SignInAttempts", "WebhookEndpoint", _prisma_migrations, "CashCount", "Discount", "FormerDayRule", "GiftCard", "GiftCardPurchase", "Hall", "PriceList", "Seat", "Session", "WebhookDelivery", "DiscountCode", "GiftCardEntry", "HallBlock", "Show", "HistoryEntry", "Hold", "QueuePlace", "SandboxCheckout", "SetAside", "ShowSeat", "ShowVersion", "WaitingRoom", "WaitlistEntry", "Booking", "DiscountUse", "LedgerEntry", "Mail", "Payment", "PhoneCall", "RefundBalance", "SandboxRefund", "Ticket";
