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

ALTER TYPE "ShowEventKind" ADD VALUE 'SALES_OPENED';
ALTER TYPE "ShowEventKind" ADD VALUE 'SALES_CLOSED';
ALTER TYPE "WebhookEventType" ADD VALUE 'SHOW_SALES_OPENED';
ALTER TYPE "WebhookEventType" ADD VALUE 'SHOW_SALES_CLOSED';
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
