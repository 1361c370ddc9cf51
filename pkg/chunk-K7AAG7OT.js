import {
  describeAlert
} from "./chunk-M6PAMDVK.js";
import {
  inertJson
} from "./chunk-RMVHISNC.js";
import {
  atThisMoment
} from "./chunk-TZP2GAK5.js";
import {
  sentAlertsPath
} from "./chunk-3EYBWHZL.js";
import {
  quietly,
  require_node_fs,
  require_node_path
} from "./chunk-K25LSUAN.js";
import {
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// js/node/alerts.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var import_node_path = __toESM(require_node_path(), 1);
async function sendAlerts(ledger, { waits = true, ...options } = {}) {
  const [path, counting] = [sentAlertsPath(), atThisMoment(options)];
  const dueAfter = (record = "") => ledger.ask((core) => core.dueAlerts(record, counting));
  if (dueAfter(quietly(() => (0, import_node_fs.readFileSync)(path, "utf8"))).alerts.length === 0) return [];
  const [{ makeFolder, updateFile }, { notify }] = await Promise.all([import("./save-5GZRRPZL.js"), import("./notify-3UOVVSLW.js")]);
  let alerts = [];
  const claim = (old) => {
    const due = dueAfter(old?.toString());
    alerts = due.alerts;
    return alerts.length > 0 ? due.text : void 0;
  };
  try {
    makeFolder((0, import_node_path.dirname)(path), 448);
    await updateFile(path, claim, () => {
    });
  } catch (error) {
    return [`No alert was sent, since it would be sent again at every check. ${messageOf(error)}`];
  }
  const problems = [];
  for (const alert of alerts) {
    const message = describeAlert(alert);
    const problem = await notify(alert.budget.notify ?? [], `${inertJson({ ...alert, message })}
`, waits);
    if (problem) problems.push(`A budget's notify command ${problem}. It was to say: ${message}`);
  }
  return problems;
}

export {
  sendAlerts
};
