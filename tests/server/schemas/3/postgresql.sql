-- A dump of schema version 3. Every later server must open it, so never edit it.
CREATE TABLE alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE attempts (
    key character varying(64) NOT NULL,
    used integer NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE items (
    player_id character varying(32) NOT NULL,
    key character varying(64) NOT NULL,
    revision bigint NOT NULL,
    size integer NOT NULL,
    value bytea NOT NULL
);
CREATE TABLE links (
    hash character varying(64) NOT NULL,
    player_id character varying(32) NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE players (
    id character varying(32) NOT NULL,
    name text NOT NULL,
    created double precision NOT NULL,
    account_key text,
    password_hash text,
    revision bigint NOT NULL,
    item_count bigint NOT NULL,
    item_bytes bigint NOT NULL,
    visible_key text
);
CREATE TABLE resets (
    player_id character varying(32) NOT NULL,
    hash text NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE results (
    player_id character varying(32) NOT NULL,
    date date NOT NULL,
    assisted boolean NOT NULL,
    length integer NOT NULL,
    seconds double precision NOT NULL,
    moves text NOT NULL,
    submitted double precision NOT NULL
);
CREATE TABLE tallies (
    date date NOT NULL,
    assisted boolean NOT NULL,
    length integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE tokens (
    hash character varying(64) NOT NULL,
    player_id character varying(32) NOT NULL,
    created double precision NOT NULL,
    revision bigint DEFAULT '0'::bigint NOT NULL
);
INSERT INTO alembic_version VALUES ('3');
INSERT INTO attempts VALUES ('976b123c18a4e7f6e31469ba96bf224a1b95ada8780f16b37cfb2e9e0f0c9ccf', 1, 1798197000);
INSERT INTO attempts VALUES ('52f29b42e34cc5983736ab4355234e056647155ceb4784b76accc7423c50be0f', 2, 1798197000);
INSERT INTO attempts VALUES ('ee606853aa8282e5fbc39d5fdd70274ad0d61d587159f7094795bce0e5e2f69c', 1, 1798197000);
INSERT INTO items VALUES ('37fa011a16596e2350b49cabfb1687cb', 'setting/cells', 1, 1, '\x33');
INSERT INTO items VALUES ('37fa011a16596e2350b49cabfb1687cb', 'game/1', 2, 12, '\x7b22776f6e223a747275657d');
INSERT INTO links VALUES ('bb5399766c30f631e3677aff5ea10f3c8c2536b145a48ddd631aba4c360cc5f3', '37fa011a16596e2350b49cabfb1687cb', 1798196700);
INSERT INTO players VALUES ('6610de25dd4f605485a17555ec30993c', '李', 1798196400, NULL, NULL, 0, 0, 0, NULL);
INSERT INTO players VALUES ('37fa011a16596e2350b49cabfb1687cb', 'Åda', 1798196400, 'åda', '$argon2id$v=19$m=19456,t=2,p=1$qL3DI9Nvf6qp30ZWvDnqrA$tQA1zy3wrgN7okDUUh/F4NtBMpdtRJVVd/9POq7vDYk', 2, 2, 13, 'åda');
INSERT INTO resets VALUES ('37fa011a16596e2350b49cabfb1687cb', '$argon2id$v=19$m=19456,t=2,p=1$1ws8KcnIU+BGAR12WrpM9A$4f99pShW2vWHxoorNJ2/mWxybbhSwlpaOLpseAC2jVA', 1798282800);
INSERT INTO results VALUES ('37fa011a16596e2350b49cabfb1687cb', '2026-12-25', false, 55, 61.5, '17 1h 3b bc ca 31 3b 3h bh 13 a1 41 42 85 83 73 81 4a 54 57 5b 5h 5c 5h c5 15 7h bh 6b 76 73 43 67 6h 4c b4 48 4h 14v2 14 1b 1h a1 78 8h 7h 87 6a 16 21v2 24 b4 a2 74 27v2 2h 3h 3h 21 27 62v2 68 6h 3h 86v3 8h 3h 4h 6h 7h 3h 4h 3h 6h 4h 7h 6h 3h 7h 4h 4h 8h 3h 5h 32 3h 4h ch 2h 2h 5h 4h 1h 4h 2h 1h 5h 1h 3h 4h 2h', 1798196400);
INSERT INTO results VALUES ('6610de25dd4f605485a17555ec30993c', '2026-12-25', true, 53, 61.5, '17 1h 3a 31 3b 3h bh 13 a1 41 42 85 83 73 81 4a 54 57 5b 5h 5c 5h c5 15 7h bh 6b 76 73 43 67 6h 4c b4 48 4h 14v2 14 1b 1h a1 78 8h 7h 87 6a 16 21v2 24 b4 a2 74 27v2 2h 3h 3h 21 27 62v2 68 6h 3h 86v3 8h 3h 4h 6h 7h 3h 4h 3h 6h 4h 7h 6h 3h 7h 4h 4h 8h 3h 5h 32 3h 4h ch 2h 2h 5h 4h 1h 4h 2h 1h 5h 1h 3h 4h 2h', 1798196400);
INSERT INTO tallies VALUES ('2026-12-25', false, 55, 1);
INSERT INTO tallies VALUES ('2026-12-25', true, 53, 1);
INSERT INTO tokens VALUES ('e5beb4b15085cd05fabefbae068d5fc33c05761422c9cb4c2de5bb8078fc0eb8', '6610de25dd4f605485a17555ec30993c', 1798196400, 0);
INSERT INTO tokens VALUES ('db132905de4261b7da77313c0d54104b1e322be8ad70a9127758d418ba994c70', '37fa011a16596e2350b49cabfb1687cb', 1798196400, 2);
ALTER TABLE ONLY alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY items
    ADD CONSTRAINT items_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY links
    ADD CONSTRAINT links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY resets
    ADD CONSTRAINT resets_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY results
    ADD CONSTRAINT results_pkey PRIMARY KEY (player_id, date);
ALTER TABLE ONLY tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (date, assisted, length);
ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX attempts_by_expiry ON attempts USING btree (expires);
CREATE UNIQUE INDEX items_by_revision ON items USING btree (player_id, revision);
CREATE INDEX links_by_player ON links USING btree (player_id);
CREATE UNIQUE INDEX players_by_account ON players USING btree (account_key);
CREATE INDEX players_by_visible_key ON players USING btree (visible_key);
CREATE INDEX results_by_rank ON results USING btree (date, assisted, length, submitted);
CREATE INDEX tokens_by_player ON tokens USING btree (player_id);
ALTER TABLE ONLY items
    ADD CONSTRAINT items_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY links
    ADD CONSTRAINT links_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY resets
    ADD CONSTRAINT resets_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY results
    ADD CONSTRAINT results_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE ONLY tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
