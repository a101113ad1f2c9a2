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
        1001,Newt@bolt,chase,19,1,500,0,0,no,randomtarget,always,0,,,,,,,\n\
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
        (bolt.chance, bolt.cooldown.0, bolt.cooldown_group, chasing.target),
        (Share(1000), Millis(5000), chasing.cooldown_group, Target::Random)
    );
    assert_eq!(
        bolt.formulas.iter().map(|formula| &*formula.text).collect::<Vec<_>>(),
        ["hp <= 30%", "target_in_range"]
    );
    assert_eq!(
        (&*bolt.line.unwrap().text, &*bolt.emote.unwrap(), bolt.cooldown_group.is_some()),
        ("=Wade no farther!", "6", true)
    );
    assert_eq!(
        (skill(bolt).power, skill(bolt).delay_before_atk, skill(bolt).interruptible),
        (Share(30_000), Millis(1500), true)
    );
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
        ("always", "casttargeted", "no word for the condition"),
        (",,,,,,,", ",,", "has 14 columns"),
        ("attack", "angry", "without the mode Angry"),
        (",19,", ",196,", "no such monster"),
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
