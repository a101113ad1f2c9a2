--
-- PostgreSQL database dump
--


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: refuse_change_to_release(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change_to_release() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: assets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assets (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    motions text NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    zone text NOT NULL,
    epoch bigint NOT NULL,
    tick bigint NOT NULL,
    taken_at timestamp with time zone NOT NULL,
    last_kill bigint NOT NULL,
    state bytea NOT NULL
);
ALTER TABLE ONLY public.checkpoints ALTER COLUMN state SET STORAGE EXTERNAL;


--
-- Name: classes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.classes (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    level integer DEFAULT 1 NOT NULL,
    hp integer NOT NULL,
    speed double precision DEFAULT 6 NOT NULL,
    damage integer DEFAULT 10 NOT NULL,
    range double precision DEFAULT 2 NOT NULL,
    attack_interval double precision DEFAULT 1 NOT NULL,
    block_rate integer DEFAULT 0 NOT NULL,
    miss_rate integer DEFAULT 0 NOT NULL,
    skills text,
    CONSTRAINT classes_attack_interval_check CHECK (((attack_interval >= (0.05)::double precision) AND (attack_interval <= (3600)::double precision))),
    CONSTRAINT classes_block_rate_check CHECK (((block_rate >= 0) AND (block_rate <= 10000))),
    CONSTRAINT classes_damage_check CHECK (((damage >= 0) AND (damage <= 2000000000))),
    CONSTRAINT classes_hp_check CHECK (((hp >= 1) AND (hp <= 2000000000))),
    CONSTRAINT classes_level_check CHECK (((level >= 1) AND (level <= 10000))),
    CONSTRAINT classes_miss_rate_check CHECK (((miss_rate >= 0) AND (miss_rate <= 10000))),
    CONSTRAINT classes_range_check CHECK (((range >= (0.5)::double precision) AND (range <= (200)::double precision))),
    CONSTRAINT classes_speed_check CHECK (((speed >= (0.1)::double precision) AND (speed <= (100)::double precision)))
);


--
-- Name: factions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.factions (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    enemies text,
    allies text
);


--
-- Name: graphs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.graphs (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    source text NOT NULL
);


--
-- Name: hooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.hooks (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL
);


--
-- Name: instances; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.instances (
    zone text NOT NULL,
    template text NOT NULL,
    party text[] NOT NULL,
    idle_seconds integer NOT NULL,
    kills_before bigint NOT NULL
);


--
-- Name: kills; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kills (
    zone text NOT NULL,
    sequence bigint NOT NULL,
    entity_id bigint NOT NULL,
    host_id bigint,
    monster text NOT NULL,
    credit text,
    listed text[] NOT NULL,
    killed_at timestamp with time zone NOT NULL,
    spawn text,
    ordinal bigint,
    lives bigint,
    respawn_at timestamp with time zone,
    CONSTRAINT kills_check CHECK ((num_nulls(spawn, ordinal, lives, respawn_at) = ANY (ARRAY[0, 4]))),
    CONSTRAINT kills_sequence_check CHECK ((sequence > 0))
);


--
-- Name: nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nodes (
    owner bigint NOT NULL,
    address text NOT NULL,
    capacity integer NOT NULL,
    is_leaving boolean NOT NULL,
    renewed_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    report bytea NOT NULL
);


--
-- Name: zone_owners; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.zone_owners (
    zone text NOT NULL,
    owner bigint DEFAULT 0 NOT NULL,
    lease bigint DEFAULT 0 NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL
);


--
-- Name: leases; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.leases AS
 SELECT zone_owners.zone,
    zone_owners.owner,
    nodes.address,
    zone_owners.epoch,
    nodes.expires_at
   FROM (public.zone_owners
     JOIN public.nodes USING (owner));


--
-- Name: lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lines (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    text text NOT NULL
);


--
-- Name: map_objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.map_objects (
    release integer DEFAULT 0 NOT NULL,
    map text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    x double precision NOT NULL,
    y double precision DEFAULT 0 NOT NULL,
    z double precision NOT NULL,
    width double precision DEFAULT 1 NOT NULL,
    depth double precision DEFAULT 1 NOT NULL,
    height double precision DEFAULT 2.5 NOT NULL,
    angle double precision DEFAULT 0 NOT NULL,
    open boolean DEFAULT false NOT NULL,
    locked boolean DEFAULT false NOT NULL,
    CONSTRAINT map_objects_angle_check CHECK (((angle >= ('-360'::integer)::double precision) AND (angle <= (360)::double precision))),
    CONSTRAINT map_objects_depth_check CHECK (((depth >= (0)::double precision) AND (depth <= (10000)::double precision))),
    CONSTRAINT map_objects_height_check CHECK (((height >= (0.1)::double precision) AND (height <= (10000)::double precision))),
    CONSTRAINT map_objects_kind_check CHECK ((kind = ANY (ARRAY['door'::text, 'safe'::text, 'cover'::text]))),
    CONSTRAINT map_objects_width_check CHECK (((width >= (0)::double precision) AND (width <= (10000)::double precision))),
    CONSTRAINT map_objects_x_check CHECK (((x >= ('-10000'::integer)::double precision) AND (x <= (10000)::double precision))),
    CONSTRAINT map_objects_y_check CHECK (((y >= ('-10000'::integer)::double precision) AND (y <= (10000)::double precision))),
    CONSTRAINT map_objects_z_check CHECK (((z >= ('-10000'::integer)::double precision) AND (z <= (10000)::double precision)))
);


--
-- Name: map_options; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.map_options (
    release integer DEFAULT 0 NOT NULL,
    map text NOT NULL,
    scale double precision DEFAULT 1 NOT NULL,
    voxel double precision DEFAULT 0.2 NOT NULL,
    walker_radius double precision DEFAULT 0.4 NOT NULL,
    walker_height double precision DEFAULT 1.8 NOT NULL,
    step_height double precision DEFAULT 0.9 NOT NULL,
    slope double precision DEFAULT 45 NOT NULL,
    CONSTRAINT map_options_scale_check CHECK (((scale >= (0.0001)::double precision) AND (scale <= (1000)::double precision))),
    CONSTRAINT map_options_slope_check CHECK (((slope >= (1)::double precision) AND (slope <= (85)::double precision))),
    CONSTRAINT map_options_step_height_check CHECK (((step_height >= (0)::double precision) AND (step_height <= (3)::double precision))),
    CONSTRAINT map_options_voxel_check CHECK (((voxel >= (0.05)::double precision) AND (voxel <= (5)::double precision))),
    CONSTRAINT map_options_walker_height_check CHECK (((walker_height >= (0.5)::double precision) AND (walker_height <= (6)::double precision))),
    CONSTRAINT map_options_walker_radius_check CHECK (((walker_radius >= (0.1)::double precision) AND (walker_radius <= (5)::double precision)))
);


--
-- Name: maps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.maps (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    grid text,
    geometry text,
    CONSTRAINT maps_check CHECK (((grid IS NULL) <> (geometry IS NULL)))
);


--
-- Name: monsters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.monsters (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    name text,
    level integer DEFAULT 1 NOT NULL,
    hp integer NOT NULL,
    asset text,
    fsm integer,
    graph text,
    faction text DEFAULT 'monsters'::text NOT NULL,
    kin text,
    temperament text DEFAULT 'passive'::text NOT NULL,
    first_target text DEFAULT 'nearest'::text NOT NULL,
    sight double precision,
    style text DEFAULT 'melee'::text NOT NULL,
    damage integer DEFAULT 10 NOT NULL,
    melee_damage integer,
    reach double precision DEFAULT 1.5 NOT NULL,
    range double precision DEFAULT 10 NOT NULL,
    attack_interval double precision DEFAULT 1.5 NOT NULL,
    delay_before_atk double precision DEFAULT 0.4 NOT NULL,
    delay_after_atk double precision DEFAULT 0.4 NOT NULL,
    attack_motion text DEFAULT '10_attack'::text NOT NULL,
    skills text,
    keep_distance double precision DEFAULT 5 NOT NULL,
    kite_cooldown double precision DEFAULT 4 NOT NULL,
    chase text DEFAULT 'home_range'::text NOT NULL,
    target_distance double precision DEFAULT 25 NOT NULL,
    home_range double precision DEFAULT 30 NOT NULL,
    kin_response boolean DEFAULT false NOT NULL,
    kin_range double precision DEFAULT 10 NOT NULL,
    "grouping" text DEFAULT 'alone'::text NOT NULL,
    role text DEFAULT 'any'::text NOT NULL,
    recruitable boolean DEFAULT false NOT NULL,
    speed double precision DEFAULT 4 NOT NULL,
    wander_speed double precision DEFAULT 1.5 NOT NULL,
    wander double precision DEFAULT 3 NOT NULL,
    radius double precision DEFAULT 0.3 NOT NULL,
    immune text,
    threat_decay integer DEFAULT 0 NOT NULL,
    CONSTRAINT monsters_attack_interval_check CHECK (((attack_interval >= (0.1)::double precision) AND (attack_interval <= (3600)::double precision))),
    CONSTRAINT monsters_damage_check CHECK (((damage >= 0) AND (damage <= 2000000000))),
    CONSTRAINT monsters_delay_after_atk_check CHECK (((delay_after_atk >= (0)::double precision) AND (delay_after_atk <= (60)::double precision))),
    CONSTRAINT monsters_delay_before_atk_check CHECK (((delay_before_atk >= (0)::double precision) AND (delay_before_atk <= (60)::double precision))),
    CONSTRAINT monsters_fsm_check CHECK (((fsm >= 0) AND (fsm <= 1000000))),
    CONSTRAINT monsters_grouping_check CHECK (("grouping" = ANY (ARRAY['alone'::text, 'group'::text]))),
    CONSTRAINT monsters_home_range_check CHECK (((home_range >= (1)::double precision) AND (home_range <= (10000)::double precision))),
    CONSTRAINT monsters_hp_check CHECK (((hp >= 1) AND (hp <= 2000000000))),
    CONSTRAINT monsters_keep_distance_check CHECK (((keep_distance >= (0.5)::double precision) AND (keep_distance <= (100)::double precision))),
    CONSTRAINT monsters_kin_range_check CHECK (((kin_range >= (0)::double precision) AND (kin_range <= (100)::double precision))),
    CONSTRAINT monsters_kite_cooldown_check CHECK (((kite_cooldown >= (0.1)::double precision) AND (kite_cooldown <= (3600)::double precision))),
    CONSTRAINT monsters_level_check CHECK (((level >= 1) AND (level <= 10000))),
    CONSTRAINT monsters_melee_damage_check CHECK (((melee_damage >= 0) AND (melee_damage <= 2000000000))),
    CONSTRAINT monsters_radius_check CHECK (((radius >= (0.05)::double precision) AND (radius <= (20)::double precision))),
    CONSTRAINT monsters_range_check CHECK (((range >= (0.5)::double precision) AND (range <= (200)::double precision))),
    CONSTRAINT monsters_reach_check CHECK (((reach >= (0.5)::double precision) AND (reach <= (50)::double precision))),
    CONSTRAINT monsters_role_check CHECK ((role = ANY (ARRAY['any'::text, 'front'::text, 'back'::text, 'healer'::text]))),
    CONSTRAINT monsters_sight_check CHECK (((sight >= (0)::double precision) AND (sight <= (200)::double precision))),
    CONSTRAINT monsters_speed_check CHECK (((speed >= (0)::double precision) AND (speed <= (100)::double precision))),
    CONSTRAINT monsters_style_check CHECK ((style = ANY (ARRAY['melee'::text, 'ranged'::text, 'ranged_switch'::text, 'ranged_kite'::text, 'magic'::text, 'magic_kite'::text, 'debuff'::text, 'support'::text]))),
    CONSTRAINT monsters_target_distance_check CHECK (((target_distance >= (1)::double precision) AND (target_distance <= (10000)::double precision))),
    CONSTRAINT monsters_temperament_check CHECK ((temperament = ANY (ARRAY['passive'::text, 'aggressive'::text]))),
    CONSTRAINT monsters_threat_decay_check CHECK (((threat_decay >= 0) AND (threat_decay <= 10000))),
    CONSTRAINT monsters_wander_check CHECK (((wander >= (0)::double precision) AND (wander <= (100)::double precision))),
    CONSTRAINT monsters_wander_speed_check CHECK (((wander_speed >= (0.1)::double precision) AND (wander_speed <= (100)::double precision)))
);


--
-- Name: patterns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.patterns (
    release integer DEFAULT 0 NOT NULL,
    asset text NOT NULL,
    fsm integer NOT NULL,
    graph text NOT NULL,
    CONSTRAINT patterns_fsm_check CHECK (((fsm >= 0) AND (fsm <= 1000000)))
);


--
-- Name: releases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.releases (
    release integer NOT NULL,
    hash text,
    published_at timestamp with time zone,
    published_by text,
    message text,
    restores integer,
    CONSTRAINT releases_release_check CHECK ((release >= 0))
);


--
-- Name: rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rules (
    release integer DEFAULT 0 NOT NULL,
    monster text NOT NULL,
    name text NOT NULL,
    action text NOT NULL,
    fires text,
    hp_below integer,
    conditions text,
    target text,
    skill text,
    line text,
    emote text,
    summon text,
    count integer,
    radius double precision,
    duration double precision,
    signal text,
    door text,
    phase integer,
    graph text,
    cast_time double precision,
    chance integer DEFAULT 10000 NOT NULL,
    first_delay double precision DEFAULT 0 NOT NULL,
    cooldown double precision,
    cooldown_max double precision,
    cooldown_group text,
    uses integer,
    priority integer DEFAULT 0 NOT NULL,
    CONSTRAINT rules_action_check CHECK ((action = ANY (ARRAY['flee'::text, 'call_help'::text, 'heal'::text, 'buff'::text, 'debuff'::text, 'skill'::text, 'beg'::text, 'summon'::text, 'hide'::text, 'say'::text, 'signal'::text, 'set_phase'::text, 'open_door'::text, 'close_door'::text, 'run'::text, 'teleport'::text, 'recall'::text, 'emote'::text]))),
    CONSTRAINT rules_cast_time_check CHECK (((cast_time >= (0.001)::double precision) AND (cast_time <= (60)::double precision))),
    CONSTRAINT rules_chance_check CHECK (((chance >= 0) AND (chance <= 10000))),
    CONSTRAINT rules_cooldown_check CHECK (((cooldown >= (0.1)::double precision) AND (cooldown <= (2592000)::double precision))),
    CONSTRAINT rules_cooldown_max_check CHECK (((cooldown_max >= (0.1)::double precision) AND (cooldown_max <= (2592000)::double precision))),
    CONSTRAINT rules_count_check CHECK (((count >= 1) AND (count <= 1000))),
    CONSTRAINT rules_duration_check CHECK (((duration >= (0)::double precision) AND (duration <= (86400)::double precision))),
    CONSTRAINT rules_fires_check CHECK ((fires = ANY (ARRAY['in_fights'::text, 'when_calm'::text, 'always'::text]))),
    CONSTRAINT rules_first_delay_check CHECK (((first_delay >= (0)::double precision) AND (first_delay <= (2592000)::double precision))),
    CONSTRAINT rules_hp_below_check CHECK (((hp_below >= 0) AND (hp_below <= 10000))),
    CONSTRAINT rules_phase_check CHECK (((phase >= 1) AND (phase <= 10000))),
    CONSTRAINT rules_priority_check CHECK (((priority >= '-1000'::integer) AND (priority <= 1000))),
    CONSTRAINT rules_radius_check CHECK (((radius >= (0)::double precision) AND (radius <= (200)::double precision))),
    CONSTRAINT rules_target_check CHECK ((target = ANY (ARRAY['self'::text, 'current'::text, 'attacker'::text, 'random'::text, 'second'::text, 'nearest'::text, 'farthest'::text, 'weakest_ally'::text, 'owner'::text, 'leader'::text, 'adjacent'::text, 'nearest_leader'::text, 'behind_leader'::text]))),
    CONSTRAINT rules_uses_check CHECK (((uses >= 1) AND (uses <= 10000)))
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    release integer DEFAULT 0 NOT NULL,
    id text DEFAULT 'default'::text NOT NULL,
    view_range double precision DEFAULT 40 NOT NULL,
    view_limit integer DEFAULT 200 NOT NULL,
    fade_in double precision DEFAULT 5 NOT NULL,
    corpse_time double precision DEFAULT 5 NOT NULL,
    revive_time double precision DEFAULT 5 NOT NULL,
    regen_distance double precision DEFAULT 50 NOT NULL,
    melee_sight integer DEFAULT 9000 NOT NULL,
    ranged_sight integer DEFAULT 5000 NOT NULL,
    wander_pause double precision DEFAULT 6 NOT NULL,
    dodge_rate integer DEFAULT 2000 NOT NULL,
    block_rate integer DEFAULT 2000 NOT NULL,
    heal_threat integer DEFAULT 5000 NOT NULL,
    melee_margin integer DEFAULT 11000 NOT NULL,
    ranged_margin integer DEFAULT 13000 NOT NULL,
    ally_range double precision DEFAULT 20 NOT NULL,
    unreachable_time double precision DEFAULT 5 NOT NULL,
    return_time double precision DEFAULT 15 NOT NULL,
    truce_time double precision DEFAULT 30 NOT NULL,
    repeat_share integer DEFAULT 5000 NOT NULL,
    repeat_time double precision DEFAULT 15 NOT NULL,
    summons_per_owner integer DEFAULT 8 NOT NULL,
    summons_per_zone integer DEFAULT 500 NOT NULL,
    summon_depth integer DEFAULT 2 NOT NULL,
    summons_outlive_owner boolean DEFAULT false NOT NULL,
    orphan_time double precision DEFAULT 60 NOT NULL,
    threat_outlives_death boolean DEFAULT false NOT NULL,
    helpers_call_on boolean DEFAULT false NOT NULL,
    hits_extend_leash boolean DEFAULT false NOT NULL,
    leash_time double precision DEFAULT 5 NOT NULL,
    owner_blamed_for_pet boolean DEFAULT true NOT NULL,
    companions_per_player integer DEFAULT 1 NOT NULL,
    party_range double precision DEFAULT 30 NOT NULL,
    strain_decay double precision DEFAULT 2 NOT NULL,
    placed_per_director integer DEFAULT 20 NOT NULL,
    placed_per_zone integer DEFAULT 200 NOT NULL,
    CONSTRAINT settings_ally_range_check CHECK (((ally_range >= (0)::double precision) AND (ally_range <= (200)::double precision))),
    CONSTRAINT settings_block_rate_check CHECK (((block_rate >= 0) AND (block_rate <= 10000))),
    CONSTRAINT settings_companions_per_player_check CHECK (((companions_per_player >= 0) AND (companions_per_player <= 100))),
    CONSTRAINT settings_corpse_time_check CHECK (((corpse_time >= (0)::double precision) AND (corpse_time <= (3600)::double precision))),
    CONSTRAINT settings_dodge_rate_check CHECK (((dodge_rate >= 0) AND (dodge_rate <= 10000))),
    CONSTRAINT settings_fade_in_check CHECK (((fade_in >= (0)::double precision) AND (fade_in <= (3600)::double precision))),
    CONSTRAINT settings_heal_threat_check CHECK (((heal_threat >= 0) AND (heal_threat <= 1000000))),
    CONSTRAINT settings_leash_time_check CHECK (((leash_time >= (0.1)::double precision) AND (leash_time <= (3600)::double precision))),
    CONSTRAINT settings_melee_margin_check CHECK (((melee_margin >= 0) AND (melee_margin <= 1000000))),
    CONSTRAINT settings_melee_sight_check CHECK (((melee_sight >= 0) AND (melee_sight <= 10000))),
    CONSTRAINT settings_orphan_time_check CHECK (((orphan_time >= (0.1)::double precision) AND (orphan_time <= (86400)::double precision))),
    CONSTRAINT settings_party_range_check CHECK (((party_range >= (5)::double precision) AND (party_range <= (200)::double precision))),
    CONSTRAINT settings_placed_per_director_check CHECK (((placed_per_director >= 0) AND (placed_per_director <= 1000))),
    CONSTRAINT settings_placed_per_zone_check CHECK (((placed_per_zone >= 0) AND (placed_per_zone <= 100000))),
    CONSTRAINT settings_ranged_margin_check CHECK (((ranged_margin >= 0) AND (ranged_margin <= 1000000))),
    CONSTRAINT settings_ranged_sight_check CHECK (((ranged_sight >= 0) AND (ranged_sight <= 10000))),
    CONSTRAINT settings_regen_distance_check CHECK (((regen_distance >= (0)::double precision) AND (regen_distance <= (10000)::double precision))),
    CONSTRAINT settings_repeat_share_check CHECK (((repeat_share >= 0) AND (repeat_share <= 10000))),
    CONSTRAINT settings_repeat_time_check CHECK (((repeat_time >= (0)::double precision) AND (repeat_time <= (3600)::double precision))),
    CONSTRAINT settings_return_time_check CHECK (((return_time >= (0.1)::double precision) AND (return_time <= (3600)::double precision))),
    CONSTRAINT settings_revive_time_check CHECK (((revive_time >= (0.1)::double precision) AND (revive_time <= (86400)::double precision))),
    CONSTRAINT settings_strain_decay_check CHECK (((strain_decay >= (0.1)::double precision) AND (strain_decay <= (100)::double precision))),
    CONSTRAINT settings_summon_depth_check CHECK (((summon_depth >= 1) AND (summon_depth <= 8))),
    CONSTRAINT settings_summons_per_owner_check CHECK (((summons_per_owner >= 0) AND (summons_per_owner <= 1000))),
    CONSTRAINT settings_summons_per_zone_check CHECK (((summons_per_zone >= 0) AND (summons_per_zone <= 100000))),
    CONSTRAINT settings_truce_time_check CHECK (((truce_time >= (0)::double precision) AND (truce_time <= (3600)::double precision))),
    CONSTRAINT settings_unreachable_time_check CHECK (((unreachable_time >= (0.1)::double precision) AND (unreachable_time <= (3600)::double precision))),
    CONSTRAINT settings_view_limit_check CHECK (((view_limit >= 10) AND (view_limit <= 100000))),
    CONSTRAINT settings_view_range_check CHECK (((view_range >= (5)::double precision) AND (view_range <= (200)::double precision))),
    CONSTRAINT settings_wander_pause_check CHECK (((wander_pause >= (0.1)::double precision) AND (wander_pause <= (3600)::double precision)))
);


--
-- Name: skills; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.skills (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    delivery text DEFAULT 'strike'::text NOT NULL,
    aim text DEFAULT 'enemy'::text NOT NULL,
    range double precision DEFAULT 1.5 NOT NULL,
    area double precision DEFAULT 0 NOT NULL,
    telegraph boolean DEFAULT false NOT NULL,
    damage integer DEFAULT 0 NOT NULL,
    power integer DEFAULT 0 NOT NULL,
    heal integer DEFAULT 0 NOT NULL,
    status text,
    status_chance integer DEFAULT 10000 NOT NULL,
    threat_factor double precision DEFAULT 1 NOT NULL,
    threat_effect text,
    threat_time double precision DEFAULT 3 NOT NULL,
    threat_share integer DEFAULT 10000 NOT NULL,
    pet text,
    delay_before_atk double precision DEFAULT 0 NOT NULL,
    interruptible boolean DEFAULT false NOT NULL,
    delay_after_atk double precision DEFAULT 0 NOT NULL,
    cooldown double precision,
    charge_speed double precision DEFAULT 12 NOT NULL,
    motion text DEFAULT '11_skill'::text NOT NULL,
    CONSTRAINT skills_aim_check CHECK ((aim = ANY (ARRAY['enemy'::text, 'ally'::text, 'self'::text]))),
    CONSTRAINT skills_area_check CHECK (((area >= (0)::double precision) AND (area <= (100)::double precision))),
    CONSTRAINT skills_charge_speed_check CHECK (((charge_speed >= (1)::double precision) AND (charge_speed <= (100)::double precision))),
    CONSTRAINT skills_cooldown_check CHECK (((cooldown >= (0.1)::double precision) AND (cooldown <= (2592000)::double precision))),
    CONSTRAINT skills_damage_check CHECK (((damage >= 0) AND (damage <= 2000000000))),
    CONSTRAINT skills_delay_after_atk_check CHECK (((delay_after_atk >= (0)::double precision) AND (delay_after_atk <= (60)::double precision))),
    CONSTRAINT skills_delay_before_atk_check CHECK (((delay_before_atk >= (0)::double precision) AND (delay_before_atk <= (60)::double precision))),
    CONSTRAINT skills_delivery_check CHECK ((delivery = ANY (ARRAY['strike'::text, 'shot'::text, 'spell'::text, 'charge'::text]))),
    CONSTRAINT skills_heal_check CHECK (((heal >= 0) AND (heal <= 2000000000))),
    CONSTRAINT skills_power_check CHECK (((power >= 0) AND (power <= 1000000))),
    CONSTRAINT skills_range_check CHECK (((range >= (0.5)::double precision) AND (range <= (200)::double precision))),
    CONSTRAINT skills_status_chance_check CHECK (((status_chance >= 0) AND (status_chance <= 10000))),
    CONSTRAINT skills_threat_effect_check CHECK ((threat_effect = ANY (ARRAY['taunt'::text, 'fixate'::text, 'drop'::text, 'transfer'::text]))),
    CONSTRAINT skills_threat_factor_check CHECK (((threat_factor >= (0)::double precision) AND (threat_factor <= (1000)::double precision))),
    CONSTRAINT skills_threat_share_check CHECK (((threat_share >= 0) AND (threat_share <= 10000))),
    CONSTRAINT skills_threat_time_check CHECK (((threat_time >= (0)::double precision) AND (threat_time <= (3600)::double precision)))
);


--
-- Name: spawns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spawns (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    zone text NOT NULL,
    monster text NOT NULL,
    count integer DEFAULT 1 NOT NULL,
    x double precision NOT NULL,
    y double precision DEFAULT 0 NOT NULL,
    z double precision NOT NULL,
    radius double precision DEFAULT 0 NOT NULL,
    width double precision,
    depth double precision,
    anywhere boolean DEFAULT false NOT NULL,
    out_of_sight boolean DEFAULT false NOT NULL,
    regen_time double precision DEFAULT 30 NOT NULL,
    regen_spread double precision DEFAULT 1 NOT NULL,
    regen_position text,
    notice_distance double precision DEFAULT 10 NOT NULL,
    route text,
    group_name text,
    team text,
    stay_awake boolean DEFAULT false NOT NULL,
    CONSTRAINT spawns_count_check CHECK (((count >= 1) AND (count <= 100000))),
    CONSTRAINT spawns_depth_check CHECK (((depth >= (0)::double precision) AND (depth <= (10000)::double precision))),
    CONSTRAINT spawns_notice_distance_check CHECK (((notice_distance >= (0)::double precision) AND (notice_distance <= (200)::double precision))),
    CONSTRAINT spawns_radius_check CHECK (((radius >= (0)::double precision) AND (radius <= (10000)::double precision))),
    CONSTRAINT spawns_regen_spread_check CHECK (((regen_spread >= (0)::double precision) AND (regen_spread <= (2592000)::double precision))),
    CONSTRAINT spawns_regen_time_check CHECK (((regen_time >= (0)::double precision) AND (regen_time <= (2592000)::double precision))),
    CONSTRAINT spawns_width_check CHECK (((width >= (0)::double precision) AND (width <= (10000)::double precision))),
    CONSTRAINT spawns_x_check CHECK (((x >= ('-10000'::integer)::double precision) AND (x <= (10000)::double precision))),
    CONSTRAINT spawns_y_check CHECK (((y >= ('-10000'::integer)::double precision) AND (y <= (10000)::double precision))),
    CONSTRAINT spawns_z_check CHECK (((z >= ('-10000'::integer)::double precision) AND (z <= (10000)::double precision)))
);


--
-- Name: statuses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.statuses (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    effect text NOT NULL,
    duration double precision DEFAULT 2 NOT NULL,
    factor integer,
    amount integer,
    "interval" double precision DEFAULT 1 NOT NULL,
    CONSTRAINT statuses_amount_check CHECK (((amount >= 1) AND (amount <= 2000000000))),
    CONSTRAINT statuses_duration_check CHECK (((duration >= (0.1)::double precision) AND (duration <= (86400)::double precision))),
    CONSTRAINT statuses_effect_check CHECK ((effect = ANY (ARRAY['stun'::text, 'sleep'::text, 'root'::text, 'silence'::text, 'fear'::text, 'hidden'::text, 'slow'::text, 'haste'::text, 'damage_over_time'::text, 'heal_over_time'::text, 'damage_dealt'::text, 'damage_taken'::text]))),
    CONSTRAINT statuses_factor_check CHECK (((factor >= 0) AND (factor <= 1000000))),
    CONSTRAINT statuses_interval_check CHECK ((("interval" >= (0.1)::double precision) AND ("interval" <= (3600)::double precision)))
);


--
-- Name: teams; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.teams (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    formation text DEFAULT 'loose'::text NOT NULL,
    spacing double precision DEFAULT 1.5 NOT NULL,
    shared_target boolean DEFAULT false NOT NULL,
    attack_tokens integer,
    reset_together boolean DEFAULT false NOT NULL,
    CONSTRAINT teams_attack_tokens_check CHECK (((attack_tokens >= 1) AND (attack_tokens <= 64))),
    CONSTRAINT teams_formation_check CHECK ((formation = ANY (ARRAY['loose'::text, 'column'::text, 'line'::text, 'wedge'::text]))),
    CONSTRAINT teams_spacing_check CHECK (((spacing >= (0.5)::double precision) AND (spacing <= (20)::double precision)))
);


--
-- Name: zones; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.zones (
    release integer DEFAULT 0 NOT NULL,
    id text NOT NULL,
    name text,
    map text,
    entry_x double precision NOT NULL,
    entry_y double precision DEFAULT 0 NOT NULL,
    entry_z double precision NOT NULL,
    entry_radius double precision DEFAULT 0 NOT NULL,
    settings text,
    director text,
    stay_awake boolean DEFAULT false NOT NULL,
    CONSTRAINT zones_entry_radius_check CHECK (((entry_radius >= (0)::double precision) AND (entry_radius <= (10000)::double precision))),
    CONSTRAINT zones_entry_x_check CHECK (((entry_x >= ('-10000'::integer)::double precision) AND (entry_x <= (10000)::double precision))),
    CONSTRAINT zones_entry_y_check CHECK (((entry_y >= ('-10000'::integer)::double precision) AND (entry_y <= (10000)::double precision))),
    CONSTRAINT zones_entry_z_check CHECK (((entry_z >= ('-10000'::integer)::double precision) AND (entry_z <= (10000)::double precision)))
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._sqlx_migrations VALUES
	(1, 'content', '2026-12-30 02:24:59.090532+00', true, '\xc42d2b63deebe09694fa3a472b0b2b85b14ce20c13e4802b6a0c200dab6cd0d00626a1ac6fdb2b9233cc7a5ed4691183', 78187759),
	(2, 'play', '2026-12-30 02:24:59.169172+00', true, '\x7a712ba8d615b35ffaf3fb1b8fcaaf122e07d557f095aa90181603623ee52d2eea30a1bf9666f78bb71ae2936d8be79e', 5289712),
	(3, 'cluster', '2026-12-30 02:24:59.174678+00', true, '\x88bdfaef624fd572e388d1e299e2f9c33cfe0b7cd75aee8555f7475a0826b01a72b6d9b61146040ac6f52953f2c84f75', 2885664);


--
-- Data for Name: assets; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('keep', 1, 1291, '2026-12-30 02:26:03.877+00', 2, '\x01046b65657002a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c6966650101148b0a00098080c080808004e6c49940000000000c8d9840000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018580c080808004ac980100000003726174019a99993e0000000081dd85b4f195c6b7c101c99dbcd3f38fcccd2d8180c080808004814dd8400000000055e7fc3f000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018480c080808004c2c80200000003726174019a99993e00000000d1bd80be98c6fdee3addeae0b4f18ae399b7018280c0808080045ac001410000000010da54400101000000000000800aeef80300018480c080808004f189b701c08db7010001046c696368018680c080808004f89a03000208777261746866756c0a8280c080808004ba81dd019875e807ffffffffffffffffff0108626c656564696e67088680c080808004bca62702b817eef90300046c696368149a99993e0000028780c0808080048880c08080800400f38098c2a0dbcff7669fcfff959ca3ce8bbd018380c0808080040000b4410000000000002040010000000000000000c5f8030000d00fd00f00010673656e74727900000000000673656e747279059a99993e000000008dafdb9caaeaccc8c001b184ee8dc6b1c993e2018480c0808080045ac001410000000055e7fc3f010001000000000000ffffffffffffffffff0100018880c080808004ecf73cc0843d000087de8ae1c6a9e2f005000000000000086368616d70696f6e0a9a99993e038280c0808080048780c0808080048880c080808004028880c080808004d0cc2cbf2fa6953f9a99993e8280c08080800400000000cbccac3f9a99993e000096e4f2d2a8d4d1ea419fa5b4aca6ccedcfd8018580c0808080040000b0400000000000003841010001000000000000ffffffffffffffffff0100018780c080808004ef833dc0843d0000c5a1f0b6f784bf92ba01000000000000086368616d70696f6e0a9a99993e028280c0808080048780c080808004018780c080808004d0cc2c3f30a695bf9a99993e0000d4a3dbd093e2a6f69d01edadc2f9dacadfb1a2018680c0808080040000f040000000000000b040010001000000000000ffffffffffffffffff0100018280c080808004c0843dc0843d000096cbbc86fff9f2aa26000000000000086368616d70696f6e0a9a99993e018280c08080800400000083a5abb5ee82bd9f2eabf38b92a3f1edc3568780c0808080049a99c540000000003a4b254101010000000000008002fefc03fefc03018580c080808004c6a412e0a712000208736b656c65746f6e018580c080808004e4c203000108626c656564696e67088580c08080800482b12702b817be8904018280c08080800408736b656c65746f6e059a99993e00000000eea8dae4e1f9bbe68a01d7feed95a8d8f5b3fd018880c0808080041ae7ed4000000000c24649400101000000000000800284fb03d08304018480c08080800483a512e0a71201000b8480c08080800484fb0394fe030208736b656c65746f6e018480c080808004e4f403000108626c656564696e67088480c080808004a4c42802b817c48704018280c08080800408736b656c65746f6e059a99993e00000000a9c5abe2ec909e8706c39bdbfad2d3c795b50100090004cdbcb34000000000a2d54a4045000000000000b4bf01ffffffffffffffffff01000900008827000000000000104100dcb201000000000000000000000000000000000000000001000000000000000000000000000001b48d01008580c080808004010000018580c08080800400000000000000000104b7fab24000000000b880274008000000000000caef02ffffffffffffffffff01003a00008827000000000000104100a68a03000000000000000000000000000000000000000001010000000000000000000000000001cabd02008480c080808004010000018480c0808080040000000000000000000200003841000000000000d0401600000100000000ffffffffffffffffff01006800008827000001011205dec56fae9f040201b6cf01b6cf0101010701010100000000f687040001a6f80300030000000000c04c40000000000000f03f00000000000008400001001401a6f803010014000000000002e29f010677616b696e6709676174686572696e6711696e5f66696768742c20666f7220332073046c6963680bb6cf0109676174686572696e6706726167696e6715656e65726779203e3d2032302c20666f7220322073046c69636812000000604100c21600038580c0808080040000000000000000224a0941018480c0808080040000000000207340cbccac3f008680c0808080040000000000a06340028310400107aa880100000000000000aaa10101010000000000b689b90301010000000000aa880100000000000000e2fcdc01010100000000008e890101010000000000aa880100000000000000a6f803def6039afc0300015ac001410000000055e7fc3f0001000000000002aa880100000001020000000000000000000000000008b6cf010605736d6173688480c0808080043601046c6963680119000000000000000000b6cf0107320105676c6f617400000000e8410000a0419ed7010604626f6c748480c0808080043601046c696368011d000000000000000000f68d020604626f6c748480c0808080043601046c696368011d000000000000000000cec4020604626f6c748480c0808080043601046c696368011d000000000000000000a6fb020604626f6c748480c0808080043601046c696368011d000000000000000000feb1030604626f6c748480c0808080043601046c696368011d000000000000000000d6e8030604626f6c748480c0808080043601046c696368011d00000000000000000001050000b44100000000000020405100000000000000ffffffffffffffffff01002a00008827000000000000104100c71b000000000000000000000000000000000000000001030000000000000000000000000000000079d6a04000000000962dde400000000100000000ffffffffffffffffff01849404002500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000069aa2400000000072cade400000000100000000ffffffffffffffffff0184e2030018000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007df98240000000005255dd400000000100000000ffffffffffffffffff0198ba03000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006e0ba034100000000acec87400100000100000100ffffffffffffffffff01006900008827000000000000104100e1b10100028480c08080800400000000000000009d370941018580c0808080040000000000a07940cdccac3f000086f203c2f703fefc0300010000b04000000000000038410001000000000000e29f01000000000000000000000000000000000002e29f01008480c080808004070000018280c0808080040000000000000000c08602008580c080808004080000018480c0808080040000a0410000000000064c22d84000000000ce7a5a405400000100000100ffffffffffffffffff01006700008827000000000000104100a0ce0100018480c0808080040000000000d07540ccccac3f0000f4f703f4f703d0830400015ac001410000000055e7fc3f0001000000000000e29f01000000000000000000000000000000000001e29f01008480c080808004070000018280c08080800400000000000000000387de8ae1c6a9e2f0050e626f742d302d3062313762303432010000000000008480c08080800401ffffffffffffffffff019ab402020661747461636bc2f7030472656e64f4c20496cbbc86fff9f2aa260e626f742d322d3062313762303432010000000000008680c08080800401ffffffffffffffffff01f6ee03020472656e648ca5030661747461636be0a203c5a1f0b6f784bf92ba010e626f742d312d3062313762303432010000000000008580c08080800401ffffffffffffffffff01f6ee03010661747461636bccca0304096b6565705f7261747300000100018080c080808004b4f79a29096b6565705f7261747300010100018180c080808004caa79c29067468726f6e65010001018280c08080800400ffffffffffffffffff010479617264020001018380c08080800400ffffffffffffffffff010000020000000000010001aa8801018280c0808080040100690000000048504b3b494d8f4470d935e574d46d1f9041eb41b9cc468839377106168503dd'),
	('meadow', 1, 1297, '2026-12-30 02:26:04.178+00', 6, '\x01066d6561646f770384abdf853222419124955fd791a780af5a8ece9e7f909f4692ab4c9f04a87c8034446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eba24fc4ad8d5687206ad9802ced658d547d70a30637059e534a204707002467020104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114910a00088080c0808080048c69f5400000000033330d4101010000000000008002ccfc03888204018580c080808004daf33cc0843d01000e8580c080808004ffffffffffffffffff01ccfc03010574726f6c6c018780c08080800490f703000108626c656564696e67088580c080808004e6ae2802b8179e8304000574726f6c6c0c9a99993e00000000bec89196cd87cf8964ffe0829aa2aeadff3a8180c0818080048242174100000000fc95294101000300000000000088fb0300001e1e000103726174000000000003726174019a99993e00000000caad9f9a8799a0b6758f98ecf3c5fd9e8c268280c081808004ac0dd54000000000e3ab2741010003000000000000eafa0300001e1e000103726174000000000003726174019a99993e00000000a6c5b9eef0ded18b38f1a1db9dcc9daedfcd018380c080808004b79f23410000000096f99e40000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018580c080808004ce1800000004626f6172039a99993e00000000e697b9abf6f389ee18d9fddeadac859de1e0018480c08080800463d0fe400000000048e08340000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018680c080808004ee820100000004626f6172039a99993e00000000a7f5dbb385c6bd93ad01d9cbcb8aceb586c9fc018580c0808080040000d0400000000000001841010001000000000000ffffffffffffffffff0100018080c080808004ce803dc0843d000092aed3a8c9e2ed98db01000000000000086368616d70696f6e0a9a99993e018080c080808004018080c08080800430a6953fd0cc2cbf9a99993e000080eca0feddd9e2d9519f9df1c89797e7f0528680c0808080048c69f5400000000033330d41010001000000000000ffffffffffffffffff0100018080c080808004be843dc0843d000090f4fdeaa0f7ceeb2a000000000000086368616d70696f6e0a9a99993e018080c080808004000000fdc6c5dbc3bae6e136f9cb849abdf2c08b4b8780c0808080048c69f5400000000033330d4101000100000000008010ffffffffffffffffff0100018080c080808004c6833dc0843d0000f1e5cfbdefca96954e0000000001066375727365640b8080c080808004b2ecb703e05de807ffffffffffffffffff0100086368616d70696f6e0a9a99993e018080c080808004000000e98288b8eb9fbdb3b101f9b7f1acc2f8d0e81f0008000900006841000000000000f0400000000100000000ffffffffffffffffff01003400008827000000000000a041008e0500038780c080808004000000000000844000000000008580c0808080040000000000488b40cdccac3f008680c0808080040000000000e88340000000000001bee6992901010000000000c2f703acf60388820400010000d040000000000000184100010000000000008617000000010000000000000000000000000000038617008780c080808004010000018780c0808080040000000000000000be2e060563757273658780c0808080040e010368657800000000404000004040e674008580c080808004080000018780c08080800400002043cd4c124301048242174100000000fc9529410400000000000000ffffffffffffffffff0100000000b28d040000000000001041008892040000000000000000000000000000000000000000010100000000000000000000000000000104ac0dd54000000000e3ab27414a00000000000000ffffffffffffffffff0100000000868b0400000000000010410090fc03000000000000000000000000000000000000000001020000000000000000000000000000000107ff124100000000ca2cb24019000000000000d63fffffffffffffffffff01000100008827000000000000104100f814000000000000000000000000000000000000000001030000000000000000000000000001d00f008580c080808004010000018580c08080800400000000000000000201e0131641000000008f12274060000000000000f6a901ffffffffffffffffff01000f00008827000000000000104100c79101000000000000000000000000000000000000000001040000000000000000000000000001ee8201008780c080808004010000018780c0808080040000000000000000000059756d4000000000c826d0400000000100000000ffffffffffffffffff01fe9504003100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ea3d9b40000000003154ca400000000100000000ffffffffffffffffff01b09604002b00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000264d8b4000000000b95adc400000000100000000ffffffffffffffffff01b09604002800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000390f4fdeaa0f7ceeb2a0e626f742d312d3532346536633137010000000000008680c08080800401ffffffffffffffffff01c0b503020472656e64b2a6040661747461636bf8fe03f1e5cfbdefca96954e0e626f742d322d3532346536633137010000000000008780c08080800401ffffffffffffffffff01f6bc03020472656e64b096040661747461636bf8fe0392aed3a8c9e2ed98db010e626f742d302d3532346536633137010000000000008580c08080800401ffffffffffffffffff0186a703020472656e64b6ad040661747461636bc6fe030506627269646765000001018080c08080800400ffffffffffffffffff01046e657374010003018180c08180800400ffffffffffffffffff01046e657374010103018280c08180800400ffffffffffffffffff010373747902000100018380c080808004d6f799290373747902010100018480c080808004f6e19a290000000000000000000034000000000f06a1fbad314ea3f603824afc559edcbbfb7893e07f3aef94a9c1f69a5dd87f'),
	('road', 1, 1311, '2026-12-30 02:26:04.878+00', 1, '\x0104726f616402a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c6966650101149f0a00088080c08080800495222a4100000000d256e240010102000000000000e3800400018680c080808004ccc11ea0c21e000106737175697265018680c080808004e8fb0300000006737175697265089a99993e018680c080808004018680c080808004d0cc2cbf30a695bf9a99993e0000e9ceddd6a3c69eb0e601e9978fd291ecda910d8180c08080800485b69140000000006cb85f40000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001400010473746167018480c080808004d4a9020000000473746167039a99993e00000000c1e097b1b9dcaae37dcdaed7cbf7a7c096118280c08080800460d891400000000009fe7140010003000000000000968004000014140001047374616700000000000473746167039a99993e00000000e7f197cf9deba59e0ff7d5e7f2dcc4a2dbfc018380c080808004b62393400000000091237540010003000000000000c38004000014140001047374616700000000000473746167039a99993e00000000d3ccefd78ed1a0e3de0191b4e0bae7d7d8a2038480c080808004000090400000000000009040010001000000000000ffffffffffffffffff0100018780c080808004f2833dc0843d000099d087e982ea908e9401000000000000086368616d70696f6e0a9a99993e028680c0808080048780c080808004018780c08080800430a6953fd0cc2c3f9a99993e00008c8ba9f7fadacc84d60185feb9decef0c1b47f8580c080808004000090400000000000009040010000000000000100c6800400000101000406616d62757368000000000006616d62757368019a99993e00000000d8f9fdc9ae91c8a6b001c7839eb899d3ccec148680c080808004c8551f410000000046edbc40010100000000000000a6800400018080c080808004d0990cc09a0c000106726169646572018080c080808004a6f80300000006726169646572069a99993e018080c080808004018080c080808004d0cc2c3f30a6953f9a99993e0000d9f7a1f3f3e8a7c18701a5f2fbb98b8fc2c484018780c0808080042405b74000000000b810a64001010000000000000096800400018480c080808004bc980cc09a0c000106726169646572018480c080808004f4f70300000006726169646572069a99993e018080c080808004000000d9decd9bfcf790d6cc01dbcddaeaeb9ccbd6c60100080107db69a74000000000b6d3be402300000000000000ffffffffffffffffff010033000088270000010107090101eca1020000f2d10200018e8004000000010005018e800401000500000000010002eca10201eca1020466726565066573636f72740a6861735f6c65616465720673717569726508010199d087e982ea908e94018480c0808080040000b040000000000000d0400000000000000000000000000000000000000000000000404100c91400028680c0808080040000000000005540cdccac3f008780c0808080040000000000000000e567a84001008e8004b6fb03f280040001c8551f410000000046edbc400001000000000000f2d10200000001000000000000000000000000000005c296020e0004667265653601067371756972650105000000000000000000eca102188480c0808080043c0000018480c0808080040000000000000000eca1020e010466726565066573636f72743301067371756972650108000000000000000000eca102073301067371756972650108000000000000000000f2d102008680c0808080043f0000018480c0808080040000000000000000010885b69140000000006cb85f4056000000000000dcd002ffffffffffffffffff01000a00008827000000000000104100da0d000000000000000000000000000000000000000001010000000000000000000000000001d4a902008480c080808004010000018480c0808080040000000000000000010860d891400000000009fe71403a00000000000000ffffffffffffffffff01000b00008827000000000000104100c0150000000000000000000000000000000000000000010200000000000000000000000000000108b623934000000000912375400300000000000000ffffffffffffffffff01000c00008827000000000000104100a01700000000000000000000000000000000000000000103000000000000000000000000000000000000904000000000000090400000000000000000ffffffffffffffffff01949704000e00000000000100000000000000000000000000000000002397ff3bd8f803000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000904000000000000090400600000000000000ffffffffffffffffff0100000000000000010106010101feb402020000018e80040001000000000000f03f00000000000000000001feb402046c756c6c0761737361756c74196166746572203420732c2070617274795f73697a65203e203006616d6275736809010199d087e982ea908e94018480c0808080040000904000000000000090400000000000000000000000000000028680c0808080048780c0808080040000000000000000104100a4af020000000000000000000000000000000000000000000000000000000000000000000004de95020e00046c756c6c360106616d627573680107000000000000000000feb4020e01046c756c6c0761737361756c74320106616d627573680109000000803f00000000feb4021b0672616964657202360106616d62757368010d000000000000000000feb4021d01010462616e6402360106616d62757368010e000000000000000000010320b6de41000000006e55c33f4a00000001000000ffffffffffffffffff010035000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c08080800400000000000000002041009bd40200028480c0808080040000000000000000ff5ab440018080c0808080040000000000005c40cdccac3f0000dcff03f8fe03b48404000195222a4100000000d256e2400001000000000000b0b502000000000000000000000000000000000002b0b502008480c080808004450000018580c0808080040000000000000000ace002008080c080808004080000018480c080808004000000410000000001032610ed41000000003cad51403a00000001000000ffffffffffffffffff010034000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c0808080040000000000000000204100cccd0200018480c0808080040000000000407040ac4eb33f0000dcff03e8fb03a4810400010000904000000000000090400001000000000000b0b502000000000000000000000000000000000001b0b502008480c080808004450000018580c08080800400000000000000000199d087e982ea908e940103416461010000000000008480c08080800401ffffffffffffffffff0100010661747461636bdcff03040463616d70000001018080c08080800400ffffffffffffffffff0105676c61646501000100018180c080808004dc889c2905676c616465010101018280c08080800400ffffffffffffffffff0105676c616465010201018380c08080800400ffffffffffffffffff0100030002018580c080808004d08304000000003500000000b9744e30474e157a69f0c63394e19c9c9978c1dc16b1f40e96ea9d9c7c997830'),
	('keep', 1, 1392, '2026-12-30 02:26:08.927+00', 2, '\x01046b65657002a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114f00a00098080c080808004e6c49940000000000c8d9840000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018580c080808004ac980100000003726174019a99993e0000000081dd85b4f195c6b7c101c99dbcd3f38fcccd2d8180c080808004814dd8400000000055e7fc3f000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018480c080808004c2c80200000003726174019a99993e00000000d1bd80be98c6fdee3addeae0b4f18ae399b7018280c0808080045ac001410000000010da54400101000000000000800af69f0400018480c080808004c589b701c08db7010100008480c080808004cea50496a70401046c696368018480c080808004d09c04000208777261746866756c0a8280c080808004ba81dd019875e807ffffffffffffffffff0108626c656564696e67088680c080808004bca62702b817dea80400046c696368149a99993e0000028780c0808080048880c08080800400d691d8c1f593eee6ad019fcfff959ca3ce8bbd018380c0808080040000b4410000000000002040010000000000000000b1a0040000d00fd00f00010673656e74727900000000000673656e747279059a99993e000000008dafdb9caaeaccc8c001b184ee8dc6b1c993e2018480c0808080045ac001410000000055e7fc3f010001000000000000ffffffffffffffffff0100018280c080808004d5f63cc0843d000087de8ae1c6a9e2f005000000000000086368616d70696f6e0a9a99993e038280c0808080048780c0808080048880c080808004018880c080808004d0cc2cbf2fa6953f9a99993e000096e4f2d2a8d4d1ea419fa5b4aca6ccedcfd8018580c0808080040000b0400000000000003841010001000000000000ffffffffffffffffff0100018780c080808004e3833dc0843d0000c5a1f0b6f784bf92ba01000000000000086368616d70696f6e0a9a99993e028280c0808080048780c080808004018780c080808004d0cc2c3f30a695bf9a99993e0000d4a3dbd093e2a6f69d01edadc2f9dacadfb1a2018680c0808080040000f040000000000000b040010001000000000000ffffffffffffffffff0100018280c080808004c0843dc0843d000096cbbc86fff9f2aa26000000000000086368616d70696f6e0a9a99993e018280c08080800400000083a5abb5ee82bd9f2eabf38b92a3f1edc3568780c0808080049a99c540000000003a4b25410101000000000000800292a00492a004018580c080808004c4a412e0a712000208736b656c65746f6e018580c080808004e4c203000108626c656564696e67088580c08080800482b12702b817f6a004018280c08080800408736b656c65746f6e059a99993e00000000eea8dae4e1f9bbe68a01d7feed95a8d8f5b3fd018880c0808080041ae7ed4000000000c246494001010000000000008002a8a104e4a604018480c080808004c3a412e0a71201000b8480c080808004ffffffffffffffffff01a8a1040208736b656c65746f6e018480c080808004d48a04000108626c656564696e67088480c080808004a4c42802b817b4b604018280c08080800408736b656c65746f6e059a99993e00000000a9c5abe2ec909e8706c39bdbfad2d3c795b50100090004cdbcb34000000000a2d54a4045000000000000b4bf01ffffffffffffffffff01000900008827000000000000104100dcb201000000000000000000000000000000000000000001000000000000000000000000000001b48d01008580c080808004010000018580c08080800400000000000000000104b7fab24000000000b880274008000000000000caef02ffffffffffffffffff01003a00008827000000000000104100a68a03000000000000000000000000000000000000000001010000000000000000000000000001cabd02008480c080808004010000018480c0808080040000000000000000000200003841000000000000d0401600000100000000ffffffffffffffffff01007100008827000001011205dec56fae9f040201b6cf01b6cf010101070101000000ffffffffffffffffff010096a7040001ae9f0400030000000000404e40000000000000f03f00000000000008400001001301ae9f04010013000000000002e29f010677616b696e6709676174686572696e6711696e5f66696768742c20666f7220332073046c6963680bb6cf0109676174686572696e6706726167696e6715656e65726779203e3d2032302c20666f7220322073046c69636812000000604100c21600038580c0808080040000000000000000224a0941018480c0808080040000000000a07540cbccac3f008680c0808080040000000000206440028310400107aa880100000000000000aaa10101010000000000b689b90301010000000000aa880100000000000000e2fcdc01010100000000008e890101010000000000aa880100000000000000ae9f04f29904ae9f0400000000000000000002aa880100000001020000000000000000000000000008b6cf0107320105676c6f617400000000e8410000a0419ed7010604626f6c748480c0808080043601046c696368011d000000000000000000f68d020604626f6c748480c0808080043601046c696368011d000000000000000000cec4020604626f6c748480c0808080043601046c696368011d000000000000000000a6fb020604626f6c748480c0808080043601046c696368011d000000000000000000feb1030604626f6c748480c0808080043601046c696368011d000000000000000000d6e8030604626f6c748480c0808080043601046c696368011d000000000000000000ae9f040604626f6c748480c0808080043601046c696368011d00000000000000000001050000b44100000000000020405100000000000000ffffffffffffffffff01002a00008827000000000000104100c71b000000000000000000000000000000000000000001030000000000000000000000000000000079d6a04000000000962dde400000000100000000ffffffffffffffffff01f0bb04002a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000069aa2400000000072cade400000000100000000ffffffffffffffffff0184e2030018000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007df98240000000005255dd400000000100000000ffffffffffffffffff0198ba03000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006e0ba034100000000acec87400100000100000100ffffffffffffffffff01007200008827000000000000104100e1b10100028480c08080800400000000000000009d370941018580c0808080040000000000c07940cdccac3f0000b69404d69a0492a00400010000b04000000000000038410001000000000000e29f01000000000000000000000000000000000002e29f01008480c080808004070000018280c0808080040000000000000000c08602008580c080808004080000018480c0808080040000a0410000000000064c22d84000000000ce7a5a405400000100000100ffffffffffffffffff01007300008827000000000000104100a0ce0100018480c0808080040000000000d07940ccccac3f0000fc9e04889b04e4a60400015ac001410000000055e7fc3f0001000000000000e29f01000000000000000000000000000000000001e29f01008480c080808004070000018280c08080800400000000000000000387de8ae1c6a9e2f0050e626f742d302d3062313762303432010000000000008480c08080800401ffffffffffffffffff019ab402020472656e64f4c2040661747461636bb8a40496cbbc86fff9f2aa260e626f742d322d3062313762303432010000000000008680c08080800401ffffffffffffffffff01b09604020472656e648ca5030661747461636be0a203c5a1f0b6f784bf92ba010e626f742d312d3062313762303432010000000000008580c08080800401ffffffffffffffffff01b09604010661747461636bccca0304096b6565705f7261747300000100018080c080808004b4f79a29096b6565705f7261747300010100018180c080808004caa79c29067468726f6e65010001018280c08080800400ffffffffffffffffff010479617264020001018380c08080800400ffffffffffffffffff010000020000000000010001aa8801018280c08080800401007300000000c09243aaae1873395e86ee76834884126cb12788a33a3f73fbb13ab181fa49cb'),
	('meadow', 1, 1402, '2026-12-30 02:26:09.428+00', 6, '\x01066d6561646f770384abdf853222419124955fd791a780af5a8ece9e7f909f4692ab4c9f04a87c8034446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eba24fc4ad8d5687206ad9802ced658d547d70a30637059e534a204707002467020104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114fa0a00088080c0808080048c69f5400000000033330d4101010000000000008002d4a30400018580c080808004c5f23cc0843d00010574726f6c6c018580c080808004d4a304000108626c656564696e67088780c0808080048aee2802b8178eb204000574726f6c6c0c9a99993e00000000bec89196cd87cf8964ffe0829aa2aeadff3a8180c081808004a96f3f410000000035341741010103000000000000d8a30400018680c0808080040a1e0101098680c080808004cea504dea8040103726174018680c0808080048ca20400000003726174019a99993e000000008faed7b69ee6d2ed708f98ecf3c5fd9e8c268280c0818080040a92fd400000000002711a410100030000000000009ea40400001e1e000103726174000000000003726174019a99993e0000000085f7a1e7afdac8c220f1a1db9dcc9daedfcd018380c080808004b79f23410000000096f99e40000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018580c080808004ce1800000004626f6172039a99993e00000000e697b9abf6f389ee18d9fddeadac859de1e0018480c08080800463d0fe400000000048e08340000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018680c080808004ee820100000004626f6172039a99993e00000000a7f5dbb385c6bd93ad01d9cbcb8aceb586c9fc018580c0808080040000d0400000000000001841010001000000000000d5a30400018080c080808004a1803dc0843d01010f8080c080808004ffffffffffffffffff01d5a3040092aed3a8c9e2ed98db01000000000000086368616d70696f6e0a9a99993e018080c080808004018080c08080800430a6953fd0cc2cbf9a99993e000080eca0feddd9e2d9519f9df1c89797e7f0528680c0808080040b453b4100000000381c1941010001000000000000ffffffffffffffffff0100018180c081808004be843dc0843d000090f4fdeaa0f7ceeb2a000000000000086368616d70696f6e0a9a99993e028080c0808080048180c081808004000000fdc6c5dbc3bae6e136f9cb849abdf2c08b4b8780c0808080048c69f5400000000033330d4101000100000000008010ffffffffffffffffff0100018080c080808004c6833dc0843d0000f1e5cfbdefca96954e0000000001066375727365640b8080c080808004b2ecb703e05de807ffffffffffffffffff0100086368616d70696f6e0a9a99993e018080c080808004000000e98288b8eb9fbdb3b101f9b7f1acc2f8d0e81f0008000900006841000000000000f0400000000100000000ffffffffffffffffff01003700008827000000000000a041008e0500038780c080808004000000000008864000000000008580c0808080040000000000e88d40cdccac3f008680c0808080040000000000e883404b4e83400101bee69929010100000000008ca204e09f049ca50400010000d040000000000000184100010000000000008617000000010000000000000000000000000000038617008780c080808004010000018780c0808080040000000000000000be2e060563757273658780c0808080040e010368657800000000404000004040e674008580c080808004080000018780c08080800400002043cd4c124301048242174100000000fc9529410400000000000000ffffffffffffffffff0100000000b28d04000000000000104100c0ce0400018680c08080800400000000000034409e9e923e0000a2a304bea2049aae04000000000000000000008ca204000000010100000000000000000000000000018ca204008680c080808004010000018680c08080800400000000000000000104ac0dd54000000000e3ab27414a00000000000000ffffffffffffffffff0100000000868b0400000000000010410086b104000000000000000000000000000000000000000001020000000000000000000000000000000107ff124100000000ca2cb24019000000000000d63fffffffffffffffffff01000100008827000000000000104100f814000000000000000000000000000000000000000001030000000000000000000000000001d00f008580c080808004010000018580c08080800400000000000000000201e0131641000000008f12274060000000000000f6a901ffffffffffffffffff01000f00008827000000000000104100c79101000000000000000000000000000000000000000001040000000000000000000000000001ee8201008780c080808004010000018780c0808080040000000000000000000059756d4000000000c826d0400000000100000000ffffffffffffffffff01f4c204003500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ea3d9b40000000003154ca400000000100000000ffffffffffffffffff01acc104002c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000264d8b4000000000b95adc400000000100000000ffffffffffffffffff01eabd04002c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000390f4fdeaa0f7ceeb2a0e626f742d312d3532346536633137010000000000008680c08080800401ffffffffffffffffff01aa9804020472656e64b2a6040661747461636bf4a904f1e5cfbdefca96954e0e626f742d322d3532346536633137010000000000008780c08080800401ffffffffffffffffff01f6bc03020661747461636bf0a2040472656e64daec0492aed3a8c9e2ed98db010e626f742d302d3532346536633137010000000000008580c08080800401ffffffffffffffffff0186a703020472656e64b6ad040661747461636bbcab040506627269646765000001018080c08080800400ffffffffffffffffff01046e657374010003018180c08180800400ffffffffffffffffff01046e657374010103018280c08180800400ffffffffffffffffff010373747902000100018380c080808004d6f799290373747902010100018480c080808004f6e19a29000000000000000000003700000000cd699c12ef01f5a95c50c12bef239d02c0ead7ef28f6059a82342238ee5664cc'),
	('road', 1, 1413, '2026-12-30 02:26:09.978+00', 1, '\x0104726f616402a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114850b00088080c08080800495222a4100000000d256e240010102000000000000cfa80400018680c080808004bac11ea0c21e01010c8680c080808004ffffffffffffffffff01a6aa040106737175697265018680c080808004fc9e0400000006737175697265089a99993e018680c080808004018680c080808004d0cc2cbf30a695bf9a99993e0000e9ceddd6a3c69eb0e601e9978fd291ecda910d8180c08080800485b69140000000006cb85f40000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001400010473746167018480c080808004d4a9020000000473746167039a99993e00000000c1e097b1b9dcaae37dcdaed7cbf7a7c096118280c08080800460d891400000000009fe714001000300000000000082a804000014140001047374616700000000000473746167039a99993e00000000e7f197cf9deba59e0ff7d5e7f2dcc4a2dbfc018380c080808004b62393400000000091237540010003000000000000afa804000014140001047374616700000000000473746167039a99993e00000000d3ccefd78ed1a0e3de0191b4e0bae7d7d8a2038480c080808004000090400000000000009040010001000000000000ffffffffffffffffff0100018780c080808004da833dc0843d000099d087e982ea908e9401000000000000086368616d70696f6e0a9a99993e028680c0808080048780c080808004018780c08080800430a6953fd0cc2c3f9a99993e00008c8ba9f7fadacc84d60185feb9decef0c1b47f8580c080808004000090400000000000009040010000000000000100b2a80400000101000406616d62757368000000000006616d62757368019a99993e00000000d8f9fdc9ae91c8a6b001c7839eb899d3ccec148680c080808004c8551f410000000046edbc4001010000000000000092a80400018080c080808004b0990cc09a0c0101088080c080808004d8aa04e8ad040106726169646572018080c08080800496a70400000006726169646572069a99993e018080c080808004018080c080808004d0cc2c3f30a6953f9a99993e0000d9f7a1f3f3e8a7c18701a5f2fbb98b8fc2c484018780c0808080042405b74000000000b810a64001010000000000000082a80400018480c080808004d8970cc09a0c0101088480c080808004ffffffffffffffffff01d8aa040106726169646572018480c080808004e4a60400000006726169646572069a99993e018080c080808004000000d9decd9bfcf790d6cc01dbcddaeaeb9ccbd6c60100080107db69a74000000000b6d3be402300000000000000ffffffffffffffffff01003f000088270000010107090101eca1020000f2d1020001faa70400000001000501faa70401000500000000010002eca10201eca1020466726565066573636f72740a6861735f6c65616465720673717569726508010199d087e982ea908e94018480c0808080040000b040000000000000d0400000000000000000000000000000000000000000000000404100c91400028680c0808080040000000000805940cdccac3f008780c0808080040000000000000000e567a8400100faa70486a404e2af040001c8551f410000000046edbc400001000000000000f2d10200000001000000000000000000000000000005c296020e0004667265653601067371756972650105000000000000000000eca102188480c0808080043c0000018480c0808080040000000000000000eca1020e010466726565066573636f72743301067371756972650108000000000000000000eca102073301067371756972650108000000000000000000f2d102008680c0808080043f0000018480c0808080040000000000000000010885b69140000000006cb85f4056000000000000dcd002ffffffffffffffffff01000a00008827000000000000104100da0d000000000000000000000000000000000000000001010000000000000000000000000001d4a902008480c080808004010000018480c0808080040000000000000000010860d891400000000009fe71403a00000000000000ffffffffffffffffff01000b00008827000000000000104100c0150000000000000000000000000000000000000000010200000000000000000000000000000108b623934000000000912375400300000000000000ffffffffffffffffff01000c00008827000000000000104100a01700000000000000000000000000000000000000000103000000000000000000000000000000000000904000000000000090400000000000000000ffffffffffffffffff0184c60400130000000000010000000000000000000000000000000000e61d273cc8a704000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000904000000000000090400600000000000000ffffffffffffffffff0100000000000000010106010101feb40202000001faa7040001000000000000f03f00000000000000000001feb402046c756c6c0761737361756c74196166746572203420732c2070617274795f73697a65203e203006616d6275736809010199d087e982ea908e94018480c0808080040000904000000000000090400000000000000000000000000000028680c0808080048780c0808080040000000000000000104100a4af020000000000000000000000000000000000000000000000000000000000000000000004de95020e00046c756c6c360106616d627573680107000000000000000000feb4020e01046c756c6c0761737361756c74320106616d627573680109000000803f00000000feb4021b0672616964657202360106616d62757368010d000000000000000000feb4021d01010462616e6402360106616d62757368010e000000000000000000010320b6de41000000006e55c33f4a00000001000000ffffffffffffffffff01003e000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c08080800400000000000000002041009bd40200028480c0808080040000000000000000ff5ab440018080c0808080040000000000006240cdccac3f0000c8a704c8a704a4b304000195222a4100000000d256e2400001000000000000b0b502000000000000000000000000000000000002b0b502008480c080808004450000018580c0808080040000000000000000ace002008080c080808004080000018480c080808004000000410000000001032610ed41000000003cad51403a00000001000000ffffffffffffffffff010040000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c0808080040000000000000000204100cccd0200018480c0808080040000000000807640ac4eb33f0000c8a704b8a40494b00400010000904000000000000090400001000000000000b0b502000000000000000000000000000000000001b0b502008480c080808004450000018580c08080800400000000000000000199d087e982ea908e940103416461010000000000008480c08080800401ffffffffffffffffff0100010661747461636bccae04040463616d70000001018080c08080800400ffffffffffffffffff0105676c61646501000100018180c080808004dc889c2905676c616465010101018280c08080800400ffffffffffffffffff0105676c616465010201018380c08080800400ffffffffffffffffff0100030002018580c080808004d8aa04000000004000000000f3a3a3b4f6e7c457e565c42859e5c1cfd00f85c47340336f6ac79d30e52f697a'),
	('keep', 1, 1494, '2026-12-30 02:26:14.027+00', 2, '\x01046b65657002a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114d60b00098080c080808004e6c49940000000000c8d9840000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018580c080808004ac980100000003726174019a99993e0000000081dd85b4f195c6b7c101c99dbcd3f38fcccd2d8180c080808004814dd8400000000055e7fc3f000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001e000103726174018480c080808004c2c80200000003726174019a99993e00000000d1bd80be98c6fdee3addeae0b4f18ae399b7018280c08080800468a5394000000000dac8ae400101000000000000800ae2c70400018480c080808004ad89b701c08db7010100078480c080808004fec7048ecb0401046c696368018480c080808004cea504000208777261746866756c0a8280c080808004ba81dd019875e807ffffffffffffffffff0108626c656564696e67088680c080808004bca62702b817ced70400046c696368149a99993e0000028780c0808080048880c08080800400d691d8c1f593eee6ad019fcfff959ca3ce8bbd018380c0808080040000b44100000000000020400100000000000000009dc8040000d00fd00f00010673656e74727900000000000673656e747279059a99993e000000008dafdb9caaeaccc8c001b184ee8dc6b1c993e2018480c0808080040000c03f000000000000b040010001000000000000ffffffffffffffffff0100018280c080808004caf53cc0843d000087de8ae1c6a9e2f005000000000000086368616d70696f6e0a9a99993e038280c0808080048780c0808080048880c080808004028880c08080800430a6953fd0cc2cbf9a99993e8280c080808004ccccac3f000000009a99993e000096e4f2d2a8d4d1ea419fa5b4aca6ccedcfd8018580c0808080040000b0400000000000003841010001000000000000ffffffffffffffffff0100018780c080808004d3833dc0843d0000c5a1f0b6f784bf92ba01000000000000086368616d70696f6e0a9a99993e028280c0808080048780c080808004018780c080808004d0cc2c3f30a695bf9a99993e0000d4a3dbd093e2a6f69d01edadc2f9dacadfb1a2018680c0808080040000f040000000000000b040010001000000000000ffffffffffffffffff0100018280c080808004c0843dc0843d000096cbbc86fff9f2aa26000000000000086368616d70696f6e0a9a99993e018280c08080800400000083a5abb5ee82bd9f2eabf38b92a3f1edc3568780c0808080049a99c540000000003a4b254101010000000000008002c6c90482cf04018580c080808004c0a412e0a71201000b8580c080808004ffffffffffffffffff01c6c9040208736b656c65746f6e018580c080808004e4c203000108626c656564696e67088580c08080800482b12702b817e6cf04018280c08080800408736b656c65746f6e059a99993e00000000eea8dae4e1f9bbe68a01d7feed95a8d8f5b3fd018880c08080800418d32a400000000066669a400101000000000000800294c904d0ce04018480c080808004c1a412e0a71201000b8480c080808004ffffffffffffffffff0194c9040208736b656c65746f6e018480c080808004d48a04000108626c656564696e67088480c080808004a4c42802b817eccd04018280c08080800408736b656c65746f6e059a99993e00000000a9c5abe2ec909e8706c39bdbfad2d3c795b50100090004cdbcb34000000000a2d54a4045000000000000b4bf01ffffffffffffffffff01000900008827000000000000104100dcb201000000000000000000000000000000000000000001000000000000000000000000000001b48d01008580c080808004010000018580c08080800400000000000000000104b7fab24000000000b880274008000000000000caef02ffffffffffffffffff01003a00008827000000000000104100a68a03000000000000000000000000000000000000000001010000000000000000000000000001cabd02008480c080808004010000018480c0808080040000000000000000000200003841000000000000d0401600000100000000ffffffffffffffffff01007b00008827000001011205dec56f86d6040201b6cf01b6cf010101080101010000000086d60400019ac70400030000000000405040000000000000f03f000000000000084000010014019ac704010014000000000002e29f010677616b696e6709676174686572696e6711696e5f66696768742c20666f7220332073046c6963680bb6cf0109676174686572696e6706726167696e6715656e65726779203e3d2032302c20666f7220322073046c69636812000000604100c21600038580c0808080040000000000000000b85bd240018480c0808080040000000000e07640af5bb33f008680c0808080040000000000a06440952e93400107aa880100000000000000aaa10101010000000000b689b90301010000000000aa880100000000000000e2fcdc01010100000000008e890101010000000000aa8801000000000000009ac704eec404cad00400010000c03f000000000000b0400001000000000002aa880100000001020000000000000000000000000008b6cf0107320105676c6f617400000000e8410000a0419ed7010604626f6c748480c0808080043601046c696368011d000000000000000000f68d020604626f6c748480c0808080043601046c696368011d000000000000000000cec4020604626f6c748480c0808080043601046c696368011d000000000000000000a6fb020604626f6c748480c0808080043601046c696368011d000000000000000000feb1030604626f6c748480c0808080043601046c696368011d000000000000000000d6e8030604626f6c748480c0808080043601046c696368011d000000000000000000ae9f040604626f6c748480c0808080043601046c696368011d00000000000000000001050000b44100000000000020405100000000000000ffffffffffffffffff01002a00008827000000000000104100c71b000000000000000000000000000000000000000001030000000000000000000000000000000079d6a04000000000962dde400000000100000000ffffffffffffffffff01eec404002b00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000069aa2400000000072cade400000000100000000ffffffffffffffffff0184e2030018000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007df98240000000005255dd400000000100000000ffffffffffffffffff0198ba03000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006e0ba034100000000acec87400100000100000100ffffffffffffffffff01007d00008827000000000000104100e1b10100028480c0808080040000000000000000431fd740018580c0808080040000000000007a40cdccac3f0000a6c304a6c30482cf0400010000b04000000000000038410001000000000000e29f01000000000000000000000000000000000002e29f01008480c080808004070000018280c0808080040000000000000000c08602008580c080808004080000018480c0808080040000a0410000000000064c22d84000000000ce7a5a405400000100000100ffffffffffffffffff01007c00008827000000000000104100a0ce0100018480c0808080040000000000f07940cdccac3f0000f4c204f4c204d0ce0400010000c03f000000000000b0400001000000000000e29f01000000000000000000000000000000000001e29f01008480c080808004070000018280c08080800400000000000000000387de8ae1c6a9e2f0050e626f742d302d3062313762303432010000000000008480c08080800401ffffffffffffffffff01e4bf04020472656e64f4c2040661747461636bb6ad0496cbbc86fff9f2aa260e626f742d322d3062313762303432010000000000008680c08080800401ffffffffffffffffff01e4bf04020472656e648ca5030661747461636be0a203c5a1f0b6f784bf92ba010e626f742d312d3062313762303432010000000000008580c08080800401ffffffffffffffffff01e4bf04010661747461636bccca0304096b6565705f7261747300000100018080c080808004b4f79a29096b6565705f7261747300010100018180c080808004caa79c29067468726f6e65010001018280c08080800400ffffffffffffffffff010479617264020001018380c08080800400ffffffffffffffffff010000020000000000010001aa8801018280c08080800401007d000000003877266d5c5c4035c8655e49fc11e3aeea384d6ff8dddb41837502e62be73a23'),
	('meadow', 1, 1504, '2026-12-30 02:26:14.528+00', 7, '\x01066d6561646f770384abdf853222419124955fd791a780af5a8ece9e7f909f4692ab4c9f04a87c8034446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eba24fc4ad8d5687206ad9802ced658d547d70a30637059e534a204707002467020104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114e00b00088080c0808080048c69d54000000000cdcc024101010000000000008002a4cc0400018580c080808004b0f13cc0843d01000e8580c080808004ffffffffffffffffff01d0ce04010574726f6c6c018780c080808004c6c904000108626c656564696e67088580c080808004d4ff2802b817fee004000574726f6c6c0c9a99993e00000000bec89196cd87cf8964ffe0829aa2aeadff3a8180c081808004d1f94d41000000006b4f0e4101050300000000000092d2040000001e000103726174018680c0808080048aab0400000003726174019a99993e00000000b295f5bbfaa4d9eaf3018f98ecf3c5fd9e8c268280c0818080046cd5bd4000000000d74e15410100030000000000008acc0400001e1e000103726174000000000003726174019a99993e00000000f0c180d8d4b784c54df1a1db9dcc9daedfcd018380c080808004b79f23410000000096f99e40000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018580c080808004ce1800000004626f6172039a99993e00000000e697b9abf6f389ee18d9fddeadac859de1e0018480c08080800463d0fe400000000048e08340000503000000000000ffffffffffffffffff01ffffffffffffffffff01000028000104626f6172018680c080808004ee820100000004626f6172039a99993e00000000a7f5dbb385c6bd93ad01d9cbcb8aceb586c9fc018580c0808080040000b040000000000000f040010001000000000000ffffffffffffffffff0100018080c080808004e5ff3cc0843d000092aed3a8c9e2ed98db01000000000000086368616d70696f6e0a9a99993e018080c080808004018080c08080800430a6953fd0cc2c3f9a99993e000080eca0feddd9e2d9519f9df1c89797e7f0528680c08080800456b4f4400000000022bf0841010001000000000000ffffffffffffffffff0100018080c080808004bd843dc0843d000090f4fdeaa0f7ceeb2a000000010000c040e00b0630355f72756e0256b4f4400000000022bf08418c69d54000000000cdcc02410000c04000000000007ee7853f0000086368616d70696f6e0a9a99993e018080c080808004000000fdc6c5dbc3bae6e136f9cb849abdf2c08b4b8780c0808080048c69f5400000000033330d4101000100000000008010ffffffffffffffffff0100018080c080808004c6833dc0843d0000f1e5cfbdefca96954e0000000001066375727365640b8080c080808004b2ecb703e05de807ffffffffffffffffff0100086368616d70696f6e0a9a99993e018080c080808004000000e98288b8eb9fbdb3b101f9b7f1acc2f8d0e81f0008000900006841000000000000f0400000000100000000ffffffffffffffffff01a8d3043c01008827000000000000a041008e0500038780c0808080040000000000888840eea9983f008580c0808080040000000000708f40cdccac3f008680c08080800400000000008884407ee7853f0001bee6992901010000000000c0cb04b0c8048cd40400010000b040000000000000f04000010000000000008617000000010000000000000000000000000000038617008780c080808004010000018780c0808080040000000000000000be2e060563757273658780c0808080040e010368657800000000404000004040e674008580c080808004080000018780c08080800400002043cd4c124301048242174100000000fc9529410400000000000092d204ffffffffffffffffff0100380000b28d04000000000000104100c0ce040000000000000000000000000000000000000000010100000000000000000000000000018ca204008680c080808004010000018680c08080800400000000000000000104ac0dd54000000000e3ab27414a00000000000000ffffffffffffffffff0100000000868b04000000000000104100d2f104000000000000000000000000000000000000000001020000000000000000000000000000000107ff124100000000ca2cb24019000000000000d63fffffffffffffffffff01000100008827000000000000104100f814000000000000000000000000000000000000000001030000000000000000000000000001d00f008580c080808004010000018580c08080800400000000000000000201e0131641000000008f12274060000000000000f6a901ffffffffffffffffff01000f00008827000000000000104100c79101000000000000000000000000000000000000000001040000000000000000000000000001ee8201008780c080808004010000018780c0808080040000000000000000000059756d4000000000c826d0400000000100000000ffffffffffffffffff01f0d404003800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ea3d9b40000000003154ca400000000100000000ffffffffffffffffff01a6dc04002e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000264d8b4000000000b95adc400000000100000000ffffffffffffffffff01e6e804003000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000390f4fdeaa0f7ceeb2a0e626f742d312d3532346536633137010000000000008680c08080800401ffffffffffffffffff01d8c304010661747461636beec404f1e5cfbdefca96954e0e626f742d322d3532346536633137010000000000008780c08080800401ffffffffffffffffff01f6bc03020472656e64daec040661747461636baed10492aed3a8c9e2ed98db010e626f742d302d3532346536633137010000000000008580c08080800401ffffffffffffffffff01ecb404020472656e64a4fe040661747461636bb8bd040506627269646765000001018080c08080800400ffffffffffffffffff01046e657374010003018180c08180800400bea005046e657374010103018280c08180800400ffffffffffffffffff010373747902000100018380c080808004d6f799290373747902010100018480c080808004f6e19a29000000000000000000003c00013c8080c08080800400009d0dca7ea86ee313401c2470e71f7038b120bd515b2ed395c2097309677841b2'),
	('road', 1, 1521, '2026-12-30 02:26:15.378+00', 1, '\x0104726f616402a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a2047070024670234446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb0104086d6f6e737465727307706c61796572730577617463680877696c646c696665010114f10b00088080c08080800495222a4100000000d256e240010102000000000000e7d20400018680c080808004a2c11ea0c21e000106737175697265018680c080808004eccd0400000006737175697265089a99993e018680c080808004018680c080808004d0cc2cbf30a695bf9a99993e0000e9ceddd6a3c69eb0e601e9978fd291ecda910d8180c08080800485b69140000000006cb85f40000503000000000000ffffffffffffffffff01ffffffffffffffffff0100001400010473746167018480c080808004d4a9020000000473746167039a99993e00000000c1e097b1b9dcaae37dcdaed7cbf7a7c096118280c08080800460d891400000000009fe71400100030000000000009ad204000014140001047374616700000000000473746167039a99993e00000000e7f197cf9deba59e0ff7d5e7f2dcc4a2dbfc018380c080808004b62393400000000091237540010003000000000000c7d204000014140001047374616700000000000473746167039a99993e00000000d3ccefd78ed1a0e3de0191b4e0bae7d7d8a2038480c080808004000090400000000000009040010001000000000000ffffffffffffffffff0100018780c080808004c8833dc0843d000099d087e982ea908e9401000000000000086368616d70696f6e0a9a99993e028680c0808080048780c080808004018780c08080800430a6953fd0cc2c3f9a99993e00008c8ba9f7fadacc84d60185feb9decef0c1b47f8580c080808004000090400000000000009040010000000000000100cad20400000101000406616d62757368000000000006616d62757368019a99993e00000000d8f9fdc9ae91c8a6b001c7839eb899d3ccec148680c080808004c8551f410000000046edbc40010100000000000000aad20400018080c08080800498990cc09a0c000106726169646572018080c080808004aaca0400000006726169646572069a99993e018080c080808004018080c080808004d0cc2c3f30a6953f9a99993e0000d9f7a1f3f3e8a7c18701a5f2fbb98b8fc2c484018780c0808080042405b74000000000b810a6400101000000000000009ad20400018480c080808004d8970cc09a0c000106726169646572018480c080808004e4a60400000006726169646572069a99993e018080c080808004000000d9decd9bfcf790d6cc01dbcddaeaeb9ccbd6c60100080107db69a74000000000b6d3be402300000000000000ffffffffffffffffff010048000088270000010107090101eca1020000f2d102000192d2040000000100050192d20401000500000000010002eca10201eca1020466726565066573636f72740a6861735f6c65616465720673717569726508010199d087e982ea908e94018480c0808080040000b040000000000000d0400000000000000000000000000000000000000000000000404100c91400028680c0808080040000000000805f40cdccac3f008780c0808080040000000000000000e567a840010092d204bacd04f6d2040001c8551f410000000046edbc400001000000000000f2d10200000001000000000000000000000000000005c296020e0004667265653601067371756972650105000000000000000000eca102188480c0808080043c0000018480c0808080040000000000000000eca1020e010466726565066573636f72743301067371756972650108000000000000000000eca102073301067371756972650108000000000000000000f2d102008680c0808080043f0000018480c0808080040000000000000000010885b69140000000006cb85f4056000000000000dcd002ffffffffffffffffff01000a00008827000000000000104100da0d000000000000000000000000000000000000000001010000000000000000000000000001d4a902008480c080808004010000018480c0808080040000000000000000010860d891400000000009fe71403a00000000000000ffffffffffffffffff01000b00008827000000000000104100c0150000000000000000000000000000000000000000010200000000000000000000000000000108b623934000000000912375400300000000000000ffffffffffffffffff01000c00008827000000000000104100a01700000000000000000000000000000000000000000103000000000000000000000000000000000000904000000000000090400000000000000000ffffffffffffffffff0184c60400130000000000010000000000000000000000000000000000a59b443cdcca04000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000904000000000000090400600000000000000ffffffffffffffffff0100000000000000010106010101feb4020200000192d2040001000000000000f03f00000000000000000001feb402046c756c6c0761737361756c74196166746572203420732c2070617274795f73697a65203e203006616d6275736809010199d087e982ea908e94018480c0808080040000904000000000000090400000000000000000000000000000028680c0808080048780c0808080040000000000000000104100a4af020000000000000000000000000000000000000000000000000000000000000000000004de95020e00046c756c6c360106616d627573680107000000000000000000feb4020e01046c756c6c0761737361756c74320106616d627573680109000000803f00000000feb4021b0672616964657202360106616d62757368010d000000000000000000feb4021d01010462616e6402360106616d62757368010e000000000000000000010320b6de41000000006e55c33f4a00000001000000ffffffffffffffffff01004a000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c08080800400000000000000002041009bd40200028480c0808080040000000000000000ff5ab440018080c0808080040000000000006540cdccac3f0000e0d104fcd004b8d604000195222a4100000000d256e2400001000000000000b0b502000000000000000000000000000000000002b0b502008480c080808004450000018580c0808080040000000000000000ace002008080c080808004080000018480c080808004000000410000000001032610ed41000000003cad51403a00000001000000ffffffffffffffffff010049000000000000010000000000000000000000000000018580c080808004010462616e64000001018580c0808080040000000000000000204100cccd0200018480c0808080040000000000807640ac4eb33f0000e0d104eccd04a8d30400010000904000000000000090400001000000000000b0b502000000000000000000000000000000000001b0b502008480c080808004450000018580c08080800400000000000000000199d087e982ea908e940103416461010000000000008480c08080800401ffffffffffffffffff0100010661747461636bccae04040463616d70000001018080c08080800400ffffffffffffffffff0105676c61646501000100018180c080808004dc889c2905676c616465010101018280c08080800400ffffffffffffffffff0105676c616465010201018380c08080800400ffffffffffffffffff0100030002018580c080808004c8d904000000004a00000000017e256a7b559f5b43ce8dbb37e60528b9e03fc6b32ff019cca4940852cafdd1');


--
-- Data for Name: classes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.classes VALUES
	(1, 'champion', 10, 1000000, 6, 20, 2, 1, 0, 0, 'rend'),
	(2, 'champion', 10, 1000000, 6, 20, 2, 1, 0, 0, 'rend'),
	(3, 'champion', 10, 1000000, 6, 20, 2, 1, 0, 0, 'rend'),
	(0, 'champion', 10, 1000000, 6, 20, 2, 1, 0, 0, 'rend'),
	(4, 'champion', 10, 1000000, 6, 20, 2, 1, 0, 0, 'rend');


--
-- Data for Name: factions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.factions VALUES
	(1, 'watch', 'monsters', 'players'),
	(1, 'wildlife', NULL, NULL),
	(2, 'watch', 'monsters', 'players'),
	(2, 'wildlife', NULL, NULL),
	(3, 'watch', 'monsters', 'players'),
	(3, 'wildlife', NULL, NULL),
	(0, 'watch', 'monsters', 'players'),
	(0, 'wildlife', NULL, NULL),
	(4, 'watch', 'monsters', 'players'),
	(4, 'wildlife', NULL, NULL);


--
-- Data for Name: graphs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.graphs VALUES
	(1, 'ambush', 'about: Sends one wave of raiders, and waits until it is beaten.
runs: always
variables:
  wave: 0
do:
  states:
    lull:
      next:
        - {to: assault, if: party_size > 0, after: 4}
    assault:
      enter: {set: {wave: wave + 1}}
      do:
        - {place: raider, count: 2, group: band, within: 28, beyond: 10}
        - {order: attack, group: band}
        - wait_until: placed == 0
      next:
        - {to: lull, result: success}'),
	(1, 'lich', 'about: Wakes, gathers energy, and then rages.
variables:
  energy: 5
  level: 1
  facing: no
do:
  states:
    waking:
      do: fight
      next:
        - {to: gathering, if: in_fight, for: 3, do: {set: {level: 2, facing: yes}}}
    gathering:
      enter: {set_phase: 2}
      do:
        simple_parallel: fight
        background: [{wait: 1}, {set: {energy: energy + 4}}]
      next:
        - {to: raging, if: energy >= 20, for: 2}
    raging:
      enter: [{set_phase: 3}, {set: {level: level + 1}}]
      do:
        simple_parallel:
          loop: forever
          selector:
            - cooldown: 1800
              abort: lower_priority
              skill: smash
            - utility:
                - name: bolt
                  score: {of: energy, from: 0, to: 40}
                  cooldown: 6
                  skill: bolt
                - name: melee
                  score: 0.3
                  do: fight
        background: [{wait: 2}, {set: {energy: energy + 1.5}}]
      next:
        - {to: spent, if: facing and level >= 3, for: 900}
    spent:
      enter: {set: {facing: no, energy: 0}}
      do: fight
      next:
        - {to: gathering, after: 30}'),
	(1, 'squire', 'about: Follows whoever recruits it, and fights for them.
runs: always
do:
  states:
    free:
      do: stand
      next:
        - {to: escort, if: has_leader, do: {say: 4}}
    escort:
      do:
        selector:
          - {if: in_fight, abort: both, do: fight}
          - [{move_to: leader, within: 2, optional: yes}, {stand: 1}]
      next:
        - {to: free, if: not has_leader}'),
	(2, 'ambush', 'about: Sends one wave of raiders, and waits until it is beaten.
runs: always
variables:
  wave: 0
do:
  states:
    lull:
      next:
        - {to: assault, if: party_size > 0, after: 4}
    assault:
      enter: {set: {wave: wave + 1}}
      do:
        - {place: raider, count: 2, group: band, within: 28, beyond: 10}
        - {order: attack, group: band}
        - wait_until: placed == 0
      next:
        - {to: lull, result: success}'),
	(4, 'ambush', 'about: Sends one wave of raiders, and waits until it is beaten.
runs: always
variables:
  wave: 0
do:
  states:
    lull:
      next:
        - {to: assault, if: party_size > 0, after: 4}
    assault:
      enter: {set: {wave: wave + 1}}
      do:
        - {place: raider, count: 2, group: band, within: 28, beyond: 10}
        - {order: attack, group: band}
        - wait_until: placed == 0
      next:
        - {to: lull, result: success}'),
	(2, 'lich', 'about: Wakes, gathers energy, and then rages.
variables:
  energy: 5
  level: 1
  facing: no
do:
  states:
    waking:
      do: fight
      next:
        - {to: gathering, if: in_fight, for: 3, do: {set: {level: 2, facing: yes}}}
    gathering:
      enter: {set_phase: 2}
      do:
        simple_parallel: fight
        background: [{wait: 1}, {set: {energy: energy + 4}}]
      next:
        - {to: raging, if: energy >= 20, for: 2}
    raging:
      enter: [{set_phase: 3}, {set: {level: level + 1}}]
      do:
        simple_parallel:
          loop: forever
          selector:
            - cooldown: 1800
              abort: lower_priority
              skill: smash
            - utility:
                - name: bolt
                  score: {of: energy, from: 0, to: 40}
                  cooldown: 6
                  skill: bolt
                - name: melee
                  score: 0.3
                  do: fight
        background: [{wait: 2}, {set: {energy: energy + 1.5}}]
      next:
        - {to: spent, if: facing and level >= 3, for: 900}
    spent:
      enter: {set: {facing: no, energy: 0}}
      do: fight
      next:
        - {to: gathering, after: 30}'),
	(2, 'squire', 'about: Follows whoever recruits it, and fights for them.
runs: always
do:
  states:
    free:
      do: stand
      next:
        - {to: escort, if: has_leader, do: {say: 4}}
    escort:
      do:
        selector:
          - {if: in_fight, abort: both, do: fight}
          - [{move_to: leader, within: 2, optional: yes}, {stand: 1}]
      next:
        - {to: free, if: not has_leader}'),
	(3, 'ambush', 'about: Sends one wave of raiders, and waits until it is beaten.
runs: always
variables:
  wave: 0
do:
  states:
    lull:
      next:
        - {to: assault, if: party_size > 0, after: 4}
    assault:
      enter: {set: {wave: wave + 1}}
      do:
        - {place: raider, count: 2, group: band, within: 28, beyond: 10}
        - {order: attack, group: band}
        - wait_until: placed == 0
      next:
        - {to: lull, result: success}'),
	(3, 'lich', 'about: Wakes, gathers energy, and then rages.
variables:
  energy: 5
  level: 1
  facing: no
do:
  states:
    waking:
      do: fight
      next:
        - {to: gathering, if: in_fight, for: 3, do: {set: {level: 2, facing: yes}}}
    gathering:
      enter: {set_phase: 2}
      do:
        simple_parallel: fight
        background: [{wait: 1}, {set: {energy: energy + 4}}]
      next:
        - {to: raging, if: energy >= 20, for: 2}
    raging:
      enter: [{set_phase: 3}, {set: {level: level + 1}}]
      do:
        simple_parallel:
          loop: forever
          selector:
            - cooldown: 1800
              abort: lower_priority
              skill: smash
            - utility:
                - name: bolt
                  score: {of: energy, from: 0, to: 40}
                  cooldown: 6
                  skill: bolt
                - name: melee
                  score: 0.3
                  do: fight
        background: [{wait: 2}, {set: {energy: energy + 1.5}}]
      next:
        - {to: spent, if: facing and level >= 3, for: 900}
    spent:
      enter: {set: {facing: no, energy: 0}}
      do: fight
      next:
        - {to: gathering, after: 30}'),
	(3, 'squire', 'about: Follows whoever recruits it, and fights for them.
runs: always
do:
  states:
    free:
      do: stand
      next:
        - {to: escort, if: has_leader, do: {say: 4}}
    escort:
      do:
        selector:
          - {if: in_fight, abort: both, do: fight}
          - [{move_to: leader, within: 2, optional: yes}, {stand: 1}]
      next:
        - {to: free, if: not has_leader}'),
	(0, 'ambush', 'about: Sends one wave of raiders, and waits until it is beaten.
runs: always
variables:
  wave: 0
do:
  states:
    lull:
      next:
        - {to: assault, if: party_size > 0, after: 4}
    assault:
      enter: {set: {wave: wave + 1}}
      do:
        - {place: raider, count: 2, group: band, within: 28, beyond: 10}
        - {order: attack, group: band}
        - wait_until: placed == 0
      next:
        - {to: lull, result: success}'),
	(0, 'lich', 'about: Wakes, gathers energy, and then rages.
variables:
  energy: 5
  level: 1
  facing: no
do:
  states:
    waking:
      do: fight
      next:
        - {to: gathering, if: in_fight, for: 3, do: {set: {level: 2, facing: yes}}}
    gathering:
      enter: {set_phase: 2}
      do:
        simple_parallel: fight
        background: [{wait: 1}, {set: {energy: energy + 4}}]
      next:
        - {to: raging, if: energy >= 20, for: 2}
    raging:
      enter: [{set_phase: 3}, {set: {level: level + 1}}]
      do:
        simple_parallel:
          loop: forever
          selector:
            - cooldown: 1800
              abort: lower_priority
              skill: smash
            - utility:
                - name: bolt
                  score: {of: energy, from: 0, to: 40}
                  cooldown: 6
                  skill: bolt
                - name: melee
                  score: 0.3
                  do: fight
        background: [{wait: 2}, {set: {energy: energy + 1.5}}]
      next:
        - {to: spent, if: facing and level >= 3, for: 900}
    spent:
      enter: {set: {facing: no, energy: 0}}
      do: fight
      next:
        - {to: gathering, after: 30}'),
	(0, 'squire', 'about: Follows whoever recruits it, and fights for them.
runs: always
do:
  states:
    free:
      do: stand
      next:
        - {to: escort, if: has_leader, do: {say: 4}}
    escort:
      do:
        selector:
          - {if: in_fight, abort: both, do: fight}
          - [{move_to: leader, within: 2, optional: yes}, {stand: 1}]
      next:
        - {to: free, if: not has_leader}'),
	(4, 'lich', 'about: Wakes, gathers energy, and then rages.
variables:
  energy: 5
  level: 1
  facing: no
do:
  states:
    waking:
      do: fight
      next:
        - {to: gathering, if: in_fight, for: 3, do: {set: {level: 2, facing: yes}}}
    gathering:
      enter: {set_phase: 2}
      do:
        simple_parallel: fight
        background: [{wait: 1}, {set: {energy: energy + 4}}]
      next:
        - {to: raging, if: energy >= 20, for: 2}
    raging:
      enter: [{set_phase: 3}, {set: {level: level + 1}}]
      do:
        simple_parallel:
          loop: forever
          selector:
            - cooldown: 1800
              abort: lower_priority
              skill: smash
            - utility:
                - name: bolt
                  score: {of: energy, from: 0, to: 40}
                  cooldown: 6
                  skill: bolt
                - name: melee
                  score: 0.3
                  do: fight
        background: [{wait: 2}, {set: {energy: energy + 1.5}}]
      next:
        - {to: spent, if: facing and level >= 3, for: 900}
    spent:
      enter: {set: {facing: no, energy: 0}}
      do: fight
      next:
        - {to: gathering, after: 30}'),
	(4, 'squire', 'about: Follows whoever recruits it, and fights for them.
runs: always
do:
  states:
    free:
      do: stand
      next:
        - {to: escort, if: has_leader, do: {say: 4}}
    escort:
      do:
        selector:
          - {if: in_fight, abort: both, do: fight}
          - [{move_to: leader, within: 2, optional: yes}, {stand: 1}]
      next:
        - {to: free, if: not has_leader}');


--
-- Data for Name: hooks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: instances; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: kills; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.kills VALUES
	('meadow', 1, 17592187092995, NULL, 'boar', 'bot-0-524e6c17', '{bot-0-524e6c17}', '2026-12-30 02:25:02.478+00', 'sty', 0, 1, '2026-12-31 02:25:07.478+00'),
	('meadow', 2, 17592187092994, NULL, 'rat', 'bot-1-524e6c17', '{bot-1-524e6c17}', '2026-12-30 02:25:02.778+00', 'nest', 1, 1, '2026-12-30 02:25:18.032+00'),
	('meadow', 3, 17592187092996, NULL, 'boar', 'bot-1-524e6c17', '{bot-2-524e6c17,bot-1-524e6c17}', '2026-12-30 02:25:16.078+00', 'sty', 1, 1, '2026-12-31 02:25:21.078+00'),
	('meadow', 4, 17592187092993, NULL, 'rat', 'bot-1-524e6c17', '{bot-1-524e6c17,bot-2-524e6c17}', '2026-12-30 02:25:17.227+00', 'nest', 0, 1, '2026-12-30 02:25:33.155+00'),
	('keep', 1, 17592187092992, NULL, 'rat', 'bot-1-0b17b042', '{bot-1-0b17b042}', '2026-12-30 02:25:18.827+00', 'keep_rats', 0, 1, '2026-12-31 02:25:23.827+00'),
	('road', 1, 17592187092993, NULL, 'stag', 'Ada', '{Ada}', '2026-12-30 02:25:37.428+00', 'glade', 0, 1, '2026-12-31 02:25:42.428+00'),
	('keep', 2, 17592187092993, NULL, 'rat', 'bot-0-0b17b042', '{bot-0-0b17b042}', '2026-12-30 02:25:41.377+00', 'keep_rats', 1, 1, '2026-12-31 02:25:46.377+00'),
	('meadow', 5, 17592188141570, NULL, 'rat', 'bot-2-524e6c17', '{bot-2-524e6c17}', '2026-12-30 02:25:45.328+00', 'nest', 1, 2, '2026-12-30 02:26:01.234+00'),
	('meadow', 6, 17592188141569, NULL, 'rat', 'bot-1-524e6c17', '{bot-1-524e6c17}', '2026-12-30 02:25:45.777+00', 'nest', 0, 2, '2026-12-30 02:26:01.536+00'),
	('meadow', 7, 17592189190145, NULL, 'rat', 'bot-1-524e6c17', '{bot-1-524e6c17}', '2026-12-30 02:26:10.377+00', 'nest', 0, 3, '2026-12-30 02:26:25.405+00'),
	('road', 2, 17592187092994, NULL, 'stag', 'Ada', '{Ada}', '2026-12-30 02:26:16.478+00', 'glade', 1, 1, '2026-12-31 02:26:21.478+00'),
	('meadow', 8, 17592189190146, NULL, 'rat', 'bot-0-524e6c17', '{bot-0-524e6c17}', '2026-12-30 02:26:17.228+00', 'nest', 1, 3, '2026-12-30 02:26:33.204+00');


--
-- Data for Name: lines; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.lines VALUES
	(1, '1', 'Nobody leaves.'),
	(1, '2', 'Rise, and guard your king!'),
	(1, '3', 'I''m not done — not yet.'),
	(1, '4', 'Lead on.'),
	(2, '1', 'Nobody leaves.'),
	(2, '2', 'Rise, and guard your king!'),
	(2, '3', 'I''m not done — not yet.'),
	(2, '4', 'Lead on.'),
	(3, '1', 'Nobody leaves.'),
	(3, '2', 'Rise, and guard your king!'),
	(3, '3', 'I''m not done — not yet.'),
	(3, '4', 'Lead on.'),
	(0, '1', 'Nobody leaves.'),
	(0, '2', 'Rise, and guard your king!'),
	(0, '3', 'I''m not done — not yet.'),
	(0, '4', 'Lead on.'),
	(4, '1', 'Nobody leaves.'),
	(4, '2', 'Rise, and guard your king!'),
	(4, '3', 'I''m not done — not yet.'),
	(4, '4', 'Lead on.');


--
-- Data for Name: map_objects; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.map_objects VALUES
	(1, 'keep', 'gate', 'door', 16.5, 0, 6.5, 1, 1, 2.5, 0, true, true),
	(2, 'keep', 'gate', 'door', 16.5, 0, 6.5, 1, 1, 2.5, 0, true, true),
	(3, 'keep', 'gate', 'door', 16.5, 0, 6.5, 1, 1, 2.5, 0, true, true),
	(0, 'keep', 'gate', 'door', 16.5, 0, 6.5, 1, 1, 2.5, 0, true, true),
	(4, 'keep', 'gate', 'door', 16.5, 0, 6.5, 1, 1, 2.5, 0, true, true);


--
-- Data for Name: map_options; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: maps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.maps VALUES
	(1, 'keep', '##########################
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#........................#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
##########################
', NULL),
	(1, 'meadow', '########################
#......................#
#......................#
#..........##..........#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#..........#...........#
#......................#
#......................#
########################
', NULL),
	(1, 'road', '####################################
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#..................................#
#..................................#
####################################
', NULL),
	(2, 'keep', '##########################
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#........................#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
##########################
', NULL),
	(2, 'meadow', '########################
#......................#
#......................#
#..........##..........#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#..........#...........#
#......................#
#......................#
########################
', NULL),
	(2, 'road', '####################################
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#..................................#
#..................................#
####################################
', NULL),
	(3, 'keep', '##########################
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#........................#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
##########################
', NULL),
	(3, 'meadow', '########################
#......................#
#......................#
#..........##..........#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#..........#...........#
#......................#
#......................#
########################
', NULL),
	(3, 'road', '####################################
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#..................................#
#..................................#
####################################
', NULL),
	(0, 'keep', '##########################
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#........................#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
##########################
', NULL),
	(0, 'meadow', '########################
#......................#
#......................#
#..........##..........#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#..........#...........#
#......................#
#......................#
########################
', NULL),
	(0, 'road', '####################################
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#..................................#
#..................................#
####################################
', NULL),
	(4, 'keep', '##########################
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#........................#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
#...............#........#
##########################
', NULL),
	(4, 'meadow', '########################
#......................#
#......................#
#..........##..........#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#..........#...........#
#......................#
#......................#
########################
', NULL),
	(4, 'road', '####################################
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#...................#..............#
#..................................#
#..................................#
####################################
', NULL);


--
-- Data for Name: monsters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.monsters VALUES
	(1, 'ambush', 'The Ambush', 1, 1, NULL, NULL, 'ambush', 'monsters', 'ambush', 'passive', 'nearest', NULL, 'melee', 10, 10, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(1, 'boar', 'Boar', 3, 40, NULL, NULL, NULL, 'wildlife', 'boar', 'passive', 'nearest', NULL, 'melee', 3, 3, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(1, 'lich', 'The Lich', 20, 1000000, NULL, NULL, 'lich', 'monsters', 'lich', 'aggressive', 'nearest', 14, 'melee', 30, 30, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(1, 'raider', 'Raider', 6, 100000, NULL, NULL, NULL, 'monsters', 'raider', 'aggressive', 'nearest', 10, 'melee', 6, 6, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(1, 'rat', 'Rat', 1, 30, NULL, NULL, NULL, 'wildlife', 'rat', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(1, 'sentry', 'Sentry', 5, 1000, NULL, NULL, NULL, 'monsters', 'sentry', 'passive', 'nearest', NULL, 'melee', 5, 5, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(1, 'skeleton', 'Skeleton', 5, 100000, NULL, NULL, NULL, 'monsters', 'skeleton', 'aggressive', 'nearest', NULL, 'melee', 4, 4, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(1, 'squire', 'Squire', 8, 500000, NULL, NULL, 'squire', 'watch', 'squire', 'aggressive', 'nearest', 12, 'melee', 8, 8, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', true, 4, 1.5, 0, 0.3, NULL, 0),
	(1, 'stag', 'Stag', 3, 20, NULL, NULL, NULL, 'wildlife', 'stag', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(1, 'troll', 'Troll', 12, 1000000, NULL, NULL, NULL, 'monsters', 'troll', 'aggressive', 'nearest', 20, 'melee', 15, 15, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(2, 'ambush', 'The Ambush', 1, 1, NULL, NULL, 'ambush', 'monsters', 'ambush', 'passive', 'nearest', NULL, 'melee', 10, 10, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(2, 'boar', 'Boar', 3, 40, NULL, NULL, NULL, 'wildlife', 'boar', 'passive', 'nearest', NULL, 'melee', 3, 3, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(2, 'lich', 'The Lich', 20, 2000000, NULL, NULL, 'lich', 'monsters', 'lich', 'aggressive', 'nearest', 14, 'melee', 30, 30, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(2, 'raider', 'Raider', 6, 200000, NULL, NULL, NULL, 'monsters', 'raider', 'aggressive', 'nearest', 10, 'melee', 6, 6, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(2, 'rat', 'Rat', 1, 30, NULL, NULL, NULL, 'wildlife', 'rat', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(2, 'sentry', 'Sentry', 5, 2000, NULL, NULL, NULL, 'monsters', 'sentry', 'passive', 'nearest', NULL, 'melee', 5, 5, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(2, 'skeleton', 'Skeleton', 5, 200000, NULL, NULL, NULL, 'monsters', 'skeleton', 'aggressive', 'nearest', NULL, 'melee', 4, 4, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(2, 'squire', 'Squire', 8, 500000, NULL, NULL, 'squire', 'watch', 'squire', 'aggressive', 'nearest', 12, 'melee', 8, 8, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', true, 4, 1.5, 0, 0.3, NULL, 0),
	(2, 'stag', 'Stag', 3, 20, NULL, NULL, NULL, 'wildlife', 'stag', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(2, 'troll', 'Troll', 12, 2000000, NULL, NULL, NULL, 'monsters', 'troll', 'aggressive', 'nearest', 20, 'melee', 20, 20, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(3, 'ambush', 'The Ambush', 1, 1, NULL, NULL, 'ambush', 'monsters', 'ambush', 'passive', 'nearest', NULL, 'melee', 10, 10, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(3, 'boar', 'Boar', 3, 40, NULL, NULL, NULL, 'wildlife', 'boar', 'passive', 'nearest', NULL, 'melee', 3, 3, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(3, 'lich', 'The Lich', 20, 3000000, NULL, NULL, 'lich', 'monsters', 'lich', 'aggressive', 'nearest', 14, 'melee', 30, 30, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(3, 'raider', 'Raider', 6, 300000, NULL, NULL, NULL, 'monsters', 'raider', 'aggressive', 'nearest', 10, 'melee', 6, 6, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(3, 'rat', 'Rat', 1, 30, NULL, NULL, NULL, 'wildlife', 'rat', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(3, 'sentry', 'Sentry', 5, 3000, NULL, NULL, NULL, 'monsters', 'sentry', 'passive', 'nearest', NULL, 'melee', 5, 5, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(3, 'skeleton', 'Skeleton', 5, 300000, NULL, NULL, NULL, 'monsters', 'skeleton', 'aggressive', 'nearest', NULL, 'melee', 4, 4, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(3, 'squire', 'Squire', 8, 500000, NULL, NULL, 'squire', 'watch', 'squire', 'aggressive', 'nearest', 12, 'melee', 8, 8, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', true, 4, 1.5, 0, 0.3, NULL, 0),
	(3, 'stag', 'Stag', 3, 20, NULL, NULL, NULL, 'wildlife', 'stag', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(3, 'troll', 'Troll', 12, 3000000, NULL, NULL, NULL, 'monsters', 'troll', 'aggressive', 'nearest', 20, 'melee', 25, 25, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'ambush', 'The Ambush', 1, 1, NULL, NULL, 'ambush', 'monsters', 'ambush', 'passive', 'nearest', NULL, 'melee', 10, 10, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(0, 'lich', 'The Lich', 20, 2000000, NULL, NULL, 'lich', 'monsters', 'lich', 'aggressive', 'nearest', 14, 'melee', 30, 30, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'raider', 'Raider', 6, 200000, NULL, NULL, NULL, 'monsters', 'raider', 'aggressive', 'nearest', 10, 'melee', 6, 6, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(0, 'rat', 'Rat', 1, 30, NULL, NULL, NULL, 'wildlife', 'rat', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(0, 'sentry', 'Sentry', 5, 2000, NULL, NULL, NULL, 'monsters', 'sentry', 'passive', 'nearest', NULL, 'melee', 5, 5, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'skeleton', 'Skeleton', 5, 200000, NULL, NULL, NULL, 'monsters', 'skeleton', 'aggressive', 'nearest', NULL, 'melee', 4, 4, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(0, 'squire', 'Squire', 8, 500000, NULL, NULL, 'squire', 'watch', 'squire', 'aggressive', 'nearest', 12, 'melee', 8, 8, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', true, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'stag', 'Stag', 3, 20, NULL, NULL, NULL, 'wildlife', 'stag', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'troll', 'Troll', 12, 2000000, NULL, NULL, NULL, 'monsters', 'troll', 'aggressive', 'nearest', 20, 'melee', 20, 20, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(4, 'ambush', 'The Ambush', 1, 1, NULL, NULL, 'ambush', 'monsters', 'ambush', 'passive', 'nearest', NULL, 'melee', 10, 10, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(4, 'boar', 'Boar', 3, 40, NULL, NULL, NULL, 'wildlife', 'boar', 'passive', 'nearest', NULL, 'melee', 3, 3, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(4, 'lich', 'The Lich', 20, 2000000, NULL, NULL, 'lich', 'monsters', 'lich', 'aggressive', 'nearest', 14, 'melee', 30, 30, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(4, 'raider', 'Raider', 6, 200000, NULL, NULL, NULL, 'monsters', 'raider', 'aggressive', 'nearest', 10, 'melee', 6, 6, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(4, 'rat', 'Rat', 1, 30, NULL, NULL, NULL, 'wildlife', 'rat', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(4, 'sentry', 'Sentry', 5, 2000, NULL, NULL, NULL, 'monsters', 'sentry', 'passive', 'nearest', NULL, 'melee', 5, 5, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(4, 'skeleton', 'Skeleton', 5, 200000, NULL, NULL, NULL, 'monsters', 'skeleton', 'aggressive', 'nearest', NULL, 'melee', 4, 4, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0),
	(4, 'squire', 'Squire', 8, 500000, NULL, NULL, 'squire', 'watch', 'squire', 'aggressive', 'nearest', 12, 'melee', 8, 8, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', true, 4, 1.5, 0, 0.3, NULL, 0),
	(4, 'stag', 'Stag', 3, 20, NULL, NULL, NULL, 'wildlife', 'stag', 'passive', 'nearest', NULL, 'melee', 1, 1, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(4, 'troll', 'Troll', 12, 2000000, NULL, NULL, NULL, 'monsters', 'troll', 'aggressive', 'nearest', 20, 'melee', 20, 20, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'to_the_end', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 0, 0.3, NULL, 0),
	(0, 'boar', 'Boar', 3, 45, NULL, NULL, NULL, 'wildlife', 'boar', 'passive', 'nearest', NULL, 'melee', 3, 3, 1.5, 10, 1.5, 0.4, 0.4, '10_attack', NULL, 5, 4, 'home_range', 25, 30, false, 10, 'alone', 'any', false, 4, 1.5, 3, 0.3, NULL, 0);


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: patterns; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: releases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.releases VALUES
	(0, NULL, NULL, NULL, NULL, NULL),
	(1, '84abdf853222419124955fd791a780af5a8ece9e7f909f4692ab4c9f04a87c80', '2026-12-30 02:24:59.228138+00', 'designer', 'First monsters', NULL),
	(2, '34446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb', '2026-12-30 02:25:12.496077+00', 'designer', 'Double the HP of the strong', NULL),
	(3, 'a24fc4ad8d5687206ad9802ced658d547d70a30637059e534a20470700246702', '2026-12-30 02:25:14.675442+00', 'designer', 'Triple it, to see if that''s too much', NULL),
	(4, '34446e233c3891293f424c2b362707e6e33994306da731f6be63d2042bb0b0eb', '2026-12-30 02:25:32.882487+00', 'designer', 'It was too much', 2);


--
-- Data for Name: rules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rules VALUES
	(1, 'lich', 'ascend', 'emote', NULL, NULL, 'level >= 9', NULL, NULL, NULL, 'rise', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(1, 'lich', 'enrage', 'buff', NULL, NULL, 'phase:2', NULL, 'wrath', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(1, 'lich', 'gloat', 'say', NULL, NULL, 'energy >= 20; level >= 3; facing', NULL, NULL, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 7200, NULL, NULL, NULL, 0),
	(1, 'lich', 'overload', 'emote', NULL, NULL, 'energy >= 100000', NULL, NULL, NULL, 'glow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(1, 'lich', 'raise_dead', 'summon', NULL, NULL, 'phase:2; summons_below:2', NULL, NULL, '2', NULL, 'skeleton', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 3600, NULL, NULL, NULL, 0),
	(1, 'lich', 'shut_gate', 'close_door', NULL, NULL, 'on_engage', NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 'gate', NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(1, 'lich', 'turn_round', 'emote', NULL, NULL, 'fight_time:10; not facing', NULL, NULL, NULL, 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(1, 'troll', 'hex', 'skill', NULL, NULL, 'fight_time:3', NULL, 'curse', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 86400, NULL, NULL, NULL, 0),
	(2, 'lich', 'ascend', 'emote', NULL, NULL, 'level >= 9', NULL, NULL, NULL, 'rise', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(2, 'lich', 'enrage', 'buff', NULL, NULL, 'phase:2', NULL, 'wrath', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(2, 'lich', 'gloat', 'say', NULL, NULL, 'energy >= 20; level >= 3; facing', NULL, NULL, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 7200, NULL, NULL, NULL, 0),
	(2, 'lich', 'overload', 'emote', NULL, NULL, 'energy >= 100000', NULL, NULL, NULL, 'glow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(2, 'lich', 'raise_dead', 'summon', NULL, NULL, 'phase:2; summons_below:2', NULL, NULL, '2', NULL, 'skeleton', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 3600, NULL, NULL, NULL, 0),
	(2, 'lich', 'shut_gate', 'close_door', NULL, NULL, 'on_engage', NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 'gate', NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(2, 'lich', 'turn_round', 'emote', NULL, NULL, 'fight_time:10; not facing', NULL, NULL, NULL, 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(2, 'troll', 'hex', 'skill', NULL, NULL, 'fight_time:3', NULL, 'curse', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 86400, NULL, NULL, NULL, 0),
	(3, 'lich', 'ascend', 'emote', NULL, NULL, 'level >= 9', NULL, NULL, NULL, 'rise', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(3, 'lich', 'enrage', 'buff', NULL, NULL, 'phase:2', NULL, 'wrath', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(3, 'lich', 'gloat', 'say', NULL, NULL, 'energy >= 20; level >= 3; facing', NULL, NULL, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 7200, NULL, NULL, NULL, 0),
	(3, 'lich', 'overload', 'emote', NULL, NULL, 'energy >= 100000', NULL, NULL, NULL, 'glow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(3, 'lich', 'raise_dead', 'summon', NULL, NULL, 'phase:2; summons_below:2', NULL, NULL, '2', NULL, 'skeleton', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 3600, NULL, NULL, NULL, 0),
	(3, 'lich', 'shut_gate', 'close_door', NULL, NULL, 'on_engage', NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 'gate', NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(3, 'lich', 'turn_round', 'emote', NULL, NULL, 'fight_time:10; not facing', NULL, NULL, NULL, 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(3, 'troll', 'hex', 'skill', NULL, NULL, 'fight_time:3', NULL, 'curse', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 86400, NULL, NULL, NULL, 0),
	(0, 'lich', 'ascend', 'emote', NULL, NULL, 'level >= 9', NULL, NULL, NULL, 'rise', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(0, 'lich', 'enrage', 'buff', NULL, NULL, 'phase:2', NULL, 'wrath', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(0, 'lich', 'gloat', 'say', NULL, NULL, 'energy >= 20; level >= 3; facing', NULL, NULL, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 7200, NULL, NULL, NULL, 0),
	(0, 'lich', 'overload', 'emote', NULL, NULL, 'energy >= 100000', NULL, NULL, NULL, 'glow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(0, 'lich', 'raise_dead', 'summon', NULL, NULL, 'phase:2; summons_below:2', NULL, NULL, '2', NULL, 'skeleton', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 3600, NULL, NULL, NULL, 0),
	(0, 'lich', 'shut_gate', 'close_door', NULL, NULL, 'on_engage', NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 'gate', NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(0, 'lich', 'turn_round', 'emote', NULL, NULL, 'fight_time:10; not facing', NULL, NULL, NULL, 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(0, 'troll', 'hex', 'skill', NULL, NULL, 'fight_time:3', NULL, 'curse', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 86400, NULL, NULL, NULL, 0),
	(4, 'lich', 'ascend', 'emote', NULL, NULL, 'level >= 9', NULL, NULL, NULL, 'rise', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'lich', 'enrage', 'buff', NULL, NULL, 'phase:2', NULL, 'wrath', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'lich', 'gloat', 'say', NULL, NULL, 'energy >= 20; level >= 3; facing', NULL, NULL, '3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 7200, NULL, NULL, NULL, 0),
	(4, 'lich', 'overload', 'emote', NULL, NULL, 'energy >= 100000', NULL, NULL, NULL, 'glow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'lich', 'raise_dead', 'summon', NULL, NULL, 'phase:2; summons_below:2', NULL, NULL, '2', NULL, 'skeleton', 2, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 3600, NULL, NULL, NULL, 0),
	(4, 'lich', 'shut_gate', 'close_door', NULL, NULL, 'on_engage', NULL, NULL, '1', NULL, NULL, NULL, NULL, NULL, NULL, 'gate', NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'lich', 'turn_round', 'emote', NULL, NULL, 'fight_time:10; not facing', NULL, NULL, NULL, 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, NULL, NULL, NULL, NULL, 0),
	(4, 'troll', 'hex', 'skill', NULL, NULL, 'fight_time:3', NULL, 'curse', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 10000, 0, 86400, NULL, NULL, NULL, 0);


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: skills; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.skills VALUES
	(1, 'bolt', 'spell', 'enemy', 15, 0, false, 25, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.8, false, 0.2, NULL, 12, '11_skill'),
	(1, 'curse', 'spell', 'enemy', 15, 0, false, 0, 0, 0, 'cursed', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(1, 'rend', 'strike', 'enemy', 2, 0, false, 5, 0, 0, 'bleeding', 10000, 1, NULL, 3, 10000, NULL, 0, false, 0, 10, 12, '11_skill'),
	(1, 'smash', 'strike', 'enemy', 3, 0, false, 40, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.6, false, 0.4, NULL, 12, '11_skill'),
	(1, 'wrath', 'spell', 'self', 1.5, 0, false, 0, 0, 0, 'wrathful', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(2, 'bolt', 'spell', 'enemy', 15, 0, false, 25, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.8, false, 0.2, NULL, 12, '11_skill'),
	(2, 'curse', 'spell', 'enemy', 15, 0, false, 0, 0, 0, 'cursed', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(2, 'rend', 'strike', 'enemy', 2, 0, false, 5, 0, 0, 'bleeding', 10000, 1, NULL, 3, 10000, NULL, 0, false, 0, 10, 12, '11_skill'),
	(2, 'smash', 'strike', 'enemy', 3, 0, false, 40, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.6, false, 0.4, NULL, 12, '11_skill'),
	(2, 'wrath', 'spell', 'self', 1.5, 0, false, 0, 0, 0, 'wrathful', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(3, 'bolt', 'spell', 'enemy', 15, 0, false, 25, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.8, false, 0.2, NULL, 12, '11_skill'),
	(3, 'curse', 'spell', 'enemy', 15, 0, false, 0, 0, 0, 'cursed', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(3, 'rend', 'strike', 'enemy', 2, 0, false, 5, 0, 0, 'bleeding', 10000, 1, NULL, 3, 10000, NULL, 0, false, 0, 10, 12, '11_skill'),
	(3, 'smash', 'strike', 'enemy', 3, 0, false, 40, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.6, false, 0.4, NULL, 12, '11_skill'),
	(3, 'wrath', 'spell', 'self', 1.5, 0, false, 0, 0, 0, 'wrathful', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(0, 'bolt', 'spell', 'enemy', 15, 0, false, 25, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.8, false, 0.2, NULL, 12, '11_skill'),
	(0, 'curse', 'spell', 'enemy', 15, 0, false, 0, 0, 0, 'cursed', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(0, 'rend', 'strike', 'enemy', 2, 0, false, 5, 0, 0, 'bleeding', 10000, 1, NULL, 3, 10000, NULL, 0, false, 0, 10, 12, '11_skill'),
	(0, 'smash', 'strike', 'enemy', 3, 0, false, 40, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.6, false, 0.4, NULL, 12, '11_skill'),
	(0, 'wrath', 'spell', 'self', 1.5, 0, false, 0, 0, 0, 'wrathful', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(4, 'bolt', 'spell', 'enemy', 15, 0, false, 25, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.8, false, 0.2, NULL, 12, '11_skill'),
	(4, 'curse', 'spell', 'enemy', 15, 0, false, 0, 0, 0, 'cursed', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill'),
	(4, 'rend', 'strike', 'enemy', 2, 0, false, 5, 0, 0, 'bleeding', 10000, 1, NULL, 3, 10000, NULL, 0, false, 0, 10, 12, '11_skill'),
	(4, 'smash', 'strike', 'enemy', 3, 0, false, 40, 0, 0, NULL, 10000, 1, NULL, 3, 10000, NULL, 0.6, false, 0.4, NULL, 12, '11_skill'),
	(4, 'wrath', 'spell', 'self', 1.5, 0, false, 0, 0, 0, 'wrathful', 10000, 1, NULL, 3, 10000, NULL, 0.5, false, 0, NULL, 12, '11_skill');


--
-- Data for Name: spawns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.spawns VALUES
	(1, 'bridge', 'meadow', 'troll', 1, 14.5, 0, 7.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'camp', 'road', 'squire', 1, 5.5, 0, 6.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'glade', 'road', 'stag', 3, 4.5, 0, 3.5, 0.5, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'keep_rats', 'keep', 'rat', 2, 6, 0, 3, 1, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'nest', 'meadow', 'rat', 2, 8, 0, 10, 2, NULL, NULL, false, false, 10, 1, NULL, 10, NULL, NULL, NULL, false),
	(1, 'sty', 'meadow', 'boar', 2, 8, 0, 4, 2, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'throne', 'keep', 'lich', 1, 11.5, 0, 6.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(1, 'yard', 'keep', 'sentry', 1, 22.5, 0, 2.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'bridge', 'meadow', 'troll', 1, 14.5, 0, 7.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'camp', 'road', 'squire', 1, 5.5, 0, 6.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'glade', 'road', 'stag', 3, 4.5, 0, 3.5, 0.5, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'keep_rats', 'keep', 'rat', 2, 6, 0, 3, 1, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'nest', 'meadow', 'rat', 2, 8, 0, 10, 2, NULL, NULL, false, false, 10, 1, NULL, 10, NULL, NULL, NULL, false),
	(2, 'sty', 'meadow', 'boar', 2, 8, 0, 4, 2, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'throne', 'keep', 'lich', 1, 11.5, 0, 6.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(2, 'yard', 'keep', 'sentry', 1, 22.5, 0, 2.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'bridge', 'meadow', 'troll', 1, 14.5, 0, 7.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'camp', 'road', 'squire', 1, 5.5, 0, 6.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'glade', 'road', 'stag', 3, 4.5, 0, 3.5, 0.5, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'keep_rats', 'keep', 'rat', 2, 6, 0, 3, 1, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'nest', 'meadow', 'rat', 2, 8, 0, 10, 2, NULL, NULL, false, false, 10, 1, NULL, 10, NULL, NULL, NULL, false),
	(3, 'sty', 'meadow', 'boar', 2, 8, 0, 4, 2, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'throne', 'keep', 'lich', 1, 11.5, 0, 6.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(3, 'yard', 'keep', 'sentry', 1, 22.5, 0, 2.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'bridge', 'meadow', 'troll', 1, 14.5, 0, 7.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'camp', 'road', 'squire', 1, 5.5, 0, 6.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'glade', 'road', 'stag', 3, 4.5, 0, 3.5, 0.5, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'keep_rats', 'keep', 'rat', 2, 6, 0, 3, 1, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'nest', 'meadow', 'rat', 2, 8, 0, 10, 2, NULL, NULL, false, false, 10, 1, NULL, 10, NULL, NULL, NULL, false),
	(0, 'sty', 'meadow', 'boar', 2, 8, 0, 4, 2, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'throne', 'keep', 'lich', 1, 11.5, 0, 6.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(0, 'yard', 'keep', 'sentry', 1, 22.5, 0, 2.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'bridge', 'meadow', 'troll', 1, 14.5, 0, 7.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'camp', 'road', 'squire', 1, 5.5, 0, 6.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'glade', 'road', 'stag', 3, 4.5, 0, 3.5, 0.5, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'keep_rats', 'keep', 'rat', 2, 6, 0, 3, 1, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'nest', 'meadow', 'rat', 2, 8, 0, 10, 2, NULL, NULL, false, false, 10, 1, NULL, 10, NULL, NULL, NULL, false),
	(4, 'sty', 'meadow', 'boar', 2, 8, 0, 4, 2, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'throne', 'keep', 'lich', 1, 11.5, 0, 6.5, 0, NULL, NULL, false, false, 86400, 0, NULL, 10, NULL, NULL, NULL, false),
	(4, 'yard', 'keep', 'sentry', 1, 22.5, 0, 2.5, 0, NULL, NULL, false, false, 30, 0, NULL, 10, NULL, NULL, NULL, false);


--
-- Data for Name: statuses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.statuses VALUES
	(1, 'bleeding', 'damage_over_time', 600, NULL, 2, 3),
	(1, 'cursed', 'damage_taken', 7200, 12000, NULL, 1),
	(1, 'wrathful', 'damage_dealt', 3600, 15000, NULL, 1),
	(2, 'bleeding', 'damage_over_time', 600, NULL, 2, 3),
	(2, 'cursed', 'damage_taken', 7200, 12000, NULL, 1),
	(2, 'wrathful', 'damage_dealt', 3600, 15000, NULL, 1),
	(3, 'bleeding', 'damage_over_time', 600, NULL, 2, 3),
	(3, 'cursed', 'damage_taken', 7200, 12000, NULL, 1),
	(3, 'wrathful', 'damage_dealt', 3600, 15000, NULL, 1),
	(0, 'bleeding', 'damage_over_time', 600, NULL, 2, 3),
	(0, 'cursed', 'damage_taken', 7200, 12000, NULL, 1),
	(0, 'wrathful', 'damage_dealt', 3600, 15000, NULL, 1),
	(4, 'bleeding', 'damage_over_time', 600, NULL, 2, 3),
	(4, 'cursed', 'damage_taken', 7200, 12000, NULL, 1),
	(4, 'wrathful', 'damage_dealt', 3600, 15000, NULL, 1);


--
-- Data for Name: teams; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: zone_owners; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.zone_owners VALUES
	('keep', 7363532405081753433, 0, 1),
	('meadow', 7363532405081753433, 0, 1),
	('road', 7363532405081753433, 0, 1);


--
-- Data for Name: zones; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.zones VALUES
	(1, 'keep', 'The Keep', 'keep', 4.5, 0, 6.5, 1, NULL, NULL, false),
	(1, 'meadow', 'The Meadow', 'meadow', 4.5, 0, 7, 1, NULL, NULL, false),
	(1, 'road', 'The Road', 'road', 4.5, 0, 4.5, 0, NULL, 'ambush', false),
	(2, 'keep', 'The Keep', 'keep', 4.5, 0, 6.5, 1, NULL, NULL, false),
	(2, 'meadow', 'The Meadow', 'meadow', 4.5, 0, 7, 1, NULL, NULL, false),
	(2, 'road', 'The Road', 'road', 4.5, 0, 4.5, 0, NULL, 'ambush', false),
	(3, 'keep', 'The Keep', 'keep', 4.5, 0, 6.5, 1, NULL, NULL, false),
	(3, 'meadow', 'The Meadow', 'meadow', 4.5, 0, 7, 1, NULL, NULL, false),
	(3, 'road', 'The Road', 'road', 4.5, 0, 4.5, 0, NULL, 'ambush', false),
	(0, 'keep', 'The Keep', 'keep', 4.5, 0, 6.5, 1, NULL, NULL, false),
	(0, 'meadow', 'The Meadow', 'meadow', 4.5, 0, 7, 1, NULL, NULL, false),
	(0, 'road', 'The Road', 'road', 4.5, 0, 4.5, 0, NULL, 'ambush', false),
	(4, 'keep', 'The Keep', 'keep', 4.5, 0, 6.5, 1, NULL, NULL, false),
	(4, 'meadow', 'The Meadow', 'meadow', 4.5, 0, 7, 1, NULL, NULL, false),
	(4, 'road', 'The Road', 'road', 4.5, 0, 4.5, 0, NULL, 'ambush', false);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: assets assets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assets
    ADD CONSTRAINT assets_pkey PRIMARY KEY (release, id);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (zone, epoch, tick);


--
-- Name: classes classes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (release, id);


--
-- Name: factions factions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.factions
    ADD CONSTRAINT factions_pkey PRIMARY KEY (release, id);


--
-- Name: graphs graphs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.graphs
    ADD CONSTRAINT graphs_pkey PRIMARY KEY (release, id);


--
-- Name: hooks hooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hooks
    ADD CONSTRAINT hooks_pkey PRIMARY KEY (release, id);


--
-- Name: instances instances_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (zone);


--
-- Name: kills kills_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kills
    ADD CONSTRAINT kills_pkey PRIMARY KEY (zone, sequence);


--
-- Name: lines lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_pkey PRIMARY KEY (release, id);


--
-- Name: map_objects map_objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_objects
    ADD CONSTRAINT map_objects_pkey PRIMARY KEY (release, map, id);


--
-- Name: map_options map_options_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_options
    ADD CONSTRAINT map_options_pkey PRIMARY KEY (release, map);


--
-- Name: maps maps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.maps
    ADD CONSTRAINT maps_pkey PRIMARY KEY (release, id);


--
-- Name: monsters monsters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monsters
    ADD CONSTRAINT monsters_pkey PRIMARY KEY (release, id);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (owner);


--
-- Name: patterns patterns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.patterns
    ADD CONSTRAINT patterns_pkey PRIMARY KEY (release, asset, fsm);


--
-- Name: releases releases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.releases
    ADD CONSTRAINT releases_pkey PRIMARY KEY (release);


--
-- Name: rules rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_pkey PRIMARY KEY (release, monster, name);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (release, id);


--
-- Name: skills skills_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_pkey PRIMARY KEY (release, id);


--
-- Name: spawns spawns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spawns
    ADD CONSTRAINT spawns_pkey PRIMARY KEY (release, id);


--
-- Name: statuses statuses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.statuses
    ADD CONSTRAINT statuses_pkey PRIMARY KEY (release, id);


--
-- Name: teams teams_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_pkey PRIMARY KEY (release, id);


--
-- Name: zone_owners zone_owners_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zone_owners
    ADD CONSTRAINT zone_owners_pkey PRIMARY KEY (zone);


--
-- Name: zones zones_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_pkey PRIMARY KEY (release, id);


--
-- Name: kills_zone_respawn_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX kills_zone_respawn_at_idx ON public.kills USING btree (zone, respawn_at);


--
-- Name: monsters_release_asset_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX monsters_release_asset_idx ON public.monsters USING btree (release, asset);


--
-- Name: monsters_release_graph_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX monsters_release_graph_idx ON public.monsters USING btree (release, graph);


--
-- Name: patterns_release_graph_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX patterns_release_graph_idx ON public.patterns USING btree (release, graph);


--
-- Name: rules_release_graph_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rules_release_graph_idx ON public.rules USING btree (release, graph);


--
-- Name: rules_release_line_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rules_release_line_idx ON public.rules USING btree (release, line);


--
-- Name: rules_release_skill_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rules_release_skill_idx ON public.rules USING btree (release, skill);


--
-- Name: skills_release_pet_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX skills_release_pet_idx ON public.skills USING btree (release, pet);


--
-- Name: skills_release_status_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX skills_release_status_idx ON public.skills USING btree (release, status);


--
-- Name: spawns_release_monster_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spawns_release_monster_idx ON public.spawns USING btree (release, monster);


--
-- Name: spawns_release_team_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spawns_release_team_idx ON public.spawns USING btree (release, team);


--
-- Name: spawns_release_zone_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spawns_release_zone_idx ON public.spawns USING btree (release, zone);


--
-- Name: zone_owners_owner_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX zone_owners_owner_idx ON public.zone_owners USING btree (owner);


--
-- Name: zones_release_director_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX zones_release_director_idx ON public.zones USING btree (release, director);


--
-- Name: zones_release_map_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX zones_release_map_idx ON public.zones USING btree (release, map);


--
-- Name: zones_release_settings_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX zones_release_settings_idx ON public.zones USING btree (release, settings);


--
-- Name: assets keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.assets FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: classes keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.classes FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: factions keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.factions FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: graphs keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.graphs FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: hooks keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.hooks FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: lines keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.lines FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: map_objects keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.map_objects FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: map_options keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.map_options FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: maps keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.maps FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: monsters keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.monsters FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: patterns keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.patterns FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: releases keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.releases FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: rules keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.rules FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: settings keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.settings FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: skills keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.skills FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: spawns keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.spawns FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: statuses keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.statuses FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: teams keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.teams FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: zones keep_releases; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases BEFORE INSERT OR DELETE OR UPDATE ON public.zones FOR EACH ROW EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: assets keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.assets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: classes keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.classes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: factions keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.factions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: graphs keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.graphs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: hooks keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.hooks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: lines keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.lines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: map_objects keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.map_objects FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: map_options keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.map_options FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: maps keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.maps FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: monsters keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.monsters FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: patterns keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.patterns FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: releases keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.releases FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: rules keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.rules FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: settings keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.settings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: skills keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.skills FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: spawns keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.spawns FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: statuses keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.statuses FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: teams keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.teams FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: zones keep_releases_whole; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_releases_whole BEFORE TRUNCATE ON public.zones FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change_to_release();


--
-- Name: assets assets_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assets
    ADD CONSTRAINT assets_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: checkpoints checkpoints_zone_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_zone_fkey FOREIGN KEY (zone) REFERENCES public.zone_owners(zone);


--
-- Name: classes classes_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: factions factions_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.factions
    ADD CONSTRAINT factions_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: graphs graphs_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.graphs
    ADD CONSTRAINT graphs_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: hooks hooks_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hooks
    ADD CONSTRAINT hooks_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: instances instances_zone_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_zone_fkey FOREIGN KEY (zone) REFERENCES public.zone_owners(zone);


--
-- Name: kills kills_zone_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kills
    ADD CONSTRAINT kills_zone_fkey FOREIGN KEY (zone) REFERENCES public.zone_owners(zone);


--
-- Name: lines lines_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lines
    ADD CONSTRAINT lines_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: map_objects map_objects_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_objects
    ADD CONSTRAINT map_objects_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: map_objects map_objects_release_map_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_objects
    ADD CONSTRAINT map_objects_release_map_fkey FOREIGN KEY (release, map) REFERENCES public.maps(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: map_options map_options_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_options
    ADD CONSTRAINT map_options_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: map_options map_options_release_map_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.map_options
    ADD CONSTRAINT map_options_release_map_fkey FOREIGN KEY (release, map) REFERENCES public.maps(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: maps maps_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.maps
    ADD CONSTRAINT maps_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: monsters monsters_release_asset_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monsters
    ADD CONSTRAINT monsters_release_asset_fkey FOREIGN KEY (release, asset) REFERENCES public.assets(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: monsters monsters_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monsters
    ADD CONSTRAINT monsters_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: monsters monsters_release_graph_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monsters
    ADD CONSTRAINT monsters_release_graph_fkey FOREIGN KEY (release, graph) REFERENCES public.graphs(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: patterns patterns_release_asset_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.patterns
    ADD CONSTRAINT patterns_release_asset_fkey FOREIGN KEY (release, asset) REFERENCES public.assets(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: patterns patterns_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.patterns
    ADD CONSTRAINT patterns_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: patterns patterns_release_graph_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.patterns
    ADD CONSTRAINT patterns_release_graph_fkey FOREIGN KEY (release, graph) REFERENCES public.graphs(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: releases releases_restores_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.releases
    ADD CONSTRAINT releases_restores_fkey FOREIGN KEY (restores) REFERENCES public.releases(release);


--
-- Name: rules rules_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: rules rules_release_graph_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_release_graph_fkey FOREIGN KEY (release, graph) REFERENCES public.graphs(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: rules rules_release_line_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_release_line_fkey FOREIGN KEY (release, line) REFERENCES public.lines(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: rules rules_release_monster_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_release_monster_fkey FOREIGN KEY (release, monster) REFERENCES public.monsters(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: rules rules_release_skill_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_release_skill_fkey FOREIGN KEY (release, skill) REFERENCES public.skills(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: settings settings_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: skills skills_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: skills skills_release_pet_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_release_pet_fkey FOREIGN KEY (release, pet) REFERENCES public.monsters(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: skills skills_release_status_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.skills
    ADD CONSTRAINT skills_release_status_fkey FOREIGN KEY (release, status) REFERENCES public.statuses(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: spawns spawns_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spawns
    ADD CONSTRAINT spawns_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: spawns spawns_release_monster_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spawns
    ADD CONSTRAINT spawns_release_monster_fkey FOREIGN KEY (release, monster) REFERENCES public.monsters(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: spawns spawns_release_team_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spawns
    ADD CONSTRAINT spawns_release_team_fkey FOREIGN KEY (release, team) REFERENCES public.teams(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: spawns spawns_release_zone_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spawns
    ADD CONSTRAINT spawns_release_zone_fkey FOREIGN KEY (release, zone) REFERENCES public.zones(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: statuses statuses_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.statuses
    ADD CONSTRAINT statuses_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: teams teams_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.teams
    ADD CONSTRAINT teams_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: zones zones_release_director_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_release_director_fkey FOREIGN KEY (release, director) REFERENCES public.monsters(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: zones zones_release_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_release_fkey FOREIGN KEY (release) REFERENCES public.releases(release);


--
-- Name: zones zones_release_map_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_release_map_fkey FOREIGN KEY (release, map) REFERENCES public.maps(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: zones zones_release_settings_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_release_settings_fkey FOREIGN KEY (release, settings) REFERENCES public.settings(release, id) DEFERRABLE INITIALLY DEFERRED;


--
-- PostgreSQL database dump complete
--

