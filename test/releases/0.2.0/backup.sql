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

ALTER TABLE "GiftCardPurchase"
  ADD COLUMN "disputedAt" TIMESTAMPTZ(3),
  ADD COLUMN "disputed" INTEGER NOT NULL DEFAULT 0;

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
'(zkwyj3lmzk9eou,"Till 1",BOX_OFFICE,{69tekz027lpeip},db2d74cc587bdc83cc4d3a2c0ece7fbaf51331720f41d178e4b0bf01315f11d0,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "ChangeLogEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(1,"2026-12-31 04:28:38.041+00",operator,Operator,{69tekz027lpeip},Cinema,69tekz027lpeip,Roxy,,"{""city"": ""Leeds"", ""name"": ""Roxy"", ""locale"": ""en"", ""tillFee"": 0, ""currency"": ""GBP"", ""timeZone"": ""Europe/London"", ""onlineFee"": 50, ""partnerFee"": 0, ""preShowMinutes"": 0, ""cleaningMinutes"": 0, ""certificateRules"": [], ""filmWeekStartsOn"": ""FRIDAY"", ""customersMayCancel"": true, ""refundsNeedManager"": false, ""taxRateBasisPoints"": 2000, ""tradingDayStartsAt"": ""06:00"", ""keepsFeeOnCancellation"": false, ""reservationCutoffMinutes"": 30, ""cancellationCutoffMinutes"": 0, ""complimentaryNeedsManager"": false}")',
'(2,"2026-12-31 04:28:38.144+00",operator,Operator,{69tekz027lpeip},Hall,bf1kwk5ewp7aob,"Screen 1",,"{""name"": ""Screen 1"", ""planId"": ""sg7jw3r4wkvwec"", ""isRetired"": false}")',
'(3,"2026-12-31 04:28:38.234+00",operator,Operator,{},Movie,u33uli84uzra97,"Léa’s Tide",,"{""cast"": [], ""year"": 2026, ""title"": ""Léa’s Tide"", ""genres"": [], ""directors"": [], ""runtimeMinutes"": 90}")',
'(4,"2026-12-31 04:28:38.34+00",operator,Operator,{69tekz027lpeip},PriceList,9oty10hm2ln29l,Evening,,"{""name"": ""Evening"", ""bands"": [], ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]}")',
'(5,"2026-12-31 04:28:38.394+00",operator,Operator,{69tekz027lpeip},Show,mn8hjs67ja9v57,"Léa’s Tide, 2027-01-15 13:30",,"{""hallId"": ""bf1kwk5ewp7aob"", ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}], ""status"": ""PUBLISHED"", ""movieId"": ""u33uli84uzra97"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-15"", ""localTime"": ""13:30"", ""attributes"": [""SUBTITLED""], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""9oty10hm2ln29l"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(6,"2026-12-31 04:28:38.5+00",operator,Operator,{69tekz027lpeip},Show,sdnzsqm99ciz9p,"Léa’s Tide, 2027-01-16 20:00",,"{""hallId"": ""bf1kwk5ewp7aob"", ""prices"": [{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}], ""status"": ""PUBLISHED"", ""movieId"": ""u33uli84uzra97"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-16"", ""localTime"": ""20:00"", ""attributes"": [""SUBTITLED""], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""9oty10hm2ln29l"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(7,"2026-12-31 04:28:40.389+00",operator,Operator,{69tekz027lpeip},Cinema,69tekz027lpeip,Roxy,"{""tradingDayStartsAt"": ""06:00""}","{""tradingDayStartsAt"": ""05:00""}")',
'(8,"2026-12-31 04:28:40.596+00",operator,Operator,{i4umzwbx1jts3x},Cinema,i4umzwbx1jts3x,Regal,,"{""city"": ""Leeds"", ""name"": ""Regal"", ""locale"": ""en"", ""tillFee"": 0, ""currency"": ""GBP"", ""timeZone"": ""Europe/London"", ""onlineFee"": 0, ""partnerFee"": 0, ""preShowMinutes"": 0, ""cleaningMinutes"": 0, ""certificateRules"": [], ""filmWeekStartsOn"": ""FRIDAY"", ""customersMayCancel"": true, ""refundsNeedManager"": false, ""taxRateBasisPoints"": 0, ""tradingDayStartsAt"": ""06:00"", ""keepsFeeOnCancellation"": false, ""reservationCutoffMinutes"": 30, ""cancellationCutoffMinutes"": 0, ""complimentaryNeedsManager"": false}")',
'(9,"2026-12-31 04:28:40.607+00",operator,Operator,{i4umzwbx1jts3x},Hall,j9t4sulu78w2l3,Studio,,"{""name"": ""Studio"", ""planId"": ""zgazss08hk6ksk"", ""isRetired"": false}")',
'(10,"2026-12-31 04:28:40.619+00",operator,Operator,{},Movie,1otduv99bm6f24,"Night Ferry",,"{""cast"": [], ""title"": ""Night Ferry"", ""genres"": [], ""directors"": [], ""runtimeMinutes"": 80}")',
'(11,"2026-12-31 04:28:40.629+00",operator,Operator,{i4umzwbx1jts3x},PriceList,e7rdm997or3eaa,"All day",,"{""name"": ""All day"", ""bands"": [], ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]}")',
'(12,"2026-12-31 04:28:41.13+00",operator,Operator,{i4umzwbx1jts3x},Person,uu0tps7yynhvtg,Gus,,"{""name"": ""Gus"", ""role"": ""MANAGER"", ""pinHash"": ""secret"", ""username"": ""gus"", ""cinemaIds"": [""i4umzwbx1jts3x""], ""passwordHash"": ""secret""}")',
'(13,"2026-12-31 04:28:41.67+00",operator,Operator,{i4umzwbx1jts3x},Show,pecotz2r9ua0f3,"Night Ferry, 2027-01-20 19:00",,"{""hallId"": ""j9t4sulu78w2l3"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""1otduv99bm6f24"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-20"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""e7rdm997or3eaa"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(14,"2026-12-31 04:28:41.711+00",operator,Operator,{i4umzwbx1jts3x},Show,02lcq25bfp6g9r,"Night Ferry, 2027-01-21 19:00",,"{""hallId"": ""j9t4sulu78w2l3"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""1otduv99bm6f24"", ""seating"": ""UNRESERVED"", ""capacity"": 2, ""localDate"": ""2027-01-21"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""e7rdm997or3eaa"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(15,"2026-12-31 04:28:41.749+00",operator,Operator,{i4umzwbx1jts3x},Show,mmn2cguy86cm6b,"Night Ferry, 2027-01-22 19:00",,"{""hallId"": ""j9t4sulu78w2l3"", ""prices"": [{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}], ""status"": ""PUBLISHED"", ""movieId"": ""1otduv99bm6f24"", ""seating"": ""RESERVED"", ""localDate"": ""2027-01-22"", ""localTime"": ""19:00"", ""attributes"": [], ""visibility"": ""PUBLIC"", ""holdSeconds"": 600, ""priceListId"": ""e7rdm997or3eaa"", ""requireSignIn"": false, ""allowSingleGaps"": false, ""maxSeatsPerCustomer"": 10, ""companionReleaseMinutes"": 60, ""onlineSalesCloseMinutes"": 0}")',
'(16,"2026-12-31 04:28:41.807+00",uu0tps7yynhvtg,Gus,{i4umzwbx1jts3x},Discount,ycilzfm66j9i6x,Launch,,"{""name"": ""Launch"", ""offer"": {""percentOff"": 10}, ""isStopped"": false, ""maxOrders"": 5}")',
'(17,"2026-12-31 04:28:41.863+00",uu0tps7yynhvtg,Gus,{i4umzwbx1jts3x},SetAside,pecotz2r9ua0f3,"Night Ferry, 2027-01-20 19:00",,"{""code"": ""PRESS"", ""name"": ""Press"", ""labels"": [""B1"", ""B2""]}")',
'(18,"2026-12-31 04:28:41.863+00",uu0tps7yynhvtg,Gus,{i4umzwbx1jts3x},Discount,d3tjxj5g96ns8k,Press,,"{""name"": ""Press"", ""offer"": {""unlocksSetAside"": ""PRESS""}, ""isStopped"": false}")',
'(19,"2026-12-31 04:28:42.554+00",uu0tps7yynhvtg,Gus,{i4umzwbx1jts3x},Show,mmn2cguy86cm6b,"Night Ferry, 2027-01-22 19:00","{""status"": ""PUBLISHED""}","{""status"": ""CANCELED""}")',
'(20,"2026-12-31 04:28:44.504+00",operator,Operator,{69tekz027lpeip},Show,sdnzsqm99ciz9p,"Léa’s Tide, 2027-01-16 20:30","{""localTime"": ""20:00""}","{""localTime"": ""20:30""}")',
'(21,"2026-12-31 04:28:44.615+00",operator,Operator,{},Movie,1otduv99bm6f24,"Night Ferry","{""year"": null}","{""year"": 2025}")'
]::"ChangeLogEntry"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(69tekz027lpeip,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,,2,[],FRIDAY,,f,f,f,,)',
'(i4umzwbx1jts3x,Regal,Leeds,Europe/London,GBP,f,0,0,0,0,0,0,t,0,30,06:00,,,,,,,en,,,,,,,,1,[],FRIDAY,,f,f,f,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,H712FE3_L2JJRpQpF1TQPj,69tekz027lpeip,"2027-01-15 12:00:00+00")',
'(operator,key-1,OBzFd_dCFnrrR4Ai67ML2N,bf1kwk5ewp7aob,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,u33uli84uzra97,"2027-01-15 12:00:00+00")',
'(operator,key-3,hz7eA3f1ZSFl-RcuslEwjH,9oty10hm2ln29l,"2027-01-15 12:00:00+00")',
'(operator,key-4,RmCgSLzBz7rc9Alpafl_JP,mn8hjs67ja9v57,"2027-01-15 12:00:00+00")',
'(operator,key-5,gVTBvrODvcFo2cSSkIoRKT,sdnzsqm99ciz9p,"2027-01-15 12:00:00+00")',
'(guest:5voqygct4hlymn,key-6,Jgz6U1XOOraGDqLKxIwRp7,mn8hjs67ja9v57-td53c4qcinodck,"2027-01-15 12:00:00+00")',
'(zkwyj3lmzk9eou,key-7,pSWs-RARWNqST-FBDYG4Gs,mn8hjs67ja9v57-1k54do7pbotk10,"2027-01-15 12:00:00+00")',
'(zkwyj3lmzk9eou,key-8,M2Mfg3pfDVrkixLgppLdia,sdnzsqm99ciz9p-gs5971xod72b12,"2027-01-15 12:00:00+00")',
'(zkwyj3lmzk9eou,key-9,2dJu0LJMcs132DbI2GrQ9c,sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb,"2027-01-15 12:00:00+00")',
'(zkwyj3lmzk9eou,key-10,9ys3x7kF9ImjfxwpwyKYyq,mn8hjs67ja9v57-g8ljf5m5befzkb,"2027-01-15 12:00:00+00")',
'(operator,key-11,XC2z8EVZ-GSS-zowTrCm0s,i4umzwbx1jts3x,"2027-01-15 12:00:00+00")',
'(operator,key-12,TGTiP62M4dYBiHtWf9ef07,j9t4sulu78w2l3,"2027-01-15 12:00:00+00")',
'(operator,key-13,BUHbo1T4biNU2qPBCb3peB,1otduv99bm6f24,"2027-01-15 12:00:00+00")',
'(operator,key-14,x9TmA-j-0nHTMVFqkePwj_,e7rdm997or3eaa,"2027-01-15 12:00:00+00")',
'(operator,key-15,fdmVn1r8ndqRB0rxrw3dB_,uu0tps7yynhvtg,"2027-01-15 12:00:00+00")',
'(operator,key-16,mm2NfLX3tytg-UFJ4rR2sm,pecotz2r9ua0f3,"2027-01-15 12:00:00+00")',
'(operator,key-17,k3wm3Qtc0Bqnt4tKF5a6BO,02lcq25bfp6g9r,"2027-01-15 12:00:00+00")',
'(operator,key-18,ts2wuUGQa-KLmvBnNU_FSb,mmn2cguy86cm6b,"2027-01-15 12:00:00+00")',
'(uu0tps7yynhvtg,key-19,aLCAWOiGxqigI4p85qM2rV,ycilzfm66j9i6x,"2027-01-15 12:00:00+00")',
'(guest:p5gq0smerefi0w,key-20,eYQUmCxFy2DgrQ-qHfnmqE,hty9864kr34co2,"2027-01-15 12:00:00+00")',
'(guest:p5gq0smerefi0w,key-21,GpOq3uJxH5tdrRjujO3QBp,pecotz2r9ua0f3-cyw69qjjfp0960,"2027-01-15 12:00:00+00")',
'(guest:p5gq0smerefi0w,key-22,tVXLzPoIT-NPfBpnfFsown,pecotz2r9ua0f3-71r5u1usvbac4z,"2027-01-15 12:00:00+00")',
'(uu0tps7yynhvtg,key-23,1dPB0jINho7uahgE-BTcJG,02lcq25bfp6g9r-v03nyoqyg5ux07,"2027-01-15 12:00:00+00")',
'(uu0tps7yynhvtg,key-24,y2UCGtc9vILTwkm4o0grRv,mmn2cguy86cm6b-rg9lxvczei5971,"2027-01-15 12:00:00+00")',
'(guest:nwp11y9cp7z3xq,key-25,KGwWNCZ5yCzFzQe73xAfQO,sdnzsqm99ciz9p-kwlzogdy6yru05,"2027-01-15 12:00:00+00")',
'(guest:ekyaz1nihpim1e,key-26,EX_ZaG865ABn49sF5B0zv6,mn8hjs67ja9v57-rxhq5up35b471j,"2027-01-15 12:00:00+00")',
'(guest:yifroutu9he9bi,key-27,AJmmU-6NpGGHKijJEz_5Wz,mn8hjs67ja9v57-ud1292eg7ozf0p,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "IndirectChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(4,1otduv99bm6f24)'
]::"IndirectChange"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(u33uli84uzra97,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f,,{},{},1)',
'(1otduv99bm6f24,"Night Ferry","night ferry",{},80,2025,,,{},,,,f,,{},{},2)'
]::"Movie"[]);
INSERT INTO "Person" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(uu0tps7yynhvtg,Gus,gus,MANAGER,{i4umzwbx1jts3x},"$scrypt$ln=15,r=8,p=3$khrlzW2n4T/OSXYY+r415Q$Vll6Yb3x37sSO8vd455h2ggaVza7PHx2NJl8msYsDEY","$scrypt$ln=15,r=8,p=3$McWoK7EDRceweag04XxHGw$jOhRRihTVBqkqylWlTameM0AdqdE0I0zo35oJs+hJKU",1,)'
]::"Person"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(sg7jw3r4wkvwec,18)',
'(zgazss08hk6ksk,8)',
'(68b576e4852dfb768cf869ca53a200ac,2)'
]::"SeatingPlan"[]);
INSERT INTO "SetupProblem" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(REFUND_PAYMENT,"The key may not refund.","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"SetupProblem"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,69tekz027lpeip,1798691320481001,"2026-12-31 04:28:40.481+00","2027-01-15 13:30:00+00")',
'(sdnzsqm99ciz9p,69tekz027lpeip,1798691320481002,"2026-12-31 04:28:40.481+00","2027-01-16 20:00:00+00")',
'(pecotz2r9ua0f3,i4umzwbx1jts3x,1798691322050003,"2026-12-31 04:28:42.05+00","2027-01-20 19:00:00+00")',
'(mmn2cguy86cm6b,i4umzwbx1jts3x,1798691322588001,"2026-12-31 04:28:42.554+00",)',
'(02lcq25bfp6g9r,i4umzwbx1jts3x,1798691322588002,"2026-12-31 04:28:42.588+00","2027-01-21 19:00:00+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(11,UPDATED,sdnzsqm99ciz9p,69tekz027lpeip,"2027-01-16 20:00:00+00","2026-12-31 04:28:44.504+00")'
]::"ShowEvent"[]);
INSERT INTO "SignInAttempts" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(password:gus,1,"2027-01-15 12:15:00+00")'
]::"SignInAttempts"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3j5zxsue92obsm,operator,http://127.0.0.1:45211/,whsec_8btArTYKRxiGkhnYOd7vO3jHR+sd0ChQZ/qcy0Mn868=,{},"2027-01-15 12:00:00+00",,)'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(06cfa21c-bdb8-44a3-9fa0-8b52da617893,b64df8942d2dc199a2fcfcb61ccef506d71b2fd036eb15c2baacf1cecfa4352e,"2026-12-31 04:28:36.13294+00",20261229103500_contact_language,,,"2026-12-31 04:28:36.128334+00",1)',
'(19fff4f1-434f-4d84-9fa4-00434eb84cf6,00aad37f3f26763785555c06ce1dc9ce6287021da2975de02bf2d9f862643615,"2026-12-31 04:28:35.856688+00",0001_initial,,,"2026-12-31 04:28:35.48879+00",1)',
'(21cf6135-419f-4900-8c16-efcd87cc3235,f1af309eaa864bb884357bd024f8cea8612b5e01cac0a2dc8edccbd42a209bb3,"2026-12-31 04:28:35.874965+00",20261227070635_setup_problems,,,"2026-12-31 04:28:35.858251+00",1)',
'(461e0d8f-6b9b-461c-b302-c2a1e4856fd7,16ffa1c9683666595316ab992f96258b937b59b1dbb902f5437c703f37e901ae,"2026-12-31 04:28:36.434229+00",20261231033000_gift_card_disputes,,,"2026-12-31 04:28:36.427913+00",1)',
'(68ca8c02-c20b-4e1a-80d6-707849a88f96,944245599c221d427d709dbdcb5e0c001ad66216dd429a22e2f588b297ff7cee,"2026-12-31 04:28:35.905571+00",20261227070939_ticket_and_customer_identities,,,"2026-12-31 04:28:35.877468+00",1)',
'(4b2e6779-00da-45c1-8405-0ff695911c00,241e4e48191b42d48fa63a0c1c138999976b7530a4b202c6f2dde2fa7e5e3e2e,"2026-12-31 04:28:36.157224+00",20261229103500_film_week_and_cash_counts,,,"2026-12-31 04:28:36.139544+00",1)',
'(d10e18be-6fe7-4017-9abb-49626cd9daa4,0c544bcdd65cf746808b136b29ffc3245b68010ce38d6148b99247b9fa1d8725,"2026-12-31 04:28:35.933564+00",20261227070940_coded_reasons,,,"2026-12-31 04:28:35.906733+00",1)',
'(4dd3fa30-0465-4802-bd1c-f82a3c3f90de,56b14ed5d53ffeeec6fe90c86790fde216087c79d19d8693cb0d36b2a5d6f214,"2026-12-31 04:28:35.944923+00",20261227071148_revisions_and_certificates,,,"2026-12-31 04:28:35.934492+00",1)',
'(2c2eee34-260b-49fb-a546-a9327fab6096,7934ab9ebae0d693f8f9b706966a9a0565fd40fe8c463baaef563db907d0b92a,"2026-12-31 04:28:36.281036+00",20261229104600_own_pages,,,"2026-12-31 04:28:36.270988+00",1)',
'(3b945fbc-3238-4fa6-afab-595d494692c1,4522bfa05157f0b157730d32bd616c2140592dbbd4a38fcaa52fa1f7017598a3,"2026-12-31 04:28:35.958883+00",20261227071359_calls_and_webhook_pauses,,,"2026-12-31 04:28:35.946494+00",1)',
'(0b4b16c8-521d-486f-ac4a-eace966ec293,5d66fff640b31fb5aa2f68c9824489180a86ee0fce177afefcbe6b8dd652f97b,"2026-12-31 04:28:36.166086+00",20261229103500_moves,,,"2026-12-31 04:28:36.159086+00",1)',
'(f5a1b7c9-ffbf-4386-a8f9-ebf0733c99f0,026028050ddb966dba2194dbe8675e62094875e133d2ddd827324845344f085c,"2026-12-31 04:28:35.983556+00",20261227072003_search_as_typed,,,"2026-12-31 04:28:35.959779+00",1)',
'(649ba09e-e9a6-40f5-9661-0af629efe8e6,43692fc2ad73031ca8998ff43a038266df396dbe870af93ad00a454e81e6e33e,"2026-12-31 04:28:36.008139+00",20261227072004_refund_balances,,,"2026-12-31 04:28:35.98503+00",1)',
'(6a38ec62-7469-4aee-8b2a-d29ca1ca846d,a781c78dfcdd1dc6d7ee448eec4179ebddccf5627399173c30ec01b51f00a45c,"2026-12-31 04:28:36.023074+00",20261227072550_terms_as_sold,,,"2026-12-31 04:28:36.009949+00",1)',
'(c5e68d01-9acb-463a-85d3-619426392e04,91d222f3843d47a2b9fa54bc336d4d459b928c81b89743eea6af539234170f19,"2026-12-31 04:28:36.188281+00",20261229103500_visibility_and_set_asides,,,"2026-12-31 04:28:36.167558+00",1)',
'(c7b8c61c-c185-4d41-bb04-42014731a58b,ab0e75153841cd867145ab1b38ec5f47bcfc818ece988558db8451849357f1d8,"2026-12-31 04:28:36.028109+00",20261227072651_writer_moves_reservations,,,"2026-12-31 04:28:36.024354+00",1)',
'(07a81b28-0ef2-4529-a3a2-79dec3eeaf63,c33e348f05bae4e77c2086ed507f243ea9a04ba51b3645963457314e68510ed8,"2026-12-31 04:28:36.042342+00",20261227072901_disputes,,,"2026-12-31 04:28:36.029342+00",1)',
'(a1495b7a-2bc0-4107-a13c-a2de88a6597e,6dc5c719f9be0a1980751c71b6c6bdd91669df61c05ec25b6f139ade4f8830d2,"2026-12-31 04:28:36.418321+00",20261229113000_unreadable_disputes,,,"2026-12-31 04:28:36.411339+00",1)',
'(17b2274c-6ab8-41f5-8740-44a5c786a02f,e63eedcf1250cbc0b343afad2aa048242ca448857d651b5354bcc2aa15981474,"2026-12-31 04:28:36.075552+00",20261227075459_listed_shows,,,"2026-12-31 04:28:36.043308+00",1)',
'(8e985629-d4c7-4284-8a33-71503922b5ff,e6a4f11c3f5dedd13579815ef04401ce152abd35b0ac8f007da8a5dcdea329af,"2026-12-31 04:28:36.196067+00",20261229103600_unreserved_seating,,,"2026-12-31 04:28:36.189692+00",1)',
'(6b15ca06-f76b-4842-9463-6637a6bba70b,bc557514c0737b33465395acd670ed07892c7810df1d56ca2c2853e98f5124aa,"2026-12-31 04:28:36.126894+00",20261229103500_codes,,,"2026-12-31 04:28:36.077037+00",1)',
'(e011b41e-a982-4fdc-a918-1fd0e882f803,adc75bfb125b024c6ccecd19d821eaecb61f83df9fc774e20660db231026f667,"2026-12-31 04:28:36.295695+00",20261229105000_imported_bookings,,,"2026-12-31 04:28:36.285326+00",1)',
'(e5c662c6-70e3-4998-a091-f3631904669c,112f69eed95b9a02e90481d64eeb6d817af43f644acd3e2e0a79f6045f1db13b,"2026-12-31 04:28:36.211841+00",20261229103700_partner_searches,,,"2026-12-31 04:28:36.197341+00",1)',
'(3fe48e71-5d2d-4023-b3d3-8cb1fe6a2263,ce02e9c0b55ffe123ab6bb51ff55c0d553ba8293b2db3f477f9ac2f3fcdaf57b,"2026-12-31 04:28:36.223319+00",20261229104000_managers_desk,,,"2026-12-31 04:28:36.214511+00",1)',
'(a448ae87-a659-4a4b-81b2-2fa08ed12d9f,a8054f2b2eb9bc5c5b17bb8c2e97f34bb371292dccbdd566110b8f27052e3112,"2026-12-31 04:28:36.32626+00",20261229105500_waitlist,,,"2026-12-31 04:28:36.296443+00",1)',
'(c3c80366-dec4-4ce8-8720-0f7450d2d7d5,392e992cc9048350b2c2b4c32ad8b1dc3c07ffd3a172ac7ecdafc39045ab680f,"2026-12-31 04:28:36.250796+00",20261229104500_people,,,"2026-12-31 04:28:36.224142+00",1)',
'(498a95f9-59f5-4705-902f-763e718f8369,88d565988482ebb4767c6f5f93515502e358069232a36a90fb65c755c5f5e575,"2026-12-31 04:28:36.269002+00",20261229104600_change_log,,,"2026-12-31 04:28:36.252426+00",1)',
'(6fd6322d-0ee2-4406-8c6e-5a2998365540,bbb59cee6009856a994bad7d345c648544f514085b564d641726607267de8e23,"2026-12-31 04:28:36.397644+00",20261229112500_gift_cards,,,"2026-12-31 04:28:36.327829+00",1)',
'(d8cc8476-ca26-44fb-9758-ccca21bbc6b9,b69560c2470aa25faaaf6aca8b566de6fd9560ceb4acd7f1a0f480d2fe36c908,"2026-12-31 04:28:36.422602+00",20261229113500_imported_show,,,"2026-12-31 04:28:36.419292+00",1)',
'(4784c8d7-7350-4c3b-b0c0-3a4629a8e428,72d9a6c4ccc7d3f05930fcddaaae72f67f401ceae90cd5be09a6615f6520489c,"2026-12-31 04:28:36.402308+00",20261229113000_exchanges,,,"2026-12-31 04:28:36.399044+00",1)',
'(242c6a69-5815-425f-83fe-2f3b054ee41c,0bc8d857f64518d9c4c5c51d8b2f377d08b09c37fe6f7155a622c6cece427966,"2026-12-31 04:28:36.409737+00",20261229113000_film_revisions,,,"2026-12-31 04:28:36.403593+00",1)',
'(a29ef3d4-6ca0-4f60-a949-f720a1ae8c91,474d74114d0f81b1313d965144b29230530b9802626d1717c603b8a404808002,"2026-12-31 04:28:36.426584+00",20261229113600_approvals_name_the_cashier,,,"2026-12-31 04:28:36.423512+00",1)'
]::_prisma_migrations[]);
INSERT INTO "CashCount" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(i4umzwbx1jts3x,2027-01-15,1,5000,8000,"2027-01-15 12:00:00+00",uu0tps7yynhvtg,Gus)'
]::"CashCount"[]);
INSERT INTO "Discount" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(d3tjxj5g96ns8k,i4umzwbx1jts3x,Press,"{""unlocksSetAside"": ""PRESS""}",1,"","2027-01-15 12:00:00+00",f,,,,,,)',
'(ycilzfm66j9i6x,i4umzwbx1jts3x,Launch,"{""percentOff"": 10}",1,n6jvycxq15hr72,"2027-01-15 12:00:00+00",f,,,5,,,)'
]::"Discount"[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(69tekz027lpeip,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "GiftCard" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(v1ows3804x01mq,i4umzwbx1jts3x,GBP,Q72J-FRTQ-Y3QG-56R8,Q72JFRTQY3QG56R8,,1kepfvgxo6rxx8,"2027-01-15 12:00:00+00",,,,,,)'
]::"GiftCard"[]);
INSERT INTO "GiftCardPurchase" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(hty9864kr34co2,i4umzwbx1jts3x,PENDING,2000,GBP,guest:p5gq0smerefi0w,SANDBOX,gr9s4qp7lgiesnht69t9ubf9v2dg,https://tickets.example.com/payments/sandbox/gr9s4qp7lgiesnht69t9ubf9v2dg,"{""message"": null, ""contactName"": null, ""contactEmail"": ""hal@example.com"", ""contactPhone"": null, ""contactLanguage"": ""de""}","2027-01-15 12:00:00+00",,0)'
]::"GiftCardPurchase"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(bf1kwk5ewp7aob,69tekz027lpeip,"Screen 1",sg7jw3r4wkvwec,f,1)',
'(j9t4sulu78w2l3,i4umzwbx1jts3x,Studio,zgazss08hk6ksk,f,1)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(9oty10hm2ln29l,69tekz027lpeip,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",1,[])',
'(e7rdm997or3eaa,i4umzwbx1jts3x,"All day","[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",1,[])'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(sg7jw3r4wkvwec,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(sg7jw3r4wkvwec,17,C6,,C,6,5,2,Standard,STANDARD,)',
'(zgazss08hk6ksk,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(zgazss08hk6ksk,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(zgazss08hk6ksk,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(zgazss08hk6ksk,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(zgazss08hk6ksk,4,B1,,B,1,0,1,Standard,STANDARD,)',
'(zgazss08hk6ksk,5,B2,,B,2,1,1,Standard,STANDARD,)',
'(zgazss08hk6ksk,6,B3,,B,3,2,1,Standard,STANDARD,)',
'(zgazss08hk6ksk,7,B4,,B,4,3,1,Standard,STANDARD,)',
'(68b576e4852dfb768cf869ca53a200ac,0,"Unreserved 1",Unreserved,1,1,0,0,Standard,STANDARD,)',
'(68b576e4852dfb768cf869ca53a200ac,1,"Unreserved 2",Unreserved,1,2,1,0,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "Session" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2811b52ad1da0e05eb2403c049739548b6040189275a9d47a0f53bf1df957afa,uu0tps7yynhvtg,uu0tps7yynhvtg,f,"2027-02-14 12:00:00+00",,)'
]::"Session"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(gsuiiecacothl2,3j5zxsue92obsm,msg_suuf4o3y432038,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T04:28:38.394Z"",""data"":{""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip""}}",PENDING,1,"2027-01-15 12:00:05.244+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(29pgsslrf72t7u,3j5zxsue92obsm,msg_r8ynw4qstzyh43,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T04:28:38.500Z"",""data"":{""showId"":""sdnzsqm99ciz9p"",""cinemaId"":""69tekz027lpeip""}}",PENDING,1,"2027-01-15 12:00:05.344+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ia4vhlzvhc9vaz,3j5zxsue92obsm,msg_tqrpodptikhk4j,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx"",""holdId"":""mn8hjs67ja9v57-td53c4qcinodck"",""number"":""QVQX4KR2"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.156+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(gj9s2l5aavneif,3j5zxsue92obsm,msg_drf49st4z5rbul,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx"",""holdId"":""mn8hjs67ja9v57-td53c4qcinodck"",""number"":""QVQX4KR2"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.124+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(gcgtcn3jiwd1gt,3j5zxsue92obsm,msg_ecic5qiq98c50r,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc"",""holdId"":""mn8hjs67ja9v57-1k54do7pbotk10"",""number"":""W3CXV4WD"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.316+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(6qer1cy2uqz0kc,3j5zxsue92obsm,msg_1wo7931xqn9e82,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb"",""holdId"":""sdnzsqm99ciz9p-gs5971xod72b12"",""number"":""FKVR7RF2"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""sdnzsqm99ciz9p"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.29+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(cxha3olohfh1c1,3j5zxsue92obsm,msg_vrb9kx5gxx22qb,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc"",""holdId"":""mn8hjs67ja9v57-1k54do7pbotk10"",""number"":""W3CXV4WD"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.155+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(w185p1i3vyc50u,3j5zxsue92obsm,msg_98hx1mv0kxln09,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T04:28:40.481Z"",""data"":{""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip""}}",PENDING,1,"2027-01-15 12:00:05.303+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(iax9cfscpz4bg5,3j5zxsue92obsm,msg_qmewagqv8sd2cr,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T04:28:40.481Z"",""data"":{""showId"":""sdnzsqm99ciz9p"",""cinemaId"":""69tekz027lpeip""}}",PENDING,1,"2027-01-15 12:00:05.4+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(4v8j3ro2t9dgni,3j5zxsue92obsm,msg_m0b4hbetwz1uvv,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m"",""holdId"":""mn8hjs67ja9v57-g8ljf5m5befzkb"",""number"":""KF66FDKR"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""mn8hjs67ja9v57"",""cinemaId"":""69tekz027lpeip"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.017+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(qo95cmgyy99ej3,3j5zxsue92obsm,msg_qiwitp3ya4u642,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T04:28:41.670Z"",""data"":{""showId"":""pecotz2r9ua0f3"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.364+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(jocgc140p4hvp0,3j5zxsue92obsm,msg_6i24rmr0uqn4by,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T04:28:41.711Z"",""data"":{""showId"":""02lcq25bfp6g9r"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.053+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ib8fbkoypw32yl,3j5zxsue92obsm,msg_f86c9lya1y3h4a,SHOW_PUBLISHED,"{""type"":""show.published"",""timestamp"":""2026-12-31T04:28:41.749Z"",""data"":{""showId"":""mmn2cguy86cm6b"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.188+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(hpcpa2i28jing5,3j5zxsue92obsm,msg_e830oxukeuzblf,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T04:28:42.050Z"",""data"":{""showId"":""pecotz2r9ua0f3"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.061+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(e3udiq6rhea7p9,3j5zxsue92obsm,msg_k0wmpl7dv8wyg8,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg"",""holdId"":""pecotz2r9ua0f3-cyw69qjjfp0960"",""number"":""H9FJJM29"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""pecotz2r9ua0f3"",""cinemaId"":""i4umzwbx1jts3x"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":810,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Adult"",""price"":{""amount"":810,""currency"":""GBP""}}],""total"":{""amount"":1620,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.473+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ulqmxh6v11xbvj,3j5zxsue92obsm,msg_vk3qmae287u96k,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd"",""holdId"":""02lcq25bfp6g9r-v03nyoqyg5ux07"",""number"":""K5X87Q3J"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""02lcq25bfp6g9r"",""cinemaId"":""i4umzwbx1jts3x"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""Unreserved 1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""Unreserved 2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.029+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(pdodi7lc9sdw9f,3j5zxsue92obsm,msg_93xliir4hyfoea,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz"",""holdId"":""mmn2cguy86cm6b-rg9lxvczei5971"",""number"":""TH83F24P"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""mmn2cguy86cm6b"",""cinemaId"":""i4umzwbx1jts3x"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""B2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.252+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ghn96v4c7isevo,3j5zxsue92obsm,msg_0tmwex13djm5ks,SHOW_CANCELED,"{""type"":""show.canceled"",""timestamp"":""2026-12-31T04:28:42.554Z"",""data"":{""showId"":""mmn2cguy86cm6b"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.26+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(u6g2704zvkpabl,3j5zxsue92obsm,msg_17h52wx1zgkxny,SHOW_UPDATED,"{""type"":""show.updated"",""timestamp"":""2026-12-31T04:28:42.588Z"",""data"":{""showId"":""02lcq25bfp6g9r"",""cinemaId"":""i4umzwbx1jts3x""}}",PENDING,1,"2027-01-15 12:00:05.204+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(1sxp2p0ghw378j,3j5zxsue92obsm,msg_flw5f4gecqfm12,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz"",""holdId"":""mmn2cguy86cm6b-rg9lxvczei5971"",""number"":""TH83F24P"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""mmn2cguy86cm6b"",""cinemaId"":""i4umzwbx1jts3x"",""paymentReference"":null,""customerReference"":null,""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}},{""label"":""B2"",""ticketType"":""Adult"",""price"":{""amount"":900,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.089+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "DiscountCode" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(i4umzwbx1jts3x,LAUNCH,LAUNCH,ycilzfm66j9i6x,SHARED,)',
'(i4umzwbx1jts3x,PRESS,PRESS,d3tjxj5g96ns8k,SHARED,)'
]::"DiscountCode"[]);
INSERT INTO "GiftCardEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(v1ows3804x01mq-ckrrvrtzsdn8js,v1ows3804x01mq,i4umzwbx1jts3x,ISSUED,3000,GBP,CASH,,,"2027-01-15 12:00:00+00",uu0tps7yynhvtg,Gus)',
'(pecotz2r9ua0f3-cyw69qjjfp0960-523sg99wzuuo6s,v1ows3804x01mq,i4umzwbx1jts3x,SPENT,-1620,GBP,GIFT_CARD,,pecotz2r9ua0f3-cyw69qjjfp0960,"2027-01-15 12:00:00+00",guest:p5gq0smerefi0w,Customer)'
]::"GiftCardEntry"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(bf1kwk5ewp7aob,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,69tekz027lpeip,bf1kwk5ewp7aob,sg7jw3r4wkvwec,u33uli84uzra97,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f,1,t,PUBLIC,RESERVED,,9oty10hm2ln29l)',
'(pecotz2r9ua0f3,i4umzwbx1jts3x,j9t4sulu78w2l3,zgazss08hk6ksk,1otduv99bm6f24,PUBLISHED,f,,{},,,"2027-01-20 19:00:00+00",2027-01-20,19:00,"2027-01-20 20:20:00+00","2027-01-20 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,1,t,PUBLIC,RESERVED,,e7rdm997or3eaa)',
'(02lcq25bfp6g9r,i4umzwbx1jts3x,j9t4sulu78w2l3,68b576e4852dfb768cf869ca53a200ac,1otduv99bm6f24,PUBLISHED,f,,{},,,"2027-01-21 19:00:00+00",2027-01-21,19:00,"2027-01-21 20:20:00+00","2027-01-21 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,1,t,PUBLIC,UNRESERVED,2,e7rdm997or3eaa)',
'(mmn2cguy86cm6b,i4umzwbx1jts3x,j9t4sulu78w2l3,zgazss08hk6ksk,1otduv99bm6f24,CANCELED,f,,{},,,"2027-01-22 19:00:00+00",2027-01-22,19:00,"2027-01-22 20:20:00+00","2027-01-22 20:20:00+00",,"[{""amount"": 900, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}]",600,10,f,0,60,f,2,t,PUBLIC,RESERVED,,e7rdm997or3eaa)',
'(sdnzsqm99ciz9p,69tekz027lpeip,bf1kwk5ewp7aob,sg7jw3r4wkvwec,u33uli84uzra97,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f,2,t,PUBLIC,RESERVED,,9oty10hm2ln29l)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"""Broken arm""")',
'(sdnzsqm99ciz9p,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"""Broken arm""")',
'(mn8hjs67ja9v57,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",mn8hjs67ja9v57-td53c4qcinodck,guest:5voqygct4hlymn,Customer,)',
'(mn8hjs67ja9v57,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",mn8hjs67ja9v57-td53c4qcinodck,,,)',
'(mn8hjs67ja9v57,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},mn8hjs67ja9v57-td53c4qcinodck,guest:5voqygct4hlymn,Customer,)',
'(mn8hjs67ja9v57,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},mn8hjs67ja9v57-td53c4qcinodck,zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,9,1,"2027-01-15 12:00:00+00",HELD,{B1},mn8hjs67ja9v57-1k54do7pbotk10,zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},mn8hjs67ja9v57-1k54do7pbotk10,zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},mn8hjs67ja9v57-1k54do7pbotk10,zkwyj3lmzk9eou,"Till 1","{""code"": ""EXCHANGED_FOR"", ""bookingNumber"": ""FKVR7RF2""}")',
'(sdnzsqm99ciz9p,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},sdnzsqm99ciz9p-gs5971xod72b12,zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",mn8hjs67ja9v57-g8ljf5m5befzkb,zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",mn8hjs67ja9v57-g8ljf5m5befzkb,zkwyj3lmzk9eou,"Till 1",)',
'(pecotz2r9ua0f3,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2}",pecotz2r9ua0f3-cyw69qjjfp0960,guest:p5gq0smerefi0w,Customer,)',
'(pecotz2r9ua0f3,4,1,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2}",pecotz2r9ua0f3-cyw69qjjfp0960,guest:p5gq0smerefi0w,Customer,)',
'(pecotz2r9ua0f3,5,1,"2027-01-15 12:00:00+00",HELD,"{A3,A4}",pecotz2r9ua0f3-71r5u1usvbac4z,guest:p5gq0smerefi0w,Customer,)',
'(02lcq25bfp6g9r,1,1,"2027-01-15 12:00:00+00",HELD,"{""Unreserved 1"",""Unreserved 2""}",02lcq25bfp6g9r-v03nyoqyg5ux07,uu0tps7yynhvtg,Gus,)',
'(02lcq25bfp6g9r,2,1,"2027-01-15 12:00:00+00",BOOKED,"{""Unreserved 1"",""Unreserved 2""}",02lcq25bfp6g9r-v03nyoqyg5ux07,uu0tps7yynhvtg,Gus,)',
'(mmn2cguy86cm6b,1,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",mmn2cguy86cm6b-rg9lxvczei5971,uu0tps7yynhvtg,Gus,)',
'(mmn2cguy86cm6b,2,1,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",mmn2cguy86cm6b-rg9lxvczei5971,uu0tps7yynhvtg,Gus,)',
'(mmn2cguy86cm6b,3,2,"2027-01-15 12:00:00+00",CANCELED,"{B1,B2}",mmn2cguy86cm6b-rg9lxvczei5971,uu0tps7yynhvtg,Gus,"{""code"": ""SHOW_CANCELED""}")',
'(sdnzsqm99ciz9p,5,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",sdnzsqm99ciz9p-kwlzogdy6yru05,guest:nwp11y9cp7z3xq,Customer,)',
'(sdnzsqm99ciz9p,8,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",sdnzsqm99ciz9p-kwlzogdy6yru05,,,)',
'(mn8hjs67ja9v57,16,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",mn8hjs67ja9v57-rxhq5up35b471j,guest:ekyaz1nihpim1e,Customer,)',
'(mn8hjs67ja9v57,19,1,"2027-01-15 12:00:00+00",HELD,{A5},mn8hjs67ja9v57-ud1292eg7ozf0p,guest:yifroutu9he9bi,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,CONFIRMED,ONLINE,guest:5voqygct4hlymn,guest:5voqygct4hlymn,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,,," ann oneil ann@example.com",0,,,f,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10,CONFIRMED,TILL,zkwyj3lmzk9eou,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,,," nobody@example.com",0,,,f,,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,CONFIRMED,TILL,zkwyj3lmzk9eou,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,,," nobody@example.com",0,,,f,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-g8ljf5m5befzkb,CONFIRMED,TILL,zkwyj3lmzk9eou,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000",," bo 0113 496 0000 01134960000",0,,,f,,,)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960,CONFIRMED,ONLINE,guest:p5gq0smerefi0w,guest:p5gq0smerefi0w,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,hal@example.com,,," hal@example.com",0,"{""key"": ""LAUNCH"", ""code"": ""LAUNCH"", ""offer"": {""percentOff"": 10}, ""discountId"": ""ycilzfm66j9i6x""}",de,f,,"[{""id"": ""v1ows3804x01mq"", ""amount"": 1620, ""ending"": ""56R8""}]",)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-71r5u1usvbac4z,ACTIVE,ONLINE,guest:p5gq0smerefi0w,guest:p5gq0smerefi0w,GBP,"[{""fee"": 0, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""A4"", ""access"": ""STANDARD"", ""amount"": 810, ""category"": ""Standard"", ""discount"": 90, ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,hal@example.com,,," hal@example.com",0,,de,f,,,"{""code"": {""key"": ""LAUNCH"", ""code"": ""LAUNCH"", ""offer"": {""percentOff"": 10}, ""discountId"": ""ycilzfm66j9i6x""}, ""worth"": 1620, ""labels"": [""A1"", ""A2""], ""refund"": 0, ""staying"": [], ""bookingId"": ""pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg"", ""confirmedById"": null}")',
'(02lcq25bfp6g9r,02lcq25bfp6g9r-v03nyoqyg5ux07,CONFIRMED,TILL,uu0tps7yynhvtg,,GBP,"[{""fee"": 0, ""label"": ""Unreserved 1"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""Unreserved 2"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Jo,,"0113 496 0001",," jo 0113 496 0001 01134960001",0,,,f,,,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971,CONFIRMED,TILL,uu0tps7yynhvtg,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}, {""fee"": 0, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 900, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 0}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Jo,,"0113 496 0001",," jo 0113 496 0001 01134960001",0,,,f,,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-kwlzogdy6yru05,CONFIRMED,ONLINE,guest:nwp11y9cp7z3xq,guest:nwp11y9cp7z3xq,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,,," cy@example.com",0,,,f,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-rxhq5up35b471j,ACTIVE,ONLINE,guest:ekyaz1nihpim1e,guest:ekyaz1nihpim1e,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,,,,0,,,f,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-ud1292eg7ozf0p,ACTIVE,ONLINE,guest:yifroutu9he9bi,guest:yifroutu9he9bi,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,,,,0,,,f,,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(sdnzsqm99ciz9p,guest:ekyaz1nihpim1e,1,1,"2027-01-15 12:00:00+00")',
'(sdnzsqm99ciz9p,guest:yifroutu9he9bi,1,3,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(tzrlk2f11cxx26wz3emx8pu53w2p,mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,mn8hjs67ja9v57,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)',
'(gr9s4qp7lgiesnht69t9ubf9v2dg,hty9864kr34co2,,OPEN,f,f,2000,GBP,"Geschenkkarte für Regal",https://tickets.example.com/,de)',
'(0s1o1wa840mr14x11z1hh3kinff2,sdnzsqm99ciz9p-kwlzogdy6yru05-5a1m9xy9pypwl5,sdnzsqm99ciz9p,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)',
'(n2y5wdlm2f0dkrppz3o0o61eqed7,mn8hjs67ja9v57-rxhq5up35b471j-wss9bh84iawg2h,mn8hjs67ja9v57,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/,)'
]::"SandboxCheckout"[]);
INSERT INTO "SetAside" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(pecotz2r9ua0f3,eiyk92fdjc54dh,Press,"{B1,B2}",,PRESS,,"2027-01-15 12:00:00+00")'
]::"SetAside"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,C6,BLOCKED,,,,"Broken arm")',
'(sdnzsqm99ciz9p,C6,BLOCKED,,,,"Broken arm")',
'(mn8hjs67ja9v57,A1,BOOKED,mn8hjs67ja9v57-td53c4qcinodck,guest:5voqygct4hlymn,,)',
'(mn8hjs67ja9v57,A2,BOOKED,mn8hjs67ja9v57-td53c4qcinodck,guest:5voqygct4hlymn,,)',
'(sdnzsqm99ciz9p,A1,BOOKED,sdnzsqm99ciz9p-gs5971xod72b12,,,)',
'(mn8hjs67ja9v57,B3,HELD,mn8hjs67ja9v57-g8ljf5m5befzkb,,"2027-01-15 13:00:00+00",)',
'(mn8hjs67ja9v57,B4,HELD,mn8hjs67ja9v57-g8ljf5m5befzkb,,"2027-01-15 13:00:00+00",)',
'(pecotz2r9ua0f3,A1,BOOKED,pecotz2r9ua0f3-cyw69qjjfp0960,guest:p5gq0smerefi0w,,)',
'(pecotz2r9ua0f3,A2,BOOKED,pecotz2r9ua0f3-cyw69qjjfp0960,guest:p5gq0smerefi0w,,)',
'(pecotz2r9ua0f3,A3,HELD,pecotz2r9ua0f3-71r5u1usvbac4z,guest:p5gq0smerefi0w,"2027-01-15 12:10:00+00",)',
'(pecotz2r9ua0f3,A4,HELD,pecotz2r9ua0f3-71r5u1usvbac4z,guest:p5gq0smerefi0w,"2027-01-15 12:10:00+00",)',
'(02lcq25bfp6g9r,"Unreserved 1",BOOKED,02lcq25bfp6g9r-v03nyoqyg5ux07,,,)',
'(02lcq25bfp6g9r,"Unreserved 2",BOOKED,02lcq25bfp6g9r-v03nyoqyg5ux07,,,)',
'(sdnzsqm99ciz9p,B1,BOOKED,sdnzsqm99ciz9p-kwlzogdy6yru05,guest:nwp11y9cp7z3xq,,)',
'(sdnzsqm99ciz9p,B2,BOOKED,sdnzsqm99ciz9p-kwlzogdy6yru05,guest:nwp11y9cp7z3xq,,)',
'(mn8hjs67ja9v57,C1,HELD,mn8hjs67ja9v57-rxhq5up35b471j,guest:ekyaz1nihpim1e,"2027-01-15 12:10:00+00",)',
'(mn8hjs67ja9v57,C2,HELD,mn8hjs67ja9v57-rxhq5up35b471j,guest:ekyaz1nihpim1e,"2027-01-15 12:10:00+00",)',
'(mn8hjs67ja9v57,A5,HELD,mn8hjs67ja9v57-ud1292eg7ozf0p,guest:yifroutu9he9bi,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,19,ruurdcmojerq7p,"2027-01-15 12:00:00+00",0)',
'(sdnzsqm99ciz9p,11,796fbthqfcjp2e,"2027-01-15 12:00:00+00",0)',
'(pecotz2r9ua0f3,5,lpdtdmuy4kvudc,"2027-01-15 12:00:00+00",0)',
'(mmn2cguy86cm6b,3,bnkmhzolgrv5yu,"2027-01-15 12:00:00+00",0)',
'(02lcq25bfp6g9r,3,2czc3bros99zgz,"2027-01-15 12:00:00+00",1)'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(sdnzsqm99ciz9p,1,600,300,"{""guest:ekyaz1nihpim1e"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",al7nyps279o58f)'
]::"WaitingRoom"[]);
INSERT INTO "WaitlistEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(02lcq25bfp6g9r,02lcq25bfp6g9r-y9l6j57dt0o4tp-hvwircrb7dqepf,WAITING,3,guest:gi0xyjjgptjfw6,rr2imam58lkelcvfqhzmg3xkac618l8d,2,0,f,,ivy@example.com,,,"2027-01-15 12:00:00+00")'
]::"WaitlistEntry"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx,mn8hjs67ja9v57-td53c4qcinodck,QVQX4KR2,awmz6e12x8ick4jwd0nn0xvkqcmgww74,CONFIRMED,ONLINE,guest:5voqygct4hlymn,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc,mn8hjs67ja9v57-1k54do7pbotk10,W3CXV4WD,scsy6nskr99kqqm4le58y102xo6n02at,CANCELED,TILL,zkwyj3lmzk9eou,GBP,,"2027-01-15 12:00:00+00",,f,,sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb,,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb,sdnzsqm99ciz9p-gs5971xod72b12,FKVR7RF2,zxun0nldl5j1lpb0ypa6mdejha12cdmu,CONFIRMED,TILL,zkwyj3lmzk9eou,GBP,,"2027-01-15 12:00:00+00",,f,mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc,,,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m,mn8hjs67ja9v57-g8ljf5m5befzkb,KF66FDKR,a5dcwznnmjn6f76u7n1m86oclt59xnmx,CONFIRMED,TILL,zkwyj3lmzk9eou,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,,,,)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg,pecotz2r9ua0f3-cyw69qjjfp0960,H9FJJM29,nihd462xff4xeawtxqumhz4euf6eut0c,CONFIRMED,ONLINE,guest:p5gq0smerefi0w,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(02lcq25bfp6g9r,02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd,02lcq25bfp6g9r-v03nyoqyg5ux07,K5X87Q3J,w6l2bjkna8pz3142rcw5wvug9jo2kccm,CONFIRMED,TILL,uu0tps7yynhvtg,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz,mmn2cguy86cm6b-rg9lxvczei5971,TH83F24P,g5tkn9xi468n0exghio18qeet6w7t49n,CANCELED,TILL,uu0tps7yynhvtg,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu,sdnzsqm99ciz9p-kwlzogdy6yru05,J6QMD3FR,87e268jmhkvlqimhqilhlfjj9768zcc1,CONFIRMED,ONLINE,guest:nwp11y9cp7z3xq,GBP,,"2027-01-15 12:00:00+00",,f,,,,,)'
]::"Booking"[]);
INSERT INTO "DiscountUse" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960,ycilzfm66j9i6x,LAUNCH,guest:p5gq0smerefi0w,BiUXMQg6nwQYg7JCuns8xjoRZ9SLQC2T0g9bh9hZJu0,2)'
]::"DiscountUse"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,0,mn8hjs67ja9v57-td53c4qcinodck-b6u5kudu131axg,69tekz027lpeip,PAYMENT,,mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,ONLINE,ONLINE,2850,150,475,GBP,sandbox-mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,,"2027-01-15 12:00:00+00",guest:5voqygct4hlymn,Customer,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,1,mn8hjs67ja9v57-td53c4qcinodck-c3gd212gqqq50a,69tekz027lpeip,REFUND_DUE,mn8hjs67ja9v57-td53c4qcinodck-b6u5kudu131axg,mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:5voqygct4hlymn,Customer,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10,0,mn8hjs67ja9v57-1k54do7pbotk10-nvlpm0gvja8hh8,69tekz027lpeip,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,2,mn8hjs67ja9v57-td53c4qcinodck-daof2z84rqzzc0,69tekz027lpeip,REFUND,mn8hjs67ja9v57-td53c4qcinodck-c3gd212gqqq50a,mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,ONLINE,ONLINE,1050,50,175,GBP,sandbox-mn8hjs67ja9v57-td53c4qcinodck-c3gd212gqqq50a,,"2027-01-15 12:00:00+00",guest:5voqygct4hlymn,Customer,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10,1,mn8hjs67ja9v57-1k54do7pbotk10-vg5aaxj4ylo2pp,69tekz027lpeip,TRANSFER_OUT,mn8hjs67ja9v57-1k54do7pbotk10-nvlpm0gvja8hh8,,CASH,TILL,1000,0,167,GBP,,"{""code"": ""EXCHANGED""}","2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,0,sdnzsqm99ciz9p-gs5971xod72b12-gewz1f2w3fjevd,69tekz027lpeip,TRANSFER_IN,mn8hjs67ja9v57-1k54do7pbotk10-vg5aaxj4ylo2pp,,CASH,TILL,1000,0,167,GBP,,"{""code"": ""EXCHANGED""}","2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,1,sdnzsqm99ciz9p-gs5971xod72b12-kx6iff24f465zm,69tekz027lpeip,REFUND_DUE,sdnzsqm99ciz9p-gs5971xod72b12-gewz1f2w3fjevd,,CASH,TILL,200,0,33,GBP,,"""No heating""","2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,2,sdnzsqm99ciz9p-gs5971xod72b12-4xkh40qxv2nodd,69tekz027lpeip,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"""No heating""","2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-g8ljf5m5befzkb,0,mn8hjs67ja9v57-g8ljf5m5befzkb-f9d1pbfphorois,69tekz027lpeip,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"{""code"": ""DUE_ON_ARRIVAL""}","2027-01-15 12:00:00+00",zkwyj3lmzk9eou,"Till 1",)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960,0,pecotz2r9ua0f3-cyw69qjjfp0960-523sg99wzuuo6s,i4umzwbx1jts3x,PAYMENT,,,GIFT_CARD,ONLINE,1620,0,0,GBP,…56R8,,"2027-01-15 12:00:00+00",guest:p5gq0smerefi0w,Customer,v1ows3804x01mq)',
'(02lcq25bfp6g9r,02lcq25bfp6g9r-v03nyoqyg5ux07,0,02lcq25bfp6g9r-v03nyoqyg5ux07-iob1gs9n89s74m,i4umzwbx1jts3x,PAYMENT,,,CASH,TILL,1800,0,0,GBP,,,"2027-01-15 12:00:00+00",uu0tps7yynhvtg,Gus,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971,0,mmn2cguy86cm6b-rg9lxvczei5971-xdfgvggz6gk3lq,i4umzwbx1jts3x,PAYMENT,,,CASH,TILL,1800,0,0,GBP,,,"2027-01-15 12:00:00+00",uu0tps7yynhvtg,Gus,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971,1,mmn2cguy86cm6b-rg9lxvczei5971-34uerc8b1jxjtu,i4umzwbx1jts3x,REFUND_DUE,mmn2cguy86cm6b-rg9lxvczei5971-xdfgvggz6gk3lq,,CASH,TILL,1800,0,0,GBP,,"{""code"": ""SHOW_CANCELED""}","2027-01-15 12:00:00+00",uu0tps7yynhvtg,Gus,)'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(ads0infgrldiu5,mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(vgr336q36k61ty,mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(h02850vdf2sacu,mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(ausygzxyulwhps,mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(hgj5q0tgk2gx28,sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(0rjkuwgx5yn7gz,pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,69tekz027lpeip,SANDBOX,CAPTURED,,2850,GBP,guest:5voqygct4hlymn,Customer,tzrlk2f11cxx26wz3emx8pu53w2p,https://tickets.example.com/payments/sandbox/tzrlk2f11cxx26wz3emx8pu53w2p,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00","2027-01-15 13:30:00+00",sandbox-mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-kwlzogdy6yru05,sdnzsqm99ciz9p-kwlzogdy6yru05-5a1m9xy9pypwl5,69tekz027lpeip,SANDBOX,AUTHORIZED,,2100,GBP,guest:nwp11y9cp7z3xq,Customer,0s1o1wa840mr14x11z1hh3kinff2,https://tickets.example.com/payments/sandbox/0s1o1wa840mr14x11z1hh3kinff2,t,"2027-01-15 12:00:00+00",,"2027-01-16 20:00:00+00",sandbox-sdnzsqm99ciz9p-kwlzogdy6yru05-5a1m9xy9pypwl5,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-rxhq5up35b471j,mn8hjs67ja9v57-rxhq5up35b471j-wss9bh84iawg2h,69tekz027lpeip,SANDBOX,PENDING,,2100,GBP,guest:ekyaz1nihpim1e,Customer,n2y5wdlm2f0dkrppz3o0o61eqed7,https://tickets.example.com/payments/sandbox/n2y5wdlm2f0dkrppz3o0o61eqed7,f,"2027-01-15 12:00:00+00",,"2027-01-15 13:30:00+00",,)'
]::"Payment"[]);
INSERT INTO "PhoneCall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(bmadr3hb7fmo0d,mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971,CANCELLATION,"2027-01-15 12:00:00+00",)'
]::"PhoneCall"[]);
INSERT INTO "RefundBalance" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck,1,69tekz027lpeip,0)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12,1,69tekz027lpeip,200)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971,1,i4umzwbx1jts3x,1800)'
]::"RefundBalance"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(tzrlk2f11cxx26wz3emx8pu53w2p,mn8hjs67ja9v57-td53c4qcinodck-c3gd212gqqq50a,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,JVVG-GRQG-89XT-XX7X,"2027-01-15 12:00:00+00",,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx-67hqq8ntofbhc1,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,XM59-328R-G2X6-DM2T,,,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx-qt2x93zhai1t6o,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,WH87-4CF8-K7DH-8WJW,,"2027-01-15 12:00:00+00",mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx-63grioyjfhdfx5,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,CQWQ-K924-WP3Q-PFPG,,"2027-01-15 12:00:00+00",mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc-qjn9rar1mug3eg,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,8GWV-P35P-Q6F6-322T,,,sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb-8ljna3ysr0q760,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,Y5D7-YDGM-4G29-CTXG,,,mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m-q9j289qtxn6p61,,)',
'(mn8hjs67ja9v57,mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,PG84-M7XR-MMTV-WQRQ,,,mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m-v0026c2709h5pe,,)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg,A1,0,Standard,STANDARD,ONLINE,Adult,,810,0,0,GJQ3-4CVV-82D4-6TKD,,,pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg-3roy9uv03gxs4k,90,)',
'(pecotz2r9ua0f3,pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg,A2,1,Standard,STANDARD,ONLINE,Adult,,810,0,0,VP5R-FPVT-J748-G2CP,,,pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg-avae5m6nsomsmm,90,)',
'(02lcq25bfp6g9r,02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd,"Unreserved 1",0,Standard,STANDARD,TILL,Adult,,900,0,0,JH82-9QV9-7T9Q-CGC4,,,02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd-vciiv8y557hm2o,,)',
'(02lcq25bfp6g9r,02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd,"Unreserved 2",1,Standard,STANDARD,TILL,Adult,,900,0,0,38RG-432T-R2T5-FKKC,,,02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd-ww8onq5la8l5vh,,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz,B1,0,Standard,STANDARD,TILL,Adult,,900,0,0,7KKG-M3FR-33T5-XR3C,,"2027-01-15 12:00:00+00",mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz-cgx252lf9xwlm7,,)',
'(mmn2cguy86cm6b,mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz,B2,1,Standard,STANDARD,TILL,Adult,,900,0,0,YHP6-RY55-55QH-C4XC,,"2027-01-15 12:00:00+00",mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz-r1zj6wmnge6wni,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,Q3GK-8QGQ-X2T6-W75Q,,,sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu-6vm1bmxxmsmttp,,)',
'(sdnzsqm99ciz9p,sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,WFD8-5YWX-V3Q4-5DKW,,,sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu-esova68cjznsju,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(b2d212ad-b6b4-49c5-8ab4-0709e7725e49,announce-bookings,0,"{""events"": [{""id"": ""msg_tqrpodptikhk4j"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx\\\\"",\\\\""holdId\\\\"":\\\\""mn8hjs67ja9v57-td53c4qcinodck\\\\"",\\\\""number\\\\"":\\\\""QVQX4KR2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""mn8hjs67ja9v57\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:5voqygct4hlymn""}]}",completed,17,0,1,t,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.053+00",,,00:00:15,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.113+00","2027-03-31 04:28:39.023+00",,,standard)',
E'(cf465b72-af89-4d46-a1f3-602d8c4883ee,announce-bookings,0,"{""events"": [{""id"": ""msg_drf49st4z5rbul"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mn8hjs67ja9v57-td53c4qcinodck-g3ebcnxok1pzjx\\\\"",\\\\""holdId\\\\"":\\\\""mn8hjs67ja9v57-td53c4qcinodck\\\\"",\\\\""number\\\\"":\\\\""QVQX4KR2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""mn8hjs67ja9v57\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:5voqygct4hlymn""}]}",completed,17,0,1,t,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.595+00",,,00:00:15,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.699+00","2027-03-31 04:28:39.552+00",,,standard)',
E'(314de32b-49ba-482c-af75-c1aa7a8d392e,announce-bookings,0,"{""events"": [{""id"": ""msg_ecic5qiq98c50r"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc\\\\"",\\\\""holdId\\\\"":\\\\""mn8hjs67ja9v57-1k54do7pbotk10\\\\"",\\\\""number\\\\"":\\\\""W3CXV4WD\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""mn8hjs67ja9v57\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""zkwyj3lmzk9eou""}]}",completed,17,0,1,t,"2026-12-31 04:28:39.847+00","2026-12-31 04:28:39.89+00",,,00:00:15,"2026-12-31 04:28:39.847+00","2026-12-31 04:28:39.966+00","2027-03-31 04:28:39.847+00",,,standard)',
E'(1d9038c1-1383-4148-a531-22be23e6ee2e,announce-bookings,0,"{""events"": [{""id"": ""msg_1wo7931xqn9e82"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""sdnzsqm99ciz9p-gs5971xod72b12-aqvpvcz9yst6qb\\\\"",\\\\""holdId\\\\"":\\\\""sdnzsqm99ciz9p-gs5971xod72b12\\\\"",\\\\""number\\\\"":\\\\""FKVR7RF2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""sdnzsqm99ciz9p\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""zkwyj3lmzk9eou""}]}",completed,17,0,1,t,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.219+00",,,00:00:15,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.282+00","2027-03-31 04:28:40.185+00",,,standard)',
E'(6bea00a1-4403-4346-859c-d625ecbcf6b8,announce-bookings,0,"{""events"": [{""id"": ""msg_vrb9kx5gxx22qb"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mn8hjs67ja9v57-1k54do7pbotk10-4rbgk8pre7l6pc\\\\"",\\\\""holdId\\\\"":\\\\""mn8hjs67ja9v57-1k54do7pbotk10\\\\"",\\\\""number\\\\"":\\\\""W3CXV4WD\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""mn8hjs67ja9v57\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""zkwyj3lmzk9eou""}]}",completed,17,0,1,t,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.295+00",,,00:00:15,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.382+00","2027-03-31 04:28:40.185+00",,,standard)',
E'(3b61efed-371e-4534-a1eb-119ce8db5e52,announce-bookings,0,"{""events"": [{""id"": ""msg_m0b4hbetwz1uvv"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mn8hjs67ja9v57-g8ljf5m5befzkb-1znz1giu7dhp8m\\\\"",\\\\""holdId\\\\"":\\\\""mn8hjs67ja9v57-g8ljf5m5befzkb\\\\"",\\\\""number\\\\"":\\\\""KF66FDKR\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""mn8hjs67ja9v57\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""zkwyj3lmzk9eou""}]}",completed,17,0,1,t,"2026-12-31 04:28:40.299+00","2026-12-31 04:28:40.459+00",,,00:00:15,"2026-12-31 04:28:40.299+00","2026-12-31 04:28:40.529+00","2027-03-31 04:28:40.299+00",,,standard)',
E'(9bda26a6-139c-40c9-af64-c061210a1307,announce-bookings,0,"{""events"": [{""id"": ""msg_k0wmpl7dv8wyg8"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""pecotz2r9ua0f3-cyw69qjjfp0960-xn455qmckc11zg\\\\"",\\\\""holdId\\\\"":\\\\""pecotz2r9ua0f3-cyw69qjjfp0960\\\\"",\\\\""number\\\\"":\\\\""H9FJJM29\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""pecotz2r9ua0f3\\\\"",\\\\""cinemaId\\\\"":\\\\""i4umzwbx1jts3x\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":810,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":810,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1620,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:p5gq0smerefi0w""}]}",completed,17,0,1,t,"2026-12-31 04:28:42.138+00","2026-12-31 04:28:42.183+00",,,00:00:15,"2026-12-31 04:28:42.138+00","2026-12-31 04:28:42.232+00","2027-03-31 04:28:42.138+00",,,standard)',
E'(517c0d4e-661a-48c5-996c-4da17c25517d,announce-bookings,0,"{""events"": [{""id"": ""msg_vk3qmae287u96k"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""02lcq25bfp6g9r-v03nyoqyg5ux07-2vyjd468krk0zd\\\\"",\\\\""holdId\\\\"":\\\\""02lcq25bfp6g9r-v03nyoqyg5ux07\\\\"",\\\\""number\\\\"":\\\\""K5X87Q3J\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""02lcq25bfp6g9r\\\\"",\\\\""cinemaId\\\\"":\\\\""i4umzwbx1jts3x\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""Unreserved 1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""Unreserved 2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""uu0tps7yynhvtg""}]}",completed,17,0,1,t,"2026-12-31 04:28:42.409+00","2026-12-31 04:28:42.451+00",,,00:00:15,"2026-12-31 04:28:42.409+00","2026-12-31 04:28:42.473+00","2027-03-31 04:28:42.409+00",,,standard)',
E'(c9329b41-0c47-4bbd-9c8f-3c1241580373,announce-bookings,0,"{""events"": [{""id"": ""msg_93xliir4hyfoea"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz\\\\"",\\\\""holdId\\\\"":\\\\""mmn2cguy86cm6b-rg9lxvczei5971\\\\"",\\\\""number\\\\"":\\\\""TH83F24P\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""mmn2cguy86cm6b\\\\"",\\\\""cinemaId\\\\"":\\\\""i4umzwbx1jts3x\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""uu0tps7yynhvtg""}]}",completed,17,0,1,t,"2026-12-31 04:28:42.507+00","2026-12-31 04:28:42.528+00",,,00:00:15,"2026-12-31 04:28:42.507+00","2026-12-31 04:28:42.547+00","2027-03-31 04:28:42.507+00",,,standard)',
E'(1bf1d27f-9f0c-43b4-a225-f12e26aff8b5,announce-bookings,0,"{""events"": [{""id"": ""msg_flw5f4gecqfm12"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""mmn2cguy86cm6b-rg9lxvczei5971-5lq4o3b0qjhhrz\\\\"",\\\\""holdId\\\\"":\\\\""mmn2cguy86cm6b-rg9lxvczei5971\\\\"",\\\\""number\\\\"":\\\\""TH83F24P\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""mmn2cguy86cm6b\\\\"",\\\\""cinemaId\\\\"":\\\\""i4umzwbx1jts3x\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":900,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""uu0tps7yynhvtg""}]}",completed,17,0,1,t,"2026-12-31 04:28:42.554+00","2026-12-31 04:28:42.581+00",,,00:00:15,"2026-12-31 04:28:42.554+00","2026-12-31 04:28:42.625+00","2027-03-31 04:28:42.554+00",,,standard)',
E'(6ec761cd-b22c-4a6e-8270-2e2b4b28b363,announce-bookings,0,"{""events"": [{""id"": ""msg_2xb3sa9kpkg1yp"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""sdnzsqm99ciz9p-kwlzogdy6yru05-qq8z7a52skjxgu\\\\"",\\\\""holdId\\\\"":\\\\""sdnzsqm99ciz9p-kwlzogdy6yru05\\\\"",\\\\""number\\\\"":\\\\""J6QMD3FR\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""sdnzsqm99ciz9p\\\\"",\\\\""cinemaId\\\\"":\\\\""69tekz027lpeip\\\\"",\\\\""paymentReference\\\\"":null,\\\\""customerReference\\\\"":null,\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:nwp11y9cp7z3xq""}]}",created,17,0,1,t,"2026-12-31 05:28:42.789+00",,,,00:00:15,"2026-12-31 04:28:42.789+00",,"2027-03-31 05:28:42.789+00",,,standard)',
'(29c41ab7-1af9-4d29-ba02-713ce28a48c6,mail,0,"{""id"": ""ads0infgrldiu5"", ""holdId"": ""mn8hjs67ja9v57-td53c4qcinodck"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.047+00",,,00:00:15,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.459+00","2027-03-31 04:28:39.023+00",,,standard)',
'(c3e70216-abc4-4765-81d3-90e5cdbfe489,mail,0,"{""id"": ""ausygzxyulwhps"", ""holdId"": ""mn8hjs67ja9v57-1k54do7pbotk10"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 04:28:39.847+00","2026-12-31 04:28:39.882+00",,,00:00:15,"2026-12-31 04:28:39.847+00","2026-12-31 04:28:40.14+00","2027-03-31 04:28:39.847+00",,,standard)',
'(52560339-9406-470b-8f24-dd0115aac4a0,mail,0,"{""id"": ""hgj5q0tgk2gx28"", ""holdId"": ""sdnzsqm99ciz9p-gs5971xod72b12"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.23+00",,,00:00:15,"2026-12-31 04:28:40.185+00","2026-12-31 04:28:40.557+00","2027-03-31 04:28:40.185+00",,,standard)',
'(5fb57293-0a91-4d7b-a091-5cfd841f3c59,mail,0,"{""id"": ""0rjkuwgx5yn7gz"", ""holdId"": ""pecotz2r9ua0f3-cyw69qjjfp0960"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-31 04:28:42.138+00","2026-12-31 04:28:42.179+00",,,00:00:15,"2026-12-31 04:28:42.138+00","2026-12-31 04:28:42.468+00","2027-03-31 04:28:42.138+00",,,standard)',
'(006e0636-dde6-4fe5-8780-dc5f9c51906f,mail,0,"{""id"": ""guwavken9pk8e5"", ""holdId"": ""sdnzsqm99ciz9p-kwlzogdy6yru05"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-31 05:28:42.789+00",,,,00:00:15,"2026-12-31 04:28:42.789+00",,"2027-03-31 05:28:42.789+00",,,standard)',
'(82af6ec5-62f0-4d22-9390-101f46eac36a,mail-notice,0,"{""id"": ""vgr336q36k61ty"", ""holdId"": ""mn8hjs67ja9v57-td53c4qcinodck"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.6+00",,,00:00:15,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.963+00","2027-03-31 04:28:39.552+00",,,standard)',
'(59421a68-ed3f-4d7c-8a72-1cf414f74f6f,mail-notice,0,"{""id"": ""h02850vdf2sacu"", ""holdId"": ""mn8hjs67ja9v57-td53c4qcinodck"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-31 04:28:39.898+00","2026-12-31 04:28:39.942+00",,,00:00:15,"2026-12-31 04:28:39.898+00","2026-12-31 04:28:40.038+00","2027-03-31 04:28:39.898+00",,,standard)',
'(e2086ca9-c6a1-40d7-98e1-8e47a0ac68e1,mail-notice,0,"{""id"": ""bmadr3hb7fmo0d"", ""holdId"": ""mmn2cguy86cm6b-rg9lxvczei5971"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""B1"", ""B2""], ""reason"": null, ""withShow"": true, ""refundDue"": 1800}}",completed,17,0,1,t,"2026-12-31 04:28:42.554+00","2026-12-31 04:28:42.578+00",,,00:00:15,"2026-12-31 04:28:42.554+00","2026-12-31 04:28:42.654+00","2027-03-31 04:28:42.554+00",,,standard)',
'(acec28be-e5d8-452e-afdf-f73fbb74720f,return-payment,0,"{""paymentId"": ""mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy""}",completed,60,0,1,t,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.605+00",,,00:00:15,"2026-12-31 04:28:39.552+00","2026-12-31 04:28:39.947+00","2027-03-31 04:28:39.552+00",,,standard)',
'(64a6fb1f-2bd4-4eac-9ab8-018f3a9875ba,settle-payment,0,"{""paymentId"": ""mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy""}",completed,60,0,1,t,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.057+00",,,00:00:15,"2026-12-31 04:28:39.023+00","2026-12-31 04:28:39.266+00","2027-03-31 04:28:39.023+00",,,standard)',
'(e21add03-bc65-421c-aac1-8f75b82ede22,settle-payment,0,"{""paymentId"": ""sdnzsqm99ciz9p-kwlzogdy6yru05-5a1m9xy9pypwl5""}",created,60,0,1,t,"2026-12-31 05:28:42.789+00",,,,00:00:15,"2026-12-31 04:28:42.789+00",,"2027-03-31 05:28:42.789+00",,,standard)',
'(6084aa9a-0823-4ed8-82d0-73c5a797875b,watch-gift-card-purchase,0,"{""purchaseId"": ""hty9864kr34co2""}",created,60,0,1,t,"2026-12-31 04:28:51.96+00",,,,00:00:15,"2026-12-31 04:28:41.96+00",,"2027-03-31 04:28:51.96+00",,,standard)',
'(e51c283b-e886-4b3b-95f4-04eb7e0b71a2,watch-payment,0,"{""paymentId"": ""mn8hjs67ja9v57-td53c4qcinodck-pf83sei7oyxmvy""}",created,60,0,1,t,"2026-12-31 04:28:48.904+00",,,,00:00:15,"2026-12-31 04:28:38.904+00",,"2027-03-31 04:28:48.904+00",,,standard)',
'(b73ddcf5-8cda-44c1-9cb3-5a640cb87c40,watch-payment,0,"{""paymentId"": ""sdnzsqm99ciz9p-kwlzogdy6yru05-5a1m9xy9pypwl5""}",created,60,0,1,t,"2026-12-31 05:28:42.76+00",,,,00:00:15,"2026-12-31 04:28:42.76+00",,"2027-03-31 05:28:42.76+00",,,standard)',
'(5b2946be-8a5b-49bc-a300-9ef49c6da7f1,watch-payment,0,"{""paymentId"": ""mn8hjs67ja9v57-rxhq5up35b471j-wss9bh84iawg2h""}",created,60,0,1,t,"2026-12-31 05:28:42.858+00",,,,00:00:15,"2026-12-31 04:28:42.858+00",,"2027-03-31 05:28:42.858+00",,,standard)'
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
SELECT setval('"QueuePlace_number_seq"', 3);
SELECT setval('"IndirectChange_id_seq"', 4);
SELECT setval('"ChangeLogEntry_id_seq"', 21);
COMMIT;
ANALYZE "ApiKey", "ChangeLogEntry", "Cinema", "IdempotencyKey", "IndirectChange", "Movie", "Person", "SeatingPlan", "SetupProblem", "ShowChange", "ShowEvent", "SignInAttempts", "WebhookEndpoint", _prisma_migrations, "CashCount", "Discount", "FormerDayRule", "GiftCard", "GiftCardPurchase", "Hall", "PriceList", "Seat", "Session", "WebhookDelivery", "DiscountCode", "GiftCardEntry", "HallBlock", "Show", "HistoryEntry", "Hold", "QueuePlace", "SandboxCheckout", "SetAside", "ShowSeat", "ShowVersion", "WaitingRoom", "WaitlistEntry", "Booking", "DiscountUse", "LedgerEntry", "Mail", "Payment", "PhoneCall", "RefundBalance", "SandboxRefund", "Ticket";
