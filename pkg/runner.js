import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-UO2B3NN7.js";
import "./chunk-6ODWGGNK.js";
import "./chunk-2J2PYQVM.js";
import "./chunk-76U4QL7K.js";
import "./chunk-FSKJEDPK.js";
import "./chunk-T4HVYUNC.js";
import "./chunk-KBL7ZLRI.js";
import "./chunk-3CY3UWFF.js";
import "./chunk-TZ6LHPVZ.js";
import "./chunk-ANPRBGNH.js";
import "./chunk-B5SDEMMR.js";
import "./chunk-H3Z33UNZ.js";
import "./chunk-ZSMGM7IQ.js";
import "./chunk-5QF3XYZK.js";
import "./chunk-SNIBV3BG.js";
import "./chunk-NPMN2YHT.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-M6PAMDVK.js";
import "./chunk-TFE7M4DC.js";
import "./chunk-4EDUXHXK.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-ZSFDFXKZ.js";
import "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  LedgerError,
  refuseUnknownOptions
} from "./chunk-JVW46F7G.js";

// js/runner/index.ts
async function createRunner(options = {}) {
  refuseUnknownOptions(options, ["configPath", "command", "log"]);
  return new CallerRunner(await Engine.open(options), LOCAL_CALLER);
}
export {
  LedgerError,
  createRunner
};
