//! glTF 2, as text or GLB. The library's checked reader refuses a file for a texture that it does not know, and panics on
//! some bad indices, so this takes its plain types and checks only what geometry needs.

use base64::Engine;
use glam::{Mat4, Quat, Vec3};
use gltf::json::accessor::{ComponentType, GenericComponentType, Type};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Node, Root};

use super::{Beside, VERTICES_MAX, shown, within_limits};
use crate::layout::Geometry;

const GLB_HEADER_BYTES: usize = 12;
const BUFFER_BYTES_MAX: usize = 256 << 20;
/// Indices and primitives, counting each use of a mesh.
const WORK_MAX: usize = 4 * VERTICES_MAX;
/// With any of these, the positions in the file are not the level.
const UNREAD_EXTENSIONS: [&str; 5] = [
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
];

struct File<'a> {
    root: &'a Root,
    buffers: Vec<Result<Vec<u8>, String>>,
    work: usize,
}

pub(super) fn read(bytes: &[u8], beside: Beside) -> Result<Geometry, String> {
    let stated_length =
        bytes.get(8..GLB_HEADER_BYTES).and_then(|length| length.try_into().ok()).map(u32::from_le_bytes);
    if bytes.starts_with(b"glTF") && stated_length.is_none_or(|length| (length as usize) < GLB_HEADER_BYTES) {
        return Err("this GLB file is cut short or damaged in its header".to_owned());
    }
    let parsed = gltf::Gltf::from_slice_without_validation(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes));
    let gltf::Gltf { document, mut blob } =
        parsed.map_err(|error| format!("this is not glTF 2, or is cut short: {error}"))?;
    let root = &document.into_json();
    if let Some(name) = root.extensions_used.iter().find(|name| UNREAD_EXTENSIONS.contains(&name.as_str())) {
        return Err(format!("{name} is not read; export the level with no compression and no GPU instances"));
    }
    let (mut buffers, mut size) = (Vec::new(), 0);
    for (number, buffer) in root.buffers.iter().enumerate() {
        let bytes = match buffer.uri.as_deref() {
            None => blob.take().ok_or_else(|| format!("buffer {number} has no data")),
            Some(uri) => load(uri, beside).map_err(|why| format!("buffer {number}: {why}")),
        };
        size += bytes.as_ref().map_or(0, Vec::len);
        if size > BUFFER_BYTES_MAX {
            return Err(format!("buffer {number}: all buffers can hold at most {} MiB", BUFFER_BYTES_MAX >> 20));
        }
        buffers.push(bytes);
    }
    File { root, buffers, work: 0 }.scene()
}

fn load(uri: &str, beside: Beside) -> Result<Vec<u8>, String> {
    match uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
        Some((_, data)) => base64::engine::general_purpose::STANDARD.decode(data).map_err(|error| error.to_string()),
        None => beside(&percent_encoding::percent_decode_str(uri).decode_utf8_lossy())
            .ok_or_else(|| format!("cannot read {} beside this file", shown(uri))),
    }
}

fn transform_of(node: &Node) -> Mat4 {
    node.matrix.map(|matrix| Mat4::from_cols_array(&matrix)).unwrap_or_else(|| {
        let rotation = node.rotation.map_or(Quat::IDENTITY, |rotation| Quat::from_array(rotation.0).normalize());
        let [scale, shift] =
            [node.scale.unwrap_or([1.0; 3]), node.translation.unwrap_or_default()].map(Vec3::from_array);
        Mat4::from_scale_rotation_translation(scale, rotation, shift)
    })
}

impl File<'_> {
    fn scene(&mut self) -> Result<Geometry, String> {
        let (root, mut geometry) = (self.root, Geometry::default());
        let scene = root.get(root.scene.unwrap_or(Index::new(0))).ok_or("the file has no scene")?;
        let mut open: Vec<_> = scene.nodes.iter().rev().map(|&node| (node, Mat4::IDENTITY)).collect();
        let mut is_seen = vec![false; root.nodes.len()];
        while let Some((index, outer)) = open.pop() {
            let node = root.get(index).ok_or_else(|| format!("there is no node {index}"))?;
            let at_node =
                |why: &str| format!("node {index} ({}): {why}", shown(node.name.as_deref().unwrap_or_default()));
            if std::mem::replace(&mut is_seen[index.value()], true) {
                return Err(at_node("it has two parents, or is its own ancestor"));
            }
            let transform = outer * transform_of(node);
            open.extend(node.children.iter().flatten().rev().map(|&child| (child, transform)));
            let Some(mesh) = node.mesh else { continue };
            for primitive in &root.get(mesh).ok_or_else(|| at_node("its mesh is missing"))?.primitives {
                self.add(primitive, transform, &mut geometry).map_err(|why| at_node(&why))?;
            }
        }
        if geometry.triangles.is_empty() { Err("its scene has no triangle".to_owned()) } else { Ok(geometry) }
    }

    fn add(&mut self, primitive: &Primitive, transform: Mat4, geometry: &mut Geometry) -> Result<(), String> {
        self.spend(1)?;
        let (Valid(mode @ (Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)), Some(&positions)) =
            (primitive.mode, primitive.attributes.get(&Valid(Semantic::Positions)))
        else {
            return Ok(());
        };
        let first = geometry.vertices.len() as u32;
        let positions = self.numbers(positions, Type::Vec3)?;
        for bits in positions.chunks_exact(3) {
            let vertex = transform.transform_point3(Vec3::from_array([0, 1, 2].map(|axis| f32::from_bits(bits[axis]))));
            geometry.vertices.push(Some(vertex).filter(|vertex| vertex.is_finite()).ok_or("a vertex is not a number")?);
        }
        let count = positions.len() as u32 / 3;
        let indices =
            primitive.indices.map_or_else(|| Ok((0..count).collect()), |own| self.numbers(own, Type::Scalar))?;
        if let Some(index) = indices.iter().find(|&&index| index >= count) {
            return Err(format!("the index {index} is none of its {count} vertices"));
        }
        let material = primitive.material.and_then(|material| self.root.get(material)?.name.as_deref());
        geometry.start_area(&material.unwrap_or_default().chars().take(64).collect::<String>());
        let stride = if mode == Mode::Triangles { 3 } else { 1 };
        for (number, own) in indices.windows(3).enumerate().step_by(stride) {
            let [a, b, c] =
                [if mode == Mode::TriangleFan { indices[0] } else { own[0] }, own[1], own[2]].map(|at| first + at);
            let is_turned = (mode == Mode::TriangleStrip && number % 2 == 1) != (transform.determinant() < 0.0);
            geometry.triangles.push(if is_turned { [a, c, b] } else { [a, b, c] });
        }
        within_limits(geometry)
    }

    fn spend(&mut self, work: usize) -> Result<(), String> {
        self.work = self.work.saturating_add(work);
        if self.work > WORK_MAX {
            Err(format!("a scene can have at most {WORK_MAX} vertices and indices"))
        } else {
            Ok(())
        }
    }

    /// Indices, or the bits of each coordinate.
    fn numbers(&mut self, index: Index<Accessor>, wanted: Type) -> Result<Vec<u32>, String> {
        let (root, fault) = (self.root, |why: &str| format!("accessor {index} {why}"));
        let accessor = root.get(index).ok_or_else(|| fault("is missing"))?;
        let (size, width) = match (accessor.component_type, accessor.type_ == Valid(wanted), wanted) {
            (Valid(GenericComponentType(ComponentType::F32)), true, Type::Vec3) => (4, 3),
            (
                Valid(GenericComponentType(own @ (ComponentType::U8 | ComponentType::U16 | ComponentType::U32))),
                true,
                Type::Scalar,
            ) => (own.size(), 1),
            _ => return Err(fault("has the wrong type")),
        };
        let view = accessor.buffer_view.and_then(|view| root.get(view)).filter(|_| accessor.sparse.is_none());
        let (view, count) = (view.ok_or_else(|| fault("is sparse, or has no data"))?, accessor.count.0 as usize);
        self.spend(count)?;
        let buffer = self.buffers.get(view.buffer.value()).ok_or_else(|| fault("has no buffer"))?.as_ref()?;
        let [outer, inner] =
            [view.byte_offset, accessor.byte_offset].map(|offset| offset.map_or(0, |own| own.0 as usize));
        let bytes = buffer.get(outer..).and_then(|rest| rest.get(..view.byte_length.0 as usize)?.get(inner..));
        let stride = view.byte_stride.map_or(0, |stride| stride.0).max(size * width);
        let number = |at: usize| {
            let own = bytes?.get((at / width).checked_mul(stride)?..)?.get(at % width * size..)?.get(..size)?;
            Some(own.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
        };
        (0..count * width).map(number).collect::<Option<_>>().ok_or_else(|| fault("runs past the end of its buffer"))
    }
}
