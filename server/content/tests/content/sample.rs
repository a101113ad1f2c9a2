use std::path::Path;

use aggrod_content::{Action, Style};
use strum::VariantNames;

#[test]
fn the_sample_world_uses_every_style_and_action() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config/world");
    let content = aggrod_content::check(aggrod_content::Files::at(folder).read()).content.unwrap();
    let spawns = || content.zones.iter().flat_map(|zone| &zone.spawns);
    let spawned = || content.monsters.iter().filter(|monster| spawns().any(|spawn| spawn.monster == monster.id));
    for style in Style::VARIANTS {
        assert!(spawned().any(|monster| monster.style.to_string() == *style), "{style}");
    }
    for action in Action::VARIANTS {
        assert!(
            spawned().flat_map(|monster| &monster.rules).any(|rule| rule.action.to_string() == *action),
            "{action}"
        );
    }
}
