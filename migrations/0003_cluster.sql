-- The nodes of a cluster, and private copies of zones.

-- One row renews all of a node's leases. A zone whose owner has no row here is free.
CREATE TABLE nodes (
    owner bigint PRIMARY KEY,
    -- Where clients reach it.
    address text NOT NULL,
    capacity integer NOT NULL,
    is_leaving boolean NOT NULL,
    renewed_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    -- Its own zones and content, as a GetStatusResponse.
    report bytea NOT NULL
);

-- For operators.
CREATE VIEW leases AS SELECT zone, owner, address, epoch, expires_at FROM zone_owners JOIN nodes USING (owner);

-- Those that are open. An id is used again, so that its ledger goes on and a reader's cursors stay few.
CREATE TABLE instances (
    zone text PRIMARY KEY REFERENCES zone_owners,
    template text NOT NULL,
    party text[] NOT NULL,
    idle_seconds integer NOT NULL,
    -- Kills up to this sequence were an earlier party's, and their timers do not count.
    kills_before bigint NOT NULL
);
