use crate::choices::{Handedness, Up};
use crate::schema::*;
use crate::{Key, ObjectKind};

table! {
    /// Levels. In a folder, each is a file `maps/ID` in one of [these forms](maps.md).
    MapRow, "maps", key_columns: 1,
    /// What `zones` calls it.
    id: Key = id().required(),
    /// A character to each square metre: `.` floor, `#` wall, `~` a gap that can be shot over, `+` safe floor.
    /// Columns are x and lines are z, both from 0. Moving AI and Tiled maps are stored in this form.
    grid: Option<String> = Column::of(Kind::Grid),
    /// In place of `grid`: the text of a Wavefront OBJ file. glTF and Detour files are stored in this form.
    geometry: Option<String> = Column::of(Kind::Document),
}

table! {
    /// How a map's file becomes floor. A map with no row here gets every default.
    MapOptions, "map_options", key_columns: 1,
    /// The map.
    map: Key = reference("maps").required(),
    /// Metres to a unit of the file: 0.01 for centimetres.
    scale: f32 = number(0.0001, 1000.0, "").or("1"),
    /// The width of the boxes that the level is sampled in. Smaller ones follow it more closely and take longer.
    voxel: f32 = metres(0.05, 5.0).or("0.2"),
    /// The floor stops this far from walls and ledges.
    walker_radius: f32 = metres(0.1, 5.0).or("0.4"),
    /// Floor under a lower ceiling cannot be walked. Sight lines run at three quarters of this.
    walker_height: f32 = metres(0.5, 6.0).or("1.8"),
    /// The highest step that can be walked up or down.
    step_height: f32 = metres(0.0, 3.0).or("0.9"),
    /// The steepest floor, in degrees.
    slope: f32 = number(1.0, 85.0, "").or("45"),
    /// Which axis is up in the file.
    up: Up = choice::<Up>().or("y"),
    /// A `left`-handed file is mirrored: x becomes -x or, with z up, y and z change places.
    handedness: Handedness = choice::<Handedness>().or("right"),
    /// Faces that point down are floor too.
    two_sided: bool = flag(false),
    /// The geometry is a [finished navmesh](maps.md#finished-navmeshes), and is not baked. Blank: no, with a hint if it looks like one.
    navmesh: Option<bool> = Column::of(Kind::Flag),
    /// For a navmesh: another map, whose geometry blocks sight. Blank: its own edges do.
    sight: Option<Key> = reference("maps"),
    /// For a navmesh: the area types or materials that only swimmers and fliers cross.
    water_areas: Vec<Key> = text().list(),
    /// For a navmesh: those that nobody crosses.
    blocked_areas: Vec<Key> = text().list(),
    /// For a Tiled map: the layers, classes and properties that make walls. Blank: [the usual ones](maps.md#tiled).
    walls: Vec<Key> = text().list(),
}

table! {
    /// Doors, safe areas and cover. Each is an upright box. On a grid it takes the cells whose centres it covers, and
    /// counts as at least 1 m each way.
    MapObjectRow, "map_objects", key_columns: 2,
    /// Where.
    map: Key = reference("maps").required(),
    /// What rules, clients and operators call a door.
    id: Key = id().required(),
    /// A closed `door` blocks walking and sight. In a `safe` area nobody is a monster's target. `cover` is a spot
    /// that a fleeing monster makes for if a wall or something low then shelters it, and has no size.
    kind: ObjectKind = choice::<ObjectKind>().required(),
    /// The middle of its bottom.
    x: f32 = coordinate().required(),
    /// The height of the floor that it stands on.
    y: f32 = coordinate().or("0"),
    /// The middle of its bottom.
    z: f32 = coordinate().required(),
    /// Along x, before it is turned.
    width: f32 = metres(0.0, METRES_MAX).or("1"),
    /// Along z, before it is turned.
    depth: f32 = metres(0.0, METRES_MAX).or("1"),
    /// Keep it under the floor above.
    height: f32 = metres(0.1, METRES_MAX).or("2.5"),
    /// In degrees, from x towards z.
    angle: f32 = number(-360.0, 360.0, "").or("0"),
    /// Whether a door is open when its zone starts.
    open: bool = flag(false),
    /// Players cannot open or close a locked door. Rules and operators can.
    locked: bool = flag(false),
}
