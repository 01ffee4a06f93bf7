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
