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
'(0i2tzxggercbp6,"Till 1",BOX_OFFICE,{m7hkmts105m5fj},1c53492a12c84ff322b16a3341a69569e1b3df3936fb1fdcce88ab4931470ebb,"2027-01-15 12:00:00+00",)'
]::"ApiKey"[]);
INSERT INTO "Cinema" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(m7hkmts105m5fj,Roxy,Leeds,Europe/London,GBP,f,0,0,2000,50,0,0,t,0,30,05:00,,,,,,,en,,,,,,,)'
]::"Cinema"[]);
INSERT INTO "IdempotencyKey" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(operator,key-0,m1Cco9v6IUtQdVZKmfWsQx,m7hkmts105m5fj,"2027-01-15 12:00:00+00")',
'(operator,key-1,4IBfQyGV4Llm7_GFl9wyb5,h4o4tkiujtum2v,"2027-01-15 12:00:00+00")',
'(operator,key-2,dibmiqYUGgdAwe0vKGbK5F,v9a1f7gjokd33g,"2027-01-15 12:00:00+00")',
'(operator,key-3,kyRqx2kCY9QK4m-5T_oipB,1oeis96kvivce9,"2027-01-15 12:00:00+00")',
'(operator,key-4,uXakQhERiWJIQT2jNdv8zy,lcmams1sl2qanf,"2027-01-15 12:00:00+00")',
'(operator,key-5,Qo_2G_mb2wTaue08-jw6vg,1ixlcy4ev74q85,"2027-01-15 12:00:00+00")',
'(guest:5q4zqq1qxmafk5,key-6,c68V8hKy-RWzq5uadvcFrL,lcmams1sl2qanf-n7g8vjij8tkcba,"2027-01-15 12:00:00+00")',
'(0i2tzxggercbp6,key-7,wKyO5Ax6vbwjY3Ta_-5THs,lcmams1sl2qanf-y9hec26losdhl1,"2027-01-15 12:00:00+00")',
'(0i2tzxggercbp6,key-8,1atIJBNIM-xfnCgIohC_ZZ,1ixlcy4ev74q85-2qwyic71foyzlr,"2027-01-15 12:00:00+00")',
'(0i2tzxggercbp6,key-9,BaVA89c_ztLnp_Q-Dw8IIK,1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5,"2027-01-15 12:00:00+00")',
'(0i2tzxggercbp6,key-10,eTCEmA8M6uOdDodTOQPzxZ,lcmams1sl2qanf-2g7uj6od6o8qmy,"2027-01-15 12:00:00+00")',
'(guest:h5a740mak83ra7,key-11,_CzvjQK-2bRx77VAZZ8y_4,1ixlcy4ev74q85-ji3ip4ouiwwmio,"2027-01-15 12:00:00+00")',
'(guest:v4imt10a6o3gmm,key-12,jPa1Kht2_qFyD0RGxWkZ5S,lcmams1sl2qanf-jc1a5719alapdh,"2027-01-15 12:00:00+00")',
'(guest:9dt477xbw6otp0,key-13,eKmil06DZc_xhWogWep0tB,lcmams1sl2qanf-n2e26em43drff6,"2027-01-15 12:00:00+00")'
]::"IdempotencyKey"[]);
INSERT INTO "Movie" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(v9a1f7gjokd33g,"Léa’s Tide","leas tide",{},90,2026,,,{},,,,f)'
]::"Movie"[]);
INSERT INTO "SeatingPlan" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(a2dbe8zmh29ycd,18)'
]::"SeatingPlan"[]);
INSERT INTO "ShowChange" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,m7hkmts105m5fj,1798249478847001,"2026-12-26 01:44:38.085+00")',
'(1ixlcy4ev74q85,m7hkmts105m5fj,1798249478847002,"2026-12-26 01:44:38.751+00")'
]::"ShowChange"[]);
INSERT INTO "ShowEvent" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(3,UPDATED,1ixlcy4ev74q85,m7hkmts105m5fj,"2027-01-16 20:00:00+00","2026-12-26 01:44:49.367+00")'
]::"ShowEvent"[]);
INSERT INTO "WebhookEndpoint" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(z1h9bilrv3789s,operator,http://127.0.0.1:35753/,whsec_aF0jQ9DPm8Ay851CeRWkx/TGaTmfV3ncmzSrpui3tqg=,{},"2027-01-15 12:00:00+00")'
]::"WebhookEndpoint"[]);
INSERT INTO _prisma_migrations OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(25bfa3c5-6a97-4003-913d-4f809530bec6,ff1fa92bac87f29b9fcf40bd7298d94670b5a2bc8620acb1032eb98f2ac15a31,"2026-12-26 01:44:33.334478+00",0001_initial,,,"2026-12-26 01:44:32.237713+00",1)'
]::_prisma_migrations[]);
INSERT INTO "FormerDayRule" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(m7hkmts105m5fj,2027-01-15,06:00)'
]::"FormerDayRule"[]);
INSERT INTO "Hall" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(h4o4tkiujtum2v,m7hkmts105m5fj,"Screen 1",a2dbe8zmh29ycd)'
]::"Hall"[]);
INSERT INTO "PriceList" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(1oeis96kvivce9,m7hkmts105m5fj,Evening,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]")'
]::"PriceList"[]);
INSERT INTO "Seat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(a2dbe8zmh29ycd,0,A1,,A,1,0,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,1,A2,,A,2,1,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,2,A3,,A,3,2,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,3,A4,,A,4,3,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,4,A5,,A,5,4,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,5,A6,,A,6,5,0,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,6,B1,,B,1,0,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,7,B2,,B,2,1,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,8,B3,,B,3,2,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,9,B4,,B,4,3,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,10,B5,,B,5,4,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,11,B6,,B,6,5,1,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,12,C1,,C,1,0,2,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,13,C2,,C,2,1,2,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,14,C3,,C,3,2,2,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,15,C4,,C,4,3,2,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,16,C5,,C,5,4,2,Standard,STANDARD,)',
'(a2dbe8zmh29ycd,17,C6,,C,6,5,2,Standard,STANDARD,)'
]::"Seat"[]);
INSERT INTO "WebhookDelivery" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2nx89aork8p1ll,z1h9bilrv3789s,msg_fna2bdghyfoty6,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz"",""holdId"":""lcmams1sl2qanf-n7g8vjij8tkcba"",""number"":""XVYXCF8G"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""lcmams1sl2qanf"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}},{""label"":""A2"",""ticketType"":""Student"",""price"":{""amount"":750,""currency"":""GBP""}},{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":2850,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.251+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(ugggkjjled6j0w,z1h9bilrv3789s,msg_ajagyxc0w8m2lg,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz"",""holdId"":""lcmams1sl2qanf-n7g8vjij8tkcba"",""number"":""XVYXCF8G"",""status"":""CONFIRMED"",""channel"":""ONLINE"",""showId"":""lcmams1sl2qanf"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""A3"",""ticketType"":""Adult"",""price"":{""amount"":1050,""currency"":""GBP""}}],""total"":{""amount"":1800,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.206+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(mdbf1lqeooidz2,z1h9bilrv3789s,msg_943j5n65o0l8ao,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod"",""holdId"":""lcmams1sl2qanf-y9hec26losdhl1"",""number"":""5528DHFP"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""lcmams1sl2qanf"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.38+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(brra08hn9o1gci,z1h9bilrv3789s,msg_j1xvez3gklnqam,BOOKING_CANCELED,"{""type"":""booking.canceled"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod"",""holdId"":""lcmams1sl2qanf-y9hec26losdhl1"",""number"":""5528DHFP"",""status"":""CANCELED"",""channel"":""TILL"",""showId"":""lcmams1sl2qanf"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""B1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":0,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.049+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(t07g3bagmdddtt,z1h9bilrv3789s,msg_5zct0zk4vsl97d,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5"",""holdId"":""1ixlcy4ev74q85-2qwyic71foyzlr"",""number"":""X7RXGVF4"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""1ixlcy4ev74q85"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""A1"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":1000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.284+00","It answered with status 503.","2027-01-15 12:00:00+00")',
'(jzs4smysi4bd9h,z1h9bilrv3789s,msg_r38w55k4kd7qut,BOOKING_CONFIRMED,"{""type"":""booking.confirmed"",""timestamp"":""2027-01-15T12:00:00.000Z"",""data"":{""bookingId"":""lcmams1sl2qanf-2g7uj6od6o8qmy-rgnknq68uy8j2q"",""holdId"":""lcmams1sl2qanf-2g7uj6od6o8qmy"",""number"":""XKY3W65Q"",""status"":""CONFIRMED"",""channel"":""TILL"",""showId"":""lcmams1sl2qanf"",""cinemaId"":""m7hkmts105m5fj"",""seats"":[{""label"":""B3"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}},{""label"":""B4"",""ticketType"":""Adult"",""price"":{""amount"":1000,""currency"":""GBP""}}],""total"":{""amount"":2000,""currency"":""GBP""}}}",PENDING,1,"2027-01-15 12:00:05.094+00","It answered with status 503.","2027-01-15 12:00:00+00")'
]::"WebhookDelivery"[]);
INSERT INTO "HallBlock" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(h4o4tkiujtum2v,C6,"Broken arm",operator,Operator)'
]::"HallBlock"[]);
INSERT INTO "Show" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,m7hkmts105m5fj,h4o4tkiujtum2v,a2dbe8zmh29ycd,v9a1f7gjokd33g,PUBLISHED,f,,{SUBTITLED},,,"2027-01-15 13:30:00+00",2027-01-15,13:30,"2027-01-15 15:00:00+00","2027-01-15 15:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)',
'(1ixlcy4ev74q85,m7hkmts105m5fj,h4o4tkiujtum2v,a2dbe8zmh29ycd,v9a1f7gjokd33g,PUBLISHED,f,,{SUBTITLED},,,"2027-01-16 20:30:00+00",2027-01-16,20:30,"2027-01-16 22:00:00+00","2027-01-16 22:00:00+00",,"[{""amount"": 1000, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": null, ""ticketType"": ""Adult""}, {""amount"": 700, ""category"": ""Standard"", ""channels"": [""ONLINE"", ""TILL"", ""PARTNER""], ""doorNote"": ""Student card"", ""ticketType"": ""Student""}]",600,10,f,0,60,f)'
]::"Show"[]);
INSERT INTO "HistoryEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(1ixlcy4ev74q85,1,0,"2027-01-15 12:00:00+00",BLOCKED,{C6},,operator,Operator,"Broken arm")',
'(lcmams1sl2qanf,2,1,"2027-01-15 12:00:00+00",HELD,"{A1,A2,A3}",lcmams1sl2qanf-n7g8vjij8tkcba,guest:5q4zqq1qxmafk5,Customer,)',
'(lcmams1sl2qanf,5,2,"2027-01-15 12:00:00+00",BOOKED,"{A1,A2,A3}",lcmams1sl2qanf-n7g8vjij8tkcba,,,)',
'(lcmams1sl2qanf,7,1,"2027-01-15 12:00:00+00",CANCELED,{A3},lcmams1sl2qanf-n7g8vjij8tkcba,guest:5q4zqq1qxmafk5,Customer,)',
'(lcmams1sl2qanf,8,1,"2027-01-15 12:00:00+00",CHECKED_IN,{A1},lcmams1sl2qanf-n7g8vjij8tkcba,0i2tzxggercbp6,"Till 1",)',
'(lcmams1sl2qanf,9,1,"2027-01-15 12:00:00+00",HELD,{B1},lcmams1sl2qanf-y9hec26losdhl1,0i2tzxggercbp6,"Till 1",)',
'(lcmams1sl2qanf,10,1,"2027-01-15 12:00:00+00",BOOKED,{B1},lcmams1sl2qanf-y9hec26losdhl1,0i2tzxggercbp6,"Till 1",)',
'(1ixlcy4ev74q85,2,1,"2027-01-15 12:00:00+00",BOOKED,{A1},1ixlcy4ev74q85-2qwyic71foyzlr,0i2tzxggercbp6,"Till 1",)',
'(lcmams1sl2qanf,12,1,"2027-01-15 12:00:00+00",EXCHANGED,{B1},lcmams1sl2qanf-y9hec26losdhl1,0i2tzxggercbp6,"Till 1","For X7RXGVF4.")',
'(lcmams1sl2qanf,13,1,"2027-01-15 12:00:00+00",HELD,"{B3,B4}",lcmams1sl2qanf-2g7uj6od6o8qmy,0i2tzxggercbp6,"Till 1",)',
'(lcmams1sl2qanf,14,1,"2027-01-15 12:00:00+00",BOOKED,"{B3,B4}",lcmams1sl2qanf-2g7uj6od6o8qmy,0i2tzxggercbp6,"Till 1",)',
'(1ixlcy4ev74q85,4,1,"2027-01-15 12:00:00+00",HELD,"{B1,B2}",1ixlcy4ev74q85-ji3ip4ouiwwmio,guest:h5a740mak83ra7,Customer,)',
'(1ixlcy4ev74q85,7,2,"2027-01-15 12:00:00+00",BOOKED,"{B1,B2}",1ixlcy4ev74q85-ji3ip4ouiwwmio,,,)',
'(lcmams1sl2qanf,15,1,"2027-01-15 12:00:00+00",HELD,"{C1,C2}",lcmams1sl2qanf-jc1a5719alapdh,guest:v4imt10a6o3gmm,Customer,)',
'(lcmams1sl2qanf,18,1,"2027-01-15 12:00:00+00",HELD,{A5},lcmams1sl2qanf-n2e26em43drff6,guest:9dt477xbw6otp0,Customer,)'
]::"HistoryEntry"[]);
INSERT INTO "Hold" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,CONFIRMED,ONLINE,guest:5q4zqq1qxmafk5,guest:5q4zqq1qxmafk5,GBP,"[{""fee"": 50, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A2"", ""access"": ""STANDARD"", ""amount"": 700, ""category"": ""Standard"", ""doorNote"": ""Student card"", ""ticketType"": ""Student"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""A3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00","Ann O’Neil",ann@example.com,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1,CONFIRMED,TILL,0i2tzxggercbp6,,GBP,"[{""fee"": 0, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,nobody@example.com,)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr,CONFIRMED,TILL,0i2tzxggercbp6,,GBP,"[{""fee"": 0, ""label"": ""A1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00",,nobody@example.com,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-2g7uj6od6o8qmy,CONFIRMED,TILL,0i2tzxggercbp6,,GBP,"[{""fee"": 0, ""label"": ""B3"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 0, ""label"": ""B4"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",Bo,,"0113 496 0000")',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-ji3ip4ouiwwmio,CONFIRMED,ONLINE,guest:h5a740mak83ra7,guest:h5a740mak83ra7,GBP,"[{""fee"": 50, ""label"": ""B1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""B2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,cy@example.com,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-jc1a5719alapdh,ACTIVE,ONLINE,guest:v4imt10a6o3gmm,guest:v4imt10a6o3gmm,GBP,"[{""fee"": 50, ""label"": ""C1"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}, {""fee"": 50, ""label"": ""C2"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [], ""problems"": []}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-n2e26em43drff6,ACTIVE,ONLINE,guest:9dt477xbw6otp0,guest:9dt477xbw6otp0,GBP,"[{""fee"": 50, ""label"": ""A5"", ""access"": ""STANDARD"", ""amount"": 1000, ""category"": ""Standard"", ""doorNote"": null, ""ticketType"": ""Adult"", ""taxRateBasisPoints"": 2000}]","{""gaps"": [""A6""], ""problems"": [{""code"": ""SINGLE_GAP"", ""labels"": [""A6""]}]}","2027-01-15 12:00:00+00","2027-01-15 12:10:00+00",,,)'
]::"Hold"[]);
INSERT INTO "QueuePlace" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(1ixlcy4ev74q85,guest:v4imt10a6o3gmm,1,1,"2027-01-15 12:00:00+00")',
'(1ixlcy4ev74q85,guest:9dt477xbw6otp0,1,3,"2027-01-15 12:00:00+00")'
]::"QueuePlace"[]);
INSERT INTO "SandboxCheckout" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2ar40yjj4ingqp94yasbu6bdd2rx,lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,lcmams1sl2qanf,CAPTURED,t,f,2850,GBP,"3 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(cjyqqkmmqj69y4dw6ijd657mfkqi,1ixlcy4ev74q85-ji3ip4ouiwwmio-hoxpyqlh7qwp8m,1ixlcy4ev74q85,AUTHORIZED,t,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)',
'(ss66q6q38br64ns5z1e43ye6n0d4,lcmams1sl2qanf-jc1a5719alapdh-qr7fgkq5wamyzq,lcmams1sl2qanf,OPEN,f,f,2100,GBP,"2 tickets for Léa’s Tide at Roxy",https://tickets.example.com/)'
]::"SandboxCheckout"[]);
INSERT INTO "ShowSeat" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,C6,BLOCKED,,,,"Broken arm")',
'(1ixlcy4ev74q85,C6,BLOCKED,,,,"Broken arm")',
'(lcmams1sl2qanf,A1,BOOKED,lcmams1sl2qanf-n7g8vjij8tkcba,guest:5q4zqq1qxmafk5,,)',
'(lcmams1sl2qanf,A2,BOOKED,lcmams1sl2qanf-n7g8vjij8tkcba,guest:5q4zqq1qxmafk5,,)',
'(1ixlcy4ev74q85,A1,BOOKED,1ixlcy4ev74q85-2qwyic71foyzlr,,,)',
'(lcmams1sl2qanf,B3,HELD,lcmams1sl2qanf-2g7uj6od6o8qmy,,"2027-01-15 13:00:00+00",)',
'(lcmams1sl2qanf,B4,HELD,lcmams1sl2qanf-2g7uj6od6o8qmy,,"2027-01-15 13:00:00+00",)',
'(1ixlcy4ev74q85,B1,BOOKED,1ixlcy4ev74q85-ji3ip4ouiwwmio,guest:h5a740mak83ra7,,)',
'(1ixlcy4ev74q85,B2,BOOKED,1ixlcy4ev74q85-ji3ip4ouiwwmio,guest:h5a740mak83ra7,,)',
'(lcmams1sl2qanf,C1,HELD,lcmams1sl2qanf-jc1a5719alapdh,guest:v4imt10a6o3gmm,"2027-01-15 12:10:00+00",)',
'(lcmams1sl2qanf,C2,HELD,lcmams1sl2qanf-jc1a5719alapdh,guest:v4imt10a6o3gmm,"2027-01-15 12:10:00+00",)',
'(lcmams1sl2qanf,A5,HELD,lcmams1sl2qanf-n2e26em43drff6,guest:9dt477xbw6otp0,"2027-01-15 12:10:00+00",)'
]::"ShowSeat"[]);
INSERT INTO "ShowVersion" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,18,pjrbss4lhahmnd,"2027-01-15 12:00:00+00")',
'(1ixlcy4ev74q85,10,osvhwyo5mtuwto,"2027-01-15 12:00:00+00")'
]::"ShowVersion"[]);
INSERT INTO "WaitingRoom" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(1ixlcy4ev74q85,1,600,300,"{""guest:v4imt10a6o3gmm"": {""endsAtMs"": 1800015000000, ""placeNumber"": 1, ""startedAtMs"": 1800014400000, ""bookedHoldIds"": []}}",emuchi0vfyr62m)'
]::"WaitingRoom"[]);
INSERT INTO "Booking" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz,lcmams1sl2qanf-n7g8vjij8tkcba,XVYXCF8G,4f2xqamv00997uq8vo5ru28y9xkfatif,CONFIRMED,ONLINE,guest:5q4zqq1qxmafk5,GBP,,"2027-01-15 12:00:00+00",,f,,)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5,1ixlcy4ev74q85-2qwyic71foyzlr,X7RXGVF4,stp12bpkj6cjhv4mf2knn52kzgn20mt4,CONFIRMED,TILL,0i2tzxggercbp6,GBP,,"2027-01-15 12:00:00+00",,f,lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod,lcmams1sl2qanf-y9hec26losdhl1,5528DHFP,32wmth3xi0u8eylzldppscfa4z0714nz,CANCELED,TILL,0i2tzxggercbp6,GBP,,"2027-01-15 12:00:00+00",,f,,1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5)',
'(lcmams1sl2qanf,lcmams1sl2qanf-2g7uj6od6o8qmy-rgnknq68uy8j2q,lcmams1sl2qanf-2g7uj6od6o8qmy,XKY3W65Q,6a6r4brbzq2yi0843ucv8dgi6u8bnjzn,CONFIRMED,TILL,0i2tzxggercbp6,GBP,,"2027-01-15 12:00:00+00","2027-01-15 13:00:00+00",f,,)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-ji3ip4ouiwwmio-ctpiqzgaeavrmh,1ixlcy4ev74q85-ji3ip4ouiwwmio,8PDXDMCP,fpmzo5ln3nu0bhyos636a73aa11fbl2p,CONFIRMED,ONLINE,guest:h5a740mak83ra7,GBP,,"2027-01-15 12:00:00+00",,f,,)'
]::"Booking"[]);
INSERT INTO "LedgerEntry" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,0,lcmams1sl2qanf-n7g8vjij8tkcba-bwn2unnaortiqc,m7hkmts105m5fj,PAYMENT,,lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,ONLINE,ONLINE,2850,150,475,GBP,sandbox-lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,,"2027-01-15 12:00:00+00",guest:5q4zqq1qxmafk5,Customer)',
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,1,lcmams1sl2qanf-n7g8vjij8tkcba-bg3o6qszkvql83,m7hkmts105m5fj,REFUND_DUE,lcmams1sl2qanf-n7g8vjij8tkcba-bwn2unnaortiqc,lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,ONLINE,ONLINE,1050,50,175,GBP,,,"2027-01-15 12:00:00+00",guest:5q4zqq1qxmafk5,Customer)',
'(lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1,0,lcmams1sl2qanf-y9hec26losdhl1-3h93jj9iglgbge,m7hkmts105m5fj,PAYMENT,,,CASH,TILL,1000,0,167,GBP,,,"2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")',
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,2,lcmams1sl2qanf-n7g8vjij8tkcba-qrj0fqj99g4k0q,m7hkmts105m5fj,REFUND,lcmams1sl2qanf-n7g8vjij8tkcba-bg3o6qszkvql83,lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,ONLINE,ONLINE,1050,50,175,GBP,sandbox-lcmams1sl2qanf-n7g8vjij8tkcba-bg3o6qszkvql83,,"2027-01-15 12:00:00+00",guest:5q4zqq1qxmafk5,Customer)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr,0,1ixlcy4ev74q85-2qwyic71foyzlr-17i2ewtbhy446r,m7hkmts105m5fj,TRANSFER_IN,lcmams1sl2qanf-y9hec26losdhl1-9qgj3olagolf11,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")',
'(lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1,1,lcmams1sl2qanf-y9hec26losdhl1-9qgj3olagolf11,m7hkmts105m5fj,TRANSFER_OUT,lcmams1sl2qanf-y9hec26losdhl1-3h93jj9iglgbge,,CASH,TILL,1000,0,167,GBP,,"The booking was exchanged.","2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr,1,1ixlcy4ev74q85-2qwyic71foyzlr-b7tr50c5aed23o,m7hkmts105m5fj,REFUND_DUE,1ixlcy4ev74q85-2qwyic71foyzlr-17i2ewtbhy446r,,CASH,TILL,200,0,33,GBP,,"No heating","2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr,2,1ixlcy4ev74q85-2qwyic71foyzlr-01zsw7d0onu8f3,m7hkmts105m5fj,ADJUSTMENT,,,,TILL,-200,0,-33,GBP,,"No heating","2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")',
'(lcmams1sl2qanf,lcmams1sl2qanf-2g7uj6od6o8qmy,0,lcmams1sl2qanf-2g7uj6od6o8qmy-lr76ged9auwpyw,m7hkmts105m5fj,AMOUNT_DUE,,,,TILL,2000,0,334,GBP,,"To be paid on arrival.","2027-01-15 12:00:00+00",0i2tzxggercbp6,"Till 1")'
]::"LedgerEntry"[]);
INSERT INTO "Mail" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(jqz22epufing6d,lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(2s15jlj5do1itf,lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,CANCELLATION,"{""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(ibyi0vwq36qe9e,lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1,CONFIRMATION,"{""kind"": ""CONFIRMATION""}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(0l2lbga07f25d4,lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,REFUND,"{""kind"": ""REFUND"", ""amount"": 1050}",SENT,,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(fvwfi99kt2wwjl,1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr,EXCHANGE,"{""kind"": ""EXCHANGE"", ""refundDue"": 0}",FAILED,"Can''t send mail - all recipients were rejected: 550 <…> is unknown","2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")'
]::"Mail"[]);
INSERT INTO "Payment" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba,lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj,m7hkmts105m5fj,SANDBOX,CAPTURED,,2850,GBP,guest:5q4zqq1qxmafk5,Customer,2ar40yjj4ingqp94yasbu6bdd2rx,https://tickets.example.com/payments/sandbox/2ar40yjj4ingqp94yasbu6bdd2rx,t,"2027-01-15 12:00:00+00","2027-01-15 12:00:00+00")',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-ji3ip4ouiwwmio,1ixlcy4ev74q85-ji3ip4ouiwwmio-hoxpyqlh7qwp8m,m7hkmts105m5fj,SANDBOX,AUTHORIZED,,2100,GBP,guest:h5a740mak83ra7,Customer,cjyqqkmmqj69y4dw6ijd657mfkqi,https://tickets.example.com/payments/sandbox/cjyqqkmmqj69y4dw6ijd657mfkqi,t,"2027-01-15 12:00:00+00",)',
'(lcmams1sl2qanf,lcmams1sl2qanf-jc1a5719alapdh,lcmams1sl2qanf-jc1a5719alapdh-qr7fgkq5wamyzq,m7hkmts105m5fj,SANDBOX,PENDING,,2100,GBP,guest:v4imt10a6o3gmm,Customer,ss66q6q38br64ns5z1e43ye6n0d4,https://tickets.example.com/payments/sandbox/ss66q6q38br64ns5z1e43ye6n0d4,f,"2027-01-15 12:00:00+00",)'
]::"Payment"[]);
INSERT INTO "SandboxRefund" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(2ar40yjj4ingqp94yasbu6bdd2rx,lcmams1sl2qanf-n7g8vjij8tkcba-bg3o6qszkvql83,1050)'
]::"SandboxRefund"[]);
INSERT INTO "Ticket" OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz,A3,2,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,Y6JW-QVY9-4KFQ-H5HM,,"2027-01-15 12:00:00+00")',
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz,A1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,K428-GCF4-P54D-Q6FV,"2027-01-15 12:00:00+00",)',
'(lcmams1sl2qanf,lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz,A2,1,Standard,STANDARD,ONLINE,Student,"Student card",700,50,2000,5DC2-5YD8-54CP-2QQ8,,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod,B1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,XRWF-YXTQ-JHMF-Y4PG,,"2027-01-15 12:00:00+00")',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5,A1,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,9YCR-VWTH-WGJ5-KWFT,,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-2g7uj6od6o8qmy-rgnknq68uy8j2q,B3,0,Standard,STANDARD,TILL,Adult,,1000,0,2000,72M4-XYRY-7HYJ-344Y,,)',
'(lcmams1sl2qanf,lcmams1sl2qanf-2g7uj6od6o8qmy-rgnknq68uy8j2q,B4,1,Standard,STANDARD,TILL,Adult,,1000,0,2000,KYGH-M99X-DVPX-9FXJ,,)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-ji3ip4ouiwwmio-ctpiqzgaeavrmh,B1,0,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,PCF6-224X-8HVQ-HHVW,,)',
'(1ixlcy4ev74q85,1ixlcy4ev74q85-ji3ip4ouiwwmio-ctpiqzgaeavrmh,B2,1,Standard,STANDARD,ONLINE,Adult,,1000,50,2000,QW8Q-F7QV-FVRD-VJHD,,)'
]::"Ticket"[]);
INSERT INTO pgboss.job OVERRIDING SYSTEM VALUE SELECT * FROM unnest(ARRAY[
E'(873cc7d8-4ae7-4e07-a0bd-e7bbf297f628,announce-bookings,0,"{""events"": [{""id"": ""msg_fna2bdghyfoty6"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz\\\\"",\\\\""holdId\\\\"":\\\\""lcmams1sl2qanf-n7g8vjij8tkcba\\\\"",\\\\""number\\\\"":\\\\""XVYXCF8G\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""lcmams1sl2qanf\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A2\\\\"",\\\\""ticketType\\\\"":\\\\""Student\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":750,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2850,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:5q4zqq1qxmafk5""}]}",completed,17,0,1,t,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:40.109+00",,,00:01:00,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:40.233+00","2027-03-26 01:44:39.903+00",,,standard)',
E'(0abf4cd6-849a-4bb9-b71a-f4e15c18fd12,announce-bookings,0,"{""events"": [{""id"": ""msg_ajagyxc0w8m2lg"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""lcmams1sl2qanf-n7g8vjij8tkcba-t51bgszqynrzlz\\\\"",\\\\""holdId\\\\"":\\\\""lcmams1sl2qanf-n7g8vjij8tkcba\\\\"",\\\\""number\\\\"":\\\\""XVYXCF8G\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""lcmams1sl2qanf\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1800,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""guest:5q4zqq1qxmafk5""}]}",completed,17,0,1,t,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:42.849+00",,,00:01:00,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:43.071+00","2027-03-26 01:44:42.719+00",,,standard)',
E'(571c01e1-4801-4cdd-9c2a-105d3ff06d08,announce-bookings,0,"{""events"": [{""id"": ""msg_943j5n65o0l8ao"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod\\\\"",\\\\""holdId\\\\"":\\\\""lcmams1sl2qanf-y9hec26losdhl1\\\\"",\\\\""number\\\\"":\\\\""5528DHFP\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""lcmams1sl2qanf\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0i2tzxggercbp6""}]}",completed,17,0,1,t,"2026-12-26 01:44:43.471+00","2026-12-26 01:44:43.695+00",,,00:01:00,"2026-12-26 01:44:43.471+00","2026-12-26 01:44:44.318+00","2027-03-26 01:44:43.471+00",,,standard)',
E'(587f05c6-f27e-4952-891e-e9781153df40,announce-bookings,0,"{""events"": [{""id"": ""msg_j1xvez3gklnqam"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.canceled\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""lcmams1sl2qanf-y9hec26losdhl1-s0xntfoe93njod\\\\"",\\\\""holdId\\\\"":\\\\""lcmams1sl2qanf-y9hec26losdhl1\\\\"",\\\\""number\\\\"":\\\\""5528DHFP\\\\"",\\\\""status\\\\"":\\\\""CANCELED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""lcmams1sl2qanf\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":0,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CANCELED"", ""ownerId"": ""0i2tzxggercbp6""}]}",completed,17,0,1,t,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.197+00",,,00:01:00,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.321+00","2027-03-26 01:44:45.05+00",,,standard)',
E'(bb250c89-7829-4fac-afd1-cbe12108ef54,announce-bookings,0,"{""events"": [{""id"": ""msg_5zct0zk4vsl97d"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""1ixlcy4ev74q85-2qwyic71foyzlr-0dedxlhf0acjg5\\\\"",\\\\""holdId\\\\"":\\\\""1ixlcy4ev74q85-2qwyic71foyzlr\\\\"",\\\\""number\\\\"":\\\\""X7RXGVF4\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""1ixlcy4ev74q85\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""A1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0i2tzxggercbp6""}]}",completed,17,0,1,t,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.455+00",,,00:01:00,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.681+00","2027-03-26 01:44:45.05+00",,,standard)',
E'(49d54fb4-122a-4593-af2b-bd4abb072453,announce-bookings,0,"{""events"": [{""id"": ""msg_r38w55k4kd7qut"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""lcmams1sl2qanf-2g7uj6od6o8qmy-rgnknq68uy8j2q\\\\"",\\\\""holdId\\\\"":\\\\""lcmams1sl2qanf-2g7uj6od6o8qmy\\\\"",\\\\""number\\\\"":\\\\""XKY3W65Q\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""TILL\\\\"",\\\\""showId\\\\"":\\\\""lcmams1sl2qanf\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B3\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B4\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2000,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""0i2tzxggercbp6""}]}",completed,17,0,1,t,"2026-12-26 01:44:45.323+00","2026-12-26 01:44:45.728+00",,,00:01:00,"2026-12-26 01:44:45.323+00","2026-12-26 01:44:45.803+00","2027-03-26 01:44:45.323+00",,,standard)',
E'(e93043a9-b4ea-4bd0-9cfb-54bc3321be7a,announce-bookings,0,"{""events"": [{""id"": ""msg_kcemp1znwqqpmv"", ""body"": ""{\\\\""type\\\\"":\\\\""booking.confirmed\\\\"",\\\\""timestamp\\\\"":\\\\""2027-01-15T12:00:00.000Z\\\\"",\\\\""data\\\\"":{\\\\""bookingId\\\\"":\\\\""1ixlcy4ev74q85-ji3ip4ouiwwmio-ctpiqzgaeavrmh\\\\"",\\\\""holdId\\\\"":\\\\""1ixlcy4ev74q85-ji3ip4ouiwwmio\\\\"",\\\\""number\\\\"":\\\\""8PDXDMCP\\\\"",\\\\""status\\\\"":\\\\""CONFIRMED\\\\"",\\\\""channel\\\\"":\\\\""ONLINE\\\\"",\\\\""showId\\\\"":\\\\""1ixlcy4ev74q85\\\\"",\\\\""cinemaId\\\\"":\\\\""m7hkmts105m5fj\\\\"",\\\\""seats\\\\"":[{\\\\""label\\\\"":\\\\""B1\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}},{\\\\""label\\\\"":\\\\""B2\\\\"",\\\\""ticketType\\\\"":\\\\""Adult\\\\"",\\\\""price\\\\"":{\\\\""amount\\\\"":1050,\\\\""currency\\\\"":\\\\""GBP\\\\""}}],\\\\""total\\\\"":{\\\\""amount\\\\"":2100,\\\\""currency\\\\"":\\\\""GBP\\\\""}}}"", ""type"": ""BOOKING_CONFIRMED"", ""ownerId"": ""guest:h5a740mak83ra7""}]}",created,17,0,1,t,"2026-12-26 02:44:46.249+00",,,,00:01:00,"2026-12-26 01:44:46.249+00",,"2027-03-26 02:44:46.249+00",,,standard)',
'(302bf461-e8e0-449f-adfe-6831b1f8ebd0,mail,0,"{""id"": ""jqz22epufing6d"", ""holdId"": ""lcmams1sl2qanf-n7g8vjij8tkcba"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:40.086+00",,,00:03:00,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:42.576+00","2027-03-26 01:44:39.903+00",,,standard)',
'(9f5f9228-e928-493e-b8ce-941cb888cd2e,mail,0,"{""id"": ""2s15jlj5do1itf"", ""holdId"": ""lcmams1sl2qanf-n7g8vjij8tkcba"", ""notice"": {""kind"": ""CANCELLATION"", ""labels"": [""A3""], ""withShow"": false, ""refundDue"": 1050}}",completed,17,0,1,t,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:42.863+00",,,00:03:00,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:44.622+00","2027-03-26 01:44:42.719+00",,,standard)',
'(e4c43ef9-e5b4-49f9-8675-af3c7f0ad2d5,mail,0,"{""id"": ""ibyi0vwq36qe9e"", ""holdId"": ""lcmams1sl2qanf-y9hec26losdhl1"", ""notice"": {""kind"": ""CONFIRMATION""}}",completed,17,0,1,t,"2026-12-26 01:44:43.471+00","2026-12-26 01:44:43.671+00",,,00:03:00,"2026-12-26 01:44:43.471+00","2026-12-26 01:44:44.952+00","2027-03-26 01:44:43.471+00",,,standard)',
'(e9134056-8669-488b-9bb1-17e6fa45f559,mail,0,"{""id"": ""0l2lbga07f25d4"", ""holdId"": ""lcmams1sl2qanf-n7g8vjij8tkcba"", ""notice"": {""kind"": ""REFUND"", ""amount"": 1050}}",completed,17,0,1,t,"2026-12-26 01:44:43.822+00","2026-12-26 01:44:44.227+00",,,00:03:00,"2026-12-26 01:44:43.822+00","2026-12-26 01:44:44.993+00","2027-03-26 01:44:43.822+00",,,standard)',
'(93a1ef65-dc8f-4071-b5d3-68bf392f1f8b,mail,0,"{""id"": ""fvwfi99kt2wwjl"", ""holdId"": ""1ixlcy4ev74q85-2qwyic71foyzlr"", ""notice"": {""kind"": ""EXCHANGE"", ""refundDue"": 0}}",completed,17,0,1,t,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.185+00",,,00:03:00,"2026-12-26 01:44:45.05+00","2026-12-26 01:44:45.916+00","2027-03-26 01:44:45.05+00",,,standard)',
'(37d4e74b-325d-45d0-b746-7cee793eef3a,mail,0,"{""id"": ""fmi4kdvo07gqsh"", ""holdId"": ""1ixlcy4ev74q85-ji3ip4ouiwwmio"", ""notice"": {""kind"": ""CONFIRMATION""}}",created,17,0,1,t,"2026-12-26 02:44:46.249+00",,,,00:03:00,"2026-12-26 01:44:46.249+00",,"2027-03-26 02:44:46.249+00",,,standard)',
'(312c2e84-abd4-4775-92d6-3a9226d828d9,settle-payment,0,"{""paymentId"": ""lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj""}",completed,60,0,1,t,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:40.127+00",,,00:00:30,"2026-12-26 01:44:39.903+00","2026-12-26 01:44:41.685+00","2027-03-26 01:44:39.903+00",,,standard)',
'(6c7b1890-8811-4495-b320-3e451a33d9be,settle-payment,0,"{""paymentId"": ""lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj""}",completed,60,0,1,t,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:42.874+00",,,00:00:30,"2026-12-26 01:44:42.719+00","2026-12-26 01:44:44.266+00","2027-03-26 01:44:42.719+00",,,standard)',
'(1b92a83f-2ff5-4f06-ac4a-bce42646cb2a,settle-payment,0,"{""paymentId"": ""1ixlcy4ev74q85-ji3ip4ouiwwmio-hoxpyqlh7qwp8m""}",created,60,0,1,t,"2026-12-26 02:44:46.249+00",,,,00:00:30,"2026-12-26 01:44:46.249+00",,"2027-03-26 02:44:46.249+00",,,standard)',
'(0da5f69f-d68a-4a36-bded-3bc3622dab9e,watch-payment,0,"{""paymentId"": ""lcmams1sl2qanf-n7g8vjij8tkcba-05u7vq9klycprj""}",created,60,0,1,t,"2026-12-26 01:44:49.578+00",,,,00:00:30,"2026-12-26 01:44:39.578+00",,"2027-03-26 01:44:49.578+00",,,standard)',
'(d4d914ce-0e03-4316-8e69-a34e6c9cf1ca,watch-payment,0,"{""paymentId"": ""1ixlcy4ev74q85-ji3ip4ouiwwmio-hoxpyqlh7qwp8m""}",created,60,0,1,t,"2026-12-26 02:44:46.158+00",,,,00:00:30,"2026-12-26 01:44:46.158+00",,"2027-03-26 02:44:46.158+00",,,standard)',
'(25d652fc-2a00-4959-9fa0-cac0a1ea5d26,watch-payment,0,"{""paymentId"": ""lcmams1sl2qanf-jc1a5719alapdh-qr7fgkq5wamyzq""}",created,60,0,1,t,"2026-12-26 02:44:46.533+00",,,,00:00:30,"2026-12-26 01:44:46.533+00",,"2027-03-26 02:44:46.533+00",,,standard)'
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
