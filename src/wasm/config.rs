use std::io;

use wasm_bindgen::prelude::*;

use super::{convert::to_js, host::HostFile};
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
    pub fn new(own_path: &str, own: Option<HostFile>, codeburn_path: &str, codeburn: Option<HostFile>) -> Self {
        let (own, codeburn) = (own.map(HostFile::into_text), codeburn.map(HostFile::into_text));
        Self(Config::read(config_file(own_path, &own), config_file(codeburn_path, &codeburn)))
    }

    #[wasm_bindgen(js_name = addAccountPrices)]
    pub fn add_account_prices(&mut self, path: &str, file: HostFile) {
        self.0.add_account_prices(ConfigFile { path, text: file.into_text().as_deref() });
    }

    #[wasm_bindgen(js_name = addGrants)]
    pub fn add_grants(&mut self, path: &str, file: HostFile) {
        self.0.add_grants(ConfigFile { path, text: file.into_text().as_deref() });
    }

    pub fn summary(&self) -> Result<JsValue> {
        to_js(&self.0)
    }
}

#[wasm_bindgen(js_name = parseDollars)]
pub fn parse_dollars(name: &str, typed: &str) -> Result<f64> {
    config::parse_dollars(name, typed)
}

#[wasm_bindgen(js_name = configWithSetting)]
pub fn config_with_setting(path: &str, file: Option<HostFile>, key: &str, value: Option<String>) -> Result<String> {
    let text = file.map(HostFile::into_text);
    config::with_setting(config_file(path, &text).unwrap_or(ConfigFile::new(path, "")), key, value.as_deref())
}

#[wasm_bindgen(js_name = configWithImportedPrices)]
pub fn config_with_imported_prices(
    path: &str,
    file: Option<HostFile>,
    list_path: &str,
    list: HostFile,
) -> Result<JsValue> {
    let text = file.map(HostFile::into_text);
    let file = config_file(path, &text).unwrap_or(ConfigFile::new(path, ""));
    to_js(&config::with_imported_prices(file, list_path, &needed_text(list_path, list)?)?)
}

/// The text of a required file. It is an error if that cannot be read.
pub(super) fn needed_text(path: &str, file: HostFile) -> Result<String> {
    file.into_text().map_err(|error| Error::new("unreadable-file", format!("{path} could not be read: {error}.")))
}

pub(super) fn config_file<'a>(path: &'a str, read: &'a Option<io::Result<String>>) -> Option<ConfigFile<'a>> {
    read.as_ref().map(|text| ConfigFile { path, text: text.as_deref() })
}
