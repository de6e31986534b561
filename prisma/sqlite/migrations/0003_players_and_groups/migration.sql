-- AlterTable
ALTER TABLE "Score" ADD COLUMN "playerId" TEXT;
ALTER TABLE "Score" ADD COLUMN "seconds" INTEGER;

-- AlterTable
ALTER TABLE "WordList" ADD COLUMN "count" INTEGER;
ALTER TABLE "WordList" ADD COLUMN "groupId" TEXT;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN "dailyKey" TEXT;
ALTER TABLE "Challenge" ADD COLUMN "date" TEXT;
ALTER TABLE "Challenge" ADD COLUMN "groupId" TEXT;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "playerId" TEXT;
ALTER TABLE "Attempt" ADD COLUMN "score" INTEGER;
ALTER TABLE "Attempt" ADD COLUMN "startedAt" DATETIME;
ALTER TABLE "Attempt" ADD COLUMN "status" TEXT;

-- CreateTable
CREATE TABLE "Group" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "public" BOOLEAN NOT NULL,
    "open" BOOLEAN NOT NULL,
    "joinCode" TEXT NOT NULL,
    "keyDigest" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "deletedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "groupId" TEXT,
    "nameKey" TEXT,
    "externalId" TEXT,
    "createdAt" DATETIME NOT NULL,
    "deletedAt" DATETIME,
    CONSTRAINT "Player_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PlayerToken" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "serial" INTEGER NOT NULL,
    CONSTRAINT "PlayerToken_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PlayerCode" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "PlayerCode_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Receipt" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "madeId" TEXT NOT NULL,
    "isNew" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "PlayerGame" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,

    PRIMARY KEY ("id", "playerId"),
    CONSTRAINT "PlayerGame_id_fkey" FOREIGN KEY ("id") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Result" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "merit" INTEGER NOT NULL,
    "seconds" INTEGER,
    "achievedAt" DATETIME NOT NULL,
    "day" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "position" TEXT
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
    "achievedAt" DATETIME NOT NULL,
    "position" TEXT NOT NULL,

    PRIMARY KEY ("playerId", "board", "period"),
    CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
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

    PRIMARY KEY ("playerId", "kind"),
    CONSTRAINT "Stat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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
