-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "ownerDigest" TEXT;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "wordList" TEXT;

-- Stored JSON may hold escapes that PostgreSQL's own JSON types refuse, so it is searched as text.
UPDATE "Challenge" SET "wordList" = substring("setup" FROM '"wordList":"([^"]*)"');

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "createdAt" TIMESTAMP(3), ADD COLUMN "id" TEXT, ADD COLUMN "repeats" INTEGER;

UPDATE "Attempt" a SET
    "id" = COALESCE(
        (SELECT substring("data" FROM '"entryId":"([^"]*)"') FROM "Game" WHERE "id" = a."gameId"),
        left(md5(random()::text || a."gameId"), 20)
    ),
    "createdAt" = COALESCE("startedAt", (SELECT "createdAt" FROM "Challenge" WHERE "id" = a."challengeId")),
    "repeats" = CASE WHEN "startedAt" IS NOT NULL THEN 0 END;

ALTER TABLE "Attempt" DROP COLUMN "startedAt", ALTER COLUMN "createdAt" SET NOT NULL, ALTER COLUMN "id" SET NOT NULL;

-- CreateIndex
CREATE INDEX "Challenge_wordList_idx" ON "Challenge"("wordList");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_id_key" ON "Attempt"("id");

-- CreateIndex
CREATE INDEX "Attempt_challengeId_createdAt_id_idx" ON "Attempt"("challengeId", "createdAt", "id");
