ALTER TABLE "Hold" ADD COLUMN "contactLanguage" TEXT;
ALTER TABLE "SandboxCheckout" ADD COLUMN "language" TEXT;
