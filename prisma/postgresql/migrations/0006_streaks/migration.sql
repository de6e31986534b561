-- CreateTable
CREATE TABLE "Streak" (
    "id" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,

    CONSTRAINT "Streak_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Streak_gameId_key" ON "Streak"("gameId");

-- AddForeignKey
ALTER TABLE "Streak" ADD CONSTRAINT "Streak_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The streaks that release 1.0.0 stored. Only hangman had them. The JSON is read as text, because it may hold a NUL.
INSERT INTO "Streak" ("id", "gameId")
SELECT DISTINCT ON (1) substring("data" FROM '"entryId":"([0-9a-f]+)"'), "id"
FROM "Game"
WHERE "data" LIKE '%"kind":"hangman"%"status":"over"%"unrankedBecause":null%'
ORDER BY 1, substring("data" FROM '"round":([0-9]+)')::int DESC;
