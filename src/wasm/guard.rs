use std::io;

use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::{
    config::{CoreConfig, config_file},
    convert::{from_js, plain_data, to_js},
    host::{HostDatabase, HostFile},
    ledger::CoreLedger,
};
use crate::{
    config::{self, ConfigFile},
    guard::{Allowance, DueAlerts, OtherRun, RunGuard, Verdict, hooks::Hook},
    model::Result,
    request::acp::TurnReports,
};

#[wasm_bindgen]
impl CoreLedger {
    pub fn refusal(&self, activity: JsValue, counting: JsValue) -> Result<JsValue> {
        to_js(&Verdict::new(&self.ledger, &self.config, &from_js(activity)?, &[], &from_js(counting)?)?.refusal)
    }

    pub fn allow(
        &self,
        allowance: JsValue,
        path: &str,
        record: Option<HostFile>,
        counting: JsValue,
    ) -> Result<JsValue> {
        let (allowance, text): (Allowance, _) = (from_js(allowance)?, record.map(HostFile::into_text));
        to_js(&allowance.grant(&self.ledger, &self.config, or_empty(path, &text), &from_js(counting)?)?)
    }

    #[wasm_bindgen(js_name = dueAlerts)]
    pub fn due_alerts(&self, record: &str, counting: JsValue) -> Result<JsValue> {
        to_js(&DueAlerts::new(&self.ledger, &self.config, record, &from_js(counting)?)?)
    }
}

#[wasm_bindgen]
impl CoreConfig {
    #[wasm_bindgen(js_name = refusalWithoutUsage)]
    pub fn refusal_without_usage(&self, counting: JsValue) -> Result<JsValue> {
        to_js(&Verdict::without_usage(&self.0, &from_js(counting)?)?)
    }
}

#[wasm_bindgen]
pub struct CoreRunGuard(RunGuard);

#[wasm_bindgen]
impl CoreRunGuard {
    #[wasm_bindgen(constructor)]
    pub fn new(of: &CoreLedger, order: JsValue, counting: JsValue) -> Result<Self> {
        RunGuard::new(&of.ledger, &of.config, from_js(order)?, &from_js(counting)?).map(Self)
    }

    pub fn admit(&self, of: &CoreLedger, others: JsValue, counting: JsValue) -> Result<JsValue> {
        to_js(&self.0.admit(&of.ledger, &of.config, &from_js::<Vec<OtherRun>>(others)?, &from_js(counting)?)?)
    }

    /// Takes an ACP agent's reports, and gives what they come to.
    pub fn report(
        &mut self,
        of: &CoreLedger,
        session_id: &str,
        reports: JsValue,
        counting: JsValue,
    ) -> Result<JsValue> {
        let spend = from_js::<TurnReports>(reports)?.spend(&of.config, &from_js(counting)?)?;
        self.0.report(session_id, spend);
        to_js(&spend)
    }

    #[wasm_bindgen(js_name = pathsToSearch)]
    pub fn paths_to_search(&mut self, of: &CoreLedger, counting: JsValue) -> Result<JsValue> {
        to_js(&self.0.paths_to_search(&of.ledger, &of.config, &from_js(counting)?)?)
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, path: &str, file: HostFile) {
        self.0.add_file(path, &file.into_source());
    }

    #[wasm_bindgen(js_name = addDatabase)]
    pub fn add_database(&mut self, path: &str, files: &HostDatabase) {
        self.0.add_database(path, files);
    }

    pub fn check(&mut self, of: &CoreLedger, others: JsValue, counting: JsValue) -> Result<JsValue> {
        to_js(&self.0.check(&of.ledger, &of.config, &from_js::<Vec<OtherRun>>(others)?, &from_js(counting)?)?)
    }
}

#[wasm_bindgen(js_name = configWithBudget)]
pub fn config_with_budget(path: &str, file: Option<HostFile>, changes: JsValue) -> Result<JsValue> {
    let changes = if let Value::Object(changes) = plain_data(&changes)? { changes } else { Default::default() };
    to_js(&config::with_budget(or_empty(path, &file.map(HostFile::into_text)), &changes)?)
}

#[wasm_bindgen(js_name = configWithoutBudget)]
pub fn config_without_budget(path: &str, file: Option<HostFile>, which: Option<String>) -> Result<JsValue> {
    to_js(&config::without_budget(or_empty(path, &file.map(HostFile::into_text)), which.as_deref())?)
}

#[wasm_bindgen(js_name = findHook)]
pub fn find_hook(hook: JsValue, path: &str, file: Option<HostFile>) -> Result<JsValue> {
    to_js(&from_js::<Hook>(hook)?.find(or_empty(path, &file.map(HostFile::into_text)))?)
}

#[wasm_bindgen(js_name = withHook)]
pub fn with_hook(hook: JsValue, path: &str, file: Option<HostFile>) -> Result<String> {
    from_js::<Hook>(hook)?.install(or_empty(path, &file.map(HostFile::into_text)))
}

#[wasm_bindgen(js_name = withoutHook)]
pub fn without_hook(hook: JsValue, path: &str, file: Option<HostFile>) -> Result<Option<String>> {
    from_js::<Hook>(hook)?.uninstall(or_empty(path, &file.map(HostFile::into_text)))
}

/// A file that does not exist is as good as an empty one.
fn or_empty<'a>(path: &'a str, text: &'a Option<io::Result<String>>) -> ConfigFile<'a> {
    config_file(path, text).unwrap_or(ConfigFile::new(path, ""))
}
