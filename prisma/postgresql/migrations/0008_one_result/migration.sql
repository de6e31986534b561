-- "Score", "Result" and "Standing" become one table. It is made from "Score", whose rows and indexes stay where they are.
-- Every position and tally stays as it is, and so does every rank.
DROP INDEX "Score_playerId_idx";
ALTER TABLE "Score" RENAME COLUMN "position" TO "listPosition";
ALTER TABLE "Score" ADD COLUMN "creditedAt" TIMESTAMP(3);
ALTER TABLE "Score" ADD COLUMN "standingPosition" TEXT;
ALTER TABLE "Score" ADD COLUMN "isBest" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Score" ADD COLUMN "bestOfAll" TEXT;
ALTER TABLE "Score" ADD COLUMN "bestOfDay" TEXT;
ALTER TABLE "Score" ADD COLUMN "bestOfWeek" TEXT;
ALTER TABLE "Score" ADD COLUMN "bestOfMonth" TEXT;

-- Players' games. If a race left an entry at odds with its result, each keeps a row; an id is shown up to its space.
INSERT INTO "Score" (id, board, name, score, merit, seconds, "achievedAt", day, week, month, "playerId", "creditedAt",
    "standingPosition", "isBest", "bestOfAll", "bestOfDay", "bestOfWeek", "bestOfMonth")
SELECT CASE WHEN s.id IS NULL THEN r.id ELSE r.id || ' credited' END,
    r.board, '', r.score, r.merit, r.seconds, r."achievedAt", '', '', '', r."playerId",
    CASE WHEN r.position IS NOT NULL THEN r."achievedAt" END, r.position,
    COALESCE(a.listing, d.listing, w.listing, m.listing) IS NOT NULL, a.listing, d.listing, w.listing, m.listing
FROM "Result" r
LEFT JOIN "Score" s ON s.id = r.id AND s."listPosition" IS NOT NULL
    AND (s.merit <> r.merit OR COALESCE(s."playerId", '') <> r."playerId")
LEFT JOIN "Standing" a ON a."playerId" = r."playerId" AND a.board = r.board AND a.period = 'all' AND a."resultId" = r.id
LEFT JOIN "Standing" d ON d."playerId" = r."playerId" AND d.board = r.board AND d.period = 'day' AND d."resultId" = r.id
LEFT JOIN "Standing" w ON w."playerId" = r."playerId" AND w.board = r.board AND w.period = 'week' AND w."resultId" = r.id
LEFT JOIN "Standing" m ON m."playerId" = r."playerId" AND m.board = r.board AND m.period = 'month' AND m."resultId" = r.id
ON CONFLICT (id) DO UPDATE SET
    seconds = excluded.seconds, "playerId" = excluded."playerId", "creditedAt" = excluded."creditedAt",
    "standingPosition" = excluded."standingPosition", "isBest" = excluded."isBest", "bestOfAll" = excluded."bestOfAll",
    "bestOfDay" = excluded."bestOfDay", "bestOfWeek" = excluded."bestOfWeek", "bestOfMonth" = excluded."bestOfMonth"
WHERE "Score"."listPosition" IS NOT NULL OR excluded."isBest";

-- Ratings had standings, but no result. A player's rows on such a board differ only in their period.
INSERT INTO "Score" (id, board, name, score, merit, seconds, "achievedAt", day, week, month, "playerId", "creditedAt",
    "standingPosition", "isBest", "bestOfAll", "bestOfDay", "bestOfWeek", "bestOfMonth")
SELECT "playerId" || ' ' || board, board, '', max(score), max(merit), NULL, max("achievedAt"), '', '', '', "playerId",
    max("achievedAt"), max(position), true,
    max(CASE period WHEN 'all' THEN listing END), max(CASE period WHEN 'day' THEN listing END),
    max(CASE period WHEN 'week' THEN listing END), max(CASE period WHEN 'month' THEN listing END)
FROM "Standing"
WHERE ("playerId", board) IN (SELECT "playerId", 'rating-' || kind FROM "Stat" WHERE rating IS NOT NULL)
GROUP BY "playerId", board;

DROP TABLE "Standing";
DROP TABLE "Result";
ALTER TABLE "Score" RENAME TO "Result";
ALTER TABLE "Result" RENAME CONSTRAINT "Score_pkey" TO "Result_pkey";
CREATE INDEX "Result_playerId_board_isBest_standingPosition_idx" ON "Result"("playerId", "board", "isBest", "standingPosition");
CREATE INDEX "Result_bestOfAll_standingPosition_idx" ON "Result"("bestOfAll", "standingPosition");
CREATE INDEX "Result_bestOfDay_standingPosition_idx" ON "Result"("bestOfDay", "standingPosition");
CREATE INDEX "Result_bestOfWeek_standingPosition_idx" ON "Result"("bestOfWeek", "standingPosition");
CREATE INDEX "Result_bestOfMonth_standingPosition_idx" ON "Result"("bestOfMonth", "standingPosition");
ANALYZE "Result";
