ALTER TABLE "Session" ADD COLUMN "cashierId" TEXT, ADD COLUMN "cashierName" TEXT;
