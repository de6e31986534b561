CREATE TABLE "Clock" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "dueAt" DATETIME NOT NULL,
    CONSTRAINT "Clock_id_fkey" FOREIGN KEY ("id") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Clock_dueAt_idx" ON "Clock"("dueAt");

-- Deadlines were kept with players' seats.
INSERT INTO "Clock" ("id", "kind", "dueAt")
SELECT "id", "kind", min("dueAt") FROM "PlayerGame" WHERE "dueAt" IS NOT NULL GROUP BY "id", "kind";
DROP INDEX "PlayerGame_dueAt_idx";
ALTER TABLE "PlayerGame" DROP COLUMN "dueAt";

ALTER TABLE "Player" ADD COLUMN "isNameSet" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Receipt" ADD COLUMN "isLasting" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Stat" ADD COLUMN "priorStreak" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Stat" ADD COLUMN "firstMoves" INTEGER NOT NULL DEFAULT 0;

-- A hangman challenge with a word of its own ends with that word.
UPDATE "Attempt" SET "status" = 'over'
WHERE "status" = 'playing' AND "score" IS NOT NULL
  AND "challengeId" IN (SELECT "id" FROM "Challenge" WHERE "kind" = 'hangman' AND "setup" LIKE '%"word":"%');

-- Release 1.1.0 kept the games in which only deleted players had taken part. A quote inside a JSON string is escaped,
-- so these patterns match only a seat's own fields. Foreign keys are off in a migration, so nothing cascades.
CREATE TEMPORARY TABLE "Abandoned" AS SELECT id FROM "Game"
WHERE data LIKE '%"erased":true%' AND data NOT LIKE '%"player":{%' AND data NOT LIKE '%"tokenDigest":"%';
DELETE FROM "Move" WHERE "gameId" IN "Abandoned";
DELETE FROM "RetryKey" WHERE "gameId" IN "Abandoned";
DELETE FROM "Streak" WHERE "gameId" IN "Abandoned";
DELETE FROM "Game" WHERE id IN "Abandoned";
DROP TABLE "Abandoned";
