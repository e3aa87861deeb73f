//! Maps from the Tiled editor.

use std::io::Write;

use data_encoding::BASE64;
use deadweight::level::{Kind, Level, tiled};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::ivec2;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::{Desk, load_level};

/// Its tiles are 1 solid, 2 start, 3 exit, 4 spikes, 5 slope and 6 empty.
fn map(attributes: &str, inside: &str) -> String {
    let tiles: String = (1..).zip("@*^/.".chars()).map(|(id, cell)| {
        format!("<tile id='{id}'><properties><property name='cell' value='{cell}'/></properties></tile>")
    }).collect();
    format!(
        "<map version='1.8' orientation='orthogonal' width='3' height='2' tilewidth='32' tileheight='32' {attributes}>
        <tileset firstgid='1' name='t' tilewidth='32' tileheight='32' tilecount='6'>{tiles}</tileset>
        {inside}</map>"
    )
}

fn layer(attributes: &str, csv: &str) -> String {
    format!("<layer width='3' height='2' {attributes}><data encoding='csv'>{csv}</data></layer>")
}

fn read(text: &str) -> Result<Level, String> {
    tiled::read(text, &|_| Err("not there".into()), Level::parse)
        .map_err(|error| format!("{:#}", error.in_file("m")))
}

#[test]
fn every_encoding_gives_the_same_level() {
    let tiles = [2u32, 0, 3, 1, 1, 4];
    let bytes = tiles.map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Compression::fast()),
        GzEncoder::new(Vec::new(), Compression::fast()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let packed = |how: &str, bytes: &[u8]| {
        (format!("encoding='base64' {how}"), format!("\n  {}\n", BASE64.encode(bytes)))
    };
    for (attributes, data) in [
        ("encoding='csv'".into(), "\n2,0,3,\n1,1,4\n".into()),
        (
            String::new(),
            tiles.map(|tile| format!("<tile gid='{tile}'/>\n")).concat().replace(" gid='0'", ""),
        ),
        packed("", &bytes),
        packed("compression='zlib'", &zlib.finish().unwrap()),
        packed("compression='gzip'", &gzip.finish().unwrap()),
        packed("compression='zstd'", &compress_to_vec(&*bytes, CompressionLevel::Fastest)),
    ] {
        let chunk = format!("<chunk x='-16' y='32' width='3' height='2'>{data}</chunk>");
        for (size, data) in [("", data), ("infinite='1'", chunk)] {
            let layer =
                format!("<layer width='3' height='2'><data {attributes}>{data}</data></layer>");
            assert_eq!(
                read(&map(size, &layer)).unwrap().map.to_string(),
                "@.*\n##^\n",
                "{attributes} {size}"
            );
        }
    }
}

#[test]
fn visible_layers_lie_over_each_other_and_a_flipped_tile_points_the_other_way() {
    let (upside_down, mirrored) = (4 | 1u32 << 30, 5 | 1u32 << 31);
    let layers = [
        layer("", "1,1,1,1,1,1"),
        format!("<group>{}</group>", layer("", &format!("2,6,0,{upside_down},{mirrored},0"))),
        format!("<group visible='0'>{}</group>", layer("", "3,3,3,3,3,3")),
    ];
    assert_eq!(read(&map("", &layers.concat())).unwrap().map.to_string(), "@.#\nv\\#\n");
}

#[test]
fn objects_and_properties_become_ours() {
    let inside = "<properties><property name='Name' value='Up &amp; &lt;Away>'/><property name='par' value='2'/>
        <property name='needs' value='ghost grab, plate a'/><property name='mine' value='1'/></properties>
        <objectgroup>
        <object id='1' class='Bell' x='33' y='1' width='30' height='30'><properties>
          <property name='letter' value='B'/><property name='seconds' type='float' value='1.5'/></properties></object>
        <object id='2' type='lift' x='32' y='32' width='64' height='32'><properties><property name='to' value='1, 0'/></properties></object>
        <object id='3' type='sign' x='64' y='0' width='90' height='20'><text>Hi 'there'</text></object>
        <object id='4' name='a note' x='0' y='0'/></objectgroup>";
    let expected = "name = 'Up & <Away>'\npar = 2\nneeds = ['ghost grab', 'plate a']\nmap = '''\n@..\n...'''\nobjects = [
        { kind = 'bell', at = [1, 0], letter = 'b', seconds = 1.5 },
        { kind = 'lift', at = [1, 1], to = [1, 0], width = 2 },
        { kind = 'sign', at = [2, 0], text = \"Hi 'there'\" }]";
    assert_eq!(
        read(&map("", &(layer("", "2,0,0,0,0,0") + inside))),
        Ok(Level::parse(expected).unwrap())
    );
}

#[test]
fn a_map_that_cannot_be_a_level_is_refused_with_its_cause() {
    let good = map("", &layer("", "2,0,0,0,0,0"));
    let object = "<objectgroup><object id='7' class='bell' x='0' y='0'/></objectgroup></map>";
    for (text, cause) in [
        (map("", &layer("", "2,0,0")), "m:3: a layer of 3 x 2 has too few tiles"),
        (map("", &layer("", "1,0,0,0,0,0")), "m: the map has no start"),
        (map("", &layer("", "2,0,0,2,0,0")), "m: row 2: a second start"),
        (good.replace("orthogonal", "oblique"), "the map is oblique"),
        (good.replace("value='@'", "value='?'"), "tile 1 of `t`: its `cell` is `?`"),
        (good.replace("</map>", object), "m: object 7: missing field `letter`"),
        (
            good.replace("</map>", "<tileset firstgid='9' source='t.tsx'/></map>"),
            "it needs `t.tsx`: not there",
        ),
        (good.replace("width='3'", "width='4000000000'"), "at most 512 x 512"),
        (good.replace("tilecount='6'", "tilecount='4000000000'"), "at most 100000 tiles"),
        (good.replace("</map>", &"<group>".repeat(9_000)), "at most 32 elements inside"),
        (good[..good.len() - 6].into(), "cut short inside its map"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_template_that_uses_itself_is_refused() {
    let text = map("", "<objectgroup><object template='t.tx'/></objectgroup>");
    let error = tiled::read(
        &text,
        &|_| Ok("<template><object template='t.tx'/></template>".into()),
        Level::parse,
    );
    assert!(error.unwrap_err().cause.contains("at most 64"));
}

#[test]
fn the_starter_map_is_a_level_with_its_tileset_inside_or_beside_it_and_is_saved_as_ours() {
    let desk = Desk::new();
    desk.run("tiled kit").says(0, "");
    desk.run("tiled kit").says(2, "is there already");
    desk.run("check kit/starter.tmx --bound 5000").says(0, "");
    let starter = desk.read("kit/starter.tmx");
    let inside = &starter[starter.find("<tileset").unwrap()..starter.find("<layer").unwrap()];
    desk.write(
        "maps/m.tmx",
        starter.replace(inside, "<tileset firstgid='1' source='../kit/deadweight.tsx'/>"),
    );
    let file = load_level(&desk.path("maps/m.tmx")).save().unwrap();
    assert_eq!((&file.level.map, file.level.objects[0].kind), (&Level::blank().map, Kind::Sign));
    assert_eq!(file.level.objects[1].far_end(), Some(ivec2(18, 11)));
    assert_eq!(Level::parse(&desk.read("maps/m.toml")), Ok(file.level));
    assert!(desk.read("maps/m.tmx").contains("<map"));
}
