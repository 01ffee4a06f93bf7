ALTER TABLE "Booking" ADD COLUMN "importedShow" TEXT;
