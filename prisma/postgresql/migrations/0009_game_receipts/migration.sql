ALTER TABLE "RetryKey" RENAME TO "GameReceipt";
ALTER TABLE "GameReceipt" RENAME CONSTRAINT "RetryKey_pkey" TO "GameReceipt_pkey";
ALTER TABLE "GameReceipt" RENAME CONSTRAINT "RetryKey_gameId_fkey" TO "GameReceipt_gameId_fkey";

-- The key that dealt an attempt becomes a receipt of its game. The fingerprint is that of an empty request.
INSERT INTO "GameReceipt" ("gameId", key, fingerprint, "firstVersion", "lastVersion")
SELECT g.id, 'deal ' || a."retryKey", 'RBNvo1WzZ4oRRq0W9-hknpT7T8If536DEMBg9hyq_4o', 0, 0
FROM "Attempt" a JOIN "Game" g ON g.id = a."gameId" WHERE a."retryKey" IS NOT NULL;
ALTER TABLE "Attempt" DROP COLUMN "retryKey";
