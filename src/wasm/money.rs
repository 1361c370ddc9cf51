use wasm_bindgen::prelude::*;

use super::{
    config::needed_text,
    convert::{from_js, to_js},
    host::HostFile,
    ledger::CoreLedger,
};
use crate::{
    config::ConfigFile,
    model::Result,
    report::{self, BudgetReport, Comparison, Reconciliation, TeamExport},
};

#[wasm_bindgen]
impl CoreLedger {
    #[wasm_bindgen(js_name = useSettings)]
    pub fn use_settings(&mut self, settings: JsValue) -> Result<()> {
        self.config.replace_settings(&from_js(settings)?)
    }

    #[wasm_bindgen(js_name = addAccountPrices)]
    pub fn add_account_prices(&mut self, path: &str, file: HostFile) -> bool {
        self.config.add_account_prices(ConfigFile { path, text: file.into_text().as_deref() })
    }

    /// For `useAccountPrices` in another instance of the same build.
    #[wasm_bindgen(js_name = accountPrices)]
    pub fn account_prices(&self) -> Result<JsValue> {
        to_js(&self.config.account_prices)
    }

    #[wasm_bindgen(js_name = useAccountPrices)]
    pub fn use_account_prices(&mut self, prices: JsValue) -> Result<()> {
        from_js(prices).map(|prices| self.config.account_prices = prices)
    }

    pub fn settings(&self) -> Result<JsValue> {
        to_js(&self.config.settings)
    }

    #[wasm_bindgen(js_name = pricedModels)]
    pub fn priced_models(&self) -> Result<JsValue> {
        to_js(&self.config.priced_models())
    }

    pub fn budget(&self, options: JsValue) -> Result<JsValue> {
        to_js(&BudgetReport::new(&self.ledger, &self.config, &from_js(options)?)?)
    }

    pub fn compare(&self, options: JsValue) -> Result<JsValue> {
        to_js(&Comparison::new(&self.ledger, &self.config, &from_js(options)?)?)
    }

    pub fn export(&self, options: JsValue, earlier_path: &str, earlier: Option<HostFile>) -> Result<JsValue> {
        let text = earlier.map(|file| needed_text(earlier_path, file)).transpose()?;
        let earlier = text.as_deref().map(|text| (earlier_path, text));
        to_js(&TeamExport::new(&self.ledger, &self.config, &from_js(options)?, earlier)?)
    }

    #[wasm_bindgen(js_name = unarchivedMonths)]
    pub fn unarchived_months(&self) -> Vec<String> {
        report::unarchived_months(&self.ledger)
    }

    #[wasm_bindgen(js_name = archiveOfMonth)]
    pub fn archive_of_month(&self, month: &str, earlier_path: &str, earlier: Option<HostFile>) -> Result<String> {
        let text = earlier.map(|file| needed_text(earlier_path, file)).transpose()?;
        report::archive_of_month(&self.ledger, month, text.as_deref().map(|text| (earlier_path, text)))
    }

    pub fn reconcile(&self, path: &str, file: HostFile, options: JsValue) -> Result<JsValue> {
        let text = needed_text(path, file)?;
        to_js(&Reconciliation::new(&self.ledger, &self.config, path, &text, &from_js(options)?)?)
    }
}

/// Writes a list of flat objects.
#[wasm_bindgen(js_name = writeLines)]
pub fn write_lines(rows: JsValue, format: JsValue) -> Result<String> {
    Ok(report::write_lines(from_js::<Vec<serde_json::Value>>(rows)?.into_iter(), from_js(format)?))
}
