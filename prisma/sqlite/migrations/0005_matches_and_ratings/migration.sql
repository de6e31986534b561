-- AlterTable
ALTER TABLE "PlayerGame" ADD COLUMN "dueAt" DATETIME;
ALTER TABLE "PlayerGame" ADD COLUMN "matchedKind" TEXT;
ALTER TABLE "PlayerGame" ADD COLUMN "pool" TEXT;
ALTER TABLE "PlayerGame" ADD COLUMN "ratingChange" INTEGER;

-- AlterTable
ALTER TABLE "Stat" ADD COLUMN "rating" REAL;
ALTER TABLE "Stat" ADD COLUMN "deviation" REAL;
ALTER TABLE "Stat" ADD COLUMN "volatility" REAL;
ALTER TABLE "Stat" ADD COLUMN "ratedGames" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE UNIQUE INDEX "PlayerGame_pool_key" ON "PlayerGame"("pool");

-- CreateIndex
CREATE INDEX "PlayerGame_dueAt_idx" ON "PlayerGame"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "PlayerGame_playerId_matchedKind_key" ON "PlayerGame"("playerId", "matchedKind");
