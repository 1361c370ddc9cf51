import {
  require_node_http
} from "./chunk-SLVAQOOX.js";
import {
  require_promises
} from "./chunk-B5SDEMMR.js";
import {
  require_node_worker_threads
} from "./chunk-H3Z33UNZ.js";
import {
  require_node_util
} from "./chunk-ZSMGM7IQ.js";
import {
  require_node_crypto
} from "./chunk-5QF3XYZK.js";
import {
  require_node_child_process
} from "./chunk-SNIBV3BG.js";
import {
  require_node_process
} from "./chunk-34LONNBX.js";
import {
  findInputs,
  require_node_url
} from "./chunk-3I2CRFPX.js";
import {
  createLedger
} from "./chunk-CX4C42XQ.js";
import {
  parseDollars,
  printNote,
  writeLines
} from "./chunk-JJIOYRZ3.js";
import "./chunk-RMVHISNC.js";
import {
  require_node_events
} from "./chunk-TFE7M4DC.js";
import "./chunk-4EDUXHXK.js";
import {
  makeFolder,
  saveFile
} from "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import {
  readSettings
} from "./chunk-ZSFDFXKZ.js";
import {
  defaultLocations,
  stateFolder
} from "./chunk-3EYBWHZL.js";
import {
  closing,
  companionPaths,
  openFile,
  quietly,
  require_node_fs,
  require_node_path,
  stampOf,
  statsOf
} from "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  freeing
} from "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  LedgerError,
  __commonJS,
  __toESM,
  messageOf
} from "./chunk-JVW46F7G.js";

// builtin:node:buffer
var require_node_buffer = __commonJS({
  "builtin:node:buffer"(exports, module) {
    module.exports = process.getBuiltinModule("node:buffer");
  }
});

// node_modules/open/index.js
var import_node_process8 = __toESM(require_node_process(), 1);
var import_node_path2 = __toESM(require_node_path(), 1);
var import_node_url = __toESM(require_node_url(), 1);
var import_node_child_process7 = __toESM(require_node_child_process(), 1);
var import_promises3 = __toESM(require_promises(), 1);

// node_modules/wsl-utils/index.js
var import_node_path = __toESM(require_node_path(), 1);
var import_node_util2 = __toESM(require_node_util(), 1);
var import_node_child_process2 = __toESM(require_node_child_process(), 1);
var import_promises2 = __toESM(require_promises(), 1);

// node_modules/is-wsl/index.js
var import_node_process = __toESM(require_node_process(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_fs3 = __toESM(require_node_fs(), 1);

// node_modules/is-inside-container/index.js
var import_node_fs2 = __toESM(require_node_fs(), 1);

// node_modules/is-docker/index.js
var import_node_fs = __toESM(require_node_fs(), 1);
var isDockerCached;
function hasDockerEnv() {
  try {
    import_node_fs.default.statSync("/.dockerenv");
    return true;
  } catch {
    return false;
  }
}
function hasDockerCGroup() {
  try {
    return import_node_fs.default.readFileSync("/proc/self/cgroup", "utf8").includes("docker");
  } catch {
    return false;
  }
}
function isDocker() {
  if (isDockerCached === void 0) {
    isDockerCached = hasDockerEnv() || hasDockerCGroup();
  }
  return isDockerCached;
}

// node_modules/is-inside-container/index.js
var cachedResult;
var hasContainerEnv = () => {
  try {
    import_node_fs2.default.statSync("/run/.containerenv");
    return true;
  } catch {
    return false;
  }
};
function isInsideContainer() {
  if (cachedResult === void 0) {
    cachedResult = hasContainerEnv() || isDocker();
  }
  return cachedResult;
}

// node_modules/is-wsl/index.js
var isWsl = () => {
  if (import_node_process.default.platform !== "linux") {
    return false;
  }
  if (import_node_os.default.release().toLowerCase().includes("microsoft")) {
    if (isInsideContainer()) {
      return false;
    }
    return true;
  }
  try {
    if (import_node_fs3.default.readFileSync("/proc/version", "utf8").toLowerCase().includes("microsoft")) {
      return !isInsideContainer();
    }
  } catch {
  }
  if (import_node_fs3.default.existsSync("/proc/sys/fs/binfmt_misc/WSLInterop") || import_node_fs3.default.existsSync("/run/WSL")) {
    return !isInsideContainer();
  }
  return false;
};
var is_wsl_default = import_node_process.default.env.__IS_WSL_TEST__ ? isWsl : isWsl();

// node_modules/powershell-utils/index.js
var import_node_process2 = __toESM(require_node_process(), 1);
var import_node_buffer = __toESM(require_node_buffer(), 1);
var import_node_util = __toESM(require_node_util(), 1);
var import_node_child_process = __toESM(require_node_child_process(), 1);
var import_promises = __toESM(require_promises(), 1);
var execFile = (0, import_node_util.promisify)(import_node_child_process.default.execFile);
var powerShellPath = () => `${import_node_process2.default.env.SYSTEMROOT || import_node_process2.default.env.windir || String.raw`C:\Windows`}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
var argumentsPrefix = [
  "-NoProfile",
  "-NonInteractive",
  "-ExecutionPolicy",
  "Bypass",
  "-EncodedCommand"
];
var encodeCommand = (command) => import_node_buffer.Buffer.from(command, "utf16le").toString("base64");
var escapeArgument = (value) => `'${String(value).replaceAll(/['‘’‚‛]/g, (match) => match + match)}'`;
var createArguments = (command) => [...argumentsPrefix, encodeCommand(command)];
var createExecFileOptions = (options) => ({
  encoding: "utf8",
  ...options,
  shell: false
});
var executePowerShell = async (command, options = {}) => {
  const {
    powerShellPath: psPath,
    ...execFileOptions
  } = options;
  return execFile(
    psPath ?? powerShellPath(),
    createArguments(command),
    createExecFileOptions(execFileOptions)
  );
};
executePowerShell.argumentsPrefix = argumentsPrefix;
executePowerShell.encodeCommand = encodeCommand;
executePowerShell.escapeArgument = escapeArgument;
executePowerShell.createArguments = createArguments;

// node_modules/wsl-utils/utilities.js
function parseMountPointFromConfig(content) {
  for (const line of content.split("\n")) {
    if (/^\s*#/.test(line)) {
      continue;
    }
    const match = /^\s*root\s*=\s*(?<mountPoint>"[^"]*"|'[^']*'|[^#]*)/.exec(line);
    if (!match) {
      continue;
    }
    return match.groups.mountPoint.trim().replaceAll(/^["']|["']$/g, "");
  }
}

// node_modules/wsl-utils/index.js
var execFile2 = (0, import_node_util2.promisify)(import_node_child_process2.default.execFile);
var wslDrivesMountPoint = /* @__PURE__ */ (() => {
  const defaultMountPoint = "/mnt/";
  let mountPoint;
  return async function() {
    if (mountPoint) {
      return mountPoint;
    }
    const configFilePath = "/etc/wsl.conf";
    let isConfigFileExists = false;
    try {
      await import_promises2.default.access(configFilePath, import_promises2.constants.F_OK);
      isConfigFileExists = true;
    } catch {
    }
    if (!isConfigFileExists) {
      return defaultMountPoint;
    }
    const configContent = await import_promises2.default.readFile(configFilePath, { encoding: "utf8" });
    const parsedMountPoint = parseMountPointFromConfig(configContent);
    if (parsedMountPoint === void 0) {
      return defaultMountPoint;
    }
    mountPoint = parsedMountPoint;
    mountPoint = mountPoint.endsWith("/") ? mountPoint : `${mountPoint}/`;
    return mountPoint;
  };
})();
var powerShellPathFromWsl = async () => {
  const mountPoint = await wslDrivesMountPoint();
  return `${mountPoint}c/Windows/System32/WindowsPowerShell/v1.0/powershell.exe`;
};
var powerShellPath2 = is_wsl_default ? powerShellPathFromWsl : powerShellPath;
var canAccessPowerShellPromise;
var canAccessPowerShell = async () => {
  canAccessPowerShellPromise ??= (async () => {
    try {
      const psPath = await powerShellPath2();
      await import_promises2.default.access(psPath, import_promises2.constants.X_OK);
      return true;
    } catch {
      return false;
    }
  })();
  return canAccessPowerShellPromise;
};
var wslDefaultBrowser = async () => {
  const psPath = await powerShellPath2();
  const command = String.raw`(Get-ItemProperty -Path "HKCU:\Software\Microsoft\Windows\Shell\Associations\UrlAssociations\http\UserChoice").ProgId`;
  const { stdout } = await executePowerShell(command, {
    powerShellPath: psPath,
    cwd: import_node_path.default.dirname(psPath)
  });
  return stdout.trim();
};
var isUrl = (path3) => /^[a-z]+:\/\//i.test(path3);
var convertPath = async (flag, path3) => {
  const wslpathArguments = path3.startsWith("-") ? [flag, "--", path3] : [flag, path3];
  try {
    const { stdout } = await execFile2("wslpath", wslpathArguments, { encoding: "utf8" });
    return stdout.replace(/\r?\n$/, "") || path3;
  } catch {
    return path3;
  }
};
var convertWslPathToWindows = async (paths) => {
  const isBatch = Array.isArray(paths);
  const pathArray = isBatch ? paths : [paths];
  const results = await Promise.all(pathArray.map((path3) => isUrl(path3) ? path3 : convertPath("-aw", path3)));
  return isBatch ? results : results[0];
};

// node_modules/define-lazy-prop/index.js
function defineLazyProperty(object, propertyName, valueGetter) {
  const define = (value) => Object.defineProperty(object, propertyName, { value, enumerable: true, writable: true });
  Object.defineProperty(object, propertyName, {
    configurable: true,
    enumerable: true,
    get() {
      const result = valueGetter();
      define(result);
      return result;
    },
    set(value) {
      define(value);
    }
  });
  return object;
}

// node_modules/default-browser/index.js
var import_node_util6 = __toESM(require_node_util(), 1);
var import_node_process6 = __toESM(require_node_process(), 1);
var import_node_child_process6 = __toESM(require_node_child_process(), 1);

// node_modules/default-browser-id/index.js
var import_node_util3 = __toESM(require_node_util(), 1);
var import_node_process3 = __toESM(require_node_process(), 1);
var import_node_child_process3 = __toESM(require_node_child_process(), 1);
var execFileAsync = (0, import_node_util3.promisify)(import_node_child_process3.execFile);
async function defaultBrowserId() {
  if (import_node_process3.default.platform !== "darwin") {
    throw new Error("macOS only");
  }
  const { stdout } = await execFileAsync("defaults", ["read", "com.apple.LaunchServices/com.apple.launchservices.secure", "LSHandlers"]);
  const match = /LSHandlerRoleAll = "(?!-)(?<id>[^"]+?)";\s+?LSHandlerURLScheme = (?:http|https);/.exec(stdout);
  const browserId = match?.groups.id ?? "com.apple.Safari";
  if (browserId === "com.apple.safari") {
    return "com.apple.Safari";
  }
  return browserId;
}

// node_modules/run-applescript/index.js
var import_node_process4 = __toESM(require_node_process(), 1);
var import_node_util4 = __toESM(require_node_util(), 1);
var import_node_child_process4 = __toESM(require_node_child_process(), 1);
var execFileAsync2 = (0, import_node_util4.promisify)(import_node_child_process4.execFile);
async function runAppleScript(script, { humanReadableOutput = true, signal } = {}) {
  if (import_node_process4.default.platform !== "darwin") {
    throw new Error("macOS only");
  }
  const outputArguments = humanReadableOutput ? [] : ["-ss"];
  const execOptions = {};
  if (signal) {
    execOptions.signal = signal;
  }
  const { stdout } = await execFileAsync2("osascript", ["-e", script, outputArguments], execOptions);
  return stdout.trim();
}

// node_modules/bundle-name/index.js
var bundleIdentifierPattern = /^[^\n\r"\\]+$/u;
async function bundleName(bundleId) {
  if (typeof bundleId !== "string") {
    throw new TypeError("Expected a string bundle identifier");
  }
  if (!bundleIdentifierPattern.test(bundleId)) {
    throw new TypeError(`Invalid bundle identifier: ${JSON.stringify(bundleId)}`);
  }
  return runAppleScript(`tell application "Finder" to set app_path to application file id "${bundleId}" as string
tell application "System Events" to get value of property list item "CFBundleName" of property list file (app_path & ":Contents:Info.plist")`);
}

// node_modules/default-browser/windows.js
var import_node_process5 = __toESM(require_node_process(), 1);
var import_node_util5 = __toESM(require_node_util(), 1);
var import_node_child_process5 = __toESM(require_node_child_process(), 1);
var execFileAsync3 = (0, import_node_util5.promisify)(import_node_child_process5.execFile);
var windowsBrowserProgIds = {
  MSEdgeHTM: { name: "Edge", id: "com.microsoft.edge" },
  // The missing `L` is correct.
  MSEdgeBHTML: { name: "Edge Beta", id: "com.microsoft.edge.beta" },
  MSEdgeDHTML: { name: "Edge Dev", id: "com.microsoft.edge.dev" },
  AppXq0fevzme2pys62n3e0fbqa7peapykr8v: { name: "Edge", id: "com.microsoft.edge.old" },
  ChromeHTML: { name: "Chrome", id: "com.google.chrome" },
  ChromeBHTML: { name: "Chrome Beta", id: "com.google.chrome.beta" },
  ChromeDHTML: { name: "Chrome Dev", id: "com.google.chrome.dev" },
  ChromiumHTM: { name: "Chromium", id: "org.chromium.Chromium" },
  BraveHTML: { name: "Brave", id: "com.brave.Browser" },
  BraveBHTML: { name: "Brave Beta", id: "com.brave.Browser.beta" },
  BraveDHTML: { name: "Brave Dev", id: "com.brave.Browser.dev" },
  BraveSSHTM: { name: "Brave Nightly", id: "com.brave.Browser.nightly" },
  FirefoxURL: { name: "Firefox", id: "org.mozilla.firefox" },
  OperaStable: { name: "Opera", id: "com.operasoftware.Opera" },
  VivaldiHTM: { name: "Vivaldi", id: "com.vivaldi.Vivaldi" },
  "IE.HTTP": { name: "Internet Explorer", id: "com.microsoft.ie" }
};
var _windowsBrowserProgIdMap = new Map(Object.entries(windowsBrowserProgIds));
var UnknownBrowserError = class extends Error {
};
async function defaultBrowser(_execFileAsync = execFileAsync3) {
  const regPath = `${import_node_process5.default.env.SYSTEMROOT ?? import_node_process5.default.env.windir ?? "C:\\Windows"}\\System32\\reg.exe`;
  const { stdout } = await _execFileAsync(regPath, [
    "QUERY",
    " HKEY_CURRENT_USER\\Software\\Microsoft\\Windows\\Shell\\Associations\\UrlAssociations\\http\\UserChoice",
    "/v",
    "ProgId"
  ]);
  const match = /ProgId\s*REG_SZ\s*(?<id>\S+)/.exec(stdout);
  if (!match) {
    throw new UnknownBrowserError(`Cannot find Windows browser in stdout: ${JSON.stringify(stdout)}`);
  }
  const { id } = match.groups;
  const dotIndex = id.lastIndexOf(".");
  const hyphenIndex = id.lastIndexOf("-");
  const baseIdByDot = dotIndex === -1 ? void 0 : id.slice(0, dotIndex);
  const baseIdByHyphen = hyphenIndex === -1 ? void 0 : id.slice(0, hyphenIndex);
  return windowsBrowserProgIds[id] ?? windowsBrowserProgIds[baseIdByDot] ?? windowsBrowserProgIds[baseIdByHyphen] ?? { name: id, id };
}

// node_modules/default-browser/index.js
var execFileAsync4 = (0, import_node_util6.promisify)(import_node_child_process6.execFile);
var titleize = (string) => string.toLowerCase().replaceAll(/(?:^|\s|-)\S/g, (x) => x.toUpperCase());
async function defaultBrowser2() {
  if (import_node_process6.default.platform === "darwin") {
    const id = await defaultBrowserId();
    const name = await bundleName(id);
    return { name, id };
  }
  if (import_node_process6.default.platform === "linux") {
    const { stdout } = await execFileAsync4("xdg-mime", ["query", "default", "x-scheme-handler/http"]);
    const id = stdout.trim();
    const name = titleize(id.replace(/.desktop$/, "").replace("-", " "));
    return { name, id };
  }
  if (import_node_process6.default.platform === "win32") {
    return defaultBrowser();
  }
  throw new Error("Only macOS, Linux, and Windows are supported");
}

// node_modules/is-in-ssh/index.js
var import_node_process7 = __toESM(require_node_process(), 1);
var isInSsh = Boolean(import_node_process7.default.env.SSH_CONNECTION || import_node_process7.default.env.SSH_CLIENT || import_node_process7.default.env.SSH_TTY);
var is_in_ssh_default = isInSsh;

// node_modules/open/index.js
var fallbackAttemptSymbol = /* @__PURE__ */ Symbol("fallbackAttempt");
var __dirname = import.meta.url ? import_node_path2.default.dirname((0, import_node_url.fileURLToPath)(import.meta.url)) : "";
var localXdgOpenPath = import_node_path2.default.join(__dirname, "xdg-open");
var { platform, arch } = import_node_process8.default;
var tryEachApp = async (apps2, opener) => {
  if (apps2.length === 0) {
    return;
  }
  const errors = [];
  for (const app of apps2) {
    try {
      return await opener(app);
    } catch (error) {
      errors.push(error);
    }
  }
  throw new AggregateError(errors, "Failed to open in all supported apps");
};
var baseOpen = async (options) => {
  options = {
    wait: false,
    background: false,
    newInstance: false,
    allowNonzeroExitCode: false,
    ...options
  };
  const isFallbackAttempt = options[fallbackAttemptSymbol] === true;
  delete options[fallbackAttemptSymbol];
  if (Array.isArray(options.app)) {
    return tryEachApp(options.app, (singleApp) => baseOpen({
      ...options,
      app: singleApp,
      [fallbackAttemptSymbol]: true
    }));
  }
  let { name: app, arguments: appArguments = [] } = options.app ?? {};
  appArguments = [...appArguments];
  if (Array.isArray(app)) {
    return tryEachApp(app, (appName) => baseOpen({
      ...options,
      app: {
        name: appName,
        arguments: appArguments
      },
      [fallbackAttemptSymbol]: true
    }));
  }
  if (app === "browser" || app === "browserPrivate") {
    const ids = {
      "com.google.chrome": "chrome",
      "google-chrome.desktop": "chrome",
      "com.brave.browser": "brave",
      "org.mozilla.firefox": "firefox",
      "firefox.desktop": "firefox",
      "com.microsoft.msedge": "edge",
      "com.microsoft.edge": "edge",
      "com.microsoft.edgemac": "edge",
      "microsoft-edge.desktop": "edge",
      "com.apple.safari": "safari"
    };
    const flags = {
      chrome: "--incognito",
      brave: "--incognito",
      firefox: "--private-window",
      edge: "--inPrivate"
      // Safari doesn't support private mode via command line
    };
    let browser;
    if (is_wsl_default) {
      const progId = await wslDefaultBrowser();
      const browserInfo = _windowsBrowserProgIdMap.get(progId);
      browser = browserInfo ?? {};
    } else {
      browser = await defaultBrowser2();
    }
    const browserId = browser.id?.toLowerCase();
    if (Object.hasOwn(ids, browserId)) {
      const browserName = ids[browserId];
      if (app === "browserPrivate") {
        if (browserName === "safari") {
          throw new Error("Safari doesn't support opening in private mode via command line");
        }
        appArguments.push(flags[browserName]);
      }
      return baseOpen({
        ...options,
        app: {
          name: apps[browserName],
          arguments: appArguments
        }
      });
    }
    throw new Error(`${browser.name} is not supported as a default browser`);
  }
  let command;
  const cliArguments = [];
  const childProcessOptions = {};
  let shouldUseWindowsInWsl = false;
  if (is_wsl_default && !isInsideContainer() && !is_in_ssh_default && !app) {
    shouldUseWindowsInWsl = await canAccessPowerShell();
  }
  if (platform === "darwin") {
    command = "open";
    if (options.wait) {
      cliArguments.push("--wait-apps");
    }
    if (options.background) {
      cliArguments.push("--background");
    }
    if (options.newInstance) {
      cliArguments.push("--new");
    }
    if (app) {
      cliArguments.push("-a", app);
    }
  } else if (platform === "win32" || shouldUseWindowsInWsl) {
    command = await powerShellPath2();
    cliArguments.push(...executePowerShell.argumentsPrefix);
    if (!is_wsl_default) {
      childProcessOptions.windowsVerbatimArguments = true;
    }
    if (is_wsl_default && options.target) {
      options.target = await convertWslPathToWindows(options.target);
    }
    const encodedArguments = ["$ProgressPreference = 'SilentlyContinue';", "Start"];
    if (options.wait) {
      encodedArguments.push("-Wait");
    }
    if (app) {
      encodedArguments.push(executePowerShell.escapeArgument(app));
      if (options.target) {
        appArguments.push(options.target);
      }
    } else if (options.target) {
      encodedArguments.push(executePowerShell.escapeArgument(options.target));
    }
    if (appArguments.length > 0) {
      appArguments = appArguments.map((argument) => executePowerShell.escapeArgument(argument));
      encodedArguments.push("-ArgumentList", appArguments.join(","));
    }
    options.target = executePowerShell.encodeCommand(encodedArguments.join(" "));
    if (!options.wait) {
      childProcessOptions.stdio = "ignore";
    }
    if (is_wsl_default) {
      childProcessOptions.cwd = import_node_path2.default.dirname(command);
    }
  } else {
    if (app) {
      command = app;
    } else {
      const isBundled = !__dirname || __dirname === "/";
      let exeLocalXdgOpen = false;
      try {
        await import_promises3.default.access(localXdgOpenPath, import_promises3.constants.X_OK);
        exeLocalXdgOpen = true;
      } catch {
      }
      const useSystemXdgOpen = import_node_process8.default.versions.electron ?? (platform === "android" || isBundled || !exeLocalXdgOpen);
      command = useSystemXdgOpen ? "xdg-open" : localXdgOpenPath;
    }
    if (appArguments.length > 0) {
      cliArguments.push(...appArguments);
    }
    if (!options.wait) {
      childProcessOptions.stdio = "ignore";
      childProcessOptions.detached = true;
    }
  }
  if (platform === "darwin" && appArguments.length > 0) {
    cliArguments.push("--args", ...appArguments);
  }
  if (options.target) {
    cliArguments.push(options.target);
  }
  const subprocess = import_node_child_process7.default.spawn(command, cliArguments, childProcessOptions);
  if (options.wait) {
    return new Promise((resolve2, reject) => {
      subprocess.once("error", reject);
      subprocess.once("close", (exitCode) => {
        if (!options.allowNonzeroExitCode && exitCode !== 0) {
          reject(new Error(`Exited with code ${exitCode}`));
          return;
        }
        resolve2(subprocess);
      });
    });
  }
  if (isFallbackAttempt || platform === "win32" || shouldUseWindowsInWsl) {
    return new Promise((resolve2, reject) => {
      subprocess.once("error", reject);
      subprocess.once("spawn", () => {
        subprocess.once("close", (exitCode) => {
          subprocess.off("error", reject);
          if (isFallbackAttempt && exitCode !== 0) {
            reject(new Error(`Exited with code ${exitCode}`));
            return;
          }
          subprocess.unref();
          resolve2(subprocess);
        });
      });
    });
  }
  subprocess.unref();
  return new Promise((resolve2, reject) => {
    subprocess.once("error", reject);
    subprocess.once("spawn", () => {
      subprocess.off("error", reject);
      resolve2(subprocess);
    });
  });
};
var open = (target, options) => {
  if (typeof target !== "string") {
    throw new TypeError("Expected a `target`");
  }
  return baseOpen({
    ...options,
    target
  });
};
function detectArchBinary(binary) {
  if (typeof binary === "string" || Array.isArray(binary)) {
    return binary;
  }
  const { [arch]: archBinary } = binary;
  if (!archBinary) {
    throw new Error(`${arch} is not supported`);
  }
  return archBinary;
}
function detectPlatformBinary({ [platform]: platformBinary }, { wsl } = {}) {
  if (wsl && is_wsl_default) {
    return detectArchBinary(wsl);
  }
  if (!platformBinary) {
    throw new Error(`${platform} is not supported`);
  }
  return detectArchBinary(platformBinary);
}
var apps = {
  browser: "browser",
  browserPrivate: "browserPrivate"
};
defineLazyProperty(apps, "chrome", () => detectPlatformBinary({
  darwin: "google chrome",
  win32: "chrome",
  // `chromium-browser` is the older deb package name used by Ubuntu/Debian before snap.
  linux: ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"]
}, {
  wsl: {
    ia32: "/mnt/c/Program Files (x86)/Google/Chrome/Application/chrome.exe",
    x64: ["/mnt/c/Program Files/Google/Chrome/Application/chrome.exe", "/mnt/c/Program Files (x86)/Google/Chrome/Application/chrome.exe"]
  }
}));
defineLazyProperty(apps, "brave", () => detectPlatformBinary({
  darwin: "brave browser",
  win32: "brave",
  linux: ["brave-browser", "brave"]
}, {
  wsl: {
    ia32: "/mnt/c/Program Files (x86)/BraveSoftware/Brave-Browser/Application/brave.exe",
    x64: ["/mnt/c/Program Files/BraveSoftware/Brave-Browser/Application/brave.exe", "/mnt/c/Program Files (x86)/BraveSoftware/Brave-Browser/Application/brave.exe"]
  }
}));
defineLazyProperty(apps, "firefox", () => detectPlatformBinary({
  darwin: "firefox",
  win32: String.raw`C:\Program Files\Mozilla Firefox\firefox.exe`,
  linux: "firefox"
}, {
  wsl: "/mnt/c/Program Files/Mozilla Firefox/firefox.exe"
}));
defineLazyProperty(apps, "edge", () => detectPlatformBinary({
  darwin: "microsoft edge",
  win32: "msedge",
  linux: ["microsoft-edge", "microsoft-edge-dev"]
}, {
  wsl: "/mnt/c/Program Files (x86)/Microsoft/Edge/Application/msedge.exe"
}));
defineLazyProperty(apps, "safari", () => detectPlatformBinary({
  darwin: "Safari"
}));
var open_default = open;

// js/web/server.ts
var import_node_crypto3 = __toESM(require_node_crypto(), 1);
var import_node_events = __toESM(require_node_events(), 1);
var import_node_fs5 = __toESM(require_node_fs(), 1);
var import_node_http = __toESM(require_node_http(), 1);
var import_node_path4 = __toESM(require_node_path(), 1);

// js/web/protocol.ts
var ROUTES = {
  /** One `UsageLine` of JSON a line. With `?after=VERSION`, only what is newer, and with `&wait=1`, not until something is. */
  usage: "data/usage",
  /** `?path=&offset=&length=`: bytes of a file that `usage` named. */
  bytes: "data/bytes",
  /** `?path=`: its `FileState`. */
  state: "data/state"
};
var HANDOVER_HEADER = "Devin-Ledger-Handover";
var HANDOVER_IV_BYTES = 12;
var HEARTBEAT_MS = 2e3;
var MAX_READ_BYTES = 8 << 20;

// js/web/respond.ts
function send(response, type, body, status = 200) {
  response.writeHead(status, { "Content-Type": type, "Content-Length": Buffer.byteLength(body) }).end(body);
}
function refuse(response, status, reason) {
  send(response, "text/plain; charset=utf-8", reason, status);
}

// js/web/usage.ts
var import_node_worker_threads = __toESM(require_node_worker_threads(), 1);

// js/web/snapshot.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_util7 = __toESM(require_node_util(), 1);
var Snapshot = class {
  /** Distinguishes this snapshot's versions from another's, such as an earlier run's. */
  #id = (0, import_node_crypto.randomUUID)();
  #changes = 0;
  #inputs = /* @__PURE__ */ new Map();
  #removedSince = /* @__PURE__ */ new Map();
  #config;
  get version() {
    return `${this.#id}.${this.#changes}`;
  }
  /** The version changes only if the usage or the config did. Many of Devin's writes change neither. */
  apply({ paths, inputs, config }) {
    const since = this.#changes + 1;
    for (const { head, parts: encoded } of inputs) {
      const old = this.#inputs.get(head.path);
      const known = new Map(old?.parts.map((part) => [part.id, part]));
      const parts = encoded.map((bytes) => {
        const id = (0, import_node_crypto.createHash)("sha256").update(bytes).digest("base64url").slice(0, 16);
        return known.get(id) ?? { id, bytes, since };
      });
      if (old && (0, import_node_util7.isDeepStrictEqual)([old.head, old.parts], [head, parts])) continue;
      this.#inputs.set(head.path, { head, parts, since });
      this.#removedSince.delete(head.path);
      this.#changes = since;
    }
    const present = new Set(paths);
    for (const path3 of this.#inputs.keys()) {
      if (present.has(path3)) continue;
      this.#inputs.delete(path3);
      this.#removedSince.set(path3, since);
      this.#changes = since;
    }
    if ((0, import_node_util7.isDeepStrictEqual)(config, this.#config?.value)) return;
    this.#config = { value: config, since };
    this.#changes = since;
  }
  /** What a page with that version lacks, which is everything if the version is not one of this snapshot's. */
  *linesAfter(version) {
    const [id, changes] = version.split(".");
    const isWhole = id !== this.#id;
    const isNew = ({ since }) => isWhole || since > Number(changes);
    const toSend = (part) => isNew(part) ? { id: part.id, facts: Buffer.from(part.bytes).toString("base64") } : { id: part.id };
    for (const input of this.#inputs.values()) {
      if (isNew(input)) yield { type: "input", head: input.head, parts: input.parts.map(toSend) };
    }
    const removed = [...this.#removedSince].flatMap(([path3, since]) => isNew({ since }) ? path3 : []);
    const config = this.#config && isNew(this.#config) ? this.#config.value : void 0;
    yield { type: "end", version: this.version, isWhole, removed, config };
  }
};

// js/web/usage.ts
var IDLE_MS = 6e5;
var UsageFeed = class {
  #reading;
  #onInput;
  #open = /* @__PURE__ */ new Map();
  #worker;
  /** There is none until the thread has read everything once. */
  #snapshot;
  #idle;
  constructor(reading, onInput) {
    [this.#reading, this.#onInput] = [reading, onInput];
    setInterval(() => this.#tellAll({ type: "heartbeat" }), HEARTBEAT_MS).unref();
  }
  answer(request, response) {
    clearTimeout(this.#idle);
    response.writeHead(200, { "Content-Type": "application/x-ndjson" }).flushHeaders();
    this.#open.set(response, request);
    response.on("close", () => this.#onClose(response));
    this.#worker ??= this.#start();
    this.#answerThoseDue();
  }
  #start() {
    const worker = new import_node_worker_threads.Worker(new URL("./web-usage.worker.js", import.meta.url), { workerData: this.#reading });
    return worker.on("message", (message) => worker === this.#worker && this.#take(message)).on("error", (error) => worker === this.#worker && this.#fail(messageOf(error)));
  }
  #take(message) {
    if (message.type === "progress") {
      if (!this.#snapshot) this.#tellAll(message);
      return;
    }
    for (const { head } of message.inputs) this.#onInput(head);
    this.#snapshot ??= new Snapshot();
    this.#snapshot.apply(message);
    this.#answerThoseDue();
  }
  #answerThoseDue() {
    for (const [response, { after, waits }] of this.#open) {
      if (!this.#snapshot || waits && after === this.#snapshot.version) continue;
      this.#end(response, this.#snapshot.linesAfter(after));
    }
  }
  /** The next request starts a new thread. */
  #fail(message) {
    for (const response of this.#open.keys()) this.#end(response, [{ type: "failure", message }]);
    this.#stop();
  }
  #end(response, lines) {
    this.#open.delete(response);
    for (const line of lines) write(response, line);
    response.end();
  }
  #tellAll(line) {
    for (const response of this.#open.keys()) write(response, line);
  }
  #onClose(response) {
    this.#open.delete(response);
    if (this.#open.size > 0) return;
    clearTimeout(this.#idle);
    if (this.#snapshot) this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
    else this.#stop();
  }
  #stop() {
    void this.#worker?.terminate();
    [this.#worker, this.#snapshot] = [void 0, void 0];
  }
};
function write(response, line) {
  response.write(`${JSON.stringify(line)}
`);
}

// js/web/data.ts
var DataRoutes = class {
  #usage;
  /** The files that were read and turned out to be Devin's. No other is ever served. */
  #known = /* @__PURE__ */ new Set();
  constructor(reading) {
    this.#usage = new UsageFeed(reading, (input) => this.#learn(input));
  }
  /** Returns whether the route is one of these. */
  answer(route, query, response) {
    const path3 = query.get("path") ?? "";
    if (route === ROUTES.usage)
      this.#usage.answer({ after: query.get("after") ?? "", waits: query.has("wait") }, response);
    else if (route !== ROUTES.bytes && route !== ROUTES.state) return false;
    else if (!this.#known.has(path3)) refuse(response, 404, "That is not one of Devin's files.");
    else if (route === ROUTES.state) send(response, "application/json", JSON.stringify(stateOf(path3)));
    else sendBytes(response, path3, Number(query.get("offset")), Number(query.get("length")));
    return true;
  }
  #learn({ path: path3, isDevins, isDatabase }) {
    if (!isDevins) return;
    for (const known of [path3, ...isDatabase ? Object.values(companionPaths(path3)) : []]) this.#known.add(known);
  }
};
function stateOf(path3) {
  const stats = statsOf(path3);
  return { stamp: stampOf(stats), size: stats ? Number(stats.size) : null };
}
function sendBytes(response, path3, offset, length) {
  if (![offset, length].every((number) => Number.isSafeInteger(number) && number >= 0) || length > MAX_READ_BYTES) {
    refuse(response, 400, `Give a whole offset, and a length of at most ${MAX_READ_BYTES}.`);
    return;
  }
  const bytes = new Uint8Array(length);
  const count = closing(openFile(path3), (file) => file.read(bytes, offset));
  send(response, "application/octet-stream", bytes.subarray(0, count));
}

// js/web/handover.ts
var import_node_crypto2 = __toESM(require_node_crypto(), 1);
var import_node_fs4 = __toESM(require_node_fs(), 1);
var import_node_path3 = __toESM(require_node_path(), 1);
function prepareHandover(root, identity) {
  const secret = quietly(keptSecret);
  if (!secret?.length) return void 0;
  const key = identity.reduce((hmac, piece) => hmac.update(piece), (0, import_node_crypto2.createHmac)("sha256", secret)).digest();
  const iv = (0, import_node_crypto2.randomBytes)(HANDOVER_IV_BYTES);
  const cipher = (0, import_node_crypto2.createCipheriv)("aes-256-gcm", key, iv);
  const sealed = Buffer.concat([iv, cipher.update(root), cipher.final(), cipher.getAuthTag()]);
  return { key: key.toString("hex"), sealedRoot: sealed.toString("hex") };
}
function keptSecret() {
  const path3 = (0, import_node_path3.join)(stateFolder(), "web.key");
  if (!(0, import_node_fs4.existsSync)(path3)) {
    makeFolder(stateFolder(), 448);
    saveFile(path3, (0, import_node_crypto2.randomBytes)(32), { mode: 384 });
  }
  return (0, import_node_fs4.readFileSync)(path3);
}

// js/web/server.ts
var LOOPBACK = "127.0.0.1";
var USUAL_PORT = 23846;
var OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
var PAGE_FOLDER = new URL("./page/", import.meta.url);
var CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm"
};
var HEADERS = /* @__PURE__ */ new Map([
  ["Cache-Control", "no-store"],
  ["Content-Security-Policy", "frame-ancestors 'none'"],
  ["Cross-Origin-Resource-Policy", "same-origin"],
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"]
]);
async function servePage({ port, launch, reading }) {
  const root = `/${(0, import_node_crypto3.randomBytes)(16).toString("hex")}/`;
  const server = await listenOn(port);
  const ownPort = server.address().port;
  const files = pageFiles();
  const places = (reading?.paths.length ? reading.paths : defaultLocations()).map((path3) => (0, import_node_path4.resolve)(path3));
  const identity = [JSON.stringify([ownPort, places, launch.options]), ...files.values()];
  const handover = reading && prepareHandover(root, identity);
  const page = withLaunch(files, { ...launch, handoverKey: handover?.key });
  const data = reading && new DataRoutes(reading);
  function answer({ headers, method, url = "" }, response) {
    if (!OWN_HOST.test(headers.host ?? "") || !startsWithSecret(url, root)) {
      if (handover) response.setHeader(HANDOVER_HEADER, handover.sealedRoot);
      refuse(response, 403, "Open the whole address that devin-ledger web printed. It is new at each start.");
      return;
    }
    const [route = "", query] = url.slice(root.length).split("?");
    const name = route || "index.html";
    const file = page.get(name);
    if (method !== "GET") refuse(response, 405, "This server only answers GET.");
    else if (file) send(response, CONTENT_TYPES[(0, import_node_path4.extname)(name)] ?? "text/plain", file);
    else if (!data?.answer(route, new URLSearchParams(query), response))
      refuse(response, 404, "There is no such page.");
  }
  server.on("request", (request, response) => {
    try {
      answer(request, response.setHeaders(HEADERS));
    } catch (error) {
      refuse(response, 500, messageOf(error));
    }
  });
  return `http://${LOOPBACK}:${ownPort}${root}`;
}
async function listenOn(port) {
  const server = (0, import_node_http.createServer)();
  const listen = (at) => (0, import_node_events.once)(server.listen(at, LOOPBACK), "listening");
  await (port === void 0 ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port)).catch((cause) => {
    const message = `Port ${port ?? USUAL_PORT} cannot be used (${messageOf(cause)}). Give another --port, or none for a free one.`;
    throw new LedgerError("port-unavailable", message, { cause });
  });
  return server;
}
function pageFiles() {
  return new Map((0, import_node_fs5.readdirSync)(PAGE_FOLDER).map((name) => [name, (0, import_node_fs5.readFileSync)(new URL(name, PAGE_FOLDER))]));
}
function withLaunch(files, launch) {
  const attribute = `data-launch="${encodeURIComponent(JSON.stringify(launch))}"`;
  return new Map(files).set("index.html", String(files.get("index.html")).replace('data-launch=""', attribute));
}
function startsWithSecret(text, secret) {
  const [start, expected] = [Buffer.from(text.slice(0, secret.length)), Buffer.from(secret)];
  return start.length === expected.length && (0, import_node_crypto3.timingSafeEqual)(start, expected);
}

// js/cli/web.ts
async function runWeb(paths, flags) {
  const { demo = false, timezone, rate, cache, port } = flags;
  const ledger = await createLedger();
  const options = { timezone, acuUsdRate: parseDollars("--rate", rate) };
  ledger.report(options);
  if (demo && paths.length > 0)
    throw new LedgerError("invalid-option", "--demo reads no files. Drop it, or the paths.");
  if (paths.length > 0) findInputs(paths);
  freeing(readSettings(), (config) => ledger.core.configure(config));
  const { acuUsdRate: configuredRate, rates } = ledger.settings();
  const launch = { demo, options, hasConfiguredRate: configuredRate !== null || rates.length > 0 };
  const address = await servePage({ port, launch, reading: demo ? void 0 : { paths, cache } });
  await writeLines([address]);
  printNote("The page is at that address, for this machine alone. Press Ctrl-C to stop.");
  if (flags.open) {
    const sayFailed = () => printNote("No browser could be opened. Open the address yourself.");
    await open_default(address).then((opener) => opener.on("error", sayFailed), sayFailed);
  }
}
export {
  runWeb
};
