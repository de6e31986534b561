-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN "defaultList" TEXT;
