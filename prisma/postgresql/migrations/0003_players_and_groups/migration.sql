-- AlterTable
ALTER TABLE "Score" ADD COLUMN     "playerId" TEXT,
ADD COLUMN     "seconds" INTEGER;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN     "count" INTEGER,
ADD COLUMN     "groupId" TEXT;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "dailyKey" TEXT,
ADD COLUMN     "date" TEXT,
ADD COLUMN     "groupId" TEXT;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN     "playerId" TEXT,
ADD COLUMN     "score" INTEGER,
ADD COLUMN     "startedAt" TIMESTAMP(3),
ADD COLUMN     "status" TEXT;

-- CreateTable
CREATE TABLE "Group" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "open" BOOLEAN NOT NULL,
    "joinCode" TEXT NOT NULL,
    "keyDigest" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Group_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "groupId" TEXT,
    "nameKey" TEXT,
    "externalId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "deletedAt" TIMESTAMP(3),

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PlayerToken" (
    "digest" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "serial" INTEGER NOT NULL,

    CONSTRAINT "PlayerToken_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "PlayerCode" (
    "digest" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PlayerCode_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "madeId" TEXT NOT NULL,
    "isNew" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "PlayerGame" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PlayerGame_pkey" PRIMARY KEY ("id","playerId")
);

-- CreateTable
CREATE TABLE "Result" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "merit" INTEGER NOT NULL,
    "seconds" INTEGER,
    "achievedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "position" TEXT,

    CONSTRAINT "Result_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Standing" (
    "playerId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "since" TEXT NOT NULL,
    "listing" TEXT NOT NULL,
    "resultId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "merit" INTEGER NOT NULL,
    "seconds" INTEGER,
    "achievedAt" TIMESTAMP(3) NOT NULL,
    "position" TEXT NOT NULL,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("playerId","board","period")
);

-- CreateTable
CREATE TABLE "Stat" (
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "won" INTEGER NOT NULL,
    "lost" INTEGER NOT NULL,
    "drawn" INTEGER NOT NULL,
    "lastDaily" TEXT,
    "dailyStreak" INTEGER NOT NULL,

    CONSTRAINT "Stat_pkey" PRIMARY KEY ("playerId","kind")
);

-- CreateIndex
CREATE UNIQUE INDEX "Group_joinCode_key" ON "Group"("joinCode");

-- CreateIndex
CREATE UNIQUE INDEX "Group_keyDigest_key" ON "Group"("keyDigest");

-- CreateIndex
CREATE INDEX "Group_deletedAt_idx" ON "Group"("deletedAt");

-- CreateIndex
CREATE INDEX "Player_groupId_createdAt_id_idx" ON "Player"("groupId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Player_deletedAt_idx" ON "Player"("deletedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Player_groupId_nameKey_key" ON "Player"("groupId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Player_groupId_externalId_key" ON "Player"("groupId", "externalId");

-- CreateIndex
CREATE INDEX "PlayerToken_playerId_serial_idx" ON "PlayerToken"("playerId", "serial");

-- CreateIndex
CREATE INDEX "PlayerCode_playerId_idx" ON "PlayerCode"("playerId");

-- CreateIndex
CREATE INDEX "Receipt_madeId_idx" ON "Receipt"("madeId");

-- CreateIndex
CREATE INDEX "Receipt_createdAt_idx" ON "Receipt"("createdAt");

-- CreateIndex
CREATE INDEX "PlayerGame_playerId_createdAt_id_idx" ON "PlayerGame"("playerId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "PlayerGame_playerId_status_createdAt_id_idx" ON "PlayerGame"("playerId", "status", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Result_playerId_board_position_idx" ON "Result"("playerId", "board", "position");

-- CreateIndex
CREATE INDEX "Standing_listing_position_idx" ON "Standing"("listing", "position");

-- CreateIndex
CREATE INDEX "Score_playerId_idx" ON "Score"("playerId");

-- CreateIndex
CREATE INDEX "WordList_groupId_createdAt_id_idx" ON "WordList"("groupId", "createdAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Challenge_dailyKey_key" ON "Challenge"("dailyKey");

-- CreateIndex
CREATE INDEX "Challenge_groupId_date_createdAt_id_idx" ON "Challenge"("groupId", "date", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Attempt_playerId_idx" ON "Attempt"("playerId");

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlayerToken" ADD CONSTRAINT "PlayerToken_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlayerCode" ADD CONSTRAINT "PlayerCode_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PlayerGame" ADD CONSTRAINT "PlayerGame_id_fkey" FOREIGN KEY ("id") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Stat" ADD CONSTRAINT "Stat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
