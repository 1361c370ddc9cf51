//! Requests come as JSON text, which keeps the order of `providerFlags`.

use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::{from_js, to_json},
};
use crate::{
    model::{Error, Result},
    request::{
        self, RunPlan,
        acp::{PermissionQuestion, TurnReports},
        outcome, text, usage,
    },
};

#[wasm_bindgen(js_name = requestSchema)]
pub fn request_schema() -> Result<String> {
    to_json(&request::schema())
}

#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(json: &str, is_remote: bool) -> Result<String> {
    to_json(&request::check(json, is_remote)?)
}

#[wasm_bindgen(js_name = planRun)]
pub fn plan_run(checked_json: &str, setting: JsValue) -> Result<String> {
    let request = serde_json::from_str(checked_json).map_err(|error| Error::new("internal", error.to_string()))?;
    to_json(&RunPlan::new(&request, &from_js(setting)?)?)
}

#[wasm_bindgen(js_name = runFailure)]
pub fn run_failure(exit_code: Option<i32>, stdout: &str, stderr: &str) -> Result<String> {
    to_json(&outcome::failure(exit_code, stdout, stderr))
}

#[wasm_bindgen(js_name = runWarnings)]
pub fn run_warnings(stderr: &str) -> Result<String> {
    to_json(&outcome::warnings(stderr))
}

#[wasm_bindgen(js_name = exportedRun)]
pub fn exported_run(export: &[u8], turn: JsValue, config: &CoreConfig) -> Result<String> {
    to_json(&usage::of_export(&String::from_utf8_lossy(export), &from_js(turn)?, &config.0)?)
}

#[wasm_bindgen(js_name = acpTurnUsage)]
pub fn acp_turn_usage(reports: JsValue, config: &CoreConfig) -> Result<String> {
    to_json(&from_js::<TurnReports>(reports)?.usage(&config.0)?)
}

#[wasm_bindgen(js_name = acpGrant)]
pub fn acp_grant(question: JsValue) -> Result<Option<String>> {
    Ok(from_js::<PermissionQuestion>(question)?.grant().map(Into::into))
}

#[wasm_bindgen(js_name = optimizeText)]
pub fn optimize_text(prose: &str) -> String {
    text::optimize(prose)
}

#[wasm_bindgen(js_name = compressText)]
pub fn compress_text(answer: &str) -> String {
    text::compress(answer)
}
