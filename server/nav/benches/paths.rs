//! Paths on Moving AI maps, beside the `pathfinding` crate's A* on the same queries. `docs/performance.md` says how to
//! run it. A time is for one query, as the mean over all of its kind.
#![allow(clippy::disallowed_methods, reason = "a benchmark reads files")]

use std::hint::black_box;
use std::path::Path;

use aggrod_nav::{BakeOptions, Cell, Ground, Layout, Map, Objects, Query, read_queries};
use criterion::{Criterion, criterion_group, criterion_main};
use pathfinding::directed::astar::astar;

const KINDS: [(&str, std::ops::RangeInclusive<f32>); 2] = [("short", 0.0..=40.0), ("long", 200.0..=f32::MAX)];

fn paths(criterion: &mut Criterion) {
    let Some(data) = std::env::var_os("AGGROD_TEST_DATA") else {
        return eprintln!("skipped: AGGROD_TEST_DATA names no folder of outside maps");
    };
    for name in ["den520d", "Aftershock"] {
        let read =
            |ending| std::fs::read_to_string(Path::new(&data).join(format!("movingai/{name}.{ending}"))).expect(name);
        let layout = Layout::from_grid(&read("map")).expect("a good map");
        let map = Map::new(layout, Objects::default(), &BakeOptions::default()).expect("a good map");
        map.prepare();
        let Ground::Grid { width, cells } = map.ground() else { unreachable!("a Moving AI map is a grid") };
        for (kind, lengths) in KINDS {
            let mut queries = read_queries(&read("map.scen")).expect("good queries");
            queries.retain(|query| lengths.contains(&query.length));
            let mut group = criterion.benchmark_group(format!("{name}/{kind}"));
            let ours = |query: &Query| map.find_path(query.from, query.to, u32::MAX).path.map(|path| path.len());
            let theirs = |query: &Query| cell_by_cell(width, &cells, query);
            for (searcher, search) in [("aggrod", &ours as &dyn Fn(&Query) -> _), ("pathfinding", &theirs)] {
                // Queries are sorted by length. A large prime stride makes any run of them a fair sample.
                let mut shuffled = (0..).map(|turn: usize| &queries[turn * 7919 % queries.len()]);
                group.bench_function(searcher, |bencher| {
                    bencher.iter(|| black_box(shuffled.next().and_then(search).expect("every query has a path")));
                });
            }
        }
    }
}

fn cell_by_cell(width: usize, cells: &[Cell], query: &Query) -> Option<usize> {
    let is_free = |x: i32, z: i32| {
        (0..width as i32).contains(&x)
            && z >= 0
            && cells.get(z as usize * width + x as usize).is_some_and(|cell| cell.is_walkable())
    };
    let goal = (query.to.x as i32, query.to.z as i32);
    let moves = |&(x, z): &(i32, i32)| {
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .filter(move |&(dx, dz)| is_free(x + dx, z + dz) && is_free(x + dx, z) && is_free(x, z + dz))
            .map(move |(dx, dz)| ((x + dx, z + dz), if dx != 0 && dz != 0 { 1414 } else { 1000 }))
    };
    let estimate = |&(x, z): &(i32, i32)| {
        let (dx, dz) = (x.abs_diff(goal.0), z.abs_diff(goal.1));
        dx.max(dz) * 1000 + dx.min(dz) * 414
    };
    astar(&(query.from.x as i32, query.from.z as i32), moves, estimate, |&cell| cell == goal)
        .map(|(path, _)| path.len())
}

criterion_group!(benches, paths);
criterion_main!(benches);
