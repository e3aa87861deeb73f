/// Once glibc has freed one large block it keeps all later ones, so each picture that is read and dropped
/// would stay in the game's memory. Naming its threshold stops that.
pub fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a number in the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 19)
    };
}
