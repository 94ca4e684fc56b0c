//! The header in the repository is the one that the source gives.

use std::{env, fs, path::Path};

#[test]
fn the_header_is_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs")).generate();
    let (mut header, path) = (Vec::new(), root.join("include/sixfold.h"));
    bindings.unwrap().write(&mut header);
    if env::var_os("SIXFOLD_WRITE_HEADER").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(fs::read(path).unwrap() == header, "run again with SIXFOLD_WRITE_HEADER=1");
}
