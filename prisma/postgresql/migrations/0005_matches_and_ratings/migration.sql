-- AlterTable
ALTER TABLE "PlayerGame" ADD COLUMN     "dueAt" TIMESTAMP(3),
ADD COLUMN     "matchedKind" TEXT,
ADD COLUMN     "pool" TEXT,
ADD COLUMN     "ratingChange" INTEGER;

-- AlterTable
ALTER TABLE "Stat" ADD COLUMN     "deviation" DOUBLE PRECISION,
ADD COLUMN     "ratedGames" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "rating" DOUBLE PRECISION,
ADD COLUMN     "volatility" DOUBLE PRECISION;

-- CreateIndex
CREATE UNIQUE INDEX "PlayerGame_pool_key" ON "PlayerGame"("pool");

-- CreateIndex
CREATE INDEX "PlayerGame_dueAt_idx" ON "PlayerGame"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "PlayerGame_playerId_matchedKind_key" ON "PlayerGame"("playerId", "matchedKind");
