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
