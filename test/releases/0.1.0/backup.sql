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
'(kksg4o1nl1z3kk,"Till 1",BOX_OFFICE,{oznq5ofkhnocmz},e354f2bd6afd412e1580ddb63bdd712f2d5dd4eaf2a2e0b59a5dce551b043593,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(oznq5ofkhnocmz,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,m1Cco9v6IUtQdVZKmfWsQx,oznq5ofkhnocmz,"2027-01-15 12:00:00+00")',
'(operator,key-1,EcAMiMvb9DyGMzuhEfFAHZ,dqn1yiziy1qzg4,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,wehupj8oo7ukfs,"2027-01-15 12:00:00+00")',
'(operator,key-3,dPU2vE9oQuZKyZjihTkkTV,do9rlzbw8d4t2y,"2027-01-15 12:00:00+00")',
'(operator,key-4,CovfGuX21rs2sjioOkp-ua,g3f5afqbw9n8pb,"2027-01-15 12:00:00+00")',
'(operator,key-5,W65tS25w7GaPn-KYELGF84,0ygfoyrrbfopbz,"2027-01-15 12:00:00+00")',
'(guest:cxzbdfa7l52nx6,key-6,VQnReoAXIjCPlYla7pKS8-,g3f5afqbw9n8pb-pi8ky0it2wbm8w,"2027-01-15 12:00:00+00")',
'(kksg4o1nl1z3kk,key-7,B2kZp8jWg0y1lNqUdreGPs,g3f5afqbw9n8pb-fj6evpp0mbgch4,"2027-01-15 12:00:00+00")',
'(kksg4o1nl1z3kk,key-8,FVFZgvY3GTTUPCO1lVzwbw,0ygfoyrrbfopbz-psavdylgieybcb,"2027-01-15 12:00:00+00")',
'(kksg4o1nl1z3kk,key-9,tuJ30tvLVu69eW_u8Y4D5U,0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto,"2027-01-15 12:00:00+00")',
'(kksg4o1nl1z3kk,key-10,DLxPNW45ZvTrgCgckcUST6,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,"2027-01-15 12:00:00+00")',
'(guest:lwpo9op15k1ksw,key-11,75rDcwRWUBEg6KHL1mxF_b,0ygfoyrrbfopbz-pm673ws9bs39c3,"2027-01-15 12:00:00+00")',
'(guest:d88ii9vz344ea6,key-12,tx17u7hzQM352AC0WwcfC4,g3f5afqbw9n8pb-zr5pnrprwdkzxc,"2027-01-15 12:00:00+00")',
'(guest:nkd0k9pqrphwnl,key-13,Vbzngx-9dx9ZFQL50r2SMS,g3f5afqbw9n8pb-rq79h8hn7vwxhz,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(wehupj8oo7ukfs,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f)'
]::"Movie"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(419ckmwjbagd9k,18)'
]::"SeatingPlan"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,oznq5ofkhnocmz,1798261144927001,"2026-12-26 04:59:04.695+00")',
'(0ygfoyrrbfopbz,oznq5ofkhnocmz,1798261144927002,"2026-12-26 04:59:04.877+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3,UPDATED,0ygfoyrrbfopbz,oznq5ofkhnocmz,"2027-01-16 20:00:00+00","2026-12-26 04:59:07.404+00")'
]::"ShowEvent"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(6l5ow618qr38hp,operator,http://127.0.0.1:41983/,whsec_oH6FN5HQqHImwrxyZND2X8tXSiHJyPqgMOAdhB2rsaY=,{},"2027-01-15 12:00:00+00")'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(788537df-ca62-4591-a7cd-505548865723,122df64b748b9d010be6e923af4b4706de3b8d48a6b3cac41cf96d4d4f15b86a,"2026-12-26 04:59:03.377188+00",0001_initial,,,"2026-12-26 04:59:03.0111+00",1)'
]::_prisma_migrations[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(oznq5ofkhnocmz,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(dqn1yiziy1qzg4,oznq5ofkhnocmz,"Screen 1",419ckmwjbagd9k)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(do9rlzbw8d4t2y,oznq5ofkhnocmz,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]")'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(419ckmwjbagd9k,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(419ckmwjbagd9k,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(419ckmwjbagd9k,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(419ckmwjbagd9k,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(419ckmwjbagd9k,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(419ckmwjbagd9k,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(419ckmwjbagd9k,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(419ckmwjbagd9k,17,C6,,C,6,5,2,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(4xz6ck6n8di3a1,6l5ow618qr38hp,msg_dysd26zqmoqwc2,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun"",""holdId"":""g3f5afqbw9n8pb-pi8ky0it2wbm8w"",""number"":""3XV45XDM"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""g3f5afqbw9n8pb"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.268+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(lkox23nbxl4g9q,6l5ow618qr38hp,msg_s5bt5jl8dfmvhk,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun"",""holdId"":""g3f5afqbw9n8pb-pi8ky0it2wbm8w"",""number"":""3XV45XDM"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""g3f5afqbw9n8pb"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.357+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(2xp58ai7bsix59,6l5ow618qr38hp,msg_h01w64jwcd4bdq,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71"",""holdId"":""g3f5afqbw9n8pb-fj6evpp0mbgch4"",""number"":""C7383XMC"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""g3f5afqbw9n8pb"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.236+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(t8cpd1arr7xl61,6l5ow618qr38hp,msg_fjou09i9q0tsz7,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto"",""holdId"":""0ygfoyrrbfopbz-psavdylgieybcb"",""number"":""TP4JT6T2"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""0ygfoyrrbfopbz"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.222+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(amar8rvdes299e,6l5ow618qr38hp,msg_vbq14hhuh45b0f,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71"",""holdId"":""g3f5afqbw9n8pb-fj6evpp0mbgch4"",""number"":""C7383XMC"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""g3f5afqbw9n8pb"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.001+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(mkgc4zjw0bywny,6l5ow618qr38hp,msg_w4wx684v9y7yg1,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""g3f5afqbw9n8pb-5fl4o6cvkp2xjr-qeh1n2famdtrrf"",""holdId"":""g3f5afqbw9n8pb-5fl4o6cvkp2xjr"",""number"":""YXD2VHKX"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""g3f5afqbw9n8pb"",""cinemaId"":""oznq5ofkhnocmz"",""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.415+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(dqn1yiziy1qzg4,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,oznq5ofkhnocmz,dqn1yiziy1qzg4,419ckmwjbagd9k,wehupj8oo7ukfs,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)',
'(0ygfoyrrbfopbz,oznq5ofkhnocmz,dqn1yiziy1qzg4,419ckmwjbagd9k,wehupj8oo7ukfs,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(0ygfoyrrbfopbz,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(g3f5afqbw9n8pb,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",g3f5afqbw9n8pb-pi8ky0it2wbm8w,guest:cxzbdfa7l52nx6,Customer,)',
'(g3f5afqbw9n8pb,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",g3f5afqbw9n8pb-pi8ky0it2wbm8w,,,)',
'(g3f5afqbw9n8pb,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},g3f5afqbw9n8pb-pi8ky0it2wbm8w,guest:cxzbdfa7l52nx6,Customer,)',
'(g3f5afqbw9n8pb,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},g3f5afqbw9n8pb-pi8ky0it2wbm8w,kksg4o1nl1z3kk,"Till 1",)',
'(g3f5afqbw9n8pb,9,1,"2027-01-15 12:00:00+00",HELD,{B1},g3f5afqbw9n8pb-fj6evpp0mbgch4,kksg4o1nl1z3kk,"Till 1",)',
'(g3f5afqbw9n8pb,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},g3f5afqbw9n8pb-fj6evpp0mbgch4,kksg4o1nl1z3kk,"Till 1",)',
'(0ygfoyrrbfopbz,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},0ygfoyrrbfopbz-psavdylgieybcb,kksg4o1nl1z3kk,"Till 1",)',
'(g3f5afqbw9n8pb,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},g3f5afqbw9n8pb-fj6evpp0mbgch4,kksg4o1nl1z3kk,"Till 1","For TP4JT6T2.")',
'(g3f5afqbw9n8pb,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",g3f5afqbw9n8pb-5fl4o6cvkp2xjr,kksg4o1nl1z3kk,"Till 1",)',
'(g3f5afqbw9n8pb,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",g3f5afqbw9n8pb-5fl4o6cvkp2xjr,kksg4o1nl1z3kk,"Till 1",)',
'(0ygfoyrrbfopbz,4,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",0ygfoyrrbfopbz-pm673ws9bs39c3,guest:lwpo9op15k1ksw,Customer,)',
'(0ygfoyrrbfopbz,7,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",0ygfoyrrbfopbz-pm673ws9bs39c3,,,)',
'(g3f5afqbw9n8pb,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",g3f5afqbw9n8pb-zr5pnrprwdkzxc,guest:d88ii9vz344ea6,Customer,)',
'(g3f5afqbw9n8pb,18,1,"2027-01-15 12:00:00+00",HELD,{A5},g3f5afqbw9n8pb-rq79h8hn7vwxhz,guest:nkd0k9pqrphwnl,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,CONFIRMED,ONLINE,guest:cxzbdfa7l52nx6,guest:cxzbdfa7l52nx6,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4,CONFIRMED,TILL,kksg4o1nl1z3kk,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb,CONFIRMED,TILL,kksg4o1nl1z3kk,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,CONFIRMED,TILL,kksg4o1nl1z3kk,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000")',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-pm673ws9bs39c3,CONFIRMED,ONLINE,guest:lwpo9op15k1ksw,guest:lwpo9op15k1ksw,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-zr5pnrprwdkzxc,ACTIVE,ONLINE,guest:d88ii9vz344ea6,guest:d88ii9vz344ea6,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-rq79h8hn7vwxhz,ACTIVE,ONLINE,guest:nkd0k9pqrphwnl,guest:nkd0k9pqrphwnl,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(0ygfoyrrbfopbz,guest:d88ii9vz344ea6,1,1,"2027-01-15 12:00:00+00")',
'(0ygfoyrrbfopbz,guest:nkd0k9pqrphwnl,1,5,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2evmz4x0fxvlw2hegh2c6e1ivqhk,g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,g3f5afqbw9n8pb,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(2r51pdch4m6s4blufjcnnpc6g36s,0ygfoyrrbfopbz-pm673ws9bs39c3-mxrrlgdmk2rmli,0ygfoyrrbfopbz,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(l9bq3p2xda9ma8sw1ya9x6m692b1,g3f5afqbw9n8pb-zr5pnrprwdkzxc-q2d8ciygu7pm3l,g3f5afqbw9n8pb,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)'
]::"SandboxCheckout"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,C6,BLOCKED,,,,"Broken arm")',
'(0ygfoyrrbfopbz,C6,BLOCKED,,,,"Broken arm")',
'(g3f5afqbw9n8pb,A1,BOOKED,g3f5afqbw9n8pb-pi8ky0it2wbm8w,guest:cxzbdfa7l52nx6,,)',
'(g3f5afqbw9n8pb,A2,BOOKED,g3f5afqbw9n8pb-pi8ky0it2wbm8w,guest:cxzbdfa7l52nx6,,)',
'(0ygfoyrrbfopbz,A1,BOOKED,0ygfoyrrbfopbz-psavdylgieybcb,,,)',
'(g3f5afqbw9n8pb,B3,HELD,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,,"2027-01-15 13:00:00+00",)',
'(g3f5afqbw9n8pb,B4,HELD,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,,"2027-01-15 13:00:00+00",)',
'(0ygfoyrrbfopbz,B1,BOOKED,0ygfoyrrbfopbz-pm673ws9bs39c3,guest:lwpo9op15k1ksw,,)',
'(0ygfoyrrbfopbz,B2,BOOKED,0ygfoyrrbfopbz-pm673ws9bs39c3,guest:lwpo9op15k1ksw,,)',
'(g3f5afqbw9n8pb,C1,HELD,g3f5afqbw9n8pb-zr5pnrprwdkzxc,guest:d88ii9vz344ea6,"2027-01-15 12:10:00+00",)',
'(g3f5afqbw9n8pb,C2,HELD,g3f5afqbw9n8pb-zr5pnrprwdkzxc,guest:d88ii9vz344ea6,"2027-01-15 12:10:00+00",)',
'(g3f5afqbw9n8pb,A5,HELD,g3f5afqbw9n8pb-rq79h8hn7vwxhz,guest:nkd0k9pqrphwnl,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,18,fwedyuaevnmc94,"2027-01-15 12:00:00+00")',
'(0ygfoyrrbfopbz,10,8upwkd0qghcimc,"2027-01-15 12:00:00+00")'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(0ygfoyrrbfopbz,1,600,300,"{""guest:d88ii9vz344ea6"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",fnosxd0o9wie3r)'
]::"WaitingRoom"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun,g3f5afqbw9n8pb-pi8ky0it2wbm8w,3XV45XDM,vcuzrd6htrepk4bmjy7wujmwzibs2ptk,CONFIRMED,ONLINE,guest:cxzbdfa7l52nx6,GBP,,"2027-01-15 12:00:00+00",,f,,)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto,0ygfoyrrbfopbz-psavdylgieybcb,TP4JT6T2,mheftt3jm8qmszeeeim2qtgudma051tf,CONFIRMED,TILL,kksg4o1nl1z3kk,GBP,,"2027-01-15 12:00:00+00",,f,g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71,g3f5afqbw9n8pb-fj6evpp0mbgch4,C7383XMC,a9472i58dknk7lyk37nwosogjheh5kp9,CANCELED,TILL,kksg4o1nl1z3kk,GBP,,"2027-01-15 12:00:00+00",,f,,0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-5fl4o6cvkp2xjr-qeh1n2famdtrrf,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,YXD2VHKX,vy9mkpbri7yg6ukiwb2by1tvlilqqlon,CONFIRMED,TILL,kksg4o1nl1z3kk,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-pm673ws9bs39c3-t2hgly2vb4bzqc,0ygfoyrrbfopbz-pm673ws9bs39c3,G564FW7C,l82l3qp4kn00dtsrgjdwx8xwsxmq0m3a,CONFIRMED,ONLINE,guest:lwpo9op15k1ksw,GBP,,"2027-01-15 12:00:00+00",,f,,)'
]::"Booking"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,0,g3f5afqbw9n8pb-pi8ky0it2wbm8w-zdbm5gbf6iwm94,oznq5ofkhnocmz,PAYMENT,,g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,ONLINE,ONLINE,2850,150,475,GBP,sandbox-g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,,"2027-01-15 12:00:00+00",guest:cxzbdfa7l52nx6,Customer)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,1,g3f5afqbw9n8pb-pi8ky0it2wbm8w-fil5sjgcqpzb0y,oznq5ofkhnocmz,REFUND_DUE,g3f5afqbw9n8pb-pi8ky0it2wbm8w-zdbm5gbf6iwm94,g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:cxzbdfa7l52nx6,Customer)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4,0,g3f5afqbw9n8pb-fj6evpp0mbgch4-hq7yptgls0czjt,oznq5ofkhnocmz,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,2,g3f5afqbw9n8pb-pi8ky0it2wbm8w-v3ez2ai0yn34ff,oznq5ofkhnocmz,REFUND,g3f5afqbw9n8pb-pi8ky0it2wbm8w-fil5sjgcqpzb0y,g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,ONLINE,ONLINE,1050,50,175,GBP,sandbox-g3f5afqbw9n8pb-pi8ky0it2wbm8w-fil5sjgcqpzb0y,,"2027-01-15 12:00:00+00",guest:cxzbdfa7l52nx6,Customer)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb,0,0ygfoyrrbfopbz-psavdylgieybcb-wvtbd0dsgisj74,oznq5ofkhnocmz,TRANSFER_IN,g3f5afqbw9n8pb-fj6evpp0mbgch4-4s09x1jyunq8lo,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4,1,g3f5afqbw9n8pb-fj6evpp0mbgch4-4s09x1jyunq8lo,oznq5ofkhnocmz,TRANSFER_OUT,g3f5afqbw9n8pb-fj6evpp0mbgch4-hq7yptgls0czjt,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb,1,0ygfoyrrbfopbz-psavdylgieybcb-0apb3g83bxl8wt,oznq5ofkhnocmz,REFUND_DUE,0ygfoyrrbfopbz-psavdylgieybcb-wvtbd0dsgisj74,,CASH,TILL,200,0,33,GBP,,"No heating","2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb,2,0ygfoyrrbfopbz-psavdylgieybcb-e0gi5t8cldnpzm,oznq5ofkhnocmz,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"No heating","2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-5fl4o6cvkp2xjr,0,g3f5afqbw9n8pb-5fl4o6cvkp2xjr-fj1lwu5wg480hm,oznq5ofkhnocmz,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"To be paid on arrival.","2027-01-15 12:00:00+00",kksg4o1nl1z3kk,"Till 1")'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(51ll0xipyii8mx,g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(mjyqbb9egyzmxw,g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(v6lczj4cyzqzkx,g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(eoa9s2seqh02ju,g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(oe2xudi6a80tmo,0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w,g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu,oznq5ofkhnocmz,SANDBOX,CAPTURED,,2850,GBP,guest:cxzbdfa7l52nx6,Customer,2evmz4x0fxvlw2hegh2c6e1ivqhk,https://tickets.example.com/payments/sandbox/2evmz4x0fxvlw2hegh2c6e1ivqhk,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-pm673ws9bs39c3,0ygfoyrrbfopbz-pm673ws9bs39c3-mxrrlgdmk2rmli,oznq5ofkhnocmz,SANDBOX,AUTHORIZED,,2100,GBP,guest:lwpo9op15k1ksw,Customer,2r51pdch4m6s4blufjcnnpc6g36s,https://tickets.example.com/payments/sandbox/2r51pdch4m6s4blufjcnnpc6g36s,t,"2027-01-15 12:00:00+00",)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-zr5pnrprwdkzxc,g3f5afqbw9n8pb-zr5pnrprwdkzxc-q2d8ciygu7pm3l,oznq5ofkhnocmz,SANDBOX,PENDING,,2100,GBP,guest:d88ii9vz344ea6,Customer,l9bq3p2xda9ma8sw1ya9x6m692b1,https://tickets.example.com/payments/sandbox/l9bq3p2xda9ma8sw1ya9x6m692b1,f,"2027-01-15 12:00:00+00",)'
]::"Payment"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2evmz4x0fxvlw2hegh2c6e1ivqhk,g3f5afqbw9n8pb-pi8ky0it2wbm8w-fil5sjgcqpzb0y,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,37YF-P9DK-3PP5-TYVW,,"2027-01-15 12:00:00+00")',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,8FTJ-PDQX-YQP3-2DQM,"2027-01-15 12:00:00+00",)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,Y2DW-63K9-Y6D7-F72Q,,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,44RF-4D6G-YCDG-D4D4,,"2027-01-15 12:00:00+00")',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,GHVM-43HG-F5J2-KR2J,,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-5fl4o6cvkp2xjr-qeh1n2famdtrrf,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,KJYK-YMH6-CHKP-4RQW,,)',
'(g3f5afqbw9n8pb,g3f5afqbw9n8pb-5fl4o6cvkp2xjr-qeh1n2famdtrrf,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,8Q5M-PRV8-YY99-M9F9,,)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-pm673ws9bs39c3-t2hgly2vb4bzqc,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,5YHF-YTQC-DKGC-MH88,,)',
'(0ygfoyrrbfopbz,0ygfoyrrbfopbz-pm673ws9bs39c3-t2hgly2vb4bzqc,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,84J8-565X-G9H4-2F42,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(7d48ed4d-74e8-42fd-abc1-45176c04f58f,announce-bookings,0,"{""events"": [{""id"": ""msg_dysd26zqmoqwc2"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun\\\\"",\\\\""holdId\\\\"":\\\\""g3f5afqbw9n8pb-pi8ky0it2wbm8w\\\\"",\\\\""number\\\\"":\\\\""3XV45XDM\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""g3f5afqbw9n8pb\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:cxzbdfa7l52nx6""}]}",completed,17,0,1,t,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.244+00",,,00:01:00,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.267+00","2027-03-26 04:59:05.177+00",,,standard)',
E'(6e0fa200-f542-4e75-b90d-0bfbceab5a31,announce-bookings,0,"{""events"": [{""id"": ""msg_s5bt5jl8dfmvhk"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""g3f5afqbw9n8pb-pi8ky0it2wbm8w-3u3hy4w8zoenun\\\\"",\\\\""holdId\\\\"":\\\\""g3f5afqbw9n8pb-pi8ky0it2wbm8w\\\\"",\\\\""number\\\\"":\\\\""3XV45XDM\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""g3f5afqbw9n8pb\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:cxzbdfa7l52nx6""}]}",completed,17,0,1,t,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.704+00",,,00:01:00,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.769+00","2027-03-26 04:59:05.678+00",,,standard)',
E'(e0275ba0-a814-41ed-b2ff-44b4ed55cd87,announce-bookings,0,"{""events"": [{""id"": ""msg_h01w64jwcd4bdq"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71\\\\"",\\\\""holdId\\\\"":\\\\""g3f5afqbw9n8pb-fj6evpp0mbgch4\\\\"",\\\\""number\\\\"":\\\\""C7383XMC\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""g3f5afqbw9n8pb\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""kksg4o1nl1z3kk""}]}",completed,17,0,1,t,"2026-12-26 04:59:05.805+00","2026-12-26 04:59:05.826+00",,,00:01:00,"2026-12-26 04:59:05.805+00","2026-12-26 04:59:05.876+00","2027-03-26 04:59:05.805+00",,,standard)',
E'(f831cc30-40eb-4acc-b52e-5dd8d0c65354,announce-bookings,0,"{""events"": [{""id"": ""msg_vbq14hhuh45b0f"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""g3f5afqbw9n8pb-fj6evpp0mbgch4-aiagdaty8afd71\\\\"",\\\\""holdId\\\\"":\\\\""g3f5afqbw9n8pb-fj6evpp0mbgch4\\\\"",\\\\""number\\\\"":\\\\""C7383XMC\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""g3f5afqbw9n8pb\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""kksg4o1nl1z3kk""}]}",completed,17,0,1,t,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.22+00",,,00:01:00,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.282+00","2027-03-26 04:59:06.106+00",,,standard)',
E'(9341dc12-c1f1-4880-8a13-badddf6280bc,announce-bookings,0,"{""events"": [{""id"": ""msg_fjou09i9q0tsz7"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""0ygfoyrrbfopbz-psavdylgieybcb-431xeq2ar57pto\\\\"",\\\\""holdId\\\\"":\\\\""0ygfoyrrbfopbz-psavdylgieybcb\\\\"",\\\\""number\\\\"":\\\\""TP4JT6T2\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""0ygfoyrrbfopbz\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""kksg4o1nl1z3kk""}]}",completed,17,0,1,t,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.15+00",,,00:01:00,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.193+00","2027-03-26 04:59:06.106+00",,,standard)',
E'(7a9ee700-db42-4500-aa4b-8acb731fc0f3,announce-bookings,0,"{""events"": [{""id"": ""msg_w4wx684v9y7yg1"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""g3f5afqbw9n8pb-5fl4o6cvkp2xjr-qeh1n2famdtrrf\\\\"",\\\\""holdId\\\\"":\\\\""g3f5afqbw9n8pb-5fl4o6cvkp2xjr\\\\"",\\\\""number\\\\"":\\\\""YXD2VHKX\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""g3f5afqbw9n8pb\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""kksg4o1nl1z3kk""}]}",completed,17,0,1,t,"2026-12-26 04:59:06.2+00","2026-12-26 04:59:06.307+00",,,00:01:00,"2026-12-26 04:59:06.2+00","2026-12-26 04:59:06.321+00","2027-03-26 04:59:06.2+00",,,standard)',
E'(1534a605-df15-4d83-8916-d1857576f5fe,announce-bookings,0,"{""events"": [{""id"": ""msg_y963d1txshv9j8"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""0ygfoyrrbfopbz-pm673ws9bs39c3-t2hgly2vb4bzqc\\\\"",\\\\""holdId\\\\"":\\\\""0ygfoyrrbfopbz-pm673ws9bs39c3\\\\"",\\\\""number\\\\"":\\\\""G564FW7C\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""0ygfoyrrbfopbz\\\\"",\\\\""cinemaId\\\\"":\\\\""oznq5ofkhnocmz\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:lwpo9op15k1ksw""}]}",created,17,0,1,t,"2026-12-26 05:59:06.494+00",,,,00:01:00,"2026-12-26 04:59:06.494+00",,"2027-03-26 05:59:06.494+00",,,standard)',
'(4aa163aa-2fcd-4dd5-9214-9befd6348c30,mail,0,"{""id"": ""51ll0xipyii8mx"", ""holdId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.239+00",,,00:03:00,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.62+00","2027-03-26 04:59:05.177+00",,,standard)',
'(2b24a584-0718-4f60-944b-c418743f9aee,mail,0,"{""id"": ""mjyqbb9egyzmxw"", ""holdId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.699+00",,,00:03:00,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.974+00","2027-03-26 04:59:05.678+00",,,standard)',
'(826201ed-7791-45e5-9973-4f491d225467,mail,0,"{""id"": ""v6lczj4cyzqzkx"", ""holdId"": ""g3f5afqbw9n8pb-fj6evpp0mbgch4"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 04:59:05.805+00","2026-12-26 04:59:05.823+00",,,00:03:00,"2026-12-26 04:59:05.805+00","2026-12-26 04:59:06.034+00","2027-03-26 04:59:05.805+00",,,standard)',
'(12732f04-1fc5-4e45-a1b1-eeaf87b17b1b,mail,0,"{""id"": ""eoa9s2seqh02ju"", ""holdId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-26 04:59:05.85+00","2026-12-26 04:59:05.869+00",,,00:03:00,"2026-12-26 04:59:05.85+00","2026-12-26 04:59:06.059+00","2027-03-26 04:59:05.85+00",,,standard)',
'(31acf967-2608-405c-9fb5-02b70239e51d,mail,0,"{""id"": ""oe2xudi6a80tmo"", ""holdId"": ""0ygfoyrrbfopbz-psavdylgieybcb"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.139+00",,,00:03:00,"2026-12-26 04:59:06.106+00","2026-12-26 04:59:06.416+00","2027-03-26 04:59:06.106+00",,,standard)',
'(bc7f51f0-90e7-45a0-858a-6c3b3f262e5f,mail,0,"{""id"": ""mue7gxc4fl85g6"", ""holdId"": ""0ygfoyrrbfopbz-pm673ws9bs39c3"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-26 05:59:06.494+00",,,,00:03:00,"2026-12-26 04:59:06.494+00",,"2027-03-26 05:59:06.494+00",,,standard)',
'(6b55fc68-a552-4182-92d5-8608ab0e5e1c,settle-payment,0,"{""paymentId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu""}",completed,60,0,1,t,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.247+00",,,00:00:30,"2026-12-26 04:59:05.177+00","2026-12-26 04:59:05.417+00","2027-03-26 04:59:05.177+00",,,standard)',
'(acdb5387-acb4-420c-949e-d7bf891bc669,settle-payment,0,"{""paymentId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu""}",completed,60,0,1,t,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.708+00",,,00:00:30,"2026-12-26 04:59:05.678+00","2026-12-26 04:59:05.873+00","2027-03-26 04:59:05.678+00",,,standard)',
'(9d88298a-c24f-442d-8a32-8a826219efdc,settle-payment,0,"{""paymentId"": ""0ygfoyrrbfopbz-pm673ws9bs39c3-mxrrlgdmk2rmli""}",created,60,0,1,t,"2026-12-26 05:59:06.494+00",,,,00:00:30,"2026-12-26 04:59:06.494+00",,"2027-03-26 05:59:06.494+00",,,standard)',
'(748d3dbe-6df6-446e-9d70-e5f4e90265e6,watch-payment,0,"{""paymentId"": ""g3f5afqbw9n8pb-pi8ky0it2wbm8w-508ob53ou1nedu""}",created,60,0,1,t,"2026-12-26 04:59:15.137+00",,,,00:00:30,"2026-12-26 04:59:05.137+00",,"2027-03-26 04:59:15.137+00",,,standard)',
'(4eabbb35-499e-482b-911d-dfb2c4a358ae,watch-payment,0,"{""paymentId"": ""0ygfoyrrbfopbz-pm673ws9bs39c3-mxrrlgdmk2rmli""}",created,60,0,1,t,"2026-12-26 05:59:06.477+00",,,,00:00:30,"2026-12-26 04:59:06.477+00",,"2027-03-26 05:59:06.477+00",,,standard)',
'(5de3e6fb-10ae-4fd4-8afa-9711e3d45aad,watch-payment,0,"{""paymentId"": ""g3f5afqbw9n8pb-zr5pnrprwdkzxc-q2d8ciygu7pm3l""}",created,60,0,1,t,"2026-12-26 05:59:06.55+00",,,,00:00:30,"2026-12-26 04:59:06.55+00",,"2027-03-26 05:59:06.55+00",,,standard)'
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
