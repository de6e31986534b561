PRAGMA foreign_keys = OFF;
BEGIN;
CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at DATETIME,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at DATETIME,
    started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  );
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "writtenAt" DATETIME NOT NULL
);
CREATE TABLE "Move" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("gameId", "version"),
    CONSTRAINT "Move_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "RetryKey" (
    "gameId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "firstVersion" INTEGER NOT NULL,
    "lastVersion" INTEGER NOT NULL,

    PRIMARY KEY ("gameId", "key"),
    CONSTRAINT "RetryKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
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
CREATE TABLE "Tally" (
    "board" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    PRIMARY KEY ("board", "period", "width", "bucket")
);
CREATE TABLE "WordList" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "entries" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL
);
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
CREATE TABLE "Attempt" (
    "challengeId" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "retryKey" TEXT,

    PRIMARY KEY ("challengeId", "nameKey"),
    CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "Challenge" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Score_board_position_idx" ON "Score"("board", "position");
CREATE INDEX "Score_board_day_position_idx" ON "Score"("board", "day", "position");
CREATE INDEX "Score_board_week_position_idx" ON "Score"("board", "week", "position");
CREATE INDEX "Score_board_month_position_idx" ON "Score"("board", "month", "position");
INSERT INTO "_prisma_migrations" VALUES ('3424a3b2-00fa-44b2-9a14-82e14337c5f8', 'b7bb7a7a85281b2398960973bbc152d33d87e83d8e583866ac18c11542325a66', '2026-12-25 05:11:59', '0001_init', NULL, NULL, '2026-12-25 05:11:59', 1);
INSERT INTO "Game" VALUES ('TszfAIO5JdtrtePgawL7Yg', 2, '{"id":"TszfAIO5JdtrtePgawL7Yg","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, O.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"squares":".......X.","xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":2,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"684140c046110a92dd17","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:01.150+00:00');
INSERT INTO "Game" VALUES ('blvATgdzbFuB8TiOn1au7A', 2, '{"id":"blvATgdzbFuB8TiOn1au7A","kind":"ultimate-tic-tac-toe","version":2,"status":"playing","message":"Your turn, O: play in the bottom right board.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"boards":[".........",".........",".........",".........","........X",".........",".........",".........","........."],"bigBoard":".........","activeBoard":8,"xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":5,"col":5},"result":{"mark":"X"},"message":"Your turn, O: play in the bottom right board.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"70022b78f11ea3b0240f","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:02.763+00:00');
INSERT INTO "Game" VALUES ('18OKyInAlqpfeFJQjNvd0Q', 2, '{"id":"18OKyInAlqpfeFJQjNvd0Q","kind":"memory","version":2,"status":"playing","message":"Now find its twin!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"pairs":10},"state":{"faces":[4,3,8,9,6,6,4,1,0,5,1,7,9,2,5,0,3,2,8,7],"matchedFaces":[],"upCard":0,"missedCards":null,"matches":[0],"withdrawnSeats":[],"seatToMove":0,"turns":0},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"card":0},"result":{"face":4,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"b349fd7415c29adba138","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:02.872+00:00');
INSERT INTO "Game" VALUES ('V3fjo2CYBj-2Fqbo9JpGog', 2, '{"id":"V3fjo2CYBj-2Fqbo9JpGog","kind":"sliding-puzzle","version":2,"status":"playing","message":"You slid tile 12.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"difficulty":"easy","board":null},"state":{"size":4,"tiles":[1,3,6,4,2,7,10,5,13,14,15,8,9,0,12,11],"turns":1},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"tile":12},"result":{"from":{"row":3,"col":1},"to":{"row":3,"col":2}},"message":"You slid tile 12.","at":"2026-12-25T05:11:59.092Z"}],"plan":{"slides":[12,14,7,10,5,8,11,12,15,7,13,2,10,5,7,15,14,13,2,10,5,2,10,9,13,14,15,7,6,3,2,6,7,11,12]},"bestScore":null,"unrankedBecause":"custom-options","entryId":"2879c781ca75845702c7","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:03.213+00:00');
INSERT INTO "Game" VALUES ('hN53A8u7MUdHt0A4208vcw', 2, '{"id":"hN53A8u7MUdHt0A4208vcw","kind":"simon","version":2,"status":"playing","message":"Well done! Now try 2.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"sequence":"3122010011331332321220003112122220231200021130021112202131102020001133331032212030321330013113021021","longest":1,"entered":0,"failed":false},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"287468d24a36dd1a0286","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:03.314+00:00');
INSERT INTO "Game" VALUES ('QQaKzQr9W7AI3pqxSoVjIg', 2, '{"id":"QQaKzQr9W7AI3pqxSoVjIg","kind":"hangman","version":2,"status":"playing","message":"Good guess!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"wordList":"default","word":null,"language":null},"state":{"guessed":["a"],"solvedBefore":0,"answer":"chalk","language":"en","category":"School","wordCount":1177,"deck":{"key":"C-VagoDZ5DwlhQtH5eOLcg","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"82630265819480e75069","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:03.439+00:00');
INSERT INTO "Game" VALUES ('-NP72RLrDjLoVX33yg-adA', 2, '{"id":"-NP72RLrDjLoVX33yg-adA","kind":"word-search","version":2,"status":"playing","message":"FOUND IT IN THE UP DIRECTION!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"source":"list","size":9,"wordList":"everything","wordCount":null,"diagonals":true,"showWords":false,"language":null},"state":{"grid":["swalrusrf","ypretsyoa","snorkelel","snseaweed","ywdkgfeer","sthcanuto","vevawcodh","ewumaurpg","nihplodms"],"words":["eel","cod","tuna","wave","reef","sponge","walrus","oyster","dolphin","snorkel","seaweed","mackerel"],"language":"en","category":"The ocean","showWords":false,"found":[{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true}],"missed":[]},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"from":{"row":4,"col":6},"to":{"row":2,"col":6}},"result":{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true,"found":true},"message":"FOUND IT IN THE UP DIRECTION!","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"b07e5ec5b4e107cfa39b","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:03.747+00:00');
INSERT INTO "Game" VALUES ('RgYB1wTBOc5JHRXbRUWShg', 2, '{"id":"RgYB1wTBOc5JHRXbRUWShg","kind":"where-is-it","version":2,"status":"playing","message":"Yellow: getting warm! It is in that row or that column.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"size":8},"state":{"size":8,"hotSquare":11,"guessed":[9]},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"color":"yellow"},"message":"Yellow: getting warm! It is in that row or that column.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"0a1361414a1d2e3ddefc","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:03.861+00:00');
INSERT INTO "Game" VALUES ('oMiZLUzDOTO6-D90oTPs8Q', 4, '{"id":"oMiZLUzDOTO6-D90oTPs8Q","kind":"memory","version":4,"status":"playing","message":"Now find its twin!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"pairs":6},"state":{"faces":[1,2,5,0,4,4,5,3,2,0,1,3],"matchedFaces":[],"upCard":0,"missedCards":null,"matches":[0,0],"withdrawnSeats":[],"seatToMove":1,"turns":1},"round":1,"seats":[{"name":null,"bot":"medium","outcome":null,"wins":0,"tokenDigest":null},{"name":"Otter","bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":3,"lastMoves":[{"version":4,"seat":1,"move":{"card":0},"result":{"face":1,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"0a7657c423a5e95e8b4b","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:04.195+00:00');
INSERT INTO "Game" VALUES ('iRvWjjrevTuoqdzzMZExZA', 2, '{"id":"iRvWjjrevTuoqdzzMZExZA","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, O.","seed":"1z2CnvFkLlVAc5EQ2BkH1A","seeded":false,"challenge":null,"online":{"joinCode":"F8MPR73","secondsPerMove":60},"setup":{},"state":{"squares":"....X....","xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":"BsR_WW7gHRYN6edid9hsgOqRfEkUrnGAb2UNec3Y2hg"},{"name":"Heron","bot":null,"outcome":null,"wins":0,"tokenDigest":"0LZEz2KqjLPHzgFK5SA5DBZzBnrrbgxTszafWFwrF40"}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"02a16331904b5e4822f8","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:04.270+00:00');
INSERT INTO "Game" VALUES ('yKH7y3eyr-6wWrelUmqweg', 2, '{"id":"yKH7y3eyr-6wWrelUmqweg","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, X.","seed":"GtTYdR9nul0drxjhFg_Faw","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"squares":"X...O....","xSeat":0,"toMove":"X"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":"hard","outcome":null,"wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":1,"seat":0,"move":{"row":0,"col":0},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"},{"version":2,"seat":1,"move":{"row":1,"col":1},"result":{"mark":"O"},"message":"Your turn, X.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"9b0a69803cf776b720e0","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:04.297+00:00');
INSERT INTO "Game" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 8, '{"id":"SwGldMWcJvH8mtlX38Z6zw","kind":"hangman","version":8,"status":"over","message":"Good guess! The answer was \"as busy as a bee\". You solved 1 in a row.","seed":"BJQJ86LZMtR7q4f2oz-6EQ","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"sayings","word":null,"language":null},"state":{"guessed":["a","s","b","u","y","e"],"solvedBefore":0,"answer":"as busy as a bee","language":"en","category":"Sayings","wordCount":63,"deck":{"key":"hNevK2utbcm-W7WNR95Ttw","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":"won","wins":1,"tokenDigest":null}],"moveCount":6,"lastMoves":[{"version":6,"seat":0,"move":{"letter":"e"},"result":{"letter":"e","correct":true,"count":2},"message":"Good guess! The answer was \"as busy as a bee\". You solved 1 in a row.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"d0d9d3bf610a9cff3eca","nextGameId":"-AE7h48s-AnByo67PbpU2w","createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":"2026-12-25T05:11:59.092Z"}', '2026-12-25T05:12:04.605+00:00');
INSERT INTO "Game" VALUES ('-AE7h48s-AnByo67PbpU2w', 0, '{"id":"-AE7h48s-AnByo67PbpU2w","kind":"hangman","version":0,"status":"playing","message":"Guess a letter! The answer has 14 letters.","seed":"BJQJ86LZMtR7q4f2oz-6EQ","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"sayings","word":null,"language":null},"state":{"guessed":[],"solvedBefore":1,"answer":"hold your horses","language":"en","category":"Sayings","wordCount":63,"deck":{"key":"hNevK2utbcm-W7WNR95Ttw","position":1}},"round":2,"seats":[{"name":null,"bot":null,"outcome":null,"wins":1,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"d0d9d3bf610a9cff3eca","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:04.605+00:00');
INSERT INTO "Game" VALUES ('eunACV0Jws2iffAAk1Wg_A', 1, '{"id":"eunACV0Jws2iffAAk1Wg_A","kind":"hangman","version":1,"status":"playing","message":"Good guess!","seed":"LROv1jlO72pcPJDeDSGCVA","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"419425e3e7464fe4c21e","word":null,"language":null},"state":{"guessed":["a"],"solvedBefore":0,"answer":"montaña","language":"es","category":null,"wordCount":5,"deck":{"key":"ci9iUe9PgAYoOOBKD3xUAQ","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":1,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":2},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"ccc363e99790db6e9869","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:04.732+00:00');
INSERT INTO "Game" VALUES ('X5Bon_Xhjpv5pHt0RbxwqQ', 3, '{"id":"X5Bon_Xhjpv5pHt0RbxwqQ","kind":"simon","version":3,"status":"over","message":"Oops, that one was green! Your score is 2.","seed":"rSCoNOnTdT7hqUMS7YUMdA","seeded":false,"challenge":{"id":"NNQWXNM","closesAt":null},"online":null,"setup":{},"state":{"sequence":"0213022200003130320001332030031130011202120110220212312221320332200021101130032200221203321312020032","longest":2,"entered":0,"failed":true},"round":1,"seats":[{"name":"Otter","bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":3,"lastMoves":[{"version":3,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was green! Your score is 2.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":2,"unrankedBecause":null,"entryId":"76829aae7f2c63c2e16e","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":"2026-12-25T05:11:59.092Z"}', '2026-12-25T05:12:05.092+00:00');
INSERT INTO "Game" VALUES ('ECACPOnGvUllBU2kNFB9VA', 0, '{"id":"ECACPOnGvUllBU2kNFB9VA","kind":"simon","version":0,"status":"playing","message":"Watch the sequence, then press the same buttons!","seed":"rSCoNOnTdT7hqUMS7YUMdA","seeded":false,"challenge":{"id":"NNQWXNM","closesAt":null},"online":null,"setup":{},"state":{"sequence":"0213022200003130320001332030031130011202120110220212312221320332200021101130032200221203321312020032","longest":0,"entered":0,"failed":false},"round":1,"seats":[{"name":"Heron","bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"09e6d2b9d240e4aa48f0","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:05.167+00:00');
INSERT INTO "Game" VALUES ('p3fgXwPBCNeXXqSJKnZC5Q', 2, '{"id":"p3fgXwPBCNeXXqSJKnZC5Q","kind":"simon","version":2,"status":"playing","message":"Well done! Now try 3.","seed":"fp1vGkzuq-6uMy6-bSIhPg","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"1002232320020120011323221321312212003002103112130133010122323231122312022122112013003302033012020331","longest":2,"entered":0,"failed":false},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["red","green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"a7da69571a1e30941b12","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":null}', '2026-12-25T05:12:05.286+00:00');
INSERT INTO "Game" VALUES ('cOnpAgP4Nc1-A4EsVz2u2g', 2, '{"id":"cOnpAgP4Nc1-A4EsVz2u2g","kind":"simon","version":2,"status":"over","message":"Oops, that one was yellow! Your score is 1.","seed":"8Urgnxz9JM3A1KTJ1HAOtQ","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"2223200021131210200320130332310122100330321303013121232103212103022112000212232113231303112213001331","longest":1,"entered":0,"failed":true},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 1.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"6cf7c588459a9ca4bc0e","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":"2026-12-25T05:11:59.092Z"}', '2026-12-25T05:12:05.354+00:00');
INSERT INTO "Game" VALUES ('rxdKjQ_0tgR7NxkuYiJd9g', 5, '{"id":"rxdKjQ_0tgR7NxkuYiJd9g","kind":"simon","version":5,"status":"over","message":"Oops, that one was yellow! Your score is 3.","seed":"syHs4K4Z2SBoXXidSpQGgQ","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"2123022113023220321021320102100122131103030302031310103323220002011230223112132310131130310212132220","longest":3,"entered":0,"failed":true},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":4,"lastMoves":[{"version":4,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 3.","at":"2026-12-25T05:11:59.092Z"}],"plan":null,"bestScore":3,"unrankedBecause":null,"entryId":"e1747da78ef3c691eed4","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":"2026-12-25T05:11:59.092Z"}', '2026-12-25T05:12:05.519+00:00');
INSERT INTO "Game" VALUES ('C5NZ_IIRF_ZNnWHARmkBBA', 1, '{"id":"C5NZ_IIRF_ZNnWHARmkBBA","kind":"where-is-it","version":1,"status":"over","message":"You gave up. After 0 turns, it was still hiding in row 0, column 2.","seed":"PJ8samleSatq8QCOg2VQxg","seeded":false,"challenge":null,"online":null,"setup":{"size":8},"state":{"size":8,"hotSquare":2,"guessed":[]},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"028997cc2f28ebe3d11b","nextGameId":null,"createdAt":"2026-12-25T05:11:59.092Z","updatedAt":"2026-12-25T05:11:59.092Z","turnStartedAt":"2026-12-25T05:11:59.092Z","endedAt":"2026-12-25T05:11:59.092Z"}', '2026-12-25T05:12:05.604+00:00');
INSERT INTO "Move" VALUES ('TszfAIO5JdtrtePgawL7Yg', 2, '{"version":2,"seat":0,"move":{"row":2,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('blvATgdzbFuB8TiOn1au7A', 2, '{"version":2,"seat":0,"move":{"row":5,"col":5},"result":{"mark":"X"},"message":"Your turn, O: play in the bottom right board.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('18OKyInAlqpfeFJQjNvd0Q', 2, '{"version":2,"seat":0,"move":{"card":0},"result":{"face":4,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('V3fjo2CYBj-2Fqbo9JpGog', 2, '{"version":2,"seat":0,"move":{"tile":12},"result":{"from":{"row":3,"col":1},"to":{"row":3,"col":2}},"message":"You slid tile 12.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('hN53A8u7MUdHt0A4208vcw', 2, '{"version":2,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('QQaKzQr9W7AI3pqxSoVjIg', 2, '{"version":2,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('-NP72RLrDjLoVX33yg-adA', 2, '{"version":2,"seat":0,"move":{"from":{"row":4,"col":6},"to":{"row":2,"col":6}},"result":{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true,"found":true},"message":"FOUND IT IN THE UP DIRECTION!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('RgYB1wTBOc5JHRXbRUWShg', 2, '{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"color":"yellow"},"message":"Yellow: getting warm! It is in that row or that column.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('oMiZLUzDOTO6-D90oTPs8Q', 1, '{"version":1,"seat":0,"move":{"card":1},"result":{"face":2,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('oMiZLUzDOTO6-D90oTPs8Q', 2, '{"version":2,"seat":0,"move":{"card":6},"result":{"face":5,"match":false},"message":"No match.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('oMiZLUzDOTO6-D90oTPs8Q', 4, '{"version":4,"seat":1,"move":{"card":0},"result":{"face":1,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('iRvWjjrevTuoqdzzMZExZA', 2, '{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('yKH7y3eyr-6wWrelUmqweg', 1, '{"version":1,"seat":0,"move":{"row":0,"col":0},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('yKH7y3eyr-6wWrelUmqweg', 2, '{"version":2,"seat":1,"move":{"row":1,"col":1},"result":{"mark":"O"},"message":"Your turn, X.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 1, '{"version":1,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":3},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 2, '{"version":2,"seat":0,"move":{"letter":"s"},"result":{"letter":"s","correct":true,"count":3},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 3, '{"version":3,"seat":0,"move":{"letter":"b"},"result":{"letter":"b","correct":true,"count":2},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 4, '{"version":4,"seat":0,"move":{"letter":"u"},"result":{"letter":"u","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 5, '{"version":5,"seat":0,"move":{"letter":"y"},"result":{"letter":"y","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('SwGldMWcJvH8mtlX38Z6zw', 6, '{"version":6,"seat":0,"move":{"letter":"e"},"result":{"letter":"e","correct":true,"count":2},"message":"Good guess! The answer was \"as busy as a bee\". You solved 1 in a row.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('eunACV0Jws2iffAAk1Wg_A', 1, '{"version":1,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":2},"message":"Good guess!","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('X5Bon_Xhjpv5pHt0RbxwqQ', 1, '{"version":1,"seat":0,"move":{"buttons":["green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('X5Bon_Xhjpv5pHt0RbxwqQ', 2, '{"version":2,"seat":0,"move":{"buttons":["green","yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('X5Bon_Xhjpv5pHt0RbxwqQ', 3, '{"version":3,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was green! Your score is 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('p3fgXwPBCNeXXqSJKnZC5Q', 1, '{"version":1,"seat":0,"move":{"buttons":["red"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('p3fgXwPBCNeXXqSJKnZC5Q', 2, '{"version":2,"seat":0,"move":{"buttons":["red","green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('cOnpAgP4Nc1-A4EsVz2u2g', 1, '{"version":1,"seat":0,"move":{"buttons":["yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('cOnpAgP4Nc1-A4EsVz2u2g', 2, '{"version":2,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 1.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('rxdKjQ_0tgR7NxkuYiJd9g', 1, '{"version":1,"seat":0,"move":{"buttons":["yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('rxdKjQ_0tgR7NxkuYiJd9g', 2, '{"version":2,"seat":0,"move":{"buttons":["yellow","red"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('rxdKjQ_0tgR7NxkuYiJd9g', 3, '{"version":3,"seat":0,"move":{"buttons":["yellow","red","yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 4.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "Move" VALUES ('rxdKjQ_0tgR7NxkuYiJd9g', 4, '{"version":4,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 3.","at":"2026-12-25T05:11:59.092Z"}');
INSERT INTO "RetryKey" VALUES ('yKH7y3eyr-6wWrelUmqweg', '7SCKhejRvGQTav-v_zarct6qPJvpKjomlNAYJio-WPo', '29vq-RJPT4h4jbiYAHoK8gIx1SOscMCZlqe36EENa4M', 1, 2);
INSERT INTO "Score" VALUES ('d0d9d3bf610a9cff3eca', 'hangman', 'Otter', 1, 1, '2026-12-25T05:11:59.092+00:00', '2026-12-25', '2026-12-21', '2026-12-01', '500000000101798175519092d0d9d3bf610a9cff3eca');
INSERT INTO "Score" VALUES ('76829aae7f2c63c2e16e', 'challenge-NNQWXNM', 'Otter', 2, 2, '2026-12-25T05:11:59.092+00:00', '2026-12-25', '2026-12-21', '2026-12-01', '50000000020179817551909276829aae7f2c63c2e16e');
INSERT INTO "Score" VALUES ('e1747da78ef3c691eed4', 'simon', 'Zoë', 3, 3, '2026-12-25T05:11:59.092+00:00', '2026-12-25', '2026-12-21', '2026-12-01', '500000000301798175519092e1747da78ef3c691eed4');
INSERT INTO "Tally" VALUES ('hangman', 'all', 1, 1, 1);
INSERT INTO "Tally" VALUES ('hangman', 'all', 128, 0, 1);
INSERT INTO "Tally" VALUES ('hangman', 'day 2026-12-25', 1, 1, 1);
INSERT INTO "Tally" VALUES ('hangman', 'day 2026-12-25', 128, 0, 1);
INSERT INTO "Tally" VALUES ('hangman', 'week 2026-12-21', 1, 1, 1);
INSERT INTO "Tally" VALUES ('hangman', 'week 2026-12-21', 128, 0, 1);
INSERT INTO "Tally" VALUES ('hangman', 'month 2026-12-01', 1, 1, 1);
INSERT INTO "Tally" VALUES ('hangman', 'month 2026-12-01', 128, 0, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'all', 1, 2, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'all', 128, 0, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'day 2026-12-25', 1, 2, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'day 2026-12-25', 128, 0, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'week 2026-12-21', 1, 2, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'week 2026-12-21', 128, 0, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'month 2026-12-01', 1, 2, 1);
INSERT INTO "Tally" VALUES ('challenge-NNQWXNM', 'month 2026-12-01', 128, 0, 1);
INSERT INTO "Tally" VALUES ('simon', 'all', 1, 3, 1);
INSERT INTO "Tally" VALUES ('simon', 'all', 128, 0, 1);
INSERT INTO "Tally" VALUES ('simon', 'day 2026-12-25', 1, 3, 1);
INSERT INTO "Tally" VALUES ('simon', 'day 2026-12-25', 128, 0, 1);
INSERT INTO "Tally" VALUES ('simon', 'week 2026-12-21', 1, 3, 1);
INSERT INTO "Tally" VALUES ('simon', 'week 2026-12-21', 128, 0, 1);
INSERT INTO "Tally" VALUES ('simon', 'month 2026-12-01', 1, 3, 1);
INSERT INTO "Tally" VALUES ('simon', 'month 2026-12-01', 128, 0, 1);
INSERT INTO "WordList" VALUES ('419425e3e7464fe4c21e', 'Semana 12', 'es', '[["piñata"],["jardín"],["montaña"],["estrella"],["caballo"]]', '2026-12-25T05:12:04.650+00:00');
INSERT INTO "Challenge" VALUES ('NNQWXNM', 'simon', 'Week 12', '{}', 'rSCoNOnTdT7hqUMS7YUMdA', NULL, 'VqPft0oiGh1nP2kHSo7rkmCbm1pYaf24oJVJg4ZQFj8', '2026-12-25T05:11:59.092+00:00');
INSERT INTO "Attempt" VALUES ('NNQWXNM', 'otter', 'X5Bon_Xhjpv5pHt0RbxwqQ', NULL);
INSERT INTO "Attempt" VALUES ('NNQWXNM', 'heron', 'ECACPOnGvUllBU2kNFB9VA', 'T3i1CMC1zuBBsjx5FjmBipJiXPS7u5N8lVToVNLJNH8');
COMMIT;
