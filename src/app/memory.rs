/// Once glibc has freed one large block it keeps all later ones, so each picture that is read and dropped
/// would stay in the game's memory. Naming its threshold stops that.
pub fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: they only set numbers in the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        // It would now give back the small blocks too, and a crowd's frame needs this much of them again.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 8 << 20);
    }
}
