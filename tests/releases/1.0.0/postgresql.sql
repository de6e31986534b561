CREATE TABLE public."Attempt" (
    "challengeId" text NOT NULL,
    "nameKey" text NOT NULL,
    "gameId" text NOT NULL,
    "retryKey" text
);
CREATE TABLE public."Challenge" (
    id text NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    setup text NOT NULL,
    seed text NOT NULL,
    "closesAt" timestamp(3) without time zone,
    "ownerDigest" text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Game" (
    id text NOT NULL,
    version integer NOT NULL,
    data text NOT NULL,
    "writtenAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public."Move" (
    "gameId" text NOT NULL,
    version integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public."RetryKey" (
    "gameId" text NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    "firstVersion" integer NOT NULL,
    "lastVersion" integer NOT NULL
);
CREATE TABLE public."Score" (
    id text NOT NULL,
    board text NOT NULL,
    name text NOT NULL,
    score integer NOT NULL,
    merit integer NOT NULL,
    "achievedAt" timestamp(3) without time zone NOT NULL,
    day text NOT NULL,
    week text NOT NULL,
    month text NOT NULL,
    "position" text
);
CREATE TABLE public."Tally" (
    board text NOT NULL,
    period text NOT NULL,
    width integer NOT NULL,
    bucket integer NOT NULL,
    entries integer NOT NULL
);
CREATE TABLE public."WordList" (
    id text NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    entries text NOT NULL,
    "createdAt" timestamp(3) without time zone NOT NULL
);
CREATE TABLE public._prisma_migrations (
    id character varying(36) NOT NULL,
    checksum character varying(64) NOT NULL,
    finished_at timestamp with time zone,
    migration_name character varying(255) NOT NULL,
    logs text,
    rolled_back_at timestamp with time zone,
    started_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL,
    applied_steps_count integer DEFAULT 0 NOT NULL
);
INSERT INTO public."Attempt" VALUES ('JTQFV7T', 'otter', 'neBTAxrw0yiOIx3eg9ECww', NULL);
INSERT INTO public."Attempt" VALUES ('JTQFV7T', 'heron', 'JDdSfQVDZlnPAnkZ8yzgmQ', 'T3i1CMC1zuBBsjx5FjmBipJiXPS7u5N8lVToVNLJNH8');
INSERT INTO public."Challenge" VALUES ('JTQFV7T', 'simon', 'Week 12', '{}', 't1ZXaFymfiYwomwG9ov_RA', NULL, '37gDY_4FQ2oXm55H6-WAVbGBun52SZAr9oEvMKoHzt4', '2026-12-25 05:12:08.797');
INSERT INTO public."Game" VALUES ('93bgnv2ezkEKGdMUFOcnsQ', 2, '{"id":"93bgnv2ezkEKGdMUFOcnsQ","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, O.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"squares":".......X.","xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":2,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"b05f49e00297dc7468a0","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:10.109');
INSERT INTO public."Game" VALUES ('_qzztKfeRlyCxLQktHzHqQ', 2, '{"id":"_qzztKfeRlyCxLQktHzHqQ","kind":"simon","version":2,"status":"playing","message":"Well done! Now try 2.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"sequence":"3122010011331332321220003112122220231200021130021112202131102020001133331032212030321330013113021021","longest":1,"entered":0,"failed":false},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"4ee751b0a6618e6a4b31","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.412');
INSERT INTO public."Game" VALUES ('ywYxhdW5DiE5_7xz8FpdWA', 2, '{"id":"ywYxhdW5DiE5_7xz8FpdWA","kind":"ultimate-tic-tac-toe","version":2,"status":"playing","message":"Your turn, O: play in the bottom right board.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{},"state":{"boards":[".........",".........",".........",".........","........X",".........",".........",".........","........."],"bigBoard":".........","activeBoard":8,"xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":5,"col":5},"result":{"mark":"X"},"message":"Your turn, O: play in the bottom right board.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"fb593146a1b1ff89ef4c","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:11.948');
INSERT INTO public."Game" VALUES ('rTgOos1nM-jUB8tHdLJfAQ', 2, '{"id":"rTgOos1nM-jUB8tHdLJfAQ","kind":"memory","version":2,"status":"playing","message":"Now find its twin!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"pairs":10},"state":{"faces":[4,3,8,9,6,6,4,1,0,5,1,7,9,2,5,0,3,2,8,7],"matchedFaces":[],"upCard":0,"missedCards":null,"matches":[0],"withdrawnSeats":[],"seatToMove":0,"turns":0},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"card":0},"result":{"face":4,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"4b71bc2408ea899db586","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.003');
INSERT INTO public."Game" VALUES ('RcOt_mKxYinNgSK-35Nm3g', 2, '{"id":"RcOt_mKxYinNgSK-35Nm3g","kind":"sliding-puzzle","version":2,"status":"playing","message":"You slid tile 12.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"difficulty":"easy","board":null},"state":{"size":4,"tiles":[1,3,6,4,2,7,10,5,13,14,15,8,9,0,12,11],"turns":1},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"tile":12},"result":{"from":{"row":3,"col":1},"to":{"row":3,"col":2}},"message":"You slid tile 12.","at":"2026-12-25T05:12:08.797Z"}],"plan":{"slides":[12,14,7,10,5,8,11,12,15,7,13,2,10,5,7,15,14,13,2,10,5,2,10,9,13,14,15,7,6,3,2,6,7,11,12]},"bestScore":null,"unrankedBecause":"custom-options","entryId":"4efe20774376fd25813b","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.312');
INSERT INTO public."Game" VALUES ('27saiyynSpsIzR9ym0r02Q', 2, '{"id":"27saiyynSpsIzR9ym0r02Q","kind":"hangman","version":2,"status":"playing","message":"Good guess!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"wordList":"default","word":null,"language":null},"state":{"guessed":["a"],"solvedBefore":0,"answer":"chalk","language":"en","category":"School","wordCount":1177,"deck":{"key":"C-VagoDZ5DwlhQtH5eOLcg","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"848a5dd7a7375a60debc","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.534');
INSERT INTO public."Game" VALUES ('2zD2TbyXW1AN59E7zNzznw', 11, '{"id":"2zD2TbyXW1AN59E7zNzznw","kind":"hangman","version":11,"status":"over","message":"Good guess! The answer was \"you can do it\". You solved 1 in a row.","seed":"4gfLJm2Rx0W4IxIilx9cZA","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"sayings","word":null,"language":null},"state":{"guessed":["y","o","u","c","a","n","d","i","t"],"solvedBefore":0,"answer":"you can do it","language":"en","category":"Sayings","wordCount":63,"deck":{"key":"ZsmL5wqDGcV1P2RnnxCPBg","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":"won","wins":1,"tokenDigest":null}],"moveCount":9,"lastMoves":[{"version":9,"seat":0,"move":{"letter":"t"},"result":{"letter":"t","correct":true,"count":1},"message":"Good guess! The answer was \"you can do it\". You solved 1 in a row.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"9c504c6ec807d2585e5d","nextGameId":"XpNdBMMnkeWE489Eeix4ng","createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":"2026-12-25T05:12:08.797Z"}', '2026-12-25 05:12:13.837');
INSERT INTO public."Game" VALUES ('c8hUTsZbHOSpgeIP2p4olA', 2, '{"id":"c8hUTsZbHOSpgeIP2p4olA","kind":"word-search","version":2,"status":"playing","message":"FOUND IT IN THE UP DIRECTION!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"source":"list","size":9,"wordList":"everything","wordCount":null,"diagonals":true,"showWords":false,"language":null},"state":{"grid":["swalrusrf","ypretsyoa","snorkelel","snseaweed","ywdkgfeer","sthcanuto","vevawcodh","ewumaurpg","nihplodms"],"words":["eel","cod","tuna","wave","reef","sponge","walrus","oyster","dolphin","snorkel","seaweed","mackerel"],"language":"en","category":"The ocean","showWords":false,"found":[{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true}],"missed":[]},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"from":{"row":4,"col":6},"to":{"row":2,"col":6}},"result":{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true,"found":true},"message":"FOUND IT IN THE UP DIRECTION!","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"6185d6265fe4c2a504d7","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.707');
INSERT INTO public."Game" VALUES ('A8ZS_z7Gj-nFkjZptU_tJw', 2, '{"id":"A8ZS_z7Gj-nFkjZptU_tJw","kind":"where-is-it","version":2,"status":"playing","message":"Yellow: getting warm! It is in that row or that column.","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"size":8},"state":{"size":8,"hotSquare":11,"guessed":[9]},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"color":"yellow"},"message":"Yellow: getting warm! It is in that row or that column.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"dc4522b51ef62f790862","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:12.823');
INSERT INTO public."Game" VALUES ('On8uuTSAmiFl0qqT55MwsA', 2, '{"id":"On8uuTSAmiFl0qqT55MwsA","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, O.","seed":"ZPawHB-uO8b0XE6eBs4SFA","seeded":false,"challenge":null,"online":{"joinCode":"R63MBMX","secondsPerMove":60},"setup":{},"state":{"squares":"....X....","xSeat":0,"toMove":"O"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":"GrEk4Rr9iuRjHe5C5jsxJnmXPY835C0JBi3EdnHw-CU"},{"name":"Heron","bot":null,"outcome":null,"wins":0,"tokenDigest":"d1rI10u2SxqnKJyG8ondMA1uxzc-wi3XScI1Qtc6vfg"}],"moveCount":1,"lastMoves":[{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"02e6b66f49cdfdfa53d8","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:13.166');
INSERT INTO public."Game" VALUES ('9E2bJe1NHgJsP9D7J7w9iw', 4, '{"id":"9E2bJe1NHgJsP9D7J7w9iw","kind":"memory","version":4,"status":"playing","message":"Now find its twin!","seed":"frozen","seeded":true,"challenge":null,"online":null,"setup":{"pairs":6},"state":{"faces":[1,2,5,0,4,4,5,3,2,0,1,3],"matchedFaces":[],"upCard":0,"missedCards":null,"matches":[0,0],"withdrawnSeats":[],"seatToMove":1,"turns":1},"round":1,"seats":[{"name":null,"bot":"medium","outcome":null,"wins":0,"tokenDigest":null},{"name":"Otter","bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":3,"lastMoves":[{"version":4,"seat":1,"move":{"card":0},"result":{"face":1,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"3501b9aafb43d53c74e3","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:13.102');
INSERT INTO public."Game" VALUES ('pERnJp3eL5VVKUTlkf1sXQ', 2, '{"id":"pERnJp3eL5VVKUTlkf1sXQ","kind":"tic-tac-toe","version":2,"status":"playing","message":"Your turn, X.","seed":"pYp53VmSU_tOlns4FisHsw","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"squares":"X...O....","xSeat":0,"toMove":"X"},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null},{"name":null,"bot":"hard","outcome":null,"wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":1,"seat":0,"move":{"row":0,"col":0},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"},{"version":2,"seat":1,"move":{"row":1,"col":1},"result":{"mark":"O"},"message":"Your turn, X.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"multiplayer","entryId":"a1509c01104706527ca1","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:13.222');
INSERT INTO public."Game" VALUES ('XpNdBMMnkeWE489Eeix4ng', 0, '{"id":"XpNdBMMnkeWE489Eeix4ng","kind":"hangman","version":0,"status":"playing","message":"Guess a letter! The answer has 13 letters.","seed":"4gfLJm2Rx0W4IxIilx9cZA","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"sayings","word":null,"language":null},"state":{"guessed":[],"solvedBefore":1,"answer":"two peas in a pod","language":"en","category":"Sayings","wordCount":63,"deck":{"key":"ZsmL5wqDGcV1P2RnnxCPBg","position":1}},"round":2,"seats":[{"name":null,"bot":null,"outcome":null,"wins":1,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"9c504c6ec807d2585e5d","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:13.837');
INSERT INTO public."Game" VALUES ('mIUuCEGBYkNRpSv7smBFMQ', 1, '{"id":"mIUuCEGBYkNRpSv7smBFMQ","kind":"hangman","version":1,"status":"playing","message":"Good guess!","seed":"vLdxp5NaLcYGeVlUuwQ4mw","seeded":false,"challenge":null,"online":null,"setup":{"wordList":"96dcec3d20128375bb1c","word":null,"language":null},"state":{"guessed":["a"],"solvedBefore":0,"answer":"estrella","language":"es","category":null,"wordCount":5,"deck":{"key":"-Tehspo72E_kLV5rE060cw","position":0}},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":1,"lastMoves":[{"version":1,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":"custom-options","entryId":"33bd068ca72ee11f363e","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:14.045');
INSERT INTO public."Game" VALUES ('neBTAxrw0yiOIx3eg9ECww', 3, '{"id":"neBTAxrw0yiOIx3eg9ECww","kind":"simon","version":3,"status":"over","message":"Oops, that one was green! Your score is 2.","seed":"t1ZXaFymfiYwomwG9ov_RA","seeded":false,"challenge":{"id":"JTQFV7T","closesAt":null},"online":null,"setup":{},"state":{"sequence":"0002132210022131203100232313110313101110310300203322203230011321131210023022310323010200211023230132","longest":2,"entered":0,"failed":true},"round":1,"seats":[{"name":"Otter","bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":3,"lastMoves":[{"version":3,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was green! Your score is 2.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":2,"unrankedBecause":null,"entryId":"a1099b8e7acf29659dac","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":"2026-12-25T05:12:08.797Z"}', '2026-12-25 05:12:14.242');
INSERT INTO public."Game" VALUES ('JDdSfQVDZlnPAnkZ8yzgmQ', 0, '{"id":"JDdSfQVDZlnPAnkZ8yzgmQ","kind":"simon","version":0,"status":"playing","message":"Watch the sequence, then press the same buttons!","seed":"t1ZXaFymfiYwomwG9ov_RA","seeded":false,"challenge":{"id":"JTQFV7T","closesAt":null},"online":null,"setup":{},"state":{"sequence":"0002132210022131203100232313110313101110310300203322203230011321131210023022310323010200211023230132","longest":0,"entered":0,"failed":false},"round":1,"seats":[{"name":"Heron","bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"b55e07b2efae916121fa","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:14.281');
INSERT INTO public."Game" VALUES ('FnI7z6b3K1DtRlMXK0TDpw', 2, '{"id":"FnI7z6b3K1DtRlMXK0TDpw","kind":"simon","version":2,"status":"playing","message":"Well done! Now try 3.","seed":"bq_VuO0OFOqv0yW0ht3uZA","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"3211000303002232332021320130320011011312110110033323311330232001323130101202303221202102112131023300","longest":2,"entered":0,"failed":false},"round":1,"seats":[{"name":null,"bot":null,"outcome":null,"wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["blue","yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"9e288a95c414959a8e3b","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":null}', '2026-12-25 05:12:14.389');
INSERT INTO public."Game" VALUES ('5aLJotr9aufmQhz0BBjfeQ', 2, '{"id":"5aLJotr9aufmQhz0BBjfeQ","kind":"simon","version":2,"status":"over","message":"Oops, that one was blue! Your score is 1.","seed":"DleisJzS_CT1TPH0u6Smuw","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"3313133330033213102232221323113221203131302201003122012022330200102033311100021201233111222233000312","longest":1,"entered":0,"failed":true},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":2,"lastMoves":[{"version":2,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was blue! Your score is 1.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":1,"unrankedBecause":null,"entryId":"ed52bbab20e9069666f0","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":"2026-12-25T05:12:08.797Z"}', '2026-12-25 05:12:14.482');
INSERT INTO public."Game" VALUES ('HZ65EQTo-rlMHPjiS7Fulg', 5, '{"id":"HZ65EQTo-rlMHPjiS7Fulg","kind":"simon","version":5,"status":"over","message":"Oops, that one was yellow! Your score is 3.","seed":"PbZ1abrChmNAcZEIzvbcIw","seeded":false,"challenge":null,"online":null,"setup":{},"state":{"sequence":"2011311302000102202000321303212322332200020013302111130232302000121333310212020121033323322131233232","longest":3,"entered":0,"failed":true},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":4,"lastMoves":[{"version":4,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 3.","at":"2026-12-25T05:12:08.797Z"}],"plan":null,"bestScore":3,"unrankedBecause":null,"entryId":"6b0f8a89052be553ef11","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":"2026-12-25T05:12:08.797Z"}', '2026-12-25 05:12:14.74');
INSERT INTO public."Game" VALUES ('3r19lfnAfsnDPWTEmS8k8A', 1, '{"id":"3r19lfnAfsnDPWTEmS8k8A","kind":"where-is-it","version":1,"status":"over","message":"You gave up. After 0 turns, it was still hiding in row 4, column 4.","seed":"tcSAzbi7AGTDGcxH3NOEcg","seeded":false,"challenge":null,"online":null,"setup":{"size":8},"state":{"size":8,"hotSquare":36,"guessed":[]},"round":1,"seats":[{"name":null,"bot":null,"outcome":"lost","wins":0,"tokenDigest":null}],"moveCount":0,"lastMoves":[],"plan":null,"bestScore":null,"unrankedBecause":null,"entryId":"8b4a6c1ab509e4d045d3","nextGameId":null,"createdAt":"2026-12-25T05:12:08.797Z","updatedAt":"2026-12-25T05:12:08.797Z","turnStartedAt":"2026-12-25T05:12:08.797Z","endedAt":"2026-12-25T05:12:08.797Z"}', '2026-12-25 05:12:14.806');
INSERT INTO public."Move" VALUES ('93bgnv2ezkEKGdMUFOcnsQ', 2, '{"version":2,"seat":0,"move":{"row":2,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('ywYxhdW5DiE5_7xz8FpdWA', 2, '{"version":2,"seat":0,"move":{"row":5,"col":5},"result":{"mark":"X"},"message":"Your turn, O: play in the bottom right board.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('rTgOos1nM-jUB8tHdLJfAQ', 2, '{"version":2,"seat":0,"move":{"card":0},"result":{"face":4,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('RcOt_mKxYinNgSK-35Nm3g', 2, '{"version":2,"seat":0,"move":{"tile":12},"result":{"from":{"row":3,"col":1},"to":{"row":3,"col":2}},"message":"You slid tile 12.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('_qzztKfeRlyCxLQktHzHqQ', 2, '{"version":2,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('27saiyynSpsIzR9ym0r02Q', 2, '{"version":2,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('c8hUTsZbHOSpgeIP2p4olA', 2, '{"version":2,"seat":0,"move":{"from":{"row":4,"col":6},"to":{"row":2,"col":6}},"result":{"word":"eel","direction":"up","from":{"row":4,"col":6},"to":{"row":2,"col":6},"listed":true,"found":true},"message":"FOUND IT IN THE UP DIRECTION!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('A8ZS_z7Gj-nFkjZptU_tJw', 2, '{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"color":"yellow"},"message":"Yellow: getting warm! It is in that row or that column.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('9E2bJe1NHgJsP9D7J7w9iw', 1, '{"version":1,"seat":0,"move":{"card":1},"result":{"face":2,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('9E2bJe1NHgJsP9D7J7w9iw', 2, '{"version":2,"seat":0,"move":{"card":6},"result":{"face":5,"match":false},"message":"No match.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('9E2bJe1NHgJsP9D7J7w9iw', 4, '{"version":4,"seat":1,"move":{"card":0},"result":{"face":1,"match":null},"message":"Now find its twin!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('On8uuTSAmiFl0qqT55MwsA', 2, '{"version":2,"seat":0,"move":{"row":1,"col":1},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('pERnJp3eL5VVKUTlkf1sXQ', 1, '{"version":1,"seat":0,"move":{"row":0,"col":0},"result":{"mark":"X"},"message":"Your turn, O.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('pERnJp3eL5VVKUTlkf1sXQ', 2, '{"version":2,"seat":1,"move":{"row":1,"col":1},"result":{"mark":"O"},"message":"Your turn, X.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 1, '{"version":1,"seat":0,"move":{"letter":"y"},"result":{"letter":"y","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 2, '{"version":2,"seat":0,"move":{"letter":"o"},"result":{"letter":"o","correct":true,"count":2},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 3, '{"version":3,"seat":0,"move":{"letter":"u"},"result":{"letter":"u","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 4, '{"version":4,"seat":0,"move":{"letter":"c"},"result":{"letter":"c","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 5, '{"version":5,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 6, '{"version":6,"seat":0,"move":{"letter":"n"},"result":{"letter":"n","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 7, '{"version":7,"seat":0,"move":{"letter":"d"},"result":{"letter":"d","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 8, '{"version":8,"seat":0,"move":{"letter":"i"},"result":{"letter":"i","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('2zD2TbyXW1AN59E7zNzznw', 9, '{"version":9,"seat":0,"move":{"letter":"t"},"result":{"letter":"t","correct":true,"count":1},"message":"Good guess! The answer was \"you can do it\". You solved 1 in a row.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('mIUuCEGBYkNRpSv7smBFMQ', 1, '{"version":1,"seat":0,"move":{"letter":"a"},"result":{"letter":"a","correct":true,"count":1},"message":"Good guess!","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('neBTAxrw0yiOIx3eg9ECww', 1, '{"version":1,"seat":0,"move":{"buttons":["green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('neBTAxrw0yiOIx3eg9ECww', 2, '{"version":2,"seat":0,"move":{"buttons":["green","green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('neBTAxrw0yiOIx3eg9ECww', 3, '{"version":3,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was green! Your score is 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('FnI7z6b3K1DtRlMXK0TDpw', 1, '{"version":1,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('FnI7z6b3K1DtRlMXK0TDpw', 2, '{"version":2,"seat":0,"move":{"buttons":["blue","yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('5aLJotr9aufmQhz0BBjfeQ', 1, '{"version":1,"seat":0,"move":{"buttons":["blue"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('5aLJotr9aufmQhz0BBjfeQ', 2, '{"version":2,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was blue! Your score is 1.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('HZ65EQTo-rlMHPjiS7Fulg', 1, '{"version":1,"seat":0,"move":{"buttons":["yellow"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 2.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('HZ65EQTo-rlMHPjiS7Fulg', 2, '{"version":2,"seat":0,"move":{"buttons":["yellow","green"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 3.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('HZ65EQTo-rlMHPjiS7Fulg', 3, '{"version":3,"seat":0,"move":{"buttons":["yellow","green","red"]},"result":{"correct":true,"completed":true},"message":"Well done! Now try 4.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."Move" VALUES ('HZ65EQTo-rlMHPjiS7Fulg', 4, '{"version":4,"seat":0,"move":{"buttons":["red"]},"result":{"correct":false,"completed":false},"message":"Oops, that one was yellow! Your score is 3.","at":"2026-12-25T05:12:08.797Z"}');
INSERT INTO public."RetryKey" VALUES ('pERnJp3eL5VVKUTlkf1sXQ', '7SCKhejRvGQTav-v_zarct6qPJvpKjomlNAYJio-WPo', '29vq-RJPT4h4jbiYAHoK8gIx1SOscMCZlqe36EENa4M', 1, 2);
INSERT INTO public."Score" VALUES ('9c504c6ec807d2585e5d', 'hangman', 'Otter', 1, 1, '2026-12-25 05:12:08.797', '2026-12-25', '2026-12-21', '2026-12-01', '5000000001017981755287979c504c6ec807d2585e5d');
INSERT INTO public."Score" VALUES ('a1099b8e7acf29659dac', 'challenge-JTQFV7T', 'Otter', 2, 2, '2026-12-25 05:12:08.797', '2026-12-25', '2026-12-21', '2026-12-01', '500000000201798175528797a1099b8e7acf29659dac');
INSERT INTO public."Score" VALUES ('6b0f8a89052be553ef11', 'simon', 'Zoë', 3, 3, '2026-12-25 05:12:08.797', '2026-12-25', '2026-12-21', '2026-12-01', '5000000003017981755287976b0f8a89052be553ef11');
INSERT INTO public."Tally" VALUES ('hangman', 'all', 1, 1, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'all', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'day 2026-12-25', 1, 1, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'day 2026-12-25', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'week 2026-12-21', 1, 1, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'week 2026-12-21', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'month 2026-12-01', 1, 1, 1);
INSERT INTO public."Tally" VALUES ('hangman', 'month 2026-12-01', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'all', 1, 2, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'all', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'day 2026-12-25', 1, 2, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'day 2026-12-25', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'week 2026-12-21', 1, 2, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'week 2026-12-21', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'month 2026-12-01', 1, 2, 1);
INSERT INTO public."Tally" VALUES ('challenge-JTQFV7T', 'month 2026-12-01', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('simon', 'all', 1, 3, 1);
INSERT INTO public."Tally" VALUES ('simon', 'all', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('simon', 'day 2026-12-25', 1, 3, 1);
INSERT INTO public."Tally" VALUES ('simon', 'day 2026-12-25', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('simon', 'week 2026-12-21', 1, 3, 1);
INSERT INTO public."Tally" VALUES ('simon', 'week 2026-12-21', 128, 0, 1);
INSERT INTO public."Tally" VALUES ('simon', 'month 2026-12-01', 1, 3, 1);
INSERT INTO public."Tally" VALUES ('simon', 'month 2026-12-01', 128, 0, 1);
INSERT INTO public."WordList" VALUES ('96dcec3d20128375bb1c', 'Semana 12', 'es', '[["piñata"],["jardín"],["montaña"],["estrella"],["caballo"]]', '2026-12-25 05:12:13.917');
INSERT INTO public._prisma_migrations VALUES ('a5cb3ae5-d745-4014-9c5e-719c5b8da87e', 'f8c3bd0a29abf9f156c025ab3bbd602b11583fe831c259ad5b5430885dde3443', '2026-12-25 05:12:09.00272+00', '0001_init', NULL, NULL, '2026-12-25 05:12:09.00272+00', 1);
ALTER TABLE ONLY public."Attempt"
    ADD CONSTRAINT "Attempt_pkey" PRIMARY KEY ("challengeId", "nameKey");
ALTER TABLE ONLY public."Challenge"
    ADD CONSTRAINT "Challenge_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Game"
    ADD CONSTRAINT "Game_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Move"
    ADD CONSTRAINT "Move_pkey" PRIMARY KEY ("gameId", version);
ALTER TABLE ONLY public."RetryKey"
    ADD CONSTRAINT "RetryKey_pkey" PRIMARY KEY ("gameId", key);
ALTER TABLE ONLY public."Score"
    ADD CONSTRAINT "Score_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public."Tally"
    ADD CONSTRAINT "Tally_pkey" PRIMARY KEY (board, period, width, bucket);
ALTER TABLE ONLY public."WordList"
    ADD CONSTRAINT "WordList_pkey" PRIMARY KEY (id);
ALTER TABLE ONLY public._prisma_migrations
    ADD CONSTRAINT _prisma_migrations_pkey PRIMARY KEY (id);
CREATE INDEX "Score_board_day_position_idx" ON public."Score" USING btree (board, day, "position");
CREATE INDEX "Score_board_month_position_idx" ON public."Score" USING btree (board, month, "position");
CREATE INDEX "Score_board_position_idx" ON public."Score" USING btree (board, "position");
CREATE INDEX "Score_board_week_position_idx" ON public."Score" USING btree (board, week, "position");
ALTER TABLE ONLY public."Attempt"
    ADD CONSTRAINT "Attempt_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES public."Challenge"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."Move"
    ADD CONSTRAINT "Move_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES public."Game"(id) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY public."RetryKey"
    ADD CONSTRAINT "RetryKey_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES public."Game"(id) ON UPDATE CASCADE ON DELETE CASCADE;
