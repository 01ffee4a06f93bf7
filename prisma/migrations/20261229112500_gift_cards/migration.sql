ALTER TYPE "PaymentMethod" ADD VALUE 'GIFT_CARD';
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
