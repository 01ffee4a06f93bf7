ALTER TABLE "Cinema" ADD COLUMN "showPageUrl" TEXT, ADD COLUMN "bookingPageUrl" TEXT;
