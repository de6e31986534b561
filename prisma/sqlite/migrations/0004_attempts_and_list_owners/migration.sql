-- AlterTable
ALTER TABLE "WordList" ADD COLUMN "ownerDigest" TEXT;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN "wordList" TEXT;
UPDATE "Challenge" SET "wordList" = json_extract("setup", '$.wordList');

-- RedefineTables
CREATE TABLE "new_Attempt" (
    "challengeId" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "playerId" TEXT,
    "status" TEXT,
    "score" INTEGER,
    "repeats" INTEGER,
    "createdAt" DATETIME NOT NULL,
    "retryKey" TEXT,

    PRIMARY KEY ("challengeId", "nameKey"),
    CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Attempt" ("challengeId", "nameKey", "gameId", "playerId", "retryKey", "score", "status", "id", "createdAt", "repeats")
SELECT "challengeId", "nameKey", "gameId", "playerId", "retryKey", "score", "status",
    COALESCE((SELECT json_extract("data", '$.entryId') FROM "Game" WHERE "id" = a."gameId"), lower(hex(randomblob(10)))),
    COALESCE("startedAt", (SELECT "createdAt" FROM "Challenge" WHERE "id" = a."challengeId")),
    CASE WHEN "startedAt" IS NOT NULL THEN 0 END
FROM "Attempt" a;
DROP TABLE "Attempt";
ALTER TABLE "new_Attempt" RENAME TO "Attempt";
CREATE UNIQUE INDEX "Attempt_id_key" ON "Attempt"("id");
CREATE INDEX "Attempt_challengeId_createdAt_id_idx" ON "Attempt"("challengeId", "createdAt", "id");
CREATE INDEX "Attempt_playerId_idx" ON "Attempt"("playerId");

-- CreateIndex
CREATE INDEX "Challenge_wordList_idx" ON "Challenge"("wordList");
