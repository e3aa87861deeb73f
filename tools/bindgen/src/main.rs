//! Usage: bindgen PROGRAM.wasm FOLDER

fn main() -> anyhow::Result<()> {
    let [_, program, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen PROGRAM.wasm FOLDER");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(program).web(true)?.remove_name_section(true).generate(folder)
}
