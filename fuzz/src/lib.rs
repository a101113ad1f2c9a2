//! The small world that the targets put their input into.

use aggrod_content::{Report, check, read_files};

const WORLD: [(&str, &str); 8] = [
    ("maps/yard.txt", "........\n..##....\n........\n"),
    ("zones.csv", "id,entry_x,entry_z\nyard,1,1\n"),
    ("classes.csv", "id,hp,skills\nhero,100,jab\n"),
    ("skills.csv", "id,damage,cooldown\njab,5,2\n"),
    ("lines.csv", "id,text\n1,Halt!\n"),
    ("monsters.csv", "id,hp,temperament,graph\nimp,50,aggressive,mind\n"),
    ("spawns.csv", "id,zone,monster,x,z\nimps,yard,imp,5,1\n"),
    ("graphs/mind.yaml", "do: fight\n"),
];

/// With this file in place of any that differs only in its ending.
pub fn check_with(name: &str, bytes: &[u8]) -> Report {
    let stem = |name: &str| name.rsplit_once('.').map(|(stem, _)| stem.to_owned());
    let others = WORLD.into_iter().filter(|(own, _)| stem(own) != stem(name));
    check(read_files(others.map(|(name, text)| (name, text.as_bytes())).chain([(name, bytes)])))
}
