-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "isLive" BOOLEAN,
ADD COLUMN     "isRated" BOOLEAN,
ADD COLUMN     "opensAt" TIMESTAMP(3),
ADD COLUMN     "secondsPerMove" INTEGER;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN     "metIn" TEXT;
