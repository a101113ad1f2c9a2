//! Reading and checking large content, from CSV files and from a workbook.

use aggrod_content::{check, read_files};
use criterion::{Criterion, criterion_group, criterion_main};

/// Each type has six rules, a skill, a line and a spawn.
fn world(types: usize) -> Vec<(String, Vec<u8>)> {
    let table =
        |header: &str, row: &dyn Fn(usize) -> String| format!("{header}\n{}", (0..types).map(row).collect::<String>());
    let rules = |n: usize| {
        format!(
            "m{n},flee,20%,,,,\nm{n},beg,10%,,,l{n},\nm{n},say,,on_engage,,l{n},\nm{n},call_help,80%,listed:2,,,\n\
             m{n},skill,,fight_time:5; not phase:2,s{n},,\nm{n},summon,50%,,,,m{}\n",
            n / 2
        )
    };
    let files = [
        (
            "monsters.csv",
            table("id,name,level,hp,damage,speed,temperament", &|n| {
                format!("m{n},몬스터 {n},7,900,25,4.5,aggressive\n")
            }),
        ),
        ("rules.csv", table("monster,action,hp_below,conditions,skill,line,summon", &rules)),
        ("skills.csv", table("id,damage,cooldown", &|n| format!("s{n},40,8\n"))),
        ("lines.csv", table("id,text", &|n| format!("l{n},Line {n}\n"))),
        (
            "spawns.csv",
            table("id,zone,monster,x,z", &|n| format!("p{n},field,m{n},{}.5,{}.5\n", n % 200, n / 200 % 200)),
        ),
        ("classes.csv", "id,hp\nhero,100\n".to_owned()),
        ("zones.csv", "id,entry_x,entry_z\nfield,1,1\n".to_owned()),
        ("maps/field.txt", (".".repeat(200) + "\n").repeat(200)),
    ];
    files.map(|(name, text)| (name.to_owned(), text.into_bytes())).into()
}

fn checking(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    for types in [5000, 50_000] {
        let (csv, read) = (world(types), |files: &[(String, Vec<u8>)]| {
            check(read_files(files.to_vec())).content.expect("it is good")
        });
        let workbook = vec![("world.xlsx".to_owned(), read(&csv).tables.to_workbook(true).expect("it fits"))];
        for (form, files) in [("csv", csv), ("xlsx", workbook)] {
            group.bench_function(format!("{form}/{types}"), |bencher| bencher.iter(|| read(&files).hash));
        }
    }
}

criterion_group!(benches, checking);
criterion_main!(benches);
