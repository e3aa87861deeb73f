//! Unpacks the game's program in the page, for `web/boot.js`. Browsers have only gzip, and xz makes
//! the download a quarter smaller.

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::XzReader;

thread_local!(static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Makes the bytes so many, and says where they are.
#[unsafe(no_mangle)]
pub extern "C" fn bytes(count: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(count, 0);
        bytes.as_mut_ptr()
    })
}

/// Unpacks the bytes, and says how many they now are: none if they were damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    BYTES.with_borrow_mut(|bytes| XzReader::new(&*packed, false).read_to_end(bytes).unwrap_or(0))
}
