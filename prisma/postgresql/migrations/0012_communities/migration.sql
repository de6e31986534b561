-- AlterTable
ALTER TABLE "Result" ADD COLUMN     "seasonPoints" INTEGER;

-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "seasonDueAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Group" ADD COLUMN     "lastEvent" INTEGER,
ADD COLUMN     "wordList" TEXT;

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "closedAt" TIMESTAMP(3),
ADD COLUMN     "closedDay" TEXT,
ADD COLUMN     "timeZone" TEXT;

-- AlterTable
ALTER TABLE "Stat" ADD COLUMN     "bestStreak" INTEGER;

-- CreateTable
CREATE TABLE "UnmarkedBoard" (
    "board" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "UnmarkedBoard_pkey" PRIMARY KEY ("board","playerId")
);

-- CreateTable
CREATE TABLE "Season" (
    "name" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "achievedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("name","playerId")
);

-- CreateTable
CREATE TABLE "Event" (
    "groupId" TEXT NOT NULL,
    "serial" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "playerId" TEXT NOT NULL,
    "gameId" TEXT,
    "game" TEXT,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("groupId","serial")
);

-- CreateIndex
CREATE INDEX "Season_playerId_idx" ON "Season"("playerId");

-- CreateIndex
CREATE INDEX "Event_playerId_gameId_idx" ON "Event"("playerId", "gameId");

-- CreateIndex
CREATE INDEX "Event_at_idx" ON "Event"("at");

-- CreateIndex
CREATE INDEX "Challenge_seasonDueAt_idx" ON "Challenge"("seasonDueAt");

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The server marks these results as the bests of their periods, and adds these puzzles to the seasons.
INSERT INTO "UnmarkedBoard" (board, "playerId")
SELECT DISTINCT board, "playerId" FROM "Result"
WHERE "bestOfDay" IS NULL AND "standingPosition" IS NOT NULL AND "playerId" IS NOT NULL;
UPDATE "Challenge" SET "seasonDueAt" = "closesAt" WHERE "groupId" IS NOT NULL AND date IS NOT NULL;

-- Of streaks that have ended, those days are known whose puzzle was ranked. Days in a row share their "run".
UPDATE "Stat" SET "bestStreak" = CASE WHEN "priorStreak" > "dailyStreak" THEN "priorStreak" ELSE "dailyStreak" END
WHERE "lastDaily" IS NOT NULL;
UPDATE "Stat" SET "bestStreak" = runs.days FROM (
    SELECT "playerId", kind, COUNT(*) AS days,
        ROW_NUMBER() OVER (PARTITION BY "playerId", kind ORDER BY COUNT(*) DESC) AS place
    FROM (
        SELECT a."playerId", c.kind,
            (c.date::date - DATE '2000-01-01') - ROW_NUMBER() OVER (PARTITION BY a."playerId", c.kind ORDER BY c.date) AS run
        FROM "Attempt" a JOIN "Challenge" c ON c.id = a."challengeId" JOIN "Result" r ON r.id = a.id
        WHERE c.date IS NOT NULL AND a.status = 'over'
    ) AS days GROUP BY "playerId", kind, run
) AS runs
WHERE runs.place = 1 AND runs."playerId" = "Stat"."playerId" AND runs.kind = "Stat".kind AND runs.days > "bestStreak";
