-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN "isLive" BOOLEAN;
ALTER TABLE "Challenge" ADD COLUMN "isRated" BOOLEAN;
ALTER TABLE "Challenge" ADD COLUMN "opensAt" DATETIME;
ALTER TABLE "Challenge" ADD COLUMN "secondsPerMove" INTEGER;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "metIn" TEXT;
