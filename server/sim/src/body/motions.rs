//! The motions that are the same for every asset.

use std::sync::LazyLock;

use aggrod_content::Key;

pub(crate) struct Motions {
    pub idle: Key,
    pub run: Key,
    pub jump: Key,
    pub hurt: Key,
    pub defend: Key,
    pub confused: Key,
    pub die: Key,
}

pub(crate) fn motions() -> &'static Motions {
    static MOTIONS: LazyLock<Motions> = LazyLock::new(|| Motions {
        idle: "00_idle".into(),
        run: "05_run".into(),
        jump: "09_jump".into(),
        hurt: "41_hurt".into(),
        defend: "40_defend".into(),
        confused: "42_confused".into(),
        die: "50_die".into(),
    });
    &MOTIONS
}
