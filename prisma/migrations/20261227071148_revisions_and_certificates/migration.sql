ALTER TABLE "Cinema"
  ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "certificateRules" JSONB NOT NULL DEFAULT '[]';
ALTER TABLE "PriceList" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Show" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 1;

-- Edits, imports and merges all change these rows, so the count is kept where none can forget it.
CREATE FUNCTION raise_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.revision := OLD.revision;
  IF NEW IS DISTINCT FROM OLD THEN NEW.revision := OLD.revision + 1; END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER "Cinema_revision" BEFORE UPDATE ON "Cinema"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();
CREATE TRIGGER "PriceList_revision" BEFORE UPDATE ON "PriceList"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();
CREATE TRIGGER "Show_revision" BEFORE UPDATE ON "Show"
  FOR EACH ROW EXECUTE FUNCTION raise_revision();
