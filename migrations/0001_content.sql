-- Content, keyed by release. Release 0 is the draft, which can be edited with SQL. `aggrod publish` validates it and
-- copies it to a new release, which never changes again. docs/tables.md explains every column. Shares are in
-- ten-thousandths, times in seconds, and a list is text with semicolons between its items.

CREATE TABLE releases (
    release integer PRIMARY KEY CHECK (release >= 0),
    hash text,
    -- Null for the draft, and for a release while its own transaction fills it.
    published_at timestamptz,
    published_by text,
    message text,
    -- For a rollback: the release whose content this one has.
    restores integer REFERENCES releases
);

INSERT INTO releases (release) VALUES (0);

CREATE TABLE settings (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL DEFAULT 'default',
    view_range double precision NOT NULL DEFAULT 40 CHECK (view_range BETWEEN 5 AND 200),
    view_limit integer NOT NULL DEFAULT 200 CHECK (view_limit BETWEEN 10 AND 100000),
    fade_in double precision NOT NULL DEFAULT 5 CHECK (fade_in BETWEEN 0 AND 3600),
    corpse_time double precision NOT NULL DEFAULT 5 CHECK (corpse_time BETWEEN 0 AND 3600),
    revive_time double precision NOT NULL DEFAULT 5 CHECK (revive_time BETWEEN 0.1 AND 86400),
    regen_distance double precision NOT NULL DEFAULT 50 CHECK (regen_distance BETWEEN 0 AND 10000),
    melee_sight integer NOT NULL DEFAULT 9000 CHECK (melee_sight BETWEEN 0 AND 10000),
    ranged_sight integer NOT NULL DEFAULT 5000 CHECK (ranged_sight BETWEEN 0 AND 10000),
    wander_pause double precision NOT NULL DEFAULT 6 CHECK (wander_pause BETWEEN 0.1 AND 3600),
    dodge_rate integer NOT NULL DEFAULT 2000 CHECK (dodge_rate BETWEEN 0 AND 10000),
    block_rate integer NOT NULL DEFAULT 2000 CHECK (block_rate BETWEEN 0 AND 10000),
    heal_threat integer NOT NULL DEFAULT 5000 CHECK (heal_threat BETWEEN 0 AND 1000000),
    melee_margin integer NOT NULL DEFAULT 11000 CHECK (melee_margin BETWEEN 0 AND 1000000),
    ranged_margin integer NOT NULL DEFAULT 13000 CHECK (ranged_margin BETWEEN 0 AND 1000000),
    ally_range double precision NOT NULL DEFAULT 20 CHECK (ally_range BETWEEN 0 AND 200),
    unreachable_time double precision NOT NULL DEFAULT 5 CHECK (unreachable_time BETWEEN 0.1 AND 3600),
    return_time double precision NOT NULL DEFAULT 15 CHECK (return_time BETWEEN 0.1 AND 3600),
    truce_time double precision NOT NULL DEFAULT 30 CHECK (truce_time BETWEEN 0 AND 3600),
    repeat_share integer NOT NULL DEFAULT 5000 CHECK (repeat_share BETWEEN 0 AND 10000),
    repeat_time double precision NOT NULL DEFAULT 15 CHECK (repeat_time BETWEEN 0 AND 3600),
    summons_per_owner integer NOT NULL DEFAULT 8 CHECK (summons_per_owner BETWEEN 0 AND 1000),
    summons_per_zone integer NOT NULL DEFAULT 500 CHECK (summons_per_zone BETWEEN 0 AND 100000),
    summon_depth integer NOT NULL DEFAULT 2 CHECK (summon_depth BETWEEN 1 AND 8),
    summons_outlive_owner boolean NOT NULL DEFAULT false,
    orphan_time double precision NOT NULL DEFAULT 60 CHECK (orphan_time BETWEEN 0.1 AND 86400),
    threat_outlives_death boolean NOT NULL DEFAULT false,
    helpers_call_on boolean NOT NULL DEFAULT false,
    hits_extend_leash boolean NOT NULL DEFAULT false,
    leash_time double precision NOT NULL DEFAULT 5 CHECK (leash_time BETWEEN 0.1 AND 3600),
    owner_blamed_for_pet boolean NOT NULL DEFAULT true,
    companions_per_player integer NOT NULL DEFAULT 1 CHECK (companions_per_player BETWEEN 0 AND 100),
    party_range double precision NOT NULL DEFAULT 30 CHECK (party_range BETWEEN 5 AND 200),
    strain_decay double precision NOT NULL DEFAULT 2 CHECK (strain_decay BETWEEN 0.1 AND 100),
    placed_per_director integer NOT NULL DEFAULT 20 CHECK (placed_per_director BETWEEN 0 AND 1000),
    placed_per_zone integer NOT NULL DEFAULT 200 CHECK (placed_per_zone BETWEEN 0 AND 100000),
    PRIMARY KEY (release, id)
);

CREATE TABLE factions (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    enemies text,
    allies text,
    PRIMARY KEY (release, id)
);

CREATE TABLE assets (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    motions text NOT NULL,
    PRIMARY KEY (release, id)
);

CREATE TABLE statuses (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    effect text NOT NULL CHECK (effect IN (
        'stun', 'sleep', 'root', 'silence', 'fear', 'hidden', 'slow',
        'haste', 'damage_over_time', 'heal_over_time', 'damage_dealt', 'damage_taken'
    )),
    duration double precision NOT NULL DEFAULT 2 CHECK (duration BETWEEN 0.1 AND 86400),
    factor integer CHECK (factor BETWEEN 0 AND 1000000),
    amount integer CHECK (amount BETWEEN 1 AND 2000000000),
    interval double precision NOT NULL DEFAULT 1 CHECK (interval BETWEEN 0.1 AND 3600),
    PRIMARY KEY (release, id)
);

CREATE TABLE skills (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    delivery text NOT NULL DEFAULT 'strike' CHECK (delivery IN ('strike', 'shot', 'spell', 'charge')),
    aim text NOT NULL DEFAULT 'enemy' CHECK (aim IN ('enemy', 'ally', 'self')),
    range double precision NOT NULL DEFAULT 1.5 CHECK (range BETWEEN 0.5 AND 200),
    area double precision NOT NULL DEFAULT 0 CHECK (area BETWEEN 0 AND 100),
    telegraph boolean NOT NULL DEFAULT false,
    damage integer NOT NULL DEFAULT 0 CHECK (damage BETWEEN 0 AND 2000000000),
    power integer NOT NULL DEFAULT 0 CHECK (power BETWEEN 0 AND 1000000),
    heal integer NOT NULL DEFAULT 0 CHECK (heal BETWEEN 0 AND 2000000000),
    status text,
    status_chance integer NOT NULL DEFAULT 10000 CHECK (status_chance BETWEEN 0 AND 10000),
    threat_factor double precision NOT NULL DEFAULT 1 CHECK (threat_factor BETWEEN 0 AND 1000),
    threat_effect text CHECK (threat_effect IN ('taunt', 'fixate', 'drop', 'transfer')),
    threat_time double precision NOT NULL DEFAULT 3 CHECK (threat_time BETWEEN 0 AND 3600),
    threat_share integer NOT NULL DEFAULT 10000 CHECK (threat_share BETWEEN 0 AND 10000),
    pet text,
    delay_before_atk double precision NOT NULL DEFAULT 0 CHECK (delay_before_atk BETWEEN 0 AND 60),
    interruptible boolean NOT NULL DEFAULT false,
    delay_after_atk double precision NOT NULL DEFAULT 0 CHECK (delay_after_atk BETWEEN 0 AND 60),
    cooldown double precision CHECK (cooldown BETWEEN 0.1 AND 2592000),
    charge_speed double precision NOT NULL DEFAULT 12 CHECK (charge_speed BETWEEN 1 AND 100),
    motion text NOT NULL DEFAULT '11_skill',
    PRIMARY KEY (release, id)
);

CREATE TABLE lines (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (release, id)
);

CREATE TABLE graphs (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    source text NOT NULL,
    PRIMARY KEY (release, id)
);

CREATE TABLE patterns (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    asset text NOT NULL,
    fsm integer NOT NULL CHECK (fsm BETWEEN 0 AND 1000000),
    graph text NOT NULL,
    PRIMARY KEY (release, asset, fsm)
);

CREATE TABLE hooks (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    PRIMARY KEY (release, id)
);

CREATE TABLE monsters (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    name text,
    level integer NOT NULL DEFAULT 1 CHECK (level BETWEEN 1 AND 10000),
    hp integer NOT NULL CHECK (hp BETWEEN 1 AND 2000000000),
    asset text,
    fsm integer CHECK (fsm BETWEEN 0 AND 1000000),
    graph text,
    faction text NOT NULL DEFAULT 'monsters',
    kin text,
    temperament text NOT NULL DEFAULT 'passive' CHECK (temperament IN ('passive', 'aggressive')),
    first_target text NOT NULL DEFAULT 'nearest',
    sight double precision CHECK (sight BETWEEN 0 AND 200),
    style text NOT NULL DEFAULT 'melee' CHECK (style IN (
        'melee', 'ranged', 'ranged_switch', 'ranged_kite', 'magic',
        'magic_kite', 'debuff', 'support'
    )),
    damage integer NOT NULL DEFAULT 10 CHECK (damage BETWEEN 0 AND 2000000000),
    melee_damage integer CHECK (melee_damage BETWEEN 0 AND 2000000000),
    reach double precision NOT NULL DEFAULT 1.5 CHECK (reach BETWEEN 0.5 AND 50),
    range double precision NOT NULL DEFAULT 10 CHECK (range BETWEEN 0.5 AND 200),
    attack_interval double precision NOT NULL DEFAULT 1.5 CHECK (attack_interval BETWEEN 0.1 AND 3600),
    delay_before_atk double precision NOT NULL DEFAULT 0.4 CHECK (delay_before_atk BETWEEN 0 AND 60),
    delay_after_atk double precision NOT NULL DEFAULT 0.4 CHECK (delay_after_atk BETWEEN 0 AND 60),
    attack_motion text NOT NULL DEFAULT '10_attack',
    skills text,
    keep_distance double precision NOT NULL DEFAULT 5 CHECK (keep_distance BETWEEN 0.5 AND 100),
    kite_cooldown double precision NOT NULL DEFAULT 4 CHECK (kite_cooldown BETWEEN 0.1 AND 3600),
    chase text NOT NULL DEFAULT 'home_range',
    target_distance double precision NOT NULL DEFAULT 25 CHECK (target_distance BETWEEN 1 AND 10000),
    home_range double precision NOT NULL DEFAULT 30 CHECK (home_range BETWEEN 1 AND 10000),
    kin_response boolean NOT NULL DEFAULT false,
    kin_range double precision NOT NULL DEFAULT 10 CHECK (kin_range BETWEEN 0 AND 100),
    grouping text NOT NULL DEFAULT 'alone' CHECK (grouping IN ('alone', 'group')),
    role text NOT NULL DEFAULT 'any' CHECK (role IN ('any', 'front', 'back', 'healer')),
    recruitable boolean NOT NULL DEFAULT false,
    speed double precision NOT NULL DEFAULT 4 CHECK (speed BETWEEN 0 AND 100),
    wander_speed double precision NOT NULL DEFAULT 1.5 CHECK (wander_speed BETWEEN 0.1 AND 100),
    wander double precision NOT NULL DEFAULT 3 CHECK (wander BETWEEN 0 AND 100),
    radius double precision NOT NULL DEFAULT 0.3 CHECK (radius BETWEEN 0.05 AND 20),
    immune text,
    threat_decay integer NOT NULL DEFAULT 0 CHECK (threat_decay BETWEEN 0 AND 10000),
    PRIMARY KEY (release, id)
);

CREATE TABLE rules (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    monster text NOT NULL,
    name text,
    action text NOT NULL CHECK (action IN (
        'flee', 'call_help', 'heal', 'buff', 'debuff', 'skill', 'beg',
        'summon', 'hide', 'say', 'signal', 'set_phase', 'open_door', 'close_door', 'run', 'teleport', 'recall', 'emote'
    )),
    fires text CHECK (fires IN ('in_fights', 'when_calm', 'always')),
    hp_below integer CHECK (hp_below BETWEEN 0 AND 10000),
    conditions text,
    target text CHECK (target IN (
        'self', 'current', 'attacker', 'random', 'second',
        'nearest', 'farthest', 'weakest_ally', 'owner', 'leader', 'adjacent', 'nearest_leader', 'behind_leader'
    )),
    skill text,
    line text,
    emote text,
    summon text,
    count integer CHECK (count BETWEEN 1 AND 1000),
    radius double precision CHECK (radius BETWEEN 0 AND 200),
    duration double precision CHECK (duration BETWEEN 0 AND 86400),
    signal text,
    door text,
    phase integer CHECK (phase BETWEEN 1 AND 10000),
    graph text,
    cast_time double precision CHECK (cast_time BETWEEN 0.001 AND 60),
    chance integer NOT NULL DEFAULT 10000 CHECK (chance BETWEEN 0 AND 10000),
    first_delay double precision NOT NULL DEFAULT 0 CHECK (first_delay BETWEEN 0 AND 2592000),
    cooldown double precision CHECK (cooldown BETWEEN 0.1 AND 2592000),
    cooldown_max double precision CHECK (cooldown_max BETWEEN 0.1 AND 2592000),
    cooldown_group text,
    uses integer CHECK (uses BETWEEN 1 AND 10000),
    priority integer NOT NULL DEFAULT 0 CHECK (priority BETWEEN -1000 AND 1000),
    PRIMARY KEY (release, monster, name)
);

CREATE TABLE classes (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    level integer NOT NULL DEFAULT 1 CHECK (level BETWEEN 1 AND 10000),
    hp integer NOT NULL CHECK (hp BETWEEN 1 AND 2000000000),
    speed double precision NOT NULL DEFAULT 6 CHECK (speed BETWEEN 0.1 AND 100),
    damage integer NOT NULL DEFAULT 10 CHECK (damage BETWEEN 0 AND 2000000000),
    range double precision NOT NULL DEFAULT 2 CHECK (range BETWEEN 0.5 AND 200),
    attack_interval double precision NOT NULL DEFAULT 1 CHECK (attack_interval BETWEEN 0.05 AND 3600),
    block_rate integer NOT NULL DEFAULT 0 CHECK (block_rate BETWEEN 0 AND 10000),
    miss_rate integer NOT NULL DEFAULT 0 CHECK (miss_rate BETWEEN 0 AND 10000),
    skills text,
    PRIMARY KEY (release, id)
);

CREATE TABLE maps (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    grid text,
    geometry text,
    CHECK ((grid IS NULL) <> (geometry IS NULL)),
    PRIMARY KEY (release, id)
);

CREATE TABLE map_options (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    map text NOT NULL,
    scale double precision NOT NULL DEFAULT 1 CHECK (scale BETWEEN 0.0001 AND 1000),
    voxel double precision NOT NULL DEFAULT 0.2 CHECK (voxel BETWEEN 0.05 AND 5),
    walker_radius double precision NOT NULL DEFAULT 0.4 CHECK (walker_radius BETWEEN 0.1 AND 5),
    walker_height double precision NOT NULL DEFAULT 1.8 CHECK (walker_height BETWEEN 0.5 AND 6),
    step_height double precision NOT NULL DEFAULT 0.9 CHECK (step_height BETWEEN 0 AND 3),
    slope double precision NOT NULL DEFAULT 45 CHECK (slope BETWEEN 1 AND 85),
    PRIMARY KEY (release, map)
);

CREATE TABLE map_objects (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    map text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('door', 'safe', 'cover')),
    x double precision NOT NULL CHECK (x BETWEEN -10000 AND 10000),
    y double precision NOT NULL DEFAULT 0 CHECK (y BETWEEN -10000 AND 10000),
    z double precision NOT NULL CHECK (z BETWEEN -10000 AND 10000),
    width double precision NOT NULL DEFAULT 1 CHECK (width BETWEEN 0 AND 10000),
    depth double precision NOT NULL DEFAULT 1 CHECK (depth BETWEEN 0 AND 10000),
    height double precision NOT NULL DEFAULT 2.5 CHECK (height BETWEEN 0.1 AND 10000),
    angle double precision NOT NULL DEFAULT 0 CHECK (angle BETWEEN -360 AND 360),
    open boolean NOT NULL DEFAULT false,
    locked boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, map, id)
);

CREATE TABLE teams (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    formation text NOT NULL DEFAULT 'loose' CHECK (formation IN ('loose', 'column', 'line', 'wedge')),
    spacing double precision NOT NULL DEFAULT 1.5 CHECK (spacing BETWEEN 0.5 AND 20),
    shared_target boolean NOT NULL DEFAULT false,
    attack_tokens integer CHECK (attack_tokens BETWEEN 1 AND 64),
    reset_together boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, id)
);

CREATE TABLE zones (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    name text,
    map text,
    entry_x double precision NOT NULL CHECK (entry_x BETWEEN -10000 AND 10000),
    entry_y double precision NOT NULL DEFAULT 0 CHECK (entry_y BETWEEN -10000 AND 10000),
    entry_z double precision NOT NULL CHECK (entry_z BETWEEN -10000 AND 10000),
    entry_radius double precision NOT NULL DEFAULT 0 CHECK (entry_radius BETWEEN 0 AND 10000),
    settings text,
    director text,
    stay_awake boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, id)
);

CREATE TABLE spawns (
    release integer NOT NULL DEFAULT 0 REFERENCES releases,
    id text NOT NULL,
    zone text NOT NULL,
    monster text NOT NULL,
    count integer NOT NULL DEFAULT 1 CHECK (count BETWEEN 1 AND 100000),
    x double precision NOT NULL CHECK (x BETWEEN -10000 AND 10000),
    y double precision NOT NULL DEFAULT 0 CHECK (y BETWEEN -10000 AND 10000),
    z double precision NOT NULL CHECK (z BETWEEN -10000 AND 10000),
    radius double precision NOT NULL DEFAULT 0 CHECK (radius BETWEEN 0 AND 10000),
    width double precision CHECK (width BETWEEN 0 AND 10000),
    depth double precision CHECK (depth BETWEEN 0 AND 10000),
    anywhere boolean NOT NULL DEFAULT false,
    out_of_sight boolean NOT NULL DEFAULT false,
    regen_time double precision NOT NULL DEFAULT 30 CHECK (regen_time BETWEEN 0 AND 2592000),
    regen_spread double precision NOT NULL DEFAULT 1 CHECK (regen_spread BETWEEN 0 AND 2592000),
    regen_position text,
    notice_distance double precision NOT NULL DEFAULT 10 CHECK (notice_distance BETWEEN 0 AND 200),
    route text,
    group_name text,
    team text,
    stay_awake boolean NOT NULL DEFAULT false,
    PRIMARY KEY (release, id)
);

-- Deferred, so that one transaction can rename a row and everything that refers to it. References in lists, and to
-- factions (two of which need no row), are checked on publishing.
ALTER TABLE skills ADD FOREIGN KEY (release, status) REFERENCES statuses DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE skills ADD FOREIGN KEY (release, pet) REFERENCES monsters DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE monsters ADD FOREIGN KEY (release, asset) REFERENCES assets DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE rules ADD FOREIGN KEY (release, monster) REFERENCES monsters DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE rules ADD FOREIGN KEY (release, skill) REFERENCES skills DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE rules ADD FOREIGN KEY (release, line) REFERENCES lines DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE patterns ADD FOREIGN KEY (release, asset) REFERENCES assets DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE patterns ADD FOREIGN KEY (release, graph) REFERENCES graphs DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE monsters ADD FOREIGN KEY (release, graph) REFERENCES graphs DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE rules ADD FOREIGN KEY (release, graph) REFERENCES graphs DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE map_options ADD FOREIGN KEY (release, map) REFERENCES maps DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE map_objects ADD FOREIGN KEY (release, map) REFERENCES maps DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE zones ADD FOREIGN KEY (release, map) REFERENCES maps DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE zones ADD FOREIGN KEY (release, settings) REFERENCES settings DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE zones ADD FOREIGN KEY (release, director) REFERENCES monsters DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE spawns ADD FOREIGN KEY (release, team) REFERENCES teams DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE spawns ADD FOREIGN KEY (release, zone) REFERENCES zones DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE spawns ADD FOREIGN KEY (release, monster) REFERENCES monsters DEFERRABLE INITIALLY DEFERRED;

-- Without these, deleting a draft row would scan every row that might refer to it.
CREATE INDEX ON skills (release, status);
CREATE INDEX ON skills (release, pet);
CREATE INDEX ON monsters (release, asset);
CREATE INDEX ON rules (release, skill);
CREATE INDEX ON rules (release, line);
CREATE INDEX ON patterns (release, graph);
CREATE INDEX ON monsters (release, graph);
CREATE INDEX ON rules (release, graph);
CREATE INDEX ON zones (release, map);
CREATE INDEX ON zones (release, settings);
CREATE INDEX ON zones (release, director);
CREATE INDEX ON spawns (release, team);
CREATE INDEX ON spawns (release, zone);
CREATE INDEX ON spawns (release, monster);

CREATE FUNCTION refuse_change_to_release() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    frozen integer;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        SELECT min(release) INTO frozen FROM releases WHERE published_at IS NOT NULL;
    ELSE
        SELECT min(release) INTO frozen FROM releases
        WHERE published_at IS NOT NULL AND release IN (OLD.release, NEW.release);
    END IF;
    IF frozen IS NOT NULL THEN
        RAISE EXCEPTION 'release % is published and cannot be changed', frozen
            USING HINT = 'Edit the draft, with WHERE release = 0, and then run aggrod publish.';
    END IF;
    RETURN COALESCE(NEW, OLD);
END
$$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'releases', 'settings', 'factions', 'assets', 'statuses', 'skills', 'lines', 'graphs', 'patterns', 'hooks',
        'monsters', 'rules', 'classes', 'maps', 'map_options', 'map_objects', 'teams', 'zones', 'spawns'
    ] LOOP
        EXECUTE format('CREATE TRIGGER keep_releases BEFORE INSERT OR UPDATE OR DELETE ON %I
            FOR EACH ROW EXECUTE FUNCTION refuse_change_to_release()', name);
        EXECUTE format('CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON %I
            EXECUTE FUNCTION refuse_change_to_release()', name);
    END LOOP;
END
$$;
