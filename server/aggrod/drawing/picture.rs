//! Coloured shapes, written as SVG or PNG.

use anyhow::Context;
use glam::Vec2;
use tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

/// The longer side comes out at about this many pixels, with at least one to a metre.
const SIDE_PIXELS: f32 = 1200.0;
const SIDE_PIXELS_MAX: f32 = 4096.0;
const LINE_PIXELS: f32 = 2.5;
const DOT_PIXELS: f32 = 5.0;

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
}

impl Format {
    pub fn of(extension: &str) -> Option<Format> {
        match &*extension.to_lowercase() {
            "svg" => Some(Format::Svg),
            "png" => Some(Format::Png),
            _ => None,
        }
    }
}

/// In metres.
pub enum Shape {
    /// Filled as one, so that no seam shows between them.
    Polygons(Vec<Vec<Vec2>>),
    Line(Vec<Vec2>),
    Dot(Vec2),
}

pub struct Picture {
    origin: Vec2,
    size: Vec2,
    pixels_per_metre: f32,
    shapes: Vec<(Shape, Colour)>,
}

impl Picture {
    pub fn new((origin, end): (Vec2, Vec2), background: Colour) -> Picture {
        let (size, side) = (end - origin, (end - origin).max_element());
        // Whole pixels to a metre keep the edges of cells sharp.
        let pixels_per_metre = (SIDE_PIXELS / side).ceil().min(SIDE_PIXELS_MAX / side);
        let all = Shape::Polygons(vec![vec![origin, end.with_y(origin.y), end, origin.with_y(end.y)]]);
        Picture { origin, size, pixels_per_metre, shapes: vec![(all, background)] }
    }

    pub fn add(&mut self, shape: Shape, colour: Colour) {
        self.shapes.push((shape, colour));
    }

    pub fn encode(&self, format: Format) -> anyhow::Result<Vec<u8>> {
        match format {
            Format::Svg => Ok(self.svg().into_bytes()),
            Format::Png => self.png(),
        }
    }

    fn pixels(&self) -> [u32; 2] {
        (self.size * self.pixels_per_metre).ceil().as_uvec2().max(glam::UVec2::ONE).to_array()
    }

    /// Its coordinates are the map's own.
    fn svg(&self) -> String {
        let trace = |points: &[Vec2]| {
            let steps = points
                .iter()
                .enumerate()
                .map(|(at, point)| format!("{}{} {}", if at == 0 { 'M' } else { 'L' }, point.x, point.y));
            steps.collect::<String>()
        };
        let (width, radius) = (LINE_PIXELS / self.pixels_per_metre, DOT_PIXELS / self.pixels_per_metre);
        let element = |(shape, [red, green, blue, opacity]): &(Shape, Colour)| {
            let paint = format!(r##""#{red:02x}{green:02x}{blue:02x}" opacity="{:.2}""##, f32::from(*opacity) / 255.0);
            match shape {
                Shape::Polygons(polygons) => {
                    format!(
                        r#"<path fill={paint} d="{}"/>"#,
                        polygons.iter().map(|points| trace(points) + "Z").collect::<String>()
                    )
                }
                Shape::Line(points) => {
                    format!(
                        r#"<path fill="none" stroke={paint} stroke-width="{width}" stroke-linejoin="round" d="{}"/>"#,
                        trace(points)
                    )
                }
                Shape::Dot(at) => format!(r#"<circle fill={paint} cx="{}" cy="{}" r="{radius}"/>"#, at.x, at.y),
            }
        };
        let ([columns, rows], Picture { origin, size, .. }) = (self.pixels(), self);
        let view = format!("{} {} {} {}", origin.x, origin.y, size.x, size.y);
        let body: String = self.shapes.iter().map(|shape| element(shape) + "\n").collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{columns}\" height=\"{rows}\" viewBox=\"{view}\">\n{body}</svg>\n"
        )
    }

    fn png(&self) -> anyhow::Result<Vec<u8>> {
        let [columns, rows] = self.pixels();
        let mut pixmap = Pixmap::new(columns, rows).context("the picture has no size")?;
        let stroke = Stroke { width: LINE_PIXELS, line_join: LineJoin::Round, ..Stroke::default() };
        for (shape, [red, green, blue, opacity]) in &self.shapes {
            let Some(path) = self.outline(shape) else { continue };
            let mut paint = Paint { anti_alias: !matches!(shape, Shape::Polygons(_)), ..Paint::default() };
            paint.set_color_rgba8(*red, *green, *blue, *opacity);
            match shape {
                Shape::Line(_) => pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None),
                _ => pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
            }
        }
        Ok(pixmap.encode_png()?)
    }

    /// In pixels. An empty shape has none.
    fn outline(&self, shape: &Shape) -> Option<tiny_skia::Path> {
        let pixel = |point: &Vec2| (point - self.origin) * self.pixels_per_metre;
        let strands = match shape {
            Shape::Polygons(polygons) => &polygons[..],
            Shape::Line(points) => std::slice::from_ref(points),
            Shape::Dot(at) => return PathBuilder::from_circle(pixel(at).x, pixel(at).y, DOT_PIXELS),
        };
        let mut path = PathBuilder::new();
        for (at, point) in strands.iter().flat_map(|points| points.iter().map(pixel).enumerate()) {
            if at == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
        path.finish()
    }
}
