SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.count_in_band() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    result RECORD := coalesce(NEW, OLD);
    my_lane INTEGER := 0;
BEGIN
    -- The lock lasts until the transaction ends. The number is "lane" in ASCII.
    WHILE NOT pg_try_advisory_xact_lock(1818324581, my_lane) LOOP
        my_lane := my_lane + 1;
    END LOOP;
    INSERT INTO bands
    SELECT result.puzzle, result.won, result.attempts, result.hints, result.band, my_lane, CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END
    WHERE EXISTS (SELECT FROM puzzles WHERE id = result.puzzle)
    ON CONFLICT (puzzle, won, attempts, hints, start, lane) DO UPDATE SET games = bands.games + excluded.games;
    IF NOT FOUND THEN
        PERFORM delete_bands_of(result.puzzle);
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.delete_bands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM delete_bands_of(OLD.id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.delete_bands_of(gone bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM bands WHERE puzzle = gone AND (won, attempts, hints, start, lane) IN
        (SELECT won, attempts, hints, start, lane FROM bands WHERE puzzle = gone FOR UPDATE SKIP LOCKED);
END $$;
CREATE FUNCTION public.delete_challenges() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM puzzles WHERE author = OLD.id;
    RETURN OLD;
END $$;
CREATE FUNCTION public.delete_empty_group() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM 1 FROM groups WHERE id = OLD.group_id FOR NO KEY UPDATE;
    DELETE FROM groups WHERE id = OLD.group_id AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = OLD.group_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.delete_empty_race() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM 1 FROM races WHERE id = OLD.race_id FOR NO KEY UPDATE;
    DELETE FROM races WHERE id = OLD.race_id AND NOT EXISTS (SELECT 1 FROM entrants WHERE race_id = OLD.race_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.delete_result() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM results WHERE player = OLD.owner AND day = OLD.day AND game = OLD.id;
    RETURN NULL;
END $$;
CREATE TABLE public.bands (
    puzzle bytea NOT NULL,
    won boolean NOT NULL,
    attempts smallint NOT NULL,
    hints smallint NOT NULL,
    start bigint NOT NULL,
    lane integer NOT NULL,
    games bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.devices (
    token_hash bytea NOT NULL,
    player bytea NOT NULL,
    signed_in_at bigint NOT NULL,
    label text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.entrants (
    race_id bytea NOT NULL,
    player bytea NOT NULL,
    seat bigint NOT NULL,
    spectator boolean NOT NULL,
    key_hash bytea,
    body_hash bytea,
    game_id bytea,
    place integer DEFAULT 0 NOT NULL,
    won_after bigint DEFAULT 0 NOT NULL,
    removed boolean DEFAULT false NOT NULL,
    away_from bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.fivesix_schema (
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL
);
CREATE TABLE public.games (
    created_at bigint NOT NULL,
    expires_at bigint,
    day integer NOT NULL,
    finished boolean NOT NULL,
    id bytea NOT NULL,
    owner bytea,
    puzzle bytea,
    race bytea,
    state bytea NOT NULL
);
CREATE TABLE public.groups (
    id bytea NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    invite_code text NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    code_holders bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.issued_tokens (
    token_hash bytea NOT NULL
);
CREATE TABLE public.members (
    group_id bytea NOT NULL,
    player bytea NOT NULL,
    place bigint NOT NULL,
    spectator boolean NOT NULL,
    key_hash bytea,
    body_hash bytea,
    appointed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.pairing_codes (
    hash bytea NOT NULL,
    player bytea NOT NULL,
    maker bytea NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.passkeys (
    player bytea NOT NULL,
    id bytea NOT NULL,
    credential_id bytea NOT NULL,
    public_key bytea NOT NULL,
    backup_eligible boolean NOT NULL,
    origin text NOT NULL,
    label text NOT NULL,
    created_at bigint NOT NULL,
    challenged_at bigint NOT NULL
);
CREATE TABLE public.players (
    id bytea NOT NULL,
    name text NOT NULL,
    expires_at bigint NOT NULL,
    external_id text,
    issuer text DEFAULT ''::text NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    anonymous boolean DEFAULT false NOT NULL
);
CREATE TABLE public.puzzles (
    id bytea NOT NULL,
    language text NOT NULL,
    max_attempts integer NOT NULL,
    difficulty text NOT NULL,
    dictionary boolean NOT NULL,
    secret text NOT NULL,
    day integer NOT NULL,
    round integer NOT NULL,
    author bytea,
    chosen boolean NOT NULL,
    expires_at bigint NOT NULL,
    secret_from smallint DEFAULT 0 NOT NULL,
    no_hints boolean DEFAULT false NOT NULL,
    created_at bigint DEFAULT 0 NOT NULL,
    key_hash bytea,
    body_hash bytea
);
CREATE TABLE public.races (
    id bytea NOT NULL,
    version bigint NOT NULL,
    language text NOT NULL,
    max_attempts integer NOT NULL,
    difficulty text NOT NULL,
    dictionary boolean NOT NULL,
    secret text NOT NULL,
    any_length boolean NOT NULL,
    no_repeats boolean NOT NULL,
    time_limit integer NOT NULL,
    starts_at bigint DEFAULT 0 NOT NULL,
    expires_at bigint NOT NULL,
    next_race bytea,
    wins integer DEFAULT 0 NOT NULL,
    last_win bigint DEFAULT 0 NOT NULL,
    chosen_from smallint DEFAULT 0 NOT NULL,
    dictionary_waived boolean DEFAULT false NOT NULL
);
CREATE TABLE public.recovery_codes (
    player bytea NOT NULL,
    hash bytea NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.results (
    created_at bigint NOT NULL,
    took bigint NOT NULL,
    band bigint NOT NULL,
    day integer NOT NULL,
    boards smallint NOT NULL,
    attempts smallint NOT NULL,
    hints smallint NOT NULL,
    won boolean NOT NULL,
    player bytea NOT NULL,
    game bytea NOT NULL,
    puzzle bytea,
    language text NOT NULL,
    difficulty text NOT NULL
);
CREATE TABLE public.scorecards (
    player bytea NOT NULL,
    language text NOT NULL,
    boards smallint NOT NULL,
    stretch integer NOT NULL,
    entries text NOT NULL
);
CREATE TABLE public.sign_ups (
    key_hash bytea NOT NULL,
    body_hash bytea NOT NULL,
    salt bytea NOT NULL,
    player bytea NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.site_key (
    id smallint NOT NULL,
    value bytea NOT NULL
);
INSERT INTO public.devices VALUES ('\x0d00000000000000000000000000000000000000000000000000000000000000', '\x0000000000000000000000000000000d', 0, '');
INSERT INTO public.devices VALUES ('\x0102030000000000000000000000000000000000000000000000000000000000', '\x00000000000000000000000000000005', 0, '');
INSERT INTO public.entrants VALUES ('\x00000000000000000000000000000015', '\x0000000000000000000000000000000d', 0, true, NULL, NULL, NULL, 0, 0, false, 1893553445678);
INSERT INTO public.entrants VALUES ('\x00000000000000000000000000000015', '\x00000000000000000000000000000005', 0, false, NULL, NULL, NULL, 0, 0, true, 0);
INSERT INTO public.fivesix_schema VALUES (1, true);
INSERT INTO public.fivesix_schema VALUES (2, true);
INSERT INTO public.fivesix_schema VALUES (3, true);
INSERT INTO public.fivesix_schema VALUES (4, true);
INSERT INTO public.fivesix_schema VALUES (5, true);
INSERT INTO public.fivesix_schema VALUES (6, true);
INSERT INTO public.fivesix_schema VALUES (7, true);
INSERT INTO public.fivesix_schema VALUES (8, true);
INSERT INTO public.fivesix_schema VALUES (9, true);
INSERT INTO public.fivesix_schema VALUES (10, true);
INSERT INTO public.fivesix_schema VALUES (11, true);
INSERT INTO public.fivesix_schema VALUES (12, true);
INSERT INTO public.fivesix_schema VALUES (13, true);
INSERT INTO public.games VALUES (1893553445678, NULL, 0, true, '\x00000000000000000000000000000016', '\x00000000000000000000000000000005', NULL, '\x00000000000000000000000000000015', '\x313b656e3b363b6e6f726d616c3b64726e733b303b4352414e453b3b303b303b36303030303b');
INSERT INTO public.groups VALUES ('\x00000000000000000000000000000014', 'Οικογένεια', 'en', 'K7QX2MDP4TVA6HZN', 1893553445678, 2);
INSERT INTO public.members VALUES ('\x00000000000000000000000000000014', '\x0000000000000000000000000000000d', 1, false, NULL, NULL, false);
INSERT INTO public.members VALUES ('\x00000000000000000000000000000014', '\x00000000000000000000000000000005', 2, false, NULL, NULL, true);
INSERT INTO public.players VALUES ('\x0000000000000000000000000000000d', '', 1893553445678, NULL, '', false, false, false);
INSERT INTO public.players VALUES ('\x00000000000000000000000000000005', 'Ζωή', 1893553445678, NULL, '', false, false, false);
INSERT INTO public.races VALUES ('\x00000000000000000000000000000015', 1, 'en', 6, 'normal', true, 'CRANE', false, true, 60000, 0, 1893557045678, NULL, 0, 0, 3, true);
ALTER TABLE ONLY public.bands
    ADD CONSTRAINT bands_pkey PRIMARY KEY (puzzle, won, attempts, hints, start, lane);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (race_id, player);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.issued_tokens
    ADD CONSTRAINT issued_tokens_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (group_id, player);
ALTER TABLE ONLY public.pairing_codes
    ADD CONSTRAINT pairing_codes_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_pkey PRIMARY KEY (player, id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.races
    ADD CONSTRAINT races_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (player, day, game);
ALTER TABLE ONLY public.scorecards
    ADD CONSTRAINT scorecards_pkey PRIMARY KEY (player, language, boards, stretch);
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.site_key
    ADD CONSTRAINT site_key_pkey PRIMARY KEY (id);
CREATE INDEX dailies ON public.puzzles USING btree (lower(language)) WHERE (day > 0);
CREATE INDEX dailies_in_play ON public.games USING btree (puzzle) WHERE ((NOT finished) AND (day > 0));
CREATE UNIQUE INDEX daily_words ON public.puzzles USING btree (language, round, secret) WHERE (round > 0);
CREATE INDEX devices_by_player ON public.devices USING btree (player, signed_in_at);
CREATE UNIQUE INDEX entrants_by_player ON public.entrants USING btree (player, key_hash);
CREATE INDEX games_by_expiry ON public.games USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX games_by_owner ON public.games USING btree (owner, created_at, id) WHERE (owner IS NOT NULL);
CREATE INDEX groups_by_age ON public.groups USING btree (created_at, id);
CREATE INDEX lost_challenges ON public.results USING btree (puzzle, created_at, game) WHERE ((NOT won) AND (day = 0) AND (puzzle IS NOT NULL));
CREATE UNIQUE INDEX members_by_player ON public.members USING btree (player, key_hash);
CREATE INDEX pairing_codes_by_expiry ON public.pairing_codes USING btree (expires_at);
CREATE INDEX pairing_codes_by_player ON public.pairing_codes USING btree (player);
CREATE INDEX players_by_expiry ON public.players USING btree (expires_at);
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX puzzles_by_author ON public.puzzles USING btree (author, created_at, id) WHERE (author IS NOT NULL);
CREATE INDEX puzzles_by_expiry ON public.puzzles USING btree (expires_at);
CREATE UNIQUE INDEX puzzles_by_key ON public.puzzles USING btree (author, key_hash) WHERE (key_hash IS NOT NULL);
CREATE INDEX races_by_expiry ON public.races USING btree (expires_at);
CREATE INDEX rankings ON public.results USING btree (puzzle, ((attempts + hints)), hints, took, game) INCLUDE (attempts) WHERE (won AND (puzzle IS NOT NULL));
CREATE INDEX sign_ups_by_expiry ON public.sign_ups USING btree (expires_at);
CREATE INDEX sign_ups_by_player ON public.sign_ups USING btree (player);
CREATE INDEX succession ON public.members USING btree (group_id, appointed DESC, place);
CREATE TRIGGER count_result AFTER INSERT ON public.results FOR EACH ROW WHEN ((new.puzzle IS NOT NULL)) EXECUTE FUNCTION public.count_in_band();
CREATE TRIGGER delete_bands AFTER DELETE ON public.puzzles FOR EACH ROW EXECUTE FUNCTION public.delete_bands();
CREATE TRIGGER delete_challenges BEFORE DELETE ON public.players FOR EACH ROW WHEN ((old.expires_at = 0)) EXECUTE FUNCTION public.delete_challenges();
CREATE TRIGGER delete_empty_group AFTER DELETE ON public.members FOR EACH ROW EXECUTE FUNCTION public.delete_empty_group();
CREATE TRIGGER delete_empty_race AFTER DELETE ON public.entrants FOR EACH ROW EXECUTE FUNCTION public.delete_empty_race();
CREATE TRIGGER delete_result AFTER DELETE ON public.games FOR EACH ROW WHEN ((old.finished AND (old.owner IS NOT NULL))) EXECUTE FUNCTION public.delete_result();
CREATE TRIGGER uncount_result AFTER DELETE ON public.results FOR EACH ROW WHEN ((old.puzzle IS NOT NULL)) EXECUTE FUNCTION public.count_in_band();
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_race_id_fkey FOREIGN KEY (race_id) REFERENCES public.races(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pairing_codes
    ADD CONSTRAINT pairing_codes_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_author_fkey FOREIGN KEY (author) REFERENCES public.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scorecards
    ADD CONSTRAINT scorecards_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ups
    ADD CONSTRAINT sign_ups_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
