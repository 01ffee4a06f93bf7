CREATE EXTENSION IF NOT EXISTS unaccent;

-- Text without its case, accents and apostrophes, and with spaces for hyphens. Both what is stored
-- and what is searched for go through it. NFKC makes a space and a mark of ´, so that goes first.
-- It is left parallel unsafe on purpose: a parallel worker reads on long after a search has its page.
CREATE FUNCTION plain_text(typed text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN translate(
  lower(unaccent('unaccent'::regdictionary, normalize(replace(typed, '´', ''), NFKC))),
  '-٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹''`', ' 01234567890123456789');

-- All that a customer can be found by, with a space before each word. The phone number is there
-- twice: as it was typed, and as bare digits.
CREATE FUNCTION contact_text(name text, email text, phone text) RETURNS text
LANGUAGE sql IMMUTABLE
RETURN plain_text(concat_ws(' ', '', name, email, phone))
  || coalesce(' ' || regexp_replace(plain_text(phone), '[^0-9]', '', 'g'), '');

-- Stored, since working it out for each hold that a search passes over costs far more than reading it.
-- A generated column would refuse the whole rows that the writer and a backup insert.
ALTER TABLE "Hold" ADD COLUMN "contactText" TEXT;

DROP INDEX "Hold_contact_search";
UPDATE "Hold" SET "contactText" = contact_text("contactName", "contactEmail", "contactPhone")
WHERE num_nonnulls("contactName", "contactEmail", "contactPhone") > 0;

CREATE FUNCTION keep_contact_text() RETURNS trigger LANGUAGE plpgsql SET search_path = public AS $$
BEGIN
  NEW."contactText" := nullif(contact_text(NEW."contactName", NEW."contactEmail", NEW."contactPhone"), '');
  RETURN NEW;
END $$;

-- The conditions of the trigger and the index keep a hold from costing anything here until its
-- customer gives their details.
CREATE TRIGGER "Hold_keeps_contact_text" BEFORE INSERT OR UPDATE ON "Hold" FOR EACH ROW
  WHEN (num_nonnulls(NEW."contactName", NEW."contactEmail", NEW."contactPhone", NEW."contactText") > 0)
  EXECUTE FUNCTION keep_contact_text();

CREATE INDEX "Hold_contact_search" ON "Hold" USING gin ("contactText" gin_trgm_ops)
  WHERE "contactText" IS NOT NULL;

DROP INDEX "Seat_label_search";
CREATE INDEX "Ticket_label_search" ON "Ticket" (lower(label));

ANALYZE "Hold", "Ticket";
