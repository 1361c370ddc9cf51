use wasm_bindgen::prelude::*;

use super::{
    convert::{from_js, to_js},
    ledger::CoreLedger,
};
use crate::{
    model::{Error, Result, Time},
    repos::{FolderInfo, Need, Repositories},
};

#[wasm_bindgen]
#[derive(Default)]
pub struct CoreRepositories(Repositories);

#[wasm_bindgen]
impl CoreRepositories {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = readFolders)]
    pub fn read_folders(&mut self, path: &str, text: &str) -> bool {
        self.0.read_folders(path, text)
    }

    #[wasm_bindgen(js_name = readWorktrees)]
    pub fn read_worktrees(&mut self, path: &str, text: &str) -> bool {
        self.0.read_worktrees(path, text)
    }

    #[wasm_bindgen(js_name = foldersText)]
    pub fn folders_text(&self) -> String {
        self.0.folders_text()
    }

    #[wasm_bindgen(js_name = worktreesText)]
    pub fn worktrees_text(&self) -> String {
        self.0.worktrees_text()
    }

    #[wasm_bindgen(js_name = toCheck)]
    pub fn to_check(&self, ledger: &CoreLedger, need: JsValue) -> Result<JsValue> {
        to_js(&self.0.to_check(&ledger.ledger.folders(), from_js(need)?))
    }

    #[wasm_bindgen(js_name = configPaths)]
    pub fn config_paths(&self) -> Vec<String> {
        self.0.config_paths()
    }

    #[wasm_bindgen(js_name = unseenOrigins)]
    pub fn unseen_origins(&self) -> Vec<String> {
        self.0.unseen_origins()
    }

    pub fn learn(&mut self, ledger: &CoreLedger, info: &str, now: JsValue) -> Result<bool> {
        Ok(self.0.learn(&parsed::<Vec<FolderInfo>>(info)?, &ledger.ledger.folders(), from_js(now)?))
    }

    pub fn warn(&mut self, code: &str, path: &str, message: String) {
        self.0.warn(code, path, message);
    }
}

#[wasm_bindgen]
impl CoreLedger {
    #[wasm_bindgen(js_name = expectLook)]
    pub fn expect_look(&mut self) {
        self.ledger.expect_look();
    }

    #[wasm_bindgen(js_name = foldersStamp)]
    pub fn folders_stamp(&self, now_ms: f64) -> Option<String> {
        self.ledger.folders_stamp(Time::from_epoch(now_ms)?).map(|stamp| stamp.to_string())
    }

    /// Leaves `found` empty.
    #[wasm_bindgen(js_name = takeRepositories)]
    pub fn take_repositories(&mut self, found: &mut CoreRepositories, need: JsValue) -> Result<()> {
        from_js(need).map(|need| self.ledger.use_repositories(std::mem::take(&mut found.0), need))
    }

    /// For `useRepositories` in another instance of the same build.
    pub fn repositories(&self) -> Result<String> {
        self.ledger.need(Need::Branches)?;
        Ok(serde_json::to_string(&self.ledger.repositories()).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = useRepositories)]
    pub fn use_repositories(&mut self, text: &str) -> Result<()> {
        parsed(text).map(|known| self.ledger.use_repositories(known, Need::Branches))
    }
}

fn parsed<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::new("internal", error.to_string()))
}
