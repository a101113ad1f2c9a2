-- What outlasts a server: who runs each zone, its checkpoints, and its kills.

-- Every write for a zone holds this row FOR SHARE and checks the owner and the lease, so none commits after a takeover.
CREATE TABLE zone_owners (
    zone text PRIMARY KEY,
    -- Chosen at random by each server as it starts. 0 is nobody.
    owner bigint NOT NULL DEFAULT 0,
    -- Counts the changes of owner, so that a server's old writes stay out even if the zone comes back to it.
    lease bigint NOT NULL DEFAULT 0,
    -- Counts the starts of the zone.
    epoch bigint NOT NULL DEFAULT 0
);

CREATE INDEX ON zone_owners (owner);

CREATE TABLE checkpoints (
    zone text NOT NULL REFERENCES zone_owners,
    epoch bigint NOT NULL,
    tick bigint NOT NULL,
    taken_at timestamptz NOT NULL,
    -- It reflects the zone's kills up to this sequence, and no later one.
    last_kill bigint NOT NULL,
    state bytea NOT NULL,
    PRIMARY KEY (zone, epoch, tick)
);

-- Rows are replaced every few seconds, and compressing them costs more than it saves.
ALTER TABLE checkpoints ALTER state SET STORAGE EXTERNAL;

CREATE TABLE kills (
    zone text NOT NULL REFERENCES zone_owners,
    sequence bigint NOT NULL CHECK (sequence > 0),
    -- The 64 bits of each id, read as signed.
    entity_id bigint NOT NULL,
    host_id bigint,
    monster text NOT NULL,
    credit text,
    listed text[] NOT NULL,
    killed_at timestamptz NOT NULL,
    -- Its place in a row of spawns, how many that place has held, and when it is filled again.
    spawn text,
    ordinal bigint,
    lives bigint,
    respawn_at timestamptz,
    PRIMARY KEY (zone, sequence),
    CHECK (num_nulls(spawn, ordinal, lives, respawn_at) IN (0, 4))
);

CREATE INDEX ON kills (zone, respawn_at);
