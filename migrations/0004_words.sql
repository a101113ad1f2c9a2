-- Any verb or pick can stand in a rule. `aggrod publish` checks them, so a new one needs no migration.
ALTER TABLE rules DROP CONSTRAINT rules_action_check, DROP CONSTRAINT rules_target_check, ADD COLUMN arguments text;
ALTER TABLE statuses DROP CONSTRAINT statuses_effect_check;
ALTER TABLE monsters ADD COLUMN variables text;

-- Each column, as table.column, in which the release has other than the default. A server that lacks one of them does
-- not run the release. It is NULL for those of release 1.
ALTER TABLE releases ADD COLUMN columns_in_use text[];
