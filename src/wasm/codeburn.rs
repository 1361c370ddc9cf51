use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::to_js,
    host::{HostDatabase, HostFile},
};
use crate::{codeburn, model::Result};

#[wasm_bindgen(js_name = codeburnSources)]
pub fn codeburn_sources(config: &CoreConfig, paths: Vec<String>, database: &HostDatabase) -> Result<JsValue> {
    to_js(&config.0.settings.acu_usd_rate.map(|_| codeburn::discover(paths, database)).unwrap_or_default())
}

#[wasm_bindgen(js_name = codeburnCalls)]
pub fn codeburn_calls(
    config: &CoreConfig,
    path: &str,
    project: &str,
    file: HostFile,
    database: &HostDatabase,
) -> Result<JsValue> {
    let calls = |rate| Some(codeburn::parse(path, project, &file.into_text().ok()?, database, rate));
    to_js(&config.0.settings.acu_usd_rate.and_then(calls).unwrap_or_default())
}
