use tempfile::TempDir;

/// Players enter at x 10.5, z 10.5, among passive monsters that stand still. A wall runs along x 20, and one monster
/// is far out of view. Each monster has 100 HP, and the hero's attack takes 10.
const ARENA: [(&str, &str); 8] = [
    ("settings.csv", "fade_in,view_range\n0,25\n"),
    ("zones.csv", "id,map,entry_x,entry_z\narena,arena,10.5,10.5\nother,arena,10.5,10.5\n"),
    ("classes.csv", "id,hp,damage,range,attack_interval\nhero,100000,10,8,0.2\nslow,500,10,8,600\n"),
    ("lines.csv", "id,text\n7,Spare me!\n"),
    (
        "monsters.csv",
        "id,hp,damage,wander,temperament,sight\n\
         hare,100,1,0,,\nthief,100,1,0,,\nwolf,100,1,0,,\nwitch,100,1,0,,\nimp,100,1,0,,\nogre,100,1,0,aggressive,3\n",
    ),
    (
        "rules.csv",
        "monster,action,hp_below,conditions,line,summon,count\n\
         hare,flee,70%,,,,\nthief,beg,80%,,7,,\nwolf,call_help,90%,,,,\nwitch,summon,,on_combat,,imp,2\n",
    ),
    (
        "spawns.csv",
        "id,zone,monster,x,z\nhare,arena,hare,12.5,10.5\nthief,arena,thief,10.5,12.5\nwolf,arena,wolf,8.5,10.5\n\
         cub,arena,wolf,4.5,10.5\nwitch,arena,witch,10.5,8.5\nogre,arena,ogre,10.5,22.5\nfar,arena,imp,70.5,10.5\n",
    ),
    ("maps/arena.txt", ""),
];

pub struct World(TempDir);

impl World {
    pub fn arena() -> World {
        let world = World(TempDir::new().unwrap());
        ARENA.iter().for_each(|(name, text)| world.write(name, text));
        let row = |z| format!("{}{}{}\n", ".".repeat(20), if z < 25 { '#' } else { '.' }, ".".repeat(59));
        world.write("maps/arena.txt", &(0..30).map(row).collect::<String>());
        world
    }

    /// The arena, in which the thief has two phases and everything takes an hour to respawn.
    pub fn with_long_timers() -> World {
        let world = World::arena();
        world.write("rules.csv", "monster,action,hp_below,phase\nthief,set_phase,80%,2\n");
        world.replace("spawns.csv", "\n", ",3600\n");
        world.replace("spawns.csv", "x,z,3600", "x,z,regen_time");
        world
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = std::fs::read_to_string(self.0.path().join(name)).unwrap();
        assert!(text.contains(old));
        self.write(name, &text.replace(old, new));
    }
}

/// Six zones of imps that die in one hit and are soon back.
pub fn battlefield() -> World {
    let (world, rows) = (World::arena(), |row: fn(u32) -> String| (0..6).map(row).collect::<String>());
    world.write("settings.csv", "fade_in,corpse_time\n0,0.1\n");
    world.write("rules.csv", "monster,action\n");
    world.write("monsters.csv", "id,hp,damage,wander\nimp,10,1,0\n");
    world.write("classes.csv", "id,hp,damage,range,attack_interval\nhero,100000,10,8,0.2\n");
    world.write("zones.csv", &format!("id,map,entry_x,entry_z\n{}", rows(|n| format!("z{n},arena,10.5,10.5\n"))));
    world.write(
        "spawns.csv",
        &format!("id,zone,monster,x,z,radius,regen_time,count\n{}", rows(|n| format!("s{n},z{n},imp,12,10,4,1,8\n"))),
    );
    world
}
