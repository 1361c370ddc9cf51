import {
  budgetRefusal
} from "./chunk-R6ML5WIF.js";
import {
  sendAlerts
} from "./chunk-7HUOWVH3.js";
import {
  readLedger,
  watchLedger
} from "./chunk-BRIG5IOW.js";
import "./chunk-VMMLAPXS.js";
import "./chunk-3PRE3UGL.js";
import "./chunk-M6PAMDVK.js";
import "./chunk-43VK4ML7.js";
import "./chunk-P55C7SN3.js";
import "./chunk-RMVHISNC.js";
import "./chunk-ZYVTDYUQ.js";
import "./chunk-YATN3AN5.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-CNJSLS4V.js";
import {
  defaultLocations
} from "./chunk-JMNVTDTE.js";
import "./chunk-OU5KUM4U.js";
import "./chunk-INYYH4SG.js";
import "./chunk-GEP2RIFB.js";
import "./chunk-LQR7L53K.js";
import "./chunk-JVW46F7G.js";
export {
  budgetRefusal,
  defaultLocations,
  readLedger,
  sendAlerts,
  watchLedger
};
