//! How a call fails: a status to test, and a text to read. No panic gets past this.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// After any but `AGGROD_OK`, `aggrod_last_error` says what was wrong.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AggrodStatus {
    AggrodOk = 0,
    /// A pointer is null, or bytes are not the message that they should be. Nothing has changed.
    AggrodBadArgument = 1,
    /// The content has errors. The text has one on each line.
    AggrodBadContent = 2,
    /// There is no such zone, difficulty or monster.
    AggrodNotFound = 3,
    /// The zone's map differs in that content, so only a new zone can take it.
    AggrodMapChanged = 4,
    /// The saved zone is damaged, or from a newer version.
    AggrodBadSave = 5,
    /// A file cannot be written.
    AggrodIoError = 6,
    /// A fault in aggrod. If the call was about a zone, free that and restore its last save.
    AggrodPanic = 7,
}

pub(crate) struct Failure(pub AggrodStatus, pub String);

pub(crate) fn bad_argument(text: impl ToString) -> Failure {
    Failure(AggrodStatus::AggrodBadArgument, text.to_string())
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

pub(crate) fn guard(call: impl FnOnce() -> Result<(), Failure>) -> AggrodStatus {
    let outcome = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Failure(AggrodStatus::AggrodPanic, format!("aggrod has a fault: {}", text.unwrap_or("no text"))))
    });
    let Err(Failure(status, text)) = outcome else { return AggrodStatus::AggrodOk };
    // A thread that is ending has nowhere to keep it.
    _ = LAST_ERROR.try_with(|last| last.replace(CString::new(text.replace('\0', " ")).unwrap_or_default()));
    status
}

pub(crate) fn last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_text() {
        assert_eq!(guard(|| panic!("row {} is\0gone", 7)), AggrodStatus::AggrodPanic);
        assert_eq!(LAST_ERROR.take().to_str(), Ok("aggrod has a fault: row 7 is gone"));
    }
}
