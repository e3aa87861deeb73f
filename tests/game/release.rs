//! What every archive ships beside the game.

#[test]
fn the_changelog_begins_with_this_version_and_the_licences_are_whole() {
    let newest = include_str!("../../CHANGELOG.md").lines().find(|line| line.starts_with("## "));
    assert_eq!(newest, Some(concat!("## ", env!("CARGO_PKG_VERSION"))));
    for (licence, near_its_end) in [
        (include_str!("../../LICENSE-APACHE"), "END OF TERMS AND CONDITIONS"),
        (include_str!("../../LICENSE-MIT"), "WITHOUT WARRANTY OF ANY KIND"),
        (include_str!("../../resources/font/OFL.txt"), "DISCLAIMER"),
    ] {
        assert!(licence.contains(near_its_end), "{near_its_end}");
    }
}
