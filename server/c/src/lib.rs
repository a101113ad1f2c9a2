//! The C interface. `include/aggrod.h` is generated from it, and `docs/embedding.md` explains it.
#![allow(unsafe_code, reason = "C hands over raw pointers")]
#![allow(
    clippy::missing_safety_doc,
    reason = "one rule holds for all: a pointer is null, or is what its type and the header say"
)]

mod failure;
mod zone;

use std::ffi::{CStr, CString, c_char};
use std::path::Path;
use std::sync::Arc;

use aggrod_content::{Content, Files, Problem};
use aggrod_sim::ZoneOptions;
pub use failure::AggrodStatus;
use failure::{Failure, bad_argument, guard};
pub use zone::AggrodZone;

/// One version of the tables, maps and graphs. It never changes, so any threads and zones can share it.
pub struct AggrodContent {
    content: Arc<Content>,
    warnings: CString,
}

/// Bytes that belong to whoever has made them. The library reads yours only during the call. Its own stay valid until the
/// next call about the same zone.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct AggrodBytes {
    pub data: *const u8,
    pub size: usize,
}

/// All zeros will do.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct AggrodOptions {
    /// The same content, seed and batches give the same decisions.
    pub seed: u64,
    /// It goes into the ids of the zone's own monsters. Give each zone its own if those ids ever meet.
    pub epoch: u64,
    /// From 10 to 100 ticks a second. 0 means 20.
    pub tick_rate: u32,
    /// A row of `difficulties`, or null for that of the zone.
    pub difficulty: *const c_char,
}

fn required<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| bad_argument(format!("{name} is null")))
}

unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str, Failure> {
    let bytes = unsafe { CStr::from_ptr(required((!pointer.is_null()).then_some(pointer), name)?) };
    bytes.to_str().map_err(|_| bad_argument(format!("{name} is not UTF-8")))
}

impl AggrodBytes {
    unsafe fn read<'a>(self, name: &str) -> Result<&'a [u8], Failure> {
        match self.size {
            0 => Ok(&[]),
            size if isize::try_from(size).is_err() => Err(bad_argument(format!("{name} has an impossible size"))),
            size => {
                required((!self.data.is_null()).then(|| unsafe { std::slice::from_raw_parts(self.data, size) }), name)
            }
        }
    }

    pub fn of(bytes: &[u8]) -> AggrodBytes {
        AggrodBytes { data: bytes.as_ptr(), size: bytes.len() }
    }
}

fn lines(problems: &[Problem]) -> String {
    problems.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

unsafe fn with_zone(zone: *mut AggrodZone, call: impl FnOnce(&mut AggrodZone) -> Result<(), Failure>) -> AggrodStatus {
    guard(|| {
        let zone = required(unsafe { zone.as_mut() }, "zone")?;
        if std::mem::replace(&mut zone.is_broken, true) {
            return Err(Failure(AggrodStatus::AggrodPanic, "an earlier fault has broken this zone".to_owned()));
        }
        let outcome = call(zone);
        zone.is_broken = false;
        outcome
    })
}

/// For a call that leaves its answer in the zone's output.
unsafe fn with_output(
    zone: *mut AggrodZone,
    (out, name): (*mut AggrodBytes, &str),
    call: impl FnOnce(&mut AggrodZone) -> Result<(), Failure>,
) -> AggrodStatus {
    unsafe {
        with_zone(zone, |zone| {
            required((!out.is_null()).then_some(()), name)?;
            out.write(AggrodBytes::of(&[]));
            call(zone).map(|()| out.write(AggrodBytes::of(&zone.output)))
        })
    }
}

/// For a call that makes something. After a failure, `out` points to null.
unsafe fn make<T>((out, name): (*mut *mut T, &str), call: impl FnOnce() -> Result<T, Failure>) -> AggrodStatus {
    guard(|| unsafe {
        required((!out.is_null()).then_some(()), name)?;
        out.write(std::ptr::null_mut());
        call().map(|made| out.write(Box::into_raw(Box::new(made))))
    })
}

unsafe fn give_welcome(zone: AggrodZone, welcome: *mut AggrodBytes) -> AggrodZone {
    if !welcome.is_null() {
        unsafe { welcome.write(AggrodBytes::of(&zone.output)) };
    }
    zone
}

/// Such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn aggrod_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's last failed call failed, in UTF-8. It stays valid until another call fails on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn aggrod_last_error() -> *const c_char {
    failure::last_error()
}

/// Reads and checks a folder or a workbook, as `aggrod check` does. A large level can take seconds, so keep this off the game's
/// main thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_content_load(path: *const c_char, content: *mut *mut AggrodContent) -> AggrodStatus {
    let load = || {
        let report = aggrod_content::check(Files::at(unsafe { text(path, "path") }?).read());
        let content = report.content.ok_or_else(|| Failure(AggrodStatus::AggrodBadContent, lines(&report.errors)))?;
        let warnings = CString::new(lines(&report.warnings).replace('\0', " ")).unwrap_or_default();
        Ok(AggrodContent { content: Arc::new(content), warnings })
    };
    unsafe { make((content, "content"), load) }
}

/// One on each line. The text lives as long as `content`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_content_warnings(content: *const AggrodContent) -> *const c_char {
    unsafe { content.as_ref() }.map_or(c"", |content| &content.warnings).as_ptr()
}

/// Zones that use it go on, as each keeps what it needs. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_content_free(content: *mut AggrodContent) {
    guard(|| {
        drop((!content.is_null()).then(|| unsafe { Box::from_raw(content) }));
        Ok(())
    });
}

/// Opens a zone. `hello` is an `aggrod.v1.Hello`, whose `run_id` and `host_clock` do not matter here. `welcome` gets an
/// `AttachResponse` with the tables that it names. `options` and `welcome` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_open(
    content: *const AggrodContent,
    hello: AggrodBytes,
    options: *const AggrodOptions,
    zone: *mut *mut AggrodZone,
    welcome: *mut AggrodBytes,
) -> AggrodStatus {
    let open = || unsafe {
        let mut chosen = ZoneOptions::default();
        if let Some(&AggrodOptions { seed, epoch, tick_rate, difficulty }) = options.as_ref() {
            (chosen.seed, chosen.epoch) = (seed, epoch);
            chosen.tick_rate = if tick_rate == 0 { chosen.tick_rate } else { tick_rate };
            chosen.difficulty =
                (!difficulty.is_null()).then(|| text(difficulty, "difficulty")).transpose()?.map(Into::into);
        }
        let opened = AggrodZone::open(&required(content.as_ref(), "content")?.content, hello.read("hello")?, chosen)?;
        Ok(give_welcome(opened, welcome))
    };
    unsafe { make((zone, "zone"), open) }
}

/// Opens a zone that `aggrod_zone_save` has saved, with its options of then. If `content` is another version, the zone takes it
/// at its first tick. `welcome` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_restore(
    content: *const AggrodContent,
    hello: AggrodBytes,
    saved: AggrodBytes,
    zone: *mut *mut AggrodZone,
    welcome: *mut AggrodBytes,
) -> AggrodStatus {
    let restore = || unsafe {
        let content = &required(content.as_ref(), "content")?.content;
        Ok(give_welcome(AggrodZone::restore(content, hello.read("hello")?, saved.read("saved")?)?, welcome))
    };
    unsafe { make((zone, "zone"), restore) }
}

/// Runs one tick. `batch` is an `aggrod.v1.Batch`, which may be empty, and `response` gets an `AttachResponse`. Each call
/// applies its batch, whatever its `sequence`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_tick(
    zone: *mut AggrodZone,
    batch: AggrodBytes,
    response: *mut AggrodBytes,
) -> AggrodStatus {
    unsafe { with_output(zone, (response, "response"), |zone| zone.tick(batch.read("batch")?)) }
}

/// Says why a monster does what it does. `explanation` gets an `aggrod.v1.Explanation`. All ids are the host's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_explain(
    zone: *mut AggrodZone,
    monster_id: u64,
    explanation: *mut AggrodBytes,
) -> AggrodStatus {
    unsafe { with_output(zone, (explanation, "explanation"), |zone| zone.explain(monster_id)) }
}

/// `saved` gets the whole zone with its content. That opens in this version of the library and in every later one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_save(zone: *mut AggrodZone, saved: *mut AggrodBytes) -> AggrodStatus {
    unsafe { with_output(zone, (saved, "saved"), AggrodZone::save) }
}

/// The zone takes new content at its next tick, whose response has it. A monster in a fight keeps the old until that ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_take_content(
    zone: *mut AggrodZone,
    content: *const AggrodContent,
) -> AggrodStatus {
    unsafe { with_zone(zone, |zone| zone.take_content(&required(content.as_ref(), "content")?.content)) }
}

/// Records each tick from now on into a new file, for `aggrod replay`. It first stops any other recording.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_start_recording(zone: *mut AggrodZone, path: *const c_char) -> AggrodStatus {
    unsafe { with_zone(zone, |zone| zone.start_recording(Path::new(text(path, "path")?))) }
}

/// A full disk ends a recording and fails no tick. This call then says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_stop_recording(zone: *mut AggrodZone) -> AggrodStatus {
    unsafe { with_zone(zone, AggrodZone::stop_recording) }
}

/// It also ends any recording. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aggrod_zone_free(zone: *mut AggrodZone) {
    guard(|| {
        drop((!zone.is_null()).then(|| unsafe { Box::from_raw(zone) }));
        Ok(())
    });
}
