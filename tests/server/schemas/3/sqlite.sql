-- A dump of schema version 3. Every later server must open it, so never edit it.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE attempts (
	"key" VARCHAR(64) NOT NULL,
	used INTEGER NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY ("key")
);
CREATE TABLE items (
	player_id VARCHAR(32) NOT NULL,
	"key" VARCHAR(64) NOT NULL,
	revision BIGINT NOT NULL,
	size INTEGER NOT NULL,
	value BLOB NOT NULL,
	PRIMARY KEY (player_id, "key"),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL,
	player_id VARCHAR(32) NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id VARCHAR(32) NOT NULL,
	name TEXT NOT NULL,
	created DOUBLE NOT NULL,
	account_key TEXT,
	password_hash TEXT,
	revision BIGINT NOT NULL,
	item_count BIGINT NOT NULL,
	item_bytes BIGINT NOT NULL, visible_key TEXT,
	PRIMARY KEY (id)
);
CREATE TABLE resets (
	player_id VARCHAR(32) NOT NULL,
	hash TEXT NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE results (
	player_id VARCHAR(32) NOT NULL,
	date DATE NOT NULL,
	assisted BOOLEAN NOT NULL,
	length INTEGER NOT NULL,
	seconds DOUBLE NOT NULL,
	moves TEXT NOT NULL,
	submitted DOUBLE NOT NULL,
	PRIMARY KEY (player_id, date),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE tallies (
	date DATE NOT NULL,
	assisted BOOLEAN NOT NULL,
	length INTEGER NOT NULL,
	players INTEGER NOT NULL,
	PRIMARY KEY (date, assisted, length)
);
CREATE TABLE tokens (
	hash VARCHAR(64) NOT NULL,
	player_id VARCHAR(32) NOT NULL,
	created DOUBLE NOT NULL,
	revision BIGINT DEFAULT '0' NOT NULL,
	PRIMARY KEY (hash),
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('5fe596d2e60bff1a39bc26b7e28b3938','Åda',1798196400.0,'åda','$argon2id$v=19$m=19456,t=2,p=1$oW6ulsBVVYDC8nNC/x9NTA$c59bZeqw1qZh3r+iAOod7R/0CtVXEn5yTcn/oAa6Awc',2,2,13,'åda');
INSERT INTO "players" VALUES('729c71c7f5f1b9021dae1fc438d51e32','李',1798196400.0,NULL,NULL,0,0,0,NULL);
INSERT INTO "alembic_version" VALUES('3');
INSERT INTO "attempts" VALUES('52f29b42e34cc5983736ab4355234e056647155ceb4784b76accc7423c50be0f',2,1798197000.0);
INSERT INTO "attempts" VALUES('976b123c18a4e7f6e31469ba96bf224a1b95ada8780f16b37cfb2e9e0f0c9ccf',1,1798197000.0);
INSERT INTO "attempts" VALUES('d04d1c7449b53922bed864aaaacf2a57b4bdd31832b8f887bfe32857def20bc9',1,1798197000.0);
INSERT INTO "items" VALUES('5fe596d2e60bff1a39bc26b7e28b3938','setting/cells',1,1,X'33');
INSERT INTO "items" VALUES('5fe596d2e60bff1a39bc26b7e28b3938','game/1',2,12,X'7B22776F6E223A747275657D');
INSERT INTO "links" VALUES('b1ccf172f70cb189d19acfcf6a9fd1db336f13408cd36292387361e456e87d03','5fe596d2e60bff1a39bc26b7e28b3938',1798196700.0);
INSERT INTO "resets" VALUES('5fe596d2e60bff1a39bc26b7e28b3938','$argon2id$v=19$m=19456,t=2,p=1$ZfP9YslLYQyz8j0sf9K3+g$CKtI3GT/i9IHq09Uw7QnDlYTOxr0d0welyUw4xwLQZc',1798282800.0);
INSERT INTO "results" VALUES('5fe596d2e60bff1a39bc26b7e28b3938','2026-12-25',0,55,61.5,'17 1h 3b bc ca 31 3b 3h bh 13 a1 41 42 85 83 73 81 4a 54 57 5b 5h 5c 5h c5 15 7h bh 6b 76 73 43 67 6h 4c b4 48 4h 14v2 14 1b 1h a1 78 8h 7h 87 6a 16 21v2 24 b4 a2 74 27v2 2h 3h 3h 21 27 62v2 68 6h 3h 86v3 8h 3h 4h 6h 7h 3h 4h 3h 6h 4h 7h 6h 3h 7h 4h 4h 8h 3h 5h 32 3h 4h ch 2h 2h 5h 4h 1h 4h 2h 1h 5h 1h 3h 4h 2h',1798196400.0);
INSERT INTO "results" VALUES('729c71c7f5f1b9021dae1fc438d51e32','2026-12-25',1,53,61.5,'17 1h 3a 31 3b 3h bh 13 a1 41 42 85 83 73 81 4a 54 57 5b 5h 5c 5h c5 15 7h bh 6b 76 73 43 67 6h 4c b4 48 4h 14v2 14 1b 1h a1 78 8h 7h 87 6a 16 21v2 24 b4 a2 74 27v2 2h 3h 3h 21 27 62v2 68 6h 3h 86v3 8h 3h 4h 6h 7h 3h 4h 3h 6h 4h 7h 6h 3h 7h 4h 4h 8h 3h 5h 32 3h 4h ch 2h 2h 5h 4h 1h 4h 2h 1h 5h 1h 3h 4h 2h',1798196400.0);
INSERT INTO "tallies" VALUES('2026-12-25',0,55,1);
INSERT INTO "tallies" VALUES('2026-12-25',1,53,1);
INSERT INTO "tokens" VALUES('db132905de4261b7da77313c0d54104b1e322be8ad70a9127758d418ba994c70','5fe596d2e60bff1a39bc26b7e28b3938',1798196400.0,2);
INSERT INTO "tokens" VALUES('bd52426dca20351b1b8721d8976014ae6755e0b49a21f215fb3d8cf5fe71a273','729c71c7f5f1b9021dae1fc438d51e32',1798196400.0,0);
CREATE UNIQUE INDEX players_by_account ON players (account_key);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX links_by_player ON links (player_id);
CREATE INDEX results_by_rank ON results (date, assisted, length, submitted);
CREATE UNIQUE INDEX items_by_revision ON items (player_id, revision);
CREATE INDEX attempts_by_expiry ON attempts (expires);
CREATE INDEX players_by_visible_key ON players (visible_key);
