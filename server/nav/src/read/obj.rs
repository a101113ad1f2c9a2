//! Wavefront OBJ: its vertices, its faces and the names of their materials. All geometry is stored in this form.

use std::fmt::Write;

use earcut::Earcut;
use glam::Vec3;

use super::{MapError, fault, shown, within_limits, words};
use crate::geometry::around;
use crate::layout::{Geometry, Layout, Shape};
use crate::terrain::{Link, LinkKind};

/// A text that starts so is a finished navmesh, and may have links: `link jump` or `link drop`, and two points.
pub(super) const NAVMESH_LINE: &str = "o aggrod:navmesh\n";
const FACE_CORNERS_MAX: usize = 1000;

pub(super) fn read(text: &str) -> Result<Layout, MapError> {
    let mut geometry = Geometry { is_navmesh: text.starts_with(NAVMESH_LINE), ..Geometry::default() };
    let mut lines = text.lines().zip(1..);
    let mut last_line = 0;
    while let Some((first, line)) = lines.next() {
        let mut statement = first.split('#').next().unwrap_or_default().trim_end().to_owned();
        // A backslash carries a statement on to the next line.
        while statement.ends_with('\\') {
            statement.pop();
            statement.extend([" ", lines.next().map_or("", |(next, _)| next.trim_end())]);
        }
        let mut words = words(&statement);
        match words.next() {
            Some(("v", _)) => geometry.vertices.push(read_vertex(words, line, statement.len() + 1)?),
            Some(("f", _)) => {
                let corners = read_face(words, line, geometry.vertices.len())?;
                triangulate(&corners, &geometry.vertices, &mut geometry.triangles)
            }
            Some(("usemtl", _)) => geometry.start_area(&words.map(|(word, _)| word).collect::<Vec<_>>().join(" ")),
            Some(("link", _)) if geometry.is_navmesh => {
                let kind =
                    if words.next().is_some_and(|(word, _)| word == "drop") { LinkKind::Drop } else { LinkKind::Jump };
                let mut end = || read_vertex(&mut words, line, statement.len() + 1);
                geometry.links.push(Link { from: end()?, to: end()?, kind });
            }
            _ => {}
        }
        within_limits(&geometry).map_err(|message| fault(line, 1, message))?;
        last_line = line;
    }
    if geometry.triangles.is_empty() {
        return Err(fault(last_line.max(1), 1, "the file ends without a face; is it cut short, or not OBJ?"));
    }
    Ok(Layout(Shape::Triangles(geometry)))
}

pub(super) fn write(geometry: &Geometry) -> String {
    let mut text = String::from(if geometry.is_navmesh { NAVMESH_LINE } else { "" });
    let point = |Vec3 { x, y, z }| format!("{x} {y} {z}");
    geometry.vertices.iter().for_each(|&vertex| _ = writeln!(text, "v {}", point(vertex)));
    let mut areas = geometry.areas.iter().peekable();
    for (number, [a, b, c]) in geometry.triangles.iter().enumerate() {
        while let Some((_, name)) = areas.next_if(|&&(first, _)| first == number) {
            _ = writeln!(text, "usemtl {}", name.replace(|c: char| c.is_control() || "#\\".contains(c), "_"));
        }
        _ = writeln!(text, "f {} {} {}", a + 1, b + 1, c + 1);
    }
    for link in &geometry.links {
        _ = writeln!(text, "link {} {} {}", link.kind.name(), point(link.from), point(link.to));
    }
    text
}

fn read_vertex<'a>(
    mut words: impl Iterator<Item = (&'a str, usize)>,
    line: usize,
    end: usize,
) -> Result<Vec3, MapError> {
    let mut coordinate = || {
        let (word, column) = words.next().ok_or_else(|| fault(line, end, "a vertex needs x, y and z"))?;
        // An exporter that runs under a language with a decimal comma writes one.
        let number =
            word.parse::<f32>().or_else(|_| word.replace(',', ".").parse()).ok().filter(|number| number.is_finite());
        number.ok_or_else(|| fault(line, column, format!("{} is not a number", shown(word))))
    };
    Ok(Vec3::new(coordinate()?, coordinate()?, coordinate()?))
}

fn read_face<'a>(
    words: impl Iterator<Item = (&'a str, usize)>,
    line: usize,
    vertices: usize,
) -> Result<Vec<u32>, MapError> {
    let corner = |(word, column): (&str, usize)| {
        let number = word.split('/').next().and_then(|number| number.parse::<i64>().ok());
        // Negative numbers count back from the latest vertex.
        let index = number.map(|number| if number < 0 { vertices as i64 + number } else { number - 1 });
        let index = index.filter(|index| (0..vertices as i64).contains(index)).map(|index| index as u32);
        index.ok_or_else(|| fault(line, column, format!("{} is none of the {vertices} vertices so far", shown(word))))
    };
    let corners = words.take(FACE_CORNERS_MAX + 1).map(corner).collect::<Result<Vec<_>, _>>()?;
    if !(3..=FACE_CORNERS_MAX).contains(&corners.len()) {
        return Err(fault(line, 1, format!("a face needs 3 to {FACE_CORNERS_MAX} vertices")));
    }
    Ok(corners)
}

/// A face may be concave. Its triangles face the way that it does, since only what faces up is floor.
fn triangulate(corners: &[u32], vertices: &[Vec3], triangles: &mut Vec<[u32; 3]>) {
    if let &[a, b, c] = corners {
        return triangles.push([a, b, c]);
    }
    let offset = |corner: u32| (vertices[corner as usize] - vertices[corners[0] as usize]).as_dvec3();
    let normal: glam::DVec3 = around(corners).map(|(from, to)| offset(from).cross(offset(to))).sum();
    let Some((across, along)) = normal.try_normalize().map(|normal| normal.any_orthonormal_pair()) else { return };
    let mut cut = Vec::<u32>::new();
    let flat = corners.iter().map(|&corner| [offset(corner).dot(across), offset(corner).dot(along)]);
    Earcut::new().earcut(flat, &[], &mut cut);
    triangles.extend(cut.chunks_exact(3).map(|triangle| {
        let [a, b, c] = [0, 1, 2].map(|at| corners[triangle[at] as usize]);
        if (offset(b) - offset(a)).cross(offset(c) - offset(a)).dot(normal) >= 0.0 { [a, b, c] } else { [a, c, b] }
    }));
}
