//! Usage: bindgen PROGRAM.wasm FOLDER

fn main() -> anyhow::Result<()> {
    let [_, program, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen PROGRAM.wasm FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new().input_path(program).web(true)?.generate(folder)
}
