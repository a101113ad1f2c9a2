//! Ground that only some can cross, and the ways of moving that cross it.

use glam::Vec3;

use crate::object::Area;

/// The most patches, and the most links, in one map.
pub const TERRAIN_MAX: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub area: Area,
    pub surface: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// On geometry it lies at the base of its area.
    Water,
    /// What a flier crosses on geometry, at the base of its area.
    Gap,
    /// A metre of it counts as so many when a path is chosen.
    Rough(f32),
}

/// A way from one place to another that is no walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: Vec3,
    pub to: Vec3,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Jump,
    /// The only kind that leads one way.
    Drop,
    Climb,
}

impl LinkKind {
    pub fn name(self) -> &'static str {
        match self {
            LinkKind::Jump => "jump",
            LinkKind::Drop => "drop",
            LinkKind::Climb => "climb",
        }
    }
}

/// Where a kind of mover can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    /// The narrowest gap that it fits, in metres. At 0 it fits wherever the level's own floor is.
    pub width: f32,
    pub walks: bool,
    pub swims: bool,
    pub flies: bool,
}

impl Footprint {
    pub const PLAIN: Footprint = Footprint { width: 0.0, walks: true, swims: false, flies: false };

    pub(crate) fn is_on_land(self) -> bool {
        self.walks || self.flies
    }

    pub(crate) fn is_carried_by(self, surface: Surface) -> bool {
        match surface {
            Surface::Water => self.swims || self.flies,
            Surface::Gap => self.flies,
            Surface::Rough(_) => false,
        }
    }
}
