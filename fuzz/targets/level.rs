//! glTF and Detour files, taken as navmeshes, and Tiled maps that are their own tilesets and templates.
#![no_main]

use aggrod_nav::{BakeOptions, Layout, Map, Objects, TiledMap};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (beside, mut options) = (|_: &str| Some(bytes.to_vec()), BakeOptions::default());
    options.is_navmesh = Some(true);
    for layout in [Layout::from_detour(bytes), Layout::from_gltf(bytes, &beside)].into_iter().flatten() {
        _ = Map::new(layout, Objects::default(), &options).map(|map| map.prepare());
    }
    _ = TiledMap::read_with(&String::from_utf8_lossy(bytes), &beside, &[]);
});
