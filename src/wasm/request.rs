use wasm_bindgen::prelude::*;

use super::{
    config::CoreConfig,
    convert::{from_js, to_js},
};
use crate::{
    model::Result,
    request::{
        self, RunPlan,
        acp::{PermissionQuestion, TurnReports},
        outcome, text, usage,
    },
};

#[wasm_bindgen(js_name = requestSchema)]
pub fn request_schema() -> Result<JsValue> {
    to_js(&request::schema())
}

#[wasm_bindgen(js_name = checkRequest)]
pub fn check_request(json: &str, is_remote: bool, file_suffices: bool) -> Result<JsValue> {
    to_js(&request::check(json, is_remote, file_suffices)?)
}

#[wasm_bindgen(js_name = planRun)]
pub fn plan_run(checked: JsValue, setting: JsValue) -> Result<JsValue> {
    to_js(&RunPlan::new(&from_js(checked)?, &from_js(setting)?)?)
}

#[wasm_bindgen(js_name = runFailure)]
pub fn run_failure(exit_code: Option<i32>, stdout: &str, stderr: &str) -> Result<JsValue> {
    to_js(&outcome::failure(exit_code, stdout, stderr))
}

#[wasm_bindgen(js_name = runWarnings)]
pub fn run_warnings(stderr: &str) -> Result<JsValue> {
    to_js(&outcome::warnings(stderr))
}

#[wasm_bindgen(js_name = exportedRun)]
pub fn exported_run(export: &[u8], turn: JsValue, config: &CoreConfig) -> Result<JsValue> {
    to_js(&usage::of_export(&String::from_utf8_lossy(export), &from_js(turn)?, &config.0)?)
}

#[wasm_bindgen(js_name = acpTurnUsage)]
pub fn acp_turn_usage(reports: JsValue, config: &CoreConfig) -> Result<JsValue> {
    to_js(&from_js::<TurnReports>(reports)?.usage(&config.0)?)
}

#[wasm_bindgen(js_name = acpGrant)]
pub fn acp_grant(question: JsValue) -> Result<Option<String>> {
    Ok(from_js::<PermissionQuestion>(question)?.grant().map(Into::into))
}

#[wasm_bindgen(js_name = acpDenial)]
pub fn acp_denial(question: JsValue) -> Result<Option<String>> {
    Ok(from_js::<PermissionQuestion>(question)?.denial().map(Into::into))
}

#[wasm_bindgen(js_name = optimizeText)]
pub fn optimize_text(prose: &str) -> String {
    text::optimize(prose)
}

#[wasm_bindgen(js_name = compressText)]
pub fn compress_text(answer: &str) -> String {
    text::compress(answer)
}
