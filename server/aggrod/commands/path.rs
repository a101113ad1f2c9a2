use std::path::PathBuf;
use std::sync::Arc;

use aggrod_content::{Level, Problem, did_you_mean, quoted};
use aggrod_nav::{Ground, LinkKind, Map, Path, length_of, read_queries};
use anyhow::{Context, anyhow, bail, ensure};
use glam::{Vec3, Vec3Swizzles};
use serde_json::{Value, json};

use crate::drawing::{self, Format};
use crate::output::Report;
use crate::refusal::BadContent;
use crate::sources::{self, Reading};

/// Find paths on a map, and draw them. With no query, describe the map
#[derive(clap::Args)]
pub struct Args {
    /// A level's file (a grid, Tiled, OBJ, glTF or Detour), or a content folder with --zone
    map: PathBuf,
    /// Which zone of a content folder
    #[arg(long)]
    zone: Option<String>,
    #[command(flatten)]
    reading: Reading,
    /// Where the path starts. On a mesh, Y picks the floor
    #[arg(long, requires = "to", value_name = "X,[Y,]Z", value_parser = point, allow_hyphen_values = true)]
    from: Option<Vec3>,
    /// Where it ends
    #[arg(long, requires = "from", value_name = "X,[Y,]Z", value_parser = point, allow_hyphen_values = true)]
    to: Option<Vec3>,
    /// Run every query of a Moving AI scenario file, between the centres of its cells
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    scen: Option<PathBuf>,
    /// Have these doors open, however they start
    #[arg(long, value_name = "DOOR", value_delimiter = ',')]
    open: Vec<String>,
    /// Have these doors closed
    #[arg(long, value_name = "DOOR", value_delimiter = ',')]
    close: Vec<String>,
    /// Read a file with these columns of map_options, such as navmesh=yes or scale=0.01,up=z
    #[arg(long, value_name = "COLUMN=VALUE", value_delimiter = ',', value_parser = setting)]
    bake: Vec<(String, String)>,
    /// Draw the map from above, with the paths, to an .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = picture)]
    draw: Option<(PathBuf, Format)>,
    /// Leave floors above this height out of the drawing
    #[arg(long, value_name = "Y", requires = "draw", allow_hyphen_values = true)]
    below: Option<f32>,
}

fn point(text: &str) -> Result<Vec3, String> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok().filter(|number: &f32| number.is_finite()));
    match numbers.collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, z]) => Ok(Vec3::new(x, 0.0, z)),
        Some(&[x, y, z]) => Ok(Vec3::new(x, y, z)),
        _ => Err("write a point as X,Z or X,Y,Z, such as 3.5,12".to_owned()),
    }
}

fn setting(text: &str) -> Result<(String, String), String> {
    let (column, value) = text.split_once('=').ok_or("write a column and its value, such as voxel=0.3")?;
    Ok((column.to_owned(), value.to_owned()))
}

fn picture(text: &str) -> Result<(PathBuf, Format), String> {
    let path = PathBuf::from(text);
    let format = path.extension().and_then(|extension| Format::of(&extension.to_string_lossy()));
    format.map(|format| (path, format)).ok_or_else(|| "the name must end in .svg or .png".to_owned())
}

pub fn run(args: &Args) -> anyhow::Result<Report> {
    let (level, [warnings, notes]) = load(args)?;
    let map = with_doors(&level, args)?;
    let ground = map.ground();
    let (about, map_json) = describe(&map, &ground);
    let remarks = warnings
        .iter()
        .map(|warning| format!("warning: {warning}"))
        .chain(notes.iter().map(|note| format!("note: {note}")));
    let (mut text, mut paths) = (Vec::from_iter(remarks.chain([about])), Vec::new());
    if let Some((from, to)) = args.from.zip(args.to) {
        let answer = answer(&map, from, to);
        text.push(answer.as_ref().map_or_else(|why| format!("No path: {why}"), list_points));
        paths.push(answer.ok());
    }
    if let Some(file) = &args.scen {
        let queries = read_queries(&sources::text(file)?).with_context(|| file.display().to_string())?;
        ensure!(!queries.is_empty(), "{} holds no query", file.display());
        paths.extend(queries.iter().map(|query| answer(&map, query.from, query.to).ok()));
        let lengths =
            paths.iter().zip(&queries).filter_map(|(path, query)| Some((length_of(path.as_ref()?), query.length)));
        text.push(compare(&lengths.collect::<Vec<_>>(), queries.len()));
    }
    if let Some((file, format)) = &args.draw {
        let picture = drawing::draw(&map, &ground, paths.iter().flatten(), args.below.unwrap_or(f32::INFINITY));
        std::fs::write(file, picture.encode(*format)?).with_context(|| format!("cannot write {}", file.display()))?;
        text.push(format!("Drawn to {}", file.display()));
    }
    let paths: Vec<_> = paths.iter().map(|path| path.as_ref().map_or(Value::Null, path_json)).collect();
    Ok(Report::good(text.join("\n"), json!({ "map": map_json, "paths": paths, "warnings": warnings, "notes": notes })))
}

/// With the warnings and notes about a file. `check` has those of a folder.
fn load(args: &Args) -> anyhow::Result<(Arc<Level>, [Vec<Problem>; 2])> {
    if !args.map.is_dir() && !is_book(&args.map) {
        ensure!(args.zone.is_none(), "--zone is for a content folder, and {} is none", args.map.display());
        let (level, report) = aggrod_content::check_level(&args.map, &args.bake);
        return Ok((level.ok_or(BadContent(report.errors))?, [report.warnings, report.notes]));
    }
    ensure!(args.bake.is_empty(), "--bake is for one file; a content folder has map_options.csv");
    let content = args.reading.load(&args.map)?;
    let zones = || content.zones.iter().map(|zone| zone.id.as_str()).collect::<Vec<_>>().join(", ");
    let zone = match (&args.zone, &content.zones[..]) {
        (Some(id), _) => {
            content.zone(id).ok_or_else(|| anyhow!("there is no zone {}; there are: {}", quoted(id), zones()))?
        }
        (None, [only]) => only,
        (None, _) => bail!("choose a zone with --zone: {}", zones()),
    };
    Ok((zone.level.clone(), Default::default()))
}

fn is_book(path: &std::path::Path) -> bool {
    aggrod_content::Files::at(path).list().is_ok()
}

fn with_doors(level: &Level, args: &Args) -> anyhow::Result<Map> {
    let mut open = level.open_doors().to_vec();
    for (door, is_open) in args.open.iter().map(|door| (door, true)).chain(args.close.iter().map(|door| (door, false)))
    {
        let hint = || did_you_mean(door, level.doors.iter().map(|door| door.id.as_str()));
        open[level.door_number(door).ok_or_else(|| anyhow!("the map has no door {}{}", quoted(door), hint()))?] =
            is_open;
    }
    let mut map = Map::clone(level);
    map.set_doors(|door| open[door]);
    Ok(map)
}

fn describe(map: &Map, ground: &Ground) -> (String, Value) {
    let ((low, high), doors) = (map.bounds(), map.objects().doors.len());
    let (text, mut json) = match ground {
        Ground::Grid { width, cells } => {
            let (depth, walkable) = (cells.len() / width, cells.iter().filter(|cell| cell.is_walkable()).count());
            let json = json!({ "kind": "grid", "width": width, "depth": depth, "walkable_cells": walkable });
            (format!("A grid of {width} by {depth} cells, {walkable} of them walkable"), json)
        }
        Ground::Mesh { floor, solid } => {
            let area = floor
                .iter()
                .map(|[a, b, c]| (b - a).xz().perp_dot((c - a).xz()).abs() / 2.0)
                .map(f64::from)
                .sum::<f64>()
                .round();
            let extent = format!("x {:.1} to {:.1}, z {:.1} to {:.1}", low.x, high.x, low.y, high.y);
            let json = json!({ "kind": "mesh", "triangles": solid.len(), "floor_square_metres": area as u64, "is_navmesh": map.is_navmesh() });
            let (kind, triangles) =
                if map.is_navmesh() { ("finished navmesh", floor.len()) } else { ("mesh", solid.len()) };
            (format!("A {kind} of {triangles} triangles over {extent}, with {area} square metres of floor"), json)
        }
    };
    let counts = [("doors", doors), ("links", map.objects().links.len())];
    counts.iter().for_each(|&(what, count)| json[what] = count.into());
    let counts = counts.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("; {what}: {count}"));
    ([text].into_iter().chain(counts).collect(), json)
}

/// The path, or why there is none.
fn answer(map: &Map, from: Vec3, to: Vec3) -> Result<Path, String> {
    let stand = |point, end: &str| {
        let nearest = || map.nearest_walkable(point).map(|floor| format!("; the nearest floor is at {}", shown(floor)));
        map.footing(point).ok_or_else(|| format!("nobody can stand at the {end}{}", nearest().unwrap_or_default()))
    };
    let (from, to) = (stand(from, "start")?, stand(to, "goal")?);
    map.find_path(from, to, u32::MAX).path.ok_or_else(|| {
        let mut open = map.clone();
        open.set_doors(|_| true);
        match (map.connects(from, to), open.connects(from, to)) {
            (true, _) => "the floor that joins the two is too narrow to search; try another `voxel`",
            (_, true) => "a closed door is in the way",
            _ if open
                .for_way(open.clone(), &[LinkKind::Jump, LinkKind::Drop, LinkKind::Climb], false)
                .connects(from, to) =>
            {
                "only a link joins the two, for a monster whose `movement` can take it"
            }
            _ => "no floor joins the two",
        }
        .to_owned()
    })
}

fn shown(point: Vec3) -> String {
    format!("{:.2},{:.2},{:.2}", point.x, point.y, point.z)
}

fn list_points(path: &Path) -> String {
    let points: String = path.iter().map(|&point| format!("\n  {}", shown(point))).collect();
    format!("{:.2} m, through these points (x,y,z):{points}", length_of(path))
}

/// `lengths` holds ours and the published one for each path found.
fn compare(lengths: &[(f32, f32)], queries: usize) -> String {
    /// Some files round their lengths to two decimals.
    const ROUNDING: f32 = 0.005;
    let longer = lengths.iter().filter(|(ours, published)| *ours > published + ROUNDING).count();
    let (ours, published) =
        lengths.iter().fold((0.0, 0.0), |sums, one| (sums.0 + f64::from(one.0), sums.1 + f64::from(one.1)));
    let share = if published > 0.0 { ours / published * 100.0 } else { 100.0 };
    format!(
        "{} of {queries} paths found; {longer} longer than published; together {share:.1}% of the published length",
        lengths.len()
    )
}

fn path_json(path: &Path) -> Value {
    // A float would otherwise be written with the digits of its double.
    let number = |number: f32| number.to_string().parse::<f64>().unwrap_or_default();
    json!({ "length": number(length_of(path)), "points": path.iter().map(|point| point.to_array().map(number)).collect::<Vec<_>>() })
}
