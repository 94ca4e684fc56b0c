//! Keeps errors and panics on this side of the boundary.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{self, AssertUnwindSafe};

pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Why the last call that failed on this thread did. The text lasts until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn sixfold_last_error() -> *const c_char {
    LAST_ERROR.try_with(|error| error.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Runs a call's body. If it fails or panics, the cause is kept for `sixfold_last_error`.
pub(crate) fn guard<T>(body: impl FnOnce() -> Result<T>) -> Option<T> {
    let cause = match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(value)) => return Some(value),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "a bug in sixfold ended this call".to_owned(),
    };
    let _ = LAST_ERROR.try_with(|error| error.replace(CString::new(cause).unwrap_or_default()));
    None
}

/// An argument that must not be null.
pub(crate) fn given<T>(argument: Option<T>, name: &str) -> Result<T> {
    argument.ok_or_else(|| format!("{name} is null").into())
}

/// # Safety
/// `text` is null, or a C string that outlives the result.
pub(crate) unsafe fn text<'a>(text: *const c_char) -> Result<Option<&'a str>> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    Ok((!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str()).transpose()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(guard::<()>(|| panic!("on purpose")), None);
        // SAFETY: the text lasts until the next failure.
        assert_eq!(unsafe { CStr::from_ptr(sixfold_last_error()) }, c"a bug in sixfold ended this call");
    }
}
