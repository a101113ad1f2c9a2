use crate::choices::Credit;
use crate::schema::*;
use crate::{Key, Millis, Share};

table! {
    /// The numbers and choices that hold for a whole zone. The table is optional.
    Settings, "settings", key_columns: 1,
    /// What `zones` calls this set.
    id: Key = id().or("default"),
    /// How far a player sees. Monsters sleep when no player is about this near.
    view_range: f32 = metres(5.0, 200.0).or("40"),
    /// The most that one player sees. [The nearest and most relevant](protocol.md#a-full-view) come first.
    view_limit: u32 = whole(10, 100_000).or("200"),
    /// A new monster is translucent this long: it starts no fight, but answers an attack.
    fade_in: Millis = seconds(0.0, 3600.0).or("5"),
    /// From a monster's death to its removal.
    corpse_time: Millis = seconds(0.0, 3600.0).or("5"),
    /// From a player's death to a new life at the entry.
    revive_time: Millis = seconds(0.1, 86_400.0).or("5"),
    /// The farthest that a `regen_position` may be from its spawn.
    regen_distance: f32 = metres(0.0, METRES_MAX).or("50"),
    /// The share of `notice_distance` that a `melee` monster sees.
    melee_sight: Share = share().or("90%"),
    /// The share of `notice_distance` that any other style sees.
    ranged_sight: Share = share().or("50%"),
    /// The mean pause between two strolls.
    wander_pause: Millis = seconds(0.1, 3600.0).or("6"),
    /// Any monster's chance to jump clear of a stab.
    dodge_rate: Share = share().or("20%"),
    /// Any monster's chance to block another skill, if its asset has a defending motion.
    block_rate: Share = share().or("20%"),
    /// The threat of healing, as a share of the HP restored.
    heal_threat: Share = multiple().or("50%"),
    /// A monster takes no notice of a healer or buffer who is farther from it than this.
    heal_threat_range: f32 = metres(0.0, METRES_MAX).or("40"),
    /// A rival in melee takes a monster by passing this share of its target's threat.
    melee_margin: Share = multiple().or("110%"),
    /// The same for a rival at range.
    ranged_margin: Share = multiple().or("130%"),
    /// How far a monster looks for allies to help, and for kin to flee to.
    ally_range: f32 = metres(0.0, 200.0).or("20"),
    /// A monster resets once it has been [held off](behaviour.md#no-free-kills) for this long.
    unreachable_time: Millis = seconds(0.1, 3600.0).or("5"),
    /// A resetting monster that is not home by then is teleported.
    return_time: Millis = seconds(0.1, 3600.0).or("15"),
    /// A monster that has begged and been spared starts no fight for this long. Nor does one whose graph has given up, or in whose fight nobody landed a hit.
    truce_time: Millis = seconds(0.0, 3600.0).or("30"),
    /// Each repeat of a stun, sleep, root, silence or fear lasts this share of the one before.
    repeat_share: Share = share().or("50%"),
    /// An effect is a repeat until this long after the last one ended.
    repeat_time: Millis = seconds(0.0, 3600.0).or("15"),
    /// Living summons or pets of one owner.
    summons_per_owner: u32 = whole(0, 1000).or("8"),
    /// Living summons of all monsters in the zone.
    summons_per_zone: u32 = whole(0, 100_000).or("500"),
    /// At 1, summons cannot summon.
    summon_depth: u32 = whole(1, 8).or("2"),
    /// Whether summons stay when their owner dies, resets or leaves.
    summons_outlive_owner: bool = flag(false),
    /// How long a summon with no owner stays.
    orphan_time: Millis = seconds(0.1, 86_400.0).or("60"),
    /// Whether a player who dies and rejoins the fight has the old threat back.
    threat_outlives_death: bool = flag(false),
    /// Whether helpers call for help in turn, and kin response spreads from any kin that fights.
    helpers_call_on: bool = flag(false),
    /// Whether a direct hit suspends the chase rule for `leash_time`.
    hits_extend_leash: bool = flag(false),
    /// See `hits_extend_leash`.
    leash_time: Millis = seconds(0.1, 3600.0).or("5"),
    /// Whether a pet's attack puts its owner on the aggro list too.
    owner_blamed_for_pet: bool = flag(true),
    /// Whether a slower monster can be kited in the open. If not, it resets as if it were held off.
    kiting_allowed: bool = flag(true),
    /// Whether putting a status on an ally in a fight puts its caster on the same aggro lists.
    buffs_draw_into_fight: bool = flag(false),
    /// Whether calm kin join the fight of a monster that flees to them.
    kin_join_fleeing: bool = flag(false),
    /// How many companions one player may lead.
    companions_per_player: u32 = whole(0, 100).or("1"),
    /// Players this near to a director are its party.
    party_range: f32 = metres(5.0, 200.0).or("30"),
    /// How much strain a player loses each second, from 3 s after their last wound.
    strain_decay: f32 = number(0.1, 100.0, "").or("2"),
    /// Living monsters that one director has placed.
    placed_per_director: u32 = whole(0, 1000).or("20"),
    /// Living monsters that all directors of the zone have placed.
    placed_per_zone: u32 = whole(0, 100_000).or("200"),
    /// Who gets a kill: whoever dealt the last blow, hit first, or did most damage.
    credit: Credit = choice::<Credit>().or("last_blow"),
    /// Signals that only a host sends, so that `check` does not warn of them.
    host_signals: Vec<Key> = id().list(),
    /// The same for statuses that only a host gives.
    host_statuses: Vec<Key> = reference("statuses").list(),
    /// Tags that only tokens, hosts or operators give to players, so that `check` expects them.
    host_tags: Vec<Key> = id().list(),
    /// The same for the variables of monsters.
    host_variables: Vec<Key> = id().list(),
}
