import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-IE4F7TBJ.js";
import "./chunk-6ODWGGNK.js";
import "./chunk-ADJBTVW4.js";
import "./chunk-76U4QL7K.js";
import "./chunk-RI2FMBBX.js";
import "./chunk-X73YFCON.js";
import "./chunk-KBL7ZLRI.js";
import "./chunk-IPUXID6S.js";
import "./chunk-5UUEHU4G.js";
import "./chunk-OQBJSQ6T.js";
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
import "./chunk-745WXDMQ.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-H347RK6D.js";
import "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import "./chunk-INYYH4SG.js";
import "./chunk-SNG75N7I.js";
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
