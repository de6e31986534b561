-- AlterTable
ALTER TABLE "Receipt" ADD COLUMN     "isLasting" BOOLEAN NOT NULL DEFAULT false;

-- Release 1.1.0 kept the games in which only deleted players had taken part. A quote inside a JSON string is escaped,
-- so these patterns match only a seat's own fields.
DELETE FROM "Game"
WHERE data LIKE '%"erased":true%' AND data NOT LIKE '%"player":{%' AND data NOT LIKE '%"tokenDigest":"%';
