-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "writtenAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Move" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "version"),
    CONSTRAINT "Move_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RetryKey" (
    "gameId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "lastVersion" INTEGER NOT NULL,

    PRIMARY KEY ("gameId", "key"),
    CONSTRAINT "RetryKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Score" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "board" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "merit" INTEGER NOT NULL,
    "achievedAt" DATETIME NOT NULL,
    "day" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "position" TEXT
);

-- CreateTable
CREATE TABLE "Tally" (
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    PRIMARY KEY ("board", "period", "width", "bucket")
);

-- CreateTable
CREATE TABLE "WordList" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "entries" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "setup" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "closesAt" DATETIME,
    "ownerDigest" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Attempt" (
    "challengeId" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "retryKey" TEXT,

    PRIMARY KEY ("challengeId", "nameKey"),
    CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Score_board_position_idx" ON "Score"("board", "position");

-- CreateIndex
CREATE INDEX "Score_board_day_position_idx" ON "Score"("board", "day", "position");

-- CreateIndex
CREATE INDEX "Score_board_week_position_idx" ON "Score"("board", "week", "position");

-- CreateIndex
CREATE INDEX "Score_board_month_position_idx" ON "Score"("board", "month", "position");
