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
