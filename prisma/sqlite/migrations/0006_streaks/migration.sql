-- CreateTable
CREATE TABLE "Streak" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "gameId" TEXT NOT NULL,
    CONSTRAINT "Streak_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Streak_gameId_key" ON "Streak"("gameId");

-- The streaks that release 1.0.0 stored. Only hangman had them.
INSERT INTO "Streak" ("id", "gameId")
SELECT "entryId", "id" FROM (
    -- Beside MAX, the other columns are those of the row that has the maximum.
    SELECT json_extract("data", '$.entryId') AS "entryId", "id", MAX(json_extract("data", '$.round'))
    FROM "Game"
    WHERE "data" GLOB '*"kind":"hangman"*"status":"over"*"unrankedBecause":null*'
    GROUP BY 1
);
