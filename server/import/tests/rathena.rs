//! Small servers that are written here, in the forms that hand-edited ones have.

#![allow(clippy::unwrap_used, reason = "a failed step of a test should stop it")]

use std::io::Write;

use aggrod_content::{Action, ChaseRule, Fires, Millis, Share, Style, Target, Temperament};
use aggrod_import::rathena::{Mode, import};
use aggrod_import::{Import, ImportError};

const MOBS: &str = "db/pre-re/mob_db.yml";
const ROWS: &str = "db/pre-re/mob_skill_db.txt";
const LIST: &str = "npc/pre-re/scripts_monsters.conf";
const SPAWNS: &str = "npc/fen.txt";
const CACHE: &str = "db/map_cache.dat";

const BASE: [(&str, &str); 6] = [
    (
        MOBS,
        "Header:
  Type: MOB_DB
Body:
  - {Id: 1001, AegisName: NEWT, Name: Newt, Hp: 60, Attack: 8, Attack2: 12, SkillRange: 10, ChaseRange: 12, WalkSpeed: 400,
     AttackDelay: 2000, AttackMotion: 600, ClientAttackMotion: 200, Ai: 03}
  - {Id: 1002, AegisName: HERON, Name: Heron, Level: 40, Int: 24, Hp: 900, Attack: 50, AttackRange: 7, Ai: 04, Class: Boss}
  - {Id: 1003, AegisName: REED, Name: Reed}
",
    ),
    (
        "db/pre-re/skill_db.yml",
        "Header:
  Type: SKILL_DB
Body:
  - {Id: 19, Name: MG_FIREBOLT, Type: Magic, Range: 9, HitCount: [{Level: 1, Count: 1}, {Level: 3, Count: 3}]}
  - {Id: 26, Name: AL_TELEPORT}
  - {Id: 28, Name: AL_HEAL, Type: Magic, DamageFlags: {NoDamage: true}}
  - {Id: 179, Name: NPC_STUNATTACK, Type: Weapon, Range: -1, Status: Stun}
  - {Id: 196, Name: NPC_SUMMONSLAVE}
  - {Id: 197, Name: NPC_EMOTION}
  - {Id: 900, Name: OWN_TRICK}
  - {Id: 901, Name: SM_BASH, Type: Weapon, Status: Stun}
  - {Id: 902, Name: WZ_JUPITEL, Type: Magic, HitCount: [{Level: 1, Count: 3}, {Level: 2, Count: 4}],
     Knockback: [{Level: 1, Amount: 1}, {Level: 2, Amount: 1}, {Level: 3, Amount: 2}, {Level: 4, Amount: 2}]}
  - {Id: 903, Name: WZ_VERMILION, Type: Magic, TargetType: Ground, HitCount: -5, Duration1: 3000, Duration2: 7000,
     Unit: {Layout: 2, Interval: 1000}}
  - {Id: 904, Name: NPC_POWERUP, Duration1: 20000}
  - {Id: 905, Name: NPC_BLOODDRAIN, Type: Weapon}
  - {Id: 906, Name: NPC_SELFDESTRUCTION, Type: Misc, SplashArea: 2}
  - {Id: 907, Name: NPC_METAMORPHOSIS}
  - {Id: 908, Name: PR_STRECOVERY}
  - {Id: 909, Name: SM_PROVOKE}
  - {Id: 910, Name: OWN_BLOW, Type: Weapon}
",
    ),
    ("db/mob_chat_db.yml", "Header: {Type: MOB_CHAT_DB}\nBody:\n  - {Id: 4, Dialog: '=Wade no farther!'}\n"),
    (ROWS, ""),
    (LIST, "npc: npc/fen.txt\n"),
    (SPAWNS, "fen,0,0\tmonster\tNewt\t1001,5\n"),
];

/// Each map is 8 by 4 cells with a wall down x = 2, and has `first` at 0, 0.
fn cache(maps: &[(&str, u8)]) -> Vec<u8> {
    let mut bytes = [&[0; 4][..], &(maps.len() as u16).to_le_bytes(), &[0; 2]].concat();
    for &(name, first) in maps {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        packer
            .write_all(&(0..32).map(|at| if at == 0 { first } else { u8::from(at % 8 == 2) }).collect::<Vec<_>>())
            .unwrap();
        let packed = packer.finish().unwrap();
        bytes.extend(
            [format!("{name:\0<12}").as_bytes(), &[8, 0, 4, 0], &(packed.len() as u32).to_le_bytes(), &packed].concat(),
        );
    }
    bytes
}

/// A change with no bytes takes the file away.
fn attempt(mode: Mode, changes: &[(&str, &[u8])]) -> Result<Import, ImportError> {
    let (folder, maps) = (tempfile::tempdir().unwrap(), cache(&[("fen", 5)]));
    let base = BASE.into_iter().map(|(name, text)| (name, text.as_bytes())).chain([(CACHE, &maps[..])]);
    let kept = base.filter(|(name, _)| changes.iter().all(|(other, _)| other != name));
    for (name, bytes) in kept.chain(changes.iter().copied().filter(|(_, bytes)| !bytes.is_empty())) {
        let path =
            folder.path().join(if mode == Mode::Renewal { name.replace("pre-re", "re") } else { name.to_owned() });
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    import(folder.path(), mode, |_| {})
}

#[track_caller]
fn with(changes: &[(&str, &str)]) -> Import {
    attempt(Mode::PreRenewal, &changes.iter().map(|&(name, text)| (name, text.as_bytes())).collect::<Vec<_>>()).unwrap()
}

fn monster<'a>(import: &'a Import, id: &str) -> &'a aggrod_content::Monster {
    &import.content.monsters[import.content.monster_index(id).unwrap()]
}

/// Those of one monster, each from its state to its first value.
fn with_rows(id: u32, rows: &[&str]) -> Import {
    let whole = |row: &&str| format!("{id},x,{row}{}\n", ",".repeat(16 - row.matches(',').count()));
    with(&[(ROWS, &rows.iter().map(whole).collect::<String>())])
}

/// The lines of a table as it is written that hold `part`, with the blank cells left out.
fn written(import: &Import, table: &str, part: &str) -> Vec<String> {
    let files = import.content.tables.to_csv_files().unwrap();
    let (_, bytes) = files.into_iter().find(|(name, _)| *name == format!("{table}.csv")).unwrap();
    let tidy = |line: &str| line.split(',').filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(",");
    String::from_utf8(bytes).unwrap().lines().filter(|line| line.contains(part)).map(tidy).collect()
}

#[track_caller]
fn assert_written(import: &Import, table: &str, parts: &[&str]) {
    let lines = written(import, table, "");
    for part in parts {
        assert!(lines.iter().any(|line| line.contains(part)), "{part} is not in {lines:#?}");
    }
}

fn skill<'a>(import: &'a Import, id: &str) -> &'a aggrod_content::Skill {
    import.content.skills.iter().find(|skill| skill.id == id).unwrap()
}

fn said(notes: &[aggrod_import::Note]) -> Vec<String> {
    notes.iter().map(ToString::to_string).collect()
}

#[test]
fn modes_and_figures_become_the_choices_of_a_row() {
    let import = with(&[]);
    let [newt, heron, reed] = ["newt", "heron", "reed"].map(|id| monster(&import, id));
    assert_eq!(
        (newt.temperament, newt.kin_response, newt.style, newt.damage, newt.speed),
        (Temperament::Passive, true, Style::Melee, 10, 2.5)
    );
    assert_eq!(
        (newt.sight, &newt.chase[..], newt.target_distance),
        (Some(10.0), &[ChaseRule::TargetDistance][..], 12.0)
    );
    assert_eq!([newt.attack_interval, newt.delay_before_atk, newt.delay_after_atk], [2000, 200, 400].map(Millis));
    assert_eq!(
        (heron.temperament, heron.style, heron.range, heron.immune.is_empty()),
        (Temperament::Aggressive, Style::Ranged, 7.5, false)
    );
    assert_eq!((reed.speed, reed.damage, reed.hp), (0.0, 0, 1));
    assert_eq!(monster(&attempt(Mode::Renewal, &[]).unwrap(), "newt").damage, 8);
}

#[test]
fn an_attack_takes_at_most_eight_seconds() {
    let own = "Header: {Type: MOB_DB}\nBody:\n  - {Id: 1001, AttackDelay: 9000, AttackMotion: 3200}\n";
    let import = with(&[("db/import/mob_db.yml", own)]);
    let newt = monster(&import, "newt");
    assert_eq!([newt.attack_interval, newt.delay_after_atk], [8000, 3000].map(Millis));
}

#[test]
fn imports_override_field_by_field_and_a_bad_entry_is_skipped() {
    let top = "Header: {Type: MOB_DB}\nFooter:\n  Imports:\n  - {Path: db/pre-re/mob_db.yml, Mode: Prerenewal}\n  \
        - {Path: db/re/mob_db.yml, Mode: Renewal}\n  - Path: db/import/mob_db.yml\n  - Path: db/gone.yml\n  - Path: db/mob_db.yml\n";
    let own = "\u{feff}Header:\r\n  Type: MOB_DB\r\nBody:\r\n  - Id: 1001\r\n    Hp: 75 # was 60\r\n    Hp: 80\r\n    \
        Modes: {aggressive: TRUE, Assist: false}\r\n  - Id: 1003\r\n    Hp: lots\r\n  - Id: 1004\r\n    Name: Nameless\r\n  \
        - {Id: 1005, AegisName: newt, Name: Another}\r\n";
    let import = with(&[("db/mob_db.yml", top), ("db/import/mob_db.yml", own)]);
    let newt = monster(&import, "newt");
    assert_eq!((newt.hp, newt.damage, newt.temperament, newt.kin_response), (75, 10, Temperament::Aggressive, false));
    assert_eq!(monster(&import, "newt.1005").name, "Another");
    assert_eq!(
        said(&import.report.skipped),
        [
            "db/import/mob_db.yml, line 9: Hp of 1003 is no whole number",
            "db/import/mob_db.yml, line 10: 1004 is new, and has no AegisName"
        ]
    );
    assert_eq!(said(&import.report.warnings)[0], "db/mob_db.yml, line 7: it imports db/gone.yml, which is missing");
    assert!(said(&import.report.warnings)[1].contains("imported again"));
}

#[test]
fn skill_rows_become_rules() {
    let rows = "// A comment\n\
        1001,Newt@bolt,attack,19,4,1900,1500,5000,yes,target,myhpltmaxrate,30,,,,,,6,4 // and another\n\
        1001,Newt@bolt,chase,19,1,500,0,0,no,target,always,0,,,,,,,\n\
        1001,x,idle,26,1,10000,0,0,yes,self,rudeattacked,,,,,,,,\n\
        1001,x,idle,196,5,10000,700,10000,no,self,slavele,2,0x3EA,1003,,,,,\n\
        1001,x,walk,900,1,10000,0,0,no,self,always,0,,,,,,,\n\
        1002,x,angry,179,2,500,0,5000,no,target,always,0,,,,,,,\n\
        1002,x,idle,28,3,10000,0,5000,no,friend,friendhpltmaxrate,60,,,,,,,\n\
        -1,x,dead,197,1,10000,0,0,no,self,always,0,28,,,,,,\n";
    let import = with(&[(ROWS, rows)]);
    let (report, skill) =
        (&import.report, |rule: &aggrod_content::Rule| &import.content.skills[rule.skill.unwrap() as usize]);
    assert_eq!((report.rules_imported, report.rules_modelled, report.rules_named, report.rules_skipped), (8, 7, 1, 0));
    assert_eq!(report.named_casts["own_trick"], 1);

    let [bolt, chasing, teleport, summon, trick] = &monster(&import, "newt").rules[..] else { panic!() };
    // 19% at each attack, two seconds apart, is 10% a second.
    assert_eq!(
        (bolt.chance, bolt.cooldown.0, bolt.cooldown_group),
        (Share(1000), Millis(6500), chasing.cooldown_group)
    );
    assert_eq!(
        bolt.formulas.iter().map(|formula| &*formula.text).collect::<Vec<_>>(),
        ["hp <= 30%", "target_in_range"]
    );
    assert_eq!(
        (&*bolt.line.unwrap().text, &*bolt.emote.unwrap(), bolt.cooldown_group.is_some()),
        ("=Wade no farther!", "6", true)
    );
    assert_eq!((skill(bolt).damage, skill(bolt).delay_before_atk, skill(bolt).interruptible), (3, Millis(1500), true));
    assert_eq!((teleport.action, teleport.fires, teleport.tests.len()), (Action::Teleport, Fires::InFights, 1));
    assert_eq!(
        (summon.fires, summon.count, &*summon.summon[0], &*summon.summon[1]),
        (Fires::WhenCalm, 5, "heron", "reed")
    );
    assert!(summon.wind_up.is_some() && skill(trick).id == "own_trick.lv1" && !skill(trick).does_damage());

    let [stun, heal, last] = &monster(&import, "heron").rules[..] else { panic!() };
    assert_eq!(
        (&*skill(stun).status.unwrap(), skill(stun).status_chance, skill(stun).range),
        ("stun", Share(4000), 7.5)
    );
    assert_eq!(
        (heal.target, skill(heal).heal, last.trigger),
        (Target::WeakestAlly, 8 * 28, Some(aggrod_content::Trigger::Death))
    );
}

#[test]
fn a_skill_row_that_is_skipped_has_its_line_and_cause() {
    let good = "1001,x,attack,19,1,500,0,0,no,target,always,0,,,,,,,";
    let faults = [
        ("1001", "7", "no monster 7"),
        (",19,", ",20,", "no skill 20"),
        ("attack", "loot", "nothing is ever looted"),
        ("attack", "atack", "no state \"atack\""),
        ("always", "alchemist", "no word for the condition"),
        (",,,,,,,", ",,", "has 14 columns"),
        ("attack", "angry", "without the mode Angry"),
        (",19,", ",196,", "no such monster"),
        ("attack", "idle", "a calm monster has no target"),
    ];
    let import = with(&[(ROWS, &faults.map(|(old, new, _)| good.replacen(old, new, 1)).join("\r\n"))]);
    assert_eq!(import.report.rules_skipped, faults.len());
    for ((note, (.., words)), line) in import.report.skipped.iter().zip(faults).zip(1..) {
        assert!(note.file == ROWS && note.line == Some(line) && note.cause.contains(words), "{note}");
    }

    let many = with(&[(ROWS, &[good; 52].join("\n"))]).report;
    assert_eq!((many.rules_imported, many.rules_skipped), (50, 2));
    let cleared = with(&[(ROWS, good), ("db/import/mob_skill_db.txt", &good.replace(",x,", ",clear,"))]).report;
    assert_eq!((cleared.rules_imported, cleared.rules_skipped), (0, 0));
}

#[test]
fn a_blow_has_its_own_ratio_and_a_spell_goes_by_magic_attack() {
    let rows = [
        "attack,901,5,500,0,0,no,target,always",
        "attack,902,7,500,0,0,no,target,always",
        "attack,905,1,500,0,0,no,target,always",
    ];
    let import = with_rows(1002, &rows);
    let [bash, thunder, drain] = ["sm_bash.lv5", "wz_jupitel.lv7", "npc_blooddrain.lv1"].map(|id| skill(&import, id));
    // The database names a stun, which only a player's Bash gives.
    assert_eq!((bash.power, bash.status), (Share(25_000), None));
    // An Int of 24 gives 33 to 40, and both lists go on growing beyond their last level.
    assert_eq!((thunder.power, thunder.damage, &thunder.effects[..]), (Share(0), 9 * 36, &["push(4)".to_owned()][..]));
    assert_eq!(drain.effects, ["heal(50 * hits, on = self)"]);
    assert_eq!(import.report.rules_differing, 0);
}

#[test]
fn renewal_has_its_own_magic_attack_and_owns_up_to_older_ratios() {
    let row = b"1001,x,attack,19,1,500,0,0,no,target,always,0,,,,,,,";
    let import = attempt(Mode::Renewal, &[(ROWS, row)]).unwrap();
    assert_eq!(skill(&import, "mg_firebolt.lv1").damage, 1 + 1 + 12);
    assert_eq!(import.report.differences["mg_firebolt"]["it has its figures from before Renewal"], 1);
}

#[test]
fn a_spell_on_the_ground_stays_and_pulses() {
    let import = with_rows(1002, &["attack,903,1,500,900,0,no,around6,always"]);
    let storm = skill(&import, "wz_vermilion.lv1");
    assert_eq!((storm.damage, storm.area, storm.lasts, storm.pulse), (36, 2.5, Some(Millis(3000)), Millis(1000)));
    assert_eq!((storm.telegraph, &*storm.status.unwrap(), storm.status_chance), (true, "blind_7s", Share(400)));
    assert_written(&import, "rules", &["at = around(current, 2)"]);
}

#[test]
fn a_boost_of_blows_is_taken_out_of_spells() {
    let import = with_rows(1002, &["attack,904,1,500,0,0,no,self,always", "attack,19,1,500,0,0,no,target,always"]);
    assert_written(&import, "statuses", &["power_up_300_20s,damage_dealt,20,300%"]);
    assert_eq!(skill(&import, "mg_firebolt.lv1").effects, ["damage(36 / (1 + 2 * self.stacks:power_up_300_20s))"]);
}

#[test]
fn an_emote_changes_the_mode_and_drops_the_target() {
    let import = with_rows(
        1002,
        &["chase,197,1,500,0,0,no,self,always,0,7,0x81", "idle,197,1,500,0,0,no,self,always,0,9,0x3805"],
    );
    let parts = [
        "01_npc_emotion,set_temperament,not target_in_range; provoked,7,temperament = passive",
        "01_npc_emotion_2,resume_attacks,after:01_npc_emotion",
        "01_npc_emotion_3,stand_down,in_fights,after:01_npc_emotion",
        "02_npc_emotion,set_temperament,when_calm,not moving,9,temperament = aggressive",
        "02_npc_emotion_2,stop_attacks,after:02_npc_emotion",
    ];
    assert_written(&import, "rules", &parts);
    assert_eq!(written(&import, "rules", "npc_emotion").len(), parts.len());

    // A return to its own mode keeps the target.
    let own = with_rows(1001, &["chase,197,1,500,0,0,no,self,always,0,7,0x1089"]);
    assert_written(&own, "rules", &["01_npc_emotion,emote"]);
    assert_eq!(written(&own, "rules", "npc_emotion").len(), 1);
}

#[test]
fn modes_make_plants_cast_sensors_and_random_targets() {
    let own = "Header: {Type: MOB_DB}\nBody:\n  - {Id: 1001, Ai: 17, Modes: {IgnoreMelee: true}}\n  - {Id: 1002, Ai: 26}\n  \
        - {Id: 1003, Modes: {IgnoreMelee: true, IgnoreMagic: true, IgnoreRanged: true, IgnoreMisc: true}}\n";
    let import = with(&[("db/import/mob_db.yml", own)]);
    assert_eq!(["newt", "reed"].map(|id| monster(&import, id).damage_cap), [None, Some(1)]);
    let parts = [
        "newt,cast_sensor,trigger,when_calm,cast_at,event,sense_cast",
        "heron,cast_sensor,trigger,cast_at; not target_in_range,event,sense_cast",
        "heron,random_target,fixate,listed:2,anyone_within_7",
    ];
    assert_written(&import, "rules", &parts);
}

#[test]
fn a_cast_and_a_friends_status_are_conditions() {
    let import = with_rows(
        1001,
        &["idle,19,1,500,0,0,no,target,casttargeted", "attack,908,1,500,0,0,no,friend,friendstatuson,stun"],
    );
    assert_written(
        &import,
        "rules",
        &["when_calm,cast_at; not moving,event", "count:friend_on_stun > 0; target_in_range,friend_on_stun"],
    );
    assert_written(&import, "picks", &["friend_on_stun,allies,it.has_status:stun"]);
    assert!(skill(&import, "pr_strecovery.lv1").effects.contains(&"remove_status(stun)".to_owned()));
}

#[test]
fn a_calm_monster_picks_a_random_target_from_those_in_sight() {
    let import = with_rows(1001, &["idle,19,1,500,0,0,no,randomtarget,always"]);
    assert_written(&import, "rules", &["when_calm,not moving,anyone_in_sight"]);
    assert_written(&import, "picks", &["anyone_in_sight,sight"]);
}

#[test]
fn a_slave_is_never_angry() {
    let import = with_rows(1002, &["attack,196,1,500,0,0,no,self,always,0,1002"]);
    assert_written(&import, "rules", &["target_in_range; provoked or has_leader"]);
}

#[test]
fn a_death_or_a_new_type_waits_for_the_cast_to_land() {
    let import =
        with_rows(1001, &["attack,906,1,500,900,0,yes,self,always", "idle,907,3,500,900,0,no,self,always,0,1002,1003"]);
    assert_eq!(skill(&import, "npc_selfdestruction.lv1").effects, ["damage(hp_points)", "status(blown_up, on = self)"]);
    let parts = [
        "die,always,has_status:blown_up",
        "summon,always,has_status:changing_2,heron; reed,2",
        "become,always,has_status:changing_2,monster = heron,50%",
        "become,always,has_status:changing_2,monster = reed,3",
    ];
    assert_written(&import, "rules", &parts);
}

#[test]
fn the_report_counts_the_rows_that_differ_and_says_why() {
    let rows = [
        "attack,901,1,500,0,0,no,target,always",
        "attack,900,1,500,0,0,no,target,always",
        "attack,910,1,500,0,0,no,target,always",
        "attack,909,1,500,0,0,no,target,always",
        "attack,901,1,500,0,0,no,target,alchemist",
        // The source never uses this one.
        "angry,901,1,500,0,0,no,target,always",
    ];
    let report = with_rows(1001, &rows).report;
    assert_eq!((report.rules_differing, report.rules_differing_out_of_scope), (4, 1));
    let causes = report
        .differences
        .iter()
        .flat_map(|(skill, causes)| causes.iter().map(move |(cause, count)| format!("{skill} {count}: {cause}")));
    assert_eq!(
        causes.collect::<Vec<_>>(),
        [
            "own_blow 1: its figures are a guess",
            "own_trick 1: it is only a name",
            "sm_bash 1: there is no word for its state or condition",
            "sm_provoke 1: there is no defence",
        ]
    );
}

#[test]
fn sequels_that_a_monster_has_no_room_for_count_as_differences() {
    let import = with_rows(1002, &["chase,197,1,500,0,0,no,self,always,0,7,0x81"; 50]);
    assert_eq!((import.report.rules_imported, import.report.rules_differing), (50, 36));
}

#[test]
fn every_skill_converts_in_every_state_with_extreme_figures() {
    let names = "NPC_EARTHQUAKE WZ_METEOR WZ_WATERBALL MG_FIREWALL KN_BRANDISHSPEAR NPC_FIREBREATH NPC_DARKBLESSING NPC_RUN \
        NPC_VAMPIRE_GIFT NPC_CRITICALSLASH BS_MAXIMIZE NPC_POWERUP CR_AUTOGUARD NPC_BARRIER NPC_STOP PR_SANCTUARY AL_HEAL TF_HIDING \
        AM_POTIONPITCHER HT_LANDMINE HT_SKIDTRAP TF_BACKSLIDING MO_BODYRELOCATION NPC_PROVOCATION NPC_SUICIDE NPC_MENTALBREAKER \
        NPC_SELFDESTRUCTION NPC_METAMORPHOSIS NPC_SUMMONSLAVE NPC_EMOTION NPC_EMOTION_ON PR_STRECOVERY NPC_WIDESTUN OWN_BLOW";
    let names: Vec<_> = names.split_whitespace().zip(1..).collect();
    let states = ["any", "idle", "attack", "dead"];
    let conditions = ["always", "onspawn", "casttargeted", "closedattacked", "friendhpinrate", "rudeattacked"];
    let targets = ["self", "target", "friend", "master", "randomtarget", "around", "around8"];
    for (n, level) in [(u32::MAX.into(), 100), (-i64::from(u32::MAX), 100), (0, 1), (1, 1)] {
        let (mut skills, mut mobs, mut rows) =
            ("Header: {Type: SKILL_DB}\nBody:\n".to_owned(), BASE[0].1.to_owned(), String::new());
        for (name, id) in &names {
            skills += &format!(
                "  - {{Id: {id}, Name: {name}, Type: Magic, TargetType: Ground, Range: {n}, SplashArea: {n}, Knockback: {n}, \
                 HitCount: [{{Level: 1, Count: 0}}, {{Level: 2, Count: {n}}}], Duration1: {n}, Duration2: {n}, \
                 Unit: {{Layout: {n}, Range: {n}, Interval: {n}}}}}\n"
            );
        }
        for (at, (state, condition)) in states.iter().flat_map(|state| conditions.map(|own| (state, own))).enumerate() {
            let mob = 2000 + at;
            mobs += &format!(
                "  - {{Id: {mob}, AegisName: M{mob}, Name: M, Ai: 26, Attack: {n}, Attack2: {n}, Int: {n}, Dex: {n}, Vit: {n}}}\n"
            );
            for (_, id) in &names {
                let target = targets[(at + id) % targets.len()];
                rows += &format!(
                    "{mob},x,{state},{id},{level},{n},{n},{n},no,{target},{condition},{n},1001,{n},{n},{n},{n},1,4\n"
                );
            }
        }
        let report = with(&[(MOBS, &mobs), ("db/pre-re/skill_db.yml", &skills), (ROWS, &rows)]).report;
        assert_eq!(report.rules_imported + report.rules_skipped, rows.lines().count());
        assert!(report.rules_imported > 3 * report.rules_skipped);
    }
}

#[test]
fn spawns_are_found_among_scripts_and_comments() {
    let spawns = "/* fen,1,1\tmonster\tOld\t1001,9\n*/\n\
        fen,1,1,4\tscript\tFerryman\t4_M_01,{\n\tmes \"}\\\" {{\"; // }\nfen,1,1\tmonster\tInside\t1001,9\n\tif (1) { end; } /* } */\n}\n\
        function\tscript\tToll\t{ return; }\n\
        fen,3,1,4\tduplicate(Ferryman)\tOther\t4_M_01\n\
        fen,4,1,3,2\tMonster\tNewt\tNEWT,3,10000,4000,\"Ferryman::OnDeath\"\t// by name\n\
        fen,2,1\tboss_monster\tHeron,50\t1002,1,0,4000\n\
        fen,9,1\tmonster\tFar\t1001,1\nbog\tmonster\tLost\t1001,1\nfen\tmonster\tNone\t1001,0\nfen\tmonster\tWho\t4,1\n\
        fen,1,1 monster Spaces 1001,1\n\
        fen,1,1,4\tscript\tOpen\t1,{\n";
    let list = "import: npc/more.conf\nnpc: npc/gone.txt\n//npc: npc/old.txt\nnpc: npc/old.txt\ndelnpc: npc/old.txt\n";
    let import = with(&[
        (SPAWNS, spawns),
        (LIST, list),
        ("npc/more.conf", "NPC: npc\\fen.txt  \nnpc: npc/fen.txt\n"),
        ("npc/old.txt", BASE[5].1),
    ]);
    let [newts, heron] = &import.content.zones[0].spawns[..] else { panic!("{:?}", import.report) };
    assert_eq!((newts.count, newts.x, newts.z, newts.width, newts.depth), (3, 4.5, 1.5, Some(5.0), Some(3.0)));
    assert_eq!((newts.regen_time, newts.regen_spread), (Millis(10_000), Millis(0)), "only a boss has a spread");
    // Its cell is a wall.
    assert_eq!((heron.anywhere, import.report.spawned), (true, 4));
    assert_eq!((heron.regen_time, heron.regen_spread), (Millis(7000), Millis(2000)));
    let causes =
        ["off the map", "no map cache has \"bog\"", "amount must be", "no monster \"4\"", "with a tab", "do not close"];
    assert_eq!(import.report.skipped.len(), causes.len());
    for ((note, words), line) in import.report.skipped.iter().zip(causes).zip(12..) {
        assert!(note.line == Some(line) && note.cause.contains(words), "{note}");
    }
    assert!(
        said(&import.report.warnings).contains(&format!("{LIST}, line 2: it lists npc/gone.txt, which is missing"))
    );
}

#[test]
fn the_first_cache_that_has_a_map_gives_it() {
    let text_of =
        |import: Import| String::from_utf8(import.content.tables.to_map_and_graph_files().remove(0).1).unwrap();
    assert_eq!(text_of(with(&[])), "~.#....#\n..#....#\n..#....#\n########\n");
    let own = cache(&[("other", 0), ("fen", 3)]);
    let import = attempt(Mode::PreRenewal, &[("db/pre-re/map_cache.dat", &own)]).unwrap();
    assert!(import.content.zones[0].entry.x > 3.0 && text_of(import).starts_with(".."));
}

#[test]
fn a_file_that_is_missing_or_damaged_is_named() {
    let error = |name, bytes: &[u8]| attempt(Mode::PreRenewal, &[(name, bytes)]).unwrap_err().to_string();
    for name in [MOBS, "db/pre-re/skill_db.yml", LIST, CACHE] {
        assert!(error(name, b"").starts_with(&format!("{name}: there is no such file")));
    }
    assert!(
        error(MOBS, b"Header:\n  Type: MOB_DB\nBody:\n  - Id: 1\n   Name: [")
            .starts_with(&format!("{MOBS}, line 5: this is not YAML"))
    );
    assert!(error(MOBS, b"Header: {Type: ITEM_DB}").contains("no Header with the Type MOB_DB"));
    assert!(error(SPAWNS, b"bog\tmonster\tLost\t1001,1").contains("no map cache has \"bog\""));
    assert!(said(&with(&[(ROWS, "")]).report.warnings)[0].starts_with(ROWS));

    let whole = cache(&[("fen", 0)]);
    for length in 1..whole.len() {
        assert!(error(CACHE, &whole[..length]).starts_with("db/map_cache.dat: the cache is damaged"), "{length}");
    }
    for (at, value, words) in
        [(20, 9, "does not have the 9 by 4 cells"), (21, 0x7f, "a side can be"), (28, 0, "does not unpack")]
    {
        let mut bytes = whole.clone();
        bytes[at] = value;
        assert!(error(CACHE, &bytes).contains(words), "{words}");
    }
}

#[test]
fn a_spawn_keeps_its_own_name_and_level_and_a_boss_detects() {
    let lines = ["Newt", "--ja--", "Old; Warty,30", "Newt,9"].map(|name| format!("fen,0,0\tmonster\t{name}\t1001,1\n"));
    let import = with(&[(SPAWNS, &lines.concat())]);
    let rows = written(&import, "spawns", "fen.0");
    assert_eq!(rows.iter().map(|row| row.contains('=')).collect::<Vec<_>>(), [false, false, true, true]);
    assert_written(&import, "spawns", &["name = Old, Warty; level = 30", ",level = 9"]);
    assert_eq!(["newt", "heron"].map(|id| monster(&import, id).detection), [Share(0), Share(10_000)]);
}
