import {
  CallerRunner,
  Engine,
  LOCAL_CALLER
} from "./chunk-4MRR35IA.js";
import "./chunk-ONEVI6TB.js";
import "./chunk-7NND54ME.js";
import "./chunk-EEWYFHQ2.js";
import "./chunk-6DYTOOXH.js";
import "./chunk-6ND6FSAJ.js";
import "./chunk-2ANAW4VC.js";
import "./chunk-Y7FFTQSO.js";
import "./chunk-GPI2J6GJ.js";
import "./chunk-R6ML5WIF.js";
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
import "./chunk-ZYVTDYUQ.js";
import "./chunk-YATN3AN5.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-CNJSLS4V.js";
import "./chunk-JMNVTDTE.js";
import "./chunk-OU5KUM4U.js";
import "./chunk-INYYH4SG.js";
import "./chunk-GEP2RIFB.js";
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
