CREATE TABLE "ChangeLogEntry" (
  "id" BIGSERIAL NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "actorId" TEXT,
  "actorName" TEXT,
  "cinemaIds" TEXT[],
  "kind" TEXT NOT NULL,
  "subjectId" TEXT NOT NULL,
  "subjectName" TEXT NOT NULL,
  "before" JSONB,
  "after" JSONB,
  CONSTRAINT "ChangeLogEntry_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "ChangeLogEntry_subjectId_id_idx" ON "ChangeLogEntry"("subjectId", "id");

CREATE FUNCTION name_of_show(show jsonb) RETURNS text LANGUAGE sql STABLE SET search_path = public AS $$
  SELECT concat_ws(' ', title || ',', show->>'localDate', show->>'localTime')
  FROM "Movie" WHERE id = show->>'movieId'
$$;

-- Logs the columns that differ, except those that the trigger's arguments name. A column whose name
-- ends in Hash is logged without its value. The actor is whoever `signChanges` named in this
-- transaction. Rows that come or go with no actor, as when the demo is added, are not logged.
CREATE FUNCTION log_change() RETURNS trigger
LANGUAGE plpgsql SET search_path = public SET timezone = 'UTC' AS $$
DECLARE
  actor jsonb := nullif(current_setting('usher.actor', true), '');
  was jsonb := to_jsonb(OLD);
  now_is jsonb := to_jsonb(NEW);
  subject jsonb := coalesce(now_is, was);
  show jsonb;
  before_values jsonb;
  after_values jsonb;
BEGIN
  IF actor IS NULL AND TG_OP <> 'UPDATE' THEN RETURN NULL; END IF;
  -- The writer logs a cancellation, since one batch may cancel shows for several managers.
  IF TG_TABLE_NAME = 'Show' AND now_is->>'status' = 'CANCELED' AND was->>'status' <> 'CANCELED' THEN
    RETURN NULL;
  END IF;

  SELECT jsonb_object_agg(key, CASE WHEN key LIKE '%Hash' AND was->>key IS NOT NULL THEN '"secret"' ELSE was->key END),
         jsonb_object_agg(key, CASE WHEN key LIKE '%Hash' AND now_is->>key IS NOT NULL THEN '"secret"' ELSE now_is->key END)
  INTO before_values, after_values
  FROM jsonb_object_keys(subject - coalesce(TG_ARGV, '{}') - '{id,cinemaId,showId,revision,isDemo}'::text[]) key
  WHERE coalesce(was->key, 'null') <> coalesce(now_is->key, 'null');
  IF after_values IS NULL THEN RETURN NULL; END IF;

  IF TG_TABLE_NAME = 'Show' THEN show := subject;
  ELSIF subject ? 'showId' THEN SELECT to_jsonb(s) INTO show FROM "Show" s WHERE id = subject->>'showId';
  END IF;
  INSERT INTO "ChangeLogEntry"
    ("actorId", "actorName", "cinemaIds", kind, "subjectId", "subjectName", before, after)
  VALUES (actor->>'id', actor->>'name',
    CASE WHEN TG_TABLE_NAME = 'Cinema' THEN ARRAY[subject->>'id']
      WHEN subject ? 'cinemaIds' THEN ARRAY(SELECT jsonb_array_elements_text(subject->'cinemaIds'))
      ELSE array_remove(ARRAY[coalesce(show, subject)->>'cinemaId'], NULL) END,
    TG_TABLE_NAME, coalesce(show, subject)->>'id',
    coalesce(name_of_show(show), subject->>'name', subject->>'title', subject->>'code', ''),
    CASE WHEN was IS NOT NULL THEN before_values END, CASE WHEN now_is IS NOT NULL THEN after_values END);
  RETURN NULL;
END $$;

CREATE TRIGGER "Show_log" AFTER INSERT OR UPDATE ON "Show" FOR EACH ROW EXECUTE FUNCTION log_change(
  'planId', 'startsAt', 'endsAt', 'hallFreeAt', 'isListed', 'canceledAsDraft');
CREATE TRIGGER "Cinema_log" AFTER INSERT OR UPDATE ON "Cinema"
  FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "Hall_log" AFTER INSERT OR UPDATE ON "Hall" FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "Movie_log" AFTER INSERT OR UPDATE ON "Movie"
  FOR EACH ROW EXECUTE FUNCTION log_change('titleKey', 'mergedKeys');
CREATE TRIGGER "PriceList_log" AFTER INSERT OR UPDATE OR DELETE ON "PriceList"
  FOR EACH ROW EXECUTE FUNCTION log_change();
CREATE TRIGGER "SetAside_log" AFTER INSERT OR UPDATE OR DELETE ON "SetAside"
  FOR EACH ROW EXECUTE FUNCTION log_change('createdAt');
CREATE TRIGGER "Person_log" AFTER INSERT OR UPDATE ON "Person"
  FOR EACH ROW EXECUTE FUNCTION log_change();
-- Every use of a discount writes its stamp, and must not pay for the log.
CREATE TRIGGER "Discount_log" AFTER INSERT OR UPDATE OF revision ON "Discount"
  FOR EACH ROW EXECUTE FUNCTION log_change('stamp', 'createdAt');
