-- CreateTable
CREATE TABLE "Invitation" (
    "code" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("code")
);

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_gameId_key" ON "Invitation"("gameId");

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The players' streaks that wait between two rounds. Only hangman had them.
UPDATE "PlayerGame" SET "status" = 'paused'
WHERE "kind" = 'hangman' AND "status" = 'over' AND EXISTS (
    SELECT 1 FROM "Game" g WHERE g."id" = "PlayerGame"."id"
    AND g."data" LIKE '%"nextGameId":null%' AND g."data" NOT LIKE '%"roundsLeft":0%'
    AND (g."data" LIKE '%"outcome":"won"%' OR g."data" NOT LIKE '%"roundsLeft":null%')
);
