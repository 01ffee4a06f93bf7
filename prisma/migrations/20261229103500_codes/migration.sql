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
