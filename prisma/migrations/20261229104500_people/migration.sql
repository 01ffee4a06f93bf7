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
