-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "writtenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Move" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "RetryKey" (
    "gameId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "lastVersion" INTEGER NOT NULL,

    CONSTRAINT "RetryKey_pkey" PRIMARY KEY ("gameId","key")
);

-- CreateTable
CREATE TABLE "Score" (
    "id" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "merit" INTEGER NOT NULL,
    "achievedAt" TIMESTAMP(3) NOT NULL,
    "day" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "position" TEXT,

    CONSTRAINT "Score_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tally" (
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("board","period","width","bucket")
);

-- CreateTable
CREATE TABLE "WordList" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "entries" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "WordList_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "setup" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "closesAt" TIMESTAMP(3),
    "ownerDigest" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "challengeId" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "retryKey" TEXT,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("challengeId","nameKey")
);

-- CreateIndex
CREATE INDEX "Score_board_position_idx" ON "Score"("board", "position");

-- CreateIndex
CREATE INDEX "Score_board_day_position_idx" ON "Score"("board", "day", "position");

-- CreateIndex
CREATE INDEX "Score_board_week_position_idx" ON "Score"("board", "week", "position");

-- CreateIndex
CREATE INDEX "Score_board_month_position_idx" ON "Score"("board", "month", "position");

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RetryKey" ADD CONSTRAINT "RetryKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;
