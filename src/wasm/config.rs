use wasm_bindgen::prelude::*;

use super::{convert::to_json, host::HostFile};
use crate::{
    config::{self, Config, ConfigFile},
    model::{Error, Result},
};

/// The settings of the config files that exist.
#[wasm_bindgen]
#[derive(Default)]
pub struct CoreConfig(pub(super) Config);

#[wasm_bindgen]
impl CoreConfig {
    #[wasm_bindgen(constructor)]
    pub fn new(own_path: &str, own: Option<HostFile>, codeburn_path: &str, codeburn: Option<HostFile>) -> Result<Self> {
        let (own, codeburn) = (text_of(own_path, own)?, text_of(codeburn_path, codeburn)?);
        let own = own.as_deref().map(|text| ConfigFile { path: own_path, text });
        Ok(Self(Config::read(own, codeburn.as_deref().map(|text| ConfigFile { path: codeburn_path, text }))))
    }

    pub fn json(&self) -> Result<String> {
        to_json(&self.0)
    }
}

#[wasm_bindgen(js_name = configWithSetting)]
pub fn config_with_setting(path: &str, file: Option<HostFile>, key: &str, value: Option<String>) -> Result<String> {
    config::with_setting(ConfigFile { path, text: &text_of(path, file)?.unwrap_or_default() }, key, value.as_deref())
}

fn text_of(path: &str, file: Option<HostFile>) -> Result<Option<String>> {
    file.map(HostFile::into_text).transpose().map_err(|error| Error::new("invalid-config", format!("{path}: {error}")))
}
