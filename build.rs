//! Rebuilds when a file is added to a folder that the binary embeds.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=resources");
}
