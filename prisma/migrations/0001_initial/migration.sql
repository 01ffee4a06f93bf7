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
