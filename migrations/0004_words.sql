-- Any verb or pick can stand in a rule. `aggrod publish` checks them, so a new one needs no migration.
ALTER TABLE rules DROP CONSTRAINT rules_action_check, DROP CONSTRAINT rules_target_check, ADD COLUMN arguments text;
ALTER TABLE statuses DROP CONSTRAINT statuses_effect_check;
ALTER TABLE monsters ADD COLUMN variables text;

ALTER TABLE settings
    ADD COLUMN heal_threat_range double precision NOT NULL DEFAULT 40 CHECK (heal_threat_range BETWEEN 0 AND 10000),
    ADD COLUMN kiting_allowed boolean NOT NULL DEFAULT true,
    ADD COLUMN buffs_draw_into_fight boolean NOT NULL DEFAULT false,
    ADD COLUMN kin_join_fleeing boolean NOT NULL DEFAULT false;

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
