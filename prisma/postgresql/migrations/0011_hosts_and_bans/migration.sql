-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "ban" TEXT,
ADD COLUMN     "hostId" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "Player_hostId_key" ON "Player"("hostId");

-- CreateIndex
CREATE INDEX "Player_ban_idx" ON "Player"("ban");
