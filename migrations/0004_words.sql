-- Any verb or pick can stand in a rule. `aggrod publish` checks them, so a new one needs no migration.
ALTER TABLE rules DROP CONSTRAINT rules_action_check, DROP CONSTRAINT rules_target_check, ADD COLUMN arguments text;
ALTER TABLE statuses DROP CONSTRAINT statuses_effect_check;
ALTER TABLE monsters ADD COLUMN variables text;

ALTER TABLE settings
    ADD COLUMN heal_threat_range double precision NOT NULL DEFAULT 40 CHECK (heal_threat_range BETWEEN 0 AND 10000),
    ADD COLUMN kiting_allowed boolean NOT NULL DEFAULT true,
    ADD COLUMN buffs_draw_into_fight boolean NOT NULL DEFAULT false,
    ADD COLUMN kin_join_fleeing boolean NOT NULL DEFAULT false;

-- The words of encounters. docs/tables.md says what each column means.
ALTER TABLE statuses ALTER COLUMN effect SET DEFAULT 'marker';

ALTER TABLE skills
    ADD COLUMN effects text,
    ADD COLUMN affects text CHECK (affects IN ('enemies', 'allies')),
    ADD COLUMN filter text,
    ADD COLUMN shape text NOT NULL DEFAULT 'circle' CHECK (shape IN ('circle', 'ring', 'cone', 'line', 'box')),
    ADD COLUMN inner_radius double precision NOT NULL DEFAULT 0 CHECK (inner_radius BETWEEN 0 AND 100),
    ADD COLUMN arc double precision NOT NULL DEFAULT 90 CHECK (arc BETWEEN 1 AND 360),
    ADD COLUMN width double precision NOT NULL DEFAULT 2 CHECK (width BETWEEN 0.1 AND 100),
    ADD COLUMN direction double precision NOT NULL DEFAULT 0 CHECK (direction BETWEEN -360 AND 360),
    ADD COLUMN lasts double precision CHECK (lasts BETWEEN 0.1 AND 3600),
    ADD COLUMN channel double precision CHECK (channel BETWEEN 0.1 AND 600),
    ADD COLUMN pulse double precision NOT NULL DEFAULT 1 CHECK (pulse BETWEEN 0.1 AND 3600),
    ADD COLUMN grows double precision NOT NULL DEFAULT 0 CHECK (grows BETWEEN -100 AND 100),
    ADD COLUMN follows boolean NOT NULL DEFAULT false,
    ADD COLUMN projectile text CHECK (projectile IN ('homing', 'straight', 'leading')),
    ADD COLUMN projectile_speed double precision NOT NULL DEFAULT 20 CHECK (projectile_speed BETWEEN 1 AND 500),
    ADD COLUMN school text,
    ADD COLUMN costs text;

ALTER TABLE statuses
    ADD COLUMN max_stacks integer NOT NULL DEFAULT 1 CHECK (max_stacks BETWEEN 1 AND 1000),
    ADD COLUMN effects text,
    ADD COLUMN on_start text,
    ADD COLUMN on_pulse text,
    ADD COLUMN on_end text,
    ADD COLUMN on_remove text;

ALTER TABLE classes
    ADD COLUMN resources text,
    ADD COLUMN tags text;

ALTER TABLE monsters
    ADD COLUMN turn_rate double precision CHECK (turn_rate BETWEEN 0 AND 3600),
    ADD COLUMN resources text,
    ADD COLUMN tags text,
    ADD COLUMN notices text,
    ADD COLUMN damage_cap integer CHECK (damage_cap BETWEEN 0 AND 2000000000),
    ADD COLUMN projectile text CHECK (projectile IN ('homing', 'straight', 'leading')),
    ADD COLUMN projectile_speed double precision NOT NULL DEFAULT 20 CHECK (projectile_speed BETWEEN 1 AND 500);

ALTER TABLE rules
    ADD COLUMN random_skill text,
    ADD COLUMN first_delay_max double precision CHECK (first_delay_max BETWEEN 0 AND 2592000);

ALTER TABLE lines
    ADD COLUMN alternatives text;

ALTER TABLE settings
    ADD COLUMN credit text NOT NULL DEFAULT 'last_blow' CHECK (credit IN ('last_blow', 'first_tag', 'most_damage')),
    ADD COLUMN host_signals text,
    ADD COLUMN host_statuses text;

ALTER TABLE spawns
    ADD COLUMN facing double precision NOT NULL DEFAULT 0 CHECK (facing BETWEEN -360 AND 360),
    ADD COLUMN encounter text;

CREATE TABLE picks (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    source text NOT NULL DEFAULT 'aggro' CHECK (source IN ('aggro', 'sight', 'allies', 'summons', 'encounter', 'markers', 'memory')),
    markers text,
    within double precision CHECK (within BETWEEN 0 AND 200),
    filter text,
    rank text,
    take text CHECK (take IN ('highest', 'lowest', 'random')),
    count integer NOT NULL DEFAULT 1 CHECK (count BETWEEN 1 AND 100),
    PRIMARY KEY (release, id)
);

CREATE TABLE markers (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    zone text NOT NULL,
    id text NOT NULL,
    set text,
    x double precision NOT NULL CHECK (x BETWEEN -10000 AND 10000),
    y double precision NOT NULL DEFAULT 0 CHECK (y BETWEEN -10000 AND 10000),
    z double precision NOT NULL CHECK (z BETWEEN -10000 AND 10000),
    facing double precision NOT NULL DEFAULT 0 CHECK (facing BETWEEN -360 AND 360),
    shape text NOT NULL DEFAULT 'circle' CHECK (shape IN ('circle', 'ring', 'cone', 'line', 'box')),
    size double precision NOT NULL DEFAULT 0 CHECK (size BETWEEN 0 AND 500),
    inner_radius double precision NOT NULL DEFAULT 0 CHECK (inner_radius BETWEEN 0 AND 500),
    arc double precision NOT NULL DEFAULT 90 CHECK (arc BETWEEN 1 AND 360),
    width double precision NOT NULL DEFAULT 2 CHECK (width BETWEEN 0.1 AND 500),
    "order" integer NOT NULL DEFAULT 0 CHECK ("order" BETWEEN 0 AND 1000000),
    pause double precision NOT NULL DEFAULT 0 CHECK (pause BETWEEN 0 AND 86400),
    slots integer NOT NULL DEFAULT 0 CHECK (slots BETWEEN 0 AND 12),
    PRIMARY KEY (release, zone, id)
);

CREATE TABLE resources (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    maximum integer NOT NULL DEFAULT 100 CHECK (maximum BETWEEN 1 AND 2000000000),
    start integer NOT NULL DEFAULT 10000 CHECK (start BETWEEN 0 AND 10000),
    regen double precision NOT NULL DEFAULT 0 CHECK (regen BETWEEN -1000000 AND 1000000),
    regen_when_calm boolean NOT NULL DEFAULT true,
    PRIMARY KEY (release, id)
);

CREATE TABLE encounters (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    arena text,
    doors text,
    variables text,
    resources text,
    shared_hp boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, id)
);

CREATE TABLE translations (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    line text NOT NULL,
    language text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (release, line, language)
);

-- The words of a living world.
ALTER TABLE settings ADD COLUMN host_tags text;
ALTER TABLE settings ADD COLUMN host_variables text;
ALTER TABLE skills ADD COLUMN noise double precision NOT NULL DEFAULT 0 CHECK (noise BETWEEN 0 AND 200);
ALTER TABLE statuses ADD COLUMN stealth integer NOT NULL DEFAULT 0 CHECK (stealth BETWEEN 0 AND 10000);

ALTER TABLE monsters
    ADD COLUMN base text,
    ADD COLUMN "without" text,
    ADD COLUMN movement text,
    ADD COLUMN sight_arc double precision DEFAULT 360 CHECK (sight_arc BETWEEN 1 AND 360),
    ADD COLUMN notice_range text,
    ADD COLUMN detection integer DEFAULT 0 CHECK (detection BETWEEN 0 AND 10000),
    ADD COLUMN hearing double precision CHECK (hearing BETWEEN 0 AND 200),
    ADD COLUMN suspicion_time double precision CHECK (suspicion_time BETWEEN 0.1 AND 60),
    ADD COLUMN loses_track double precision CHECK (loses_track BETWEEN 0.1 AND 3600),
    ADD COLUMN search_time double precision DEFAULT 4 CHECK (search_time BETWEEN 0 AND 3600),
    ADD COLUMN hostile_to text,
    ADD COLUMN exists_for text,
    ADD CONSTRAINT monsters_hp_or_base CHECK (hp IS NOT NULL OR base IS NOT NULL);

-- NULL is how a monster inherits a column from its base.
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN SELECT attname FROM pg_attribute
        WHERE attrelid = 'monsters'::regclass AND attnum > 0 AND attnotnull AND attname NOT IN ('release', 'id')
    LOOP
        EXECUTE format('ALTER TABLE monsters ALTER COLUMN %I DROP NOT NULL', name);
    END LOOP;
END
$$;

ALTER TABLE zones
    ADD COLUMN day_length double precision CHECK (day_length BETWEEN 1 AND 2592000),
    ADD COLUMN start_hour double precision NOT NULL DEFAULT 12 CHECK (start_hour BETWEEN 0 AND 24),
    ADD COLUMN dawn double precision NOT NULL DEFAULT 6 CHECK (dawn BETWEEN 0 AND 24),
    ADD COLUMN dusk double precision NOT NULL DEFAULT 20 CHECK (dusk BETWEEN 0 AND 24),
    ADD COLUMN difficulty text;

ALTER TABLE spawns
    ADD COLUMN condition text,
    ADD COLUMN off boolean NOT NULL DEFAULT false,
    ADD COLUMN pool text,
    ADD COLUMN link text,
    ADD COLUMN link_by text NOT NULL DEFAULT 'life' CHECK (link_by IN ('life', 'timer')),
    ADD COLUMN overrides text,
    ADD COLUMN patrol text,
    ADD COLUMN patrol_mode text NOT NULL DEFAULT 'loop' CHECK (patrol_mode IN ('loop', 'back_and_forth', 'once'));

ALTER TABLE instances ADD COLUMN difficulty text;

CREATE TABLE zone_variables (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    start text NOT NULL DEFAULT '0',
    PRIMARY KEY (release, id)
);

CREATE TABLE pools (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    pool text NOT NULL,
    monster text NOT NULL,
    weight integer NOT NULL DEFAULT 1 CHECK (weight BETWEEN 1 AND 1000000),
    "limit" integer CHECK ("limit" BETWEEN 1 AND 100000),
    PRIMARY KEY (release, pool, monster)
);

CREATE TABLE difficulties (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    overrides text,
    PRIMARY KEY (release, id)
);

CREATE TABLE movements (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    can text NOT NULL DEFAULT 'walk',
    width double precision CHECK (width BETWEEN 0.1 AND 20),
    altitude double precision NOT NULL DEFAULT 0 CHECK (altitude BETWEEN 0 AND 100),
    opens_doors boolean NOT NULL DEFAULT false,
    ignores_rough boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, id)
);

-- The floors of large levels, each by a hash of what it was baked from. A server bakes one that is missing.
CREATE TABLE bakes (key text PRIMARY KEY, floor bytea NOT NULL);

CREATE TABLE terrain (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    map text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('water', 'gap', 'rough', 'jump', 'drop', 'climb')),
    x double precision NOT NULL CHECK (x BETWEEN -10000 AND 10000),
    y double precision NOT NULL DEFAULT 0 CHECK (y BETWEEN -10000 AND 10000),
    z double precision NOT NULL CHECK (z BETWEEN -10000 AND 10000),
    width double precision NOT NULL DEFAULT 1 CHECK (width BETWEEN 0.1 AND 10000),
    depth double precision NOT NULL DEFAULT 1 CHECK (depth BETWEEN 0.1 AND 10000),
    height double precision NOT NULL DEFAULT 2.5 CHECK (height BETWEEN 0.1 AND 10000),
    angle double precision NOT NULL DEFAULT 0 CHECK (angle BETWEEN -360 AND 360),
    cost double precision NOT NULL DEFAULT 4 CHECK (cost BETWEEN 1 AND 1000),
    ends_at text,
    PRIMARY KEY (release, map, id)
);

DO $$
DECLARE
    name text;
    granted record;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'picks', 'markers', 'resources', 'encounters', 'translations',
        'zone_variables', 'pools', 'difficulties', 'movements', 'terrain', 'bakes'
    ] LOOP
        IF name <> 'bakes' THEN
            EXECUTE format('CREATE TRIGGER keep_releases BEFORE INSERT OR UPDATE OR DELETE ON %I
                FOR EACH ROW EXECUTE FUNCTION refuse_change_to_release()', name);
            EXECUTE format('CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON %I
                EXECUTE FUNCTION refuse_change_to_release()', name);
        END IF;
        -- Whoever may read or edit the monsters may do the same here, so that running servers can go on.
        FOR granted IN SELECT (aclexplode(relacl)).* FROM pg_class WHERE oid = 'monsters'::regclass LOOP
            EXECUTE format(
                'GRANT %s ON %I TO %s',
                granted.privilege_type,
                name,
                CASE WHEN granted.grantee = 0 THEN 'PUBLIC' ELSE granted.grantee::regrole::text END
            );
        END LOOP;
    END LOOP;
END
$$;

ALTER TABLE map_options
    ADD COLUMN up text NOT NULL DEFAULT 'y' CHECK (up IN ('y', 'z')),
    ADD COLUMN handedness text NOT NULL DEFAULT 'right' CHECK (handedness IN ('right', 'left')),
    ADD COLUMN two_sided boolean NOT NULL DEFAULT false,
    ADD COLUMN navmesh boolean,
    ADD COLUMN sight text,
    ADD COLUMN water_areas text,
    ADD COLUMN blocked_areas text,
    ADD COLUMN walls text,
    ADD FOREIGN KEY (release, sight) REFERENCES maps DEFERRABLE INITIALLY DEFERRED;

-- The keys of its rows in `bakes`.
ALTER TABLE releases ADD COLUMN bakes text[];

-- Who tagged it, what each player did, and its encounter, as JSON. It is NULL for a kill of release 1.
ALTER TABLE kills ADD COLUMN details jsonb;

-- Each column, as table.column, in which the release has other than the default. A server that lacks one of them does
-- not run the release. It is NULL for those of release 1.
ALTER TABLE releases ADD COLUMN columns_in_use text[];

-- What a zone's ledger needs in order to tell kills that were pruned from kills that were lost.
ALTER TABLE zone_owners
    -- A kill that is missing up to this sequence was pruned. NULL: those before the oldest were.
    ADD COLUMN pruned_through bigint,
    -- The next kill comes after this sequence. It is raised past all that a restore may have lost.
    ADD COLUMN sequence_floor bigint NOT NULL DEFAULT 0,
    -- An operator has accepted the losses up to this sequence.
    ADD COLUMN accepted_through bigint NOT NULL DEFAULT 0,
    -- Of the database in which the zone last ran. A restore or a failover gives another.
    ADD COLUMN database_id text,
    -- Kills up to this sequence may be missing. None is added until the owner has put them back, or the floor is raised.
    ADD COLUMN doubted_through bigint,
    -- When a doubt was last raised or settled.
    ADD COLUMN disturbed_at timestamptz;
