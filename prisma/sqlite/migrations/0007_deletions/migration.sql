-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Receipt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "madeId" TEXT NOT NULL,
    "isNew" BOOLEAN NOT NULL,
    "isLasting" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL
);
INSERT INTO "new_Receipt" ("createdAt", "fingerprint", "isNew", "key", "madeId", "salt") SELECT "createdAt", "fingerprint", "isNew", "key", "madeId", "salt" FROM "Receipt";
DROP TABLE "Receipt";
ALTER TABLE "new_Receipt" RENAME TO "Receipt";
CREATE INDEX "Receipt_madeId_idx" ON "Receipt"("madeId");
CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- Release 1.1.0 kept the games in which only deleted players had taken part. A quote inside a JSON string is escaped,
-- so these patterns match only a seat's own fields. Foreign keys are off in a migration, so nothing cascades.
CREATE TEMPORARY TABLE "Abandoned" AS SELECT id FROM "Game"
WHERE data LIKE '%"erased":true%' AND data NOT LIKE '%"player":{%' AND data NOT LIKE '%"tokenDigest":"%';
DELETE FROM "Move" WHERE "gameId" IN "Abandoned";
DELETE FROM "RetryKey" WHERE "gameId" IN "Abandoned";
DELETE FROM "Streak" WHERE "gameId" IN "Abandoned";
DELETE FROM "Game" WHERE id IN "Abandoned";
DROP TABLE "Abandoned";
