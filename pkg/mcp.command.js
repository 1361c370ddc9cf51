import {
  ADDITIVE,
  DEFAULT_MAX_SUBSCRIPTIONS,
  DESTRUCTIVE,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  MAX_ANSWER_BYTES,
  McpServer,
  ProtocolErrorCode,
  READ_ONLY,
  ReadBuffer,
  SUPPORTED_MODERN_PROTOCOL_VERSIONS,
  StdioListenRouter,
  UnsupportedProtocolVersionError,
  addJsonTool,
  addWorkspaceTools,
  asJson,
  carriesValidModernEnvelopeClaim,
  envelopeClaimVersion,
  extensionsSettled,
  fitted,
  fromJsonSchema,
  hasEnvelopeClaim,
  installModernOnlyHandlers,
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  modernOnlyStrictRejection,
  process,
  requestMetaOf,
  sendProgress,
  serializeMessage,
  serverIdentityOf,
  setNegotiatedProtocolVersion,
  sizeOf,
  validateEnvelopeMeta
} from "./chunk-3DM7F5NM.js";
import {
  _enum,
  array,
  boolean,
  int,
  string
} from "./chunk-KFQI4HT5.js";
import {
  CallerRunner,
  Engine,
  LOCAL_CALLER,
  askLedger,
  pageOfText
} from "./chunk-UO2B3NN7.js";
import "./chunk-6ODWGGNK.js";
import "./chunk-2J2PYQVM.js";
import {
  numberFromEnvironment,
  readSettings,
  settingsPath
} from "./chunk-76U4QL7K.js";
import "./chunk-FSKJEDPK.js";
import "./chunk-T4HVYUNC.js";
import {
  failureOf,
  refuse
} from "./chunk-KBL7ZLRI.js";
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
import {
  inertJson
} from "./chunk-RMVHISNC.js";
import {
  require_node_events
} from "./chunk-TFE7M4DC.js";
import {
  require_node_stream
} from "./chunk-4EDUXHXK.js";
import "./chunk-FCAVTIXO.js";
import "./chunk-QM5UJDQX.js";
import "./chunk-TZP2GAK5.js";
import "./chunk-ZSFDFXKZ.js";
import "./chunk-3EYBWHZL.js";
import "./chunk-K25LSUAN.js";
import {
  require_node_os
} from "./chunk-INYYH4SG.js";
import {
  callCore,
  core_exports
} from "./chunk-4SZ4DRAX.js";
import "./chunk-LQR7L53K.js";
import {
  __toESM
} from "./chunk-JVW46F7G.js";

// js/mcp/index.ts
var import_node_events2 = __toESM(require_node_events(), 1);

// node_modules/@modelcontextprotocol/server/dist/stdio.mjs
var swallowsErrorsAfterClose = /* @__PURE__ */ Symbol("swallowsErrorsAfterClose");
var StdioServerTransport = class {
  _readBuffer;
  _started = false;
  _closed = false;
  constructor(_stdin = process.stdin, _stdout = process.stdout, options) {
    this._stdin = _stdin;
    this._stdout = _stdout;
    this._readBuffer = new ReadBuffer({ maxBufferSize: options?.maxBufferSize });
  }
  onclose;
  onerror;
  onmessage;
  _ondata = (chunk) => {
    try {
      this._readBuffer.append(chunk);
      this.processReadBuffer();
    } catch (error) {
      this.onerror?.(error);
      this.close().catch(() => {
      });
    }
  };
  _onerror = (error) => {
    this.onerror?.(error);
  };
  _onstdouterror = (error) => {
    if (this._closed) return;
    this.onerror?.(error);
    this.close().catch(() => {
    });
  };
  _onstdinclose = () => {
    this.close().catch(() => {
    });
  };
  /**
  * Starts listening for messages on `stdin`.
  */
  async start() {
    if (this._started) throw new Error("StdioServerTransport already started! If using Server class, note that connect() calls start() automatically.");
    this._started = true;
    for (const listener of this._stdout.listeners("error")) if (listener[swallowsErrorsAfterClose]) this._stdout.off("error", listener);
    if (this._stdin.readableEnded || this._stdin.destroyed) setImmediate(this._onstdinclose);
    this._stdin.on("data", this._ondata);
    this._stdin.on("error", this._onerror);
    this._stdin.on("end", this._onstdinclose);
    this._stdin.on("close", this._onstdinclose);
    this._stdout.on("error", this._onstdouterror);
  }
  processReadBuffer() {
    while (true) try {
      const message = this._readBuffer.readMessage();
      if (message === null) break;
      this.onmessage?.(message);
    } catch (error) {
      this.onerror?.(error);
    }
  }
  async close() {
    if (this._closed) return;
    this._closed = true;
    this._stdin.off("data", this._ondata);
    this._stdin.off("error", this._onerror);
    this._stdin.off("end", this._onstdinclose);
    this._stdin.off("close", this._onstdinclose);
    this._onstdouterror[swallowsErrorsAfterClose] = true;
    if (this._stdin.listenerCount("data") === 0) this._stdin.pause();
    this._readBuffer.clear();
    this.onclose?.();
  }
  send(message) {
    if (this._closed) return Promise.reject(/* @__PURE__ */ new Error("StdioServerTransport is closed"));
    return new Promise((resolve, reject) => {
      const json = serializeMessage(message);
      let settled = false;
      const onError = (error) => {
        if (settled) return;
        settled = true;
        this._stdout.off("error", onError);
        this._stdout.off("drain", onDrain);
        reject(error);
      };
      const onDrain = () => {
        if (settled) return;
        settled = true;
        this._stdout.off("error", onError);
        this._stdout.off("drain", onDrain);
        resolve();
      };
      this._stdout.once("error", onError);
      if (this._stdout.write(json)) {
        if (settled) return;
        settled = true;
        this._stdout.off("error", onError);
        resolve();
      } else if (!settled) this._stdout.once("drain", onDrain);
    });
  }
};
var DISCARD_ANSWER_TIMEOUT_MS = 3e3;
var StdioConnectionChannel = class {
  onclose;
  onerror;
  onmessage;
  _closed = false;
  /** Request ids the entry delivered to the instance that the instance has not yet answered. */
  _pendingRequests = /* @__PURE__ */ new Set();
  _drainWaiters = [];
  constructor(_wire, _onInstanceClose, _outboundIntercept) {
    this._wire = _wire;
    this._onInstanceClose = _onInstanceClose;
    this._outboundIntercept = _outboundIntercept;
  }
  async start() {
  }
  async send(message, options) {
    if (isJSONRPCResultResponse(message) || isJSONRPCErrorResponse(message)) {
      const { id } = message;
      if (id !== void 0) this._settle(id);
    }
    if (this._closed) return;
    if (this._outboundIntercept?.(message) === "handled") return;
    return this._wire.send(message, options);
  }
  setProtocolVersion = (version) => {
    this._wire.setProtocolVersion?.(version);
  };
  /** Forwards one inbound message to the connected instance. */
  deliver(message, extra) {
    if (this._closed) return;
    if (isJSONRPCRequest(message)) this._pendingRequests.add(message.id);
    else if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      const cancelledId = message.params?.requestId;
      if (cancelledId !== void 0) this._settle(cancelledId);
    }
    this.onmessage?.(message, extra);
  }
  /**
  * Resolves once every request delivered to the instance has been answered
  * through {@linkcode send}, settled by a delivered cancellation, or the
  * channel has been closed and nothing further can be answered. The wait is
  * bounded by `timeoutMs` as a backstop so no edge can hold the caller
  * indefinitely; resolves `false` only when the bound elapsed with requests
  * still unanswered. Used by the probe-discard path so a probe request the
  * entry accepted is never silently dropped.
  */
  async whenRequestsAnswered(timeoutMs) {
    if (this._closed || this._pendingRequests.size === 0) return true;
    return await new Promise((resolve) => {
      const waiter = () => {
        clearTimeout(timer);
        resolve(true);
      };
      const timer = setTimeout(() => {
        this._drainWaiters = this._drainWaiters.filter((pending) => pending !== waiter);
        resolve(false);
      }, timeoutMs);
      this._drainWaiters.push(waiter);
    });
  }
  async close() {
    if (this._closed) return;
    this._closed = true;
    this._pendingRequests.clear();
    this._releaseDrainWaiters();
    try {
      this._onInstanceClose();
    } finally {
      this.onclose?.();
    }
  }
  _settle(id) {
    this._pendingRequests.delete(id);
    if (this._pendingRequests.size === 0) this._releaseDrainWaiters();
  }
  _releaseDrainWaiters() {
    const waiters = this._drainWaiters;
    this._drainWaiters = [];
    for (const waiter of waiters) waiter();
  }
};
function classifyOpeningMessage(message) {
  const params = message.params;
  if (message.method === "initialize" && !carriesValidModernEnvelopeClaim(params)) {
    const requestedVersion = params !== null && typeof params === "object" && typeof params.protocolVersion === "string" ? params.protocolVersion : void 0;
    return {
      kind: "legacy",
      reason: "initialize",
      ...requestedVersion !== void 0 && { requestedVersion }
    };
  }
  if (!hasEnvelopeClaim(params)) return {
    kind: "legacy",
    reason: "no-claim"
  };
  const meta = requestMetaOf(params);
  const firstIssue = (meta === void 0 ? [] : validateEnvelopeMeta(meta))[0];
  if (firstIssue !== void 0) return {
    kind: "invalid-envelope",
    issue: firstIssue
  };
  const claimedVersion = envelopeClaimVersion(params);
  if (claimedVersion === void 0 || !SUPPORTED_MODERN_PROTOCOL_VERSIONS.includes(claimedVersion)) return {
    kind: "unsupported-revision",
    requested: claimedVersion ?? "unknown"
  };
  return {
    kind: "modern",
    revision: claimedVersion,
    classification: {
      era: "modern",
      revision: claimedVersion
    }
  };
}
function serveStdio(factory, options = {}) {
  const legacyMode = options.legacy ?? "serve";
  const wire = options.transport ?? new StdioServerTransport();
  let state = { phase: "opening" };
  let discarding;
  let closing = false;
  const isTornDown = () => closing || state.phase === "closed";
  const reportError = (error) => {
    try {
      options.onerror?.(error);
    } catch {
    }
  };
  const writeErrorResponse = (id, code, message, data) => wire.send({
    jsonrpc: "2.0",
    id,
    error: {
      code,
      message,
      ...data !== void 0 && { data }
    }
  }).catch((error) => reportError(toError(error)));
  const listenRouter = new StdioListenRouter(options.maxSubscriptions ?? DEFAULT_MAX_SUBSCRIPTIONS);
  const modernOutboundIntercept = (message) => {
    if (!isJSONRPCNotification(message)) return void 0;
    const routed = listenRouter.routeOutbound(message);
    if (routed === "passthrough") return void 0;
    for (const stamped of routed) wire.send({
      jsonrpc: "2.0",
      ...stamped
    }).catch((error) => reportError(toError(error)));
    return "handled";
  };
  const tryServeListen = async (message) => {
    if (isJSONRPCRequest(message) && message.method === "subscriptions/listen") {
      const meta = requestMetaOf(message.params);
      const issue = hasEnvelopeClaim(message.params) ? (meta === void 0 ? [] : validateEnvelopeMeta(meta))[0] : {
        key: "_meta",
        problem: "the per-request envelope is required on protocol revision 2026-07-28"
      };
      const claimedVersion = envelopeClaimVersion(message.params);
      let reply;
      if (issue !== void 0) reply = {
        jsonrpc: "2.0",
        id: message.id,
        error: {
          code: -32602,
          message: `Invalid _meta envelope: ${issue.key}: ${issue.problem}`
        }
      };
      else if (claimedVersion === void 0 || !SUPPORTED_MODERN_PROTOCOL_VERSIONS.includes(claimedVersion)) {
        const error = new UnsupportedProtocolVersionError({
          supported: [...SUPPORTED_MODERN_PROTOCOL_VERSIONS],
          requested: claimedVersion ?? "unknown"
        });
        reply = {
          jsonrpc: "2.0",
          id: message.id,
          error: {
            code: error.code,
            message: error.message,
            data: error.data
          }
        };
      } else reply = listenRouter.serve(message);
      await wire.send("error" in reply ? reply : {
        jsonrpc: "2.0",
        method: reply.method,
        params: reply.params
      }).catch((error) => reportError(toError(error)));
      return true;
    }
    if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
      const cancelledId = message.params?.requestId;
      if (cancelledId !== void 0 && listenRouter.cancel(cancelledId)) return true;
    }
    return false;
  };
  const answerLegacyRejection = (request, reason, requestedVersion) => {
    const rejection = modernOnlyStrictRejection({
      kind: "legacy",
      reason,
      ...requestedVersion !== void 0 && { requestedVersion }
    }, SUPPORTED_MODERN_PROTOCOL_VERSIONS);
    if (rejection === void 0) return Promise.resolve();
    reportError(/* @__PURE__ */ new Error(`Rejected 2025-era request on a modern-only stdio connection (${rejection.cell}): ${rejection.message}`));
    return writeErrorResponse(request.id, rejection.code, rejection.message, rejection.data);
  };
  const onInstanceClosed = (channel) => {
    if (closing || channel === discarding) return;
    closeAll();
  };
  const connectInstance = async (era, revision) => {
    const product = await factory({ era });
    const server = product instanceof McpServer ? product.server : product;
    await extensionsSettled(server);
    if (era === "modern") {
      setNegotiatedProtocolVersion(server, revision);
      installModernOnlyHandlers(server, SUPPORTED_MODERN_PROTOCOL_VERSIONS);
      listenRouter.setServerCapabilities(server.getCapabilities(), serverIdentityOf(server));
    }
    const channel = new StdioConnectionChannel(wire, () => onInstanceClosed(channel), era === "modern" ? modernOutboundIntercept : void 0);
    await product.connect(channel);
    return {
      product,
      channel
    };
  };
  const disposeLateInstance = (instance) => instance.product.close().catch((error) => reportError(toError(error)));
  const discardProbeInstance = async (instance) => {
    discarding = instance.channel;
    try {
      if (!await instance.channel.whenRequestsAnswered(DISCARD_ANSWER_TIMEOUT_MS)) reportError(/* @__PURE__ */ new Error(`Discarded the probe instance with requests still unanswered after ${DISCARD_ANSWER_TIMEOUT_MS}ms; continuing with the fallback`));
      await instance.product.close();
    } catch (error) {
      reportError(toError(error));
    } finally {
      discarding = void 0;
    }
  };
  const processMessage = async (message) => {
    if (state.phase === "closed") return;
    if (state.phase === "pinned") {
      if (state.era === "modern" && isJSONRPCRequest(message) && message.method === "initialize" && !carriesValidModernEnvelopeClaim(message.params)) {
        await answerLegacyRejection(message, "initialize", message.params !== null && typeof message.params === "object" && typeof message.params.protocolVersion === "string" ? message.params.protocolVersion : void 0);
        return;
      }
      if (state.era === "modern" && await tryServeListen(message)) return;
      if (isTornDown()) return;
      state.instance.channel.deliver(message);
      return;
    }
    if (!isJSONRPCRequest(message) && !isJSONRPCNotification(message)) {
      reportError(/* @__PURE__ */ new Error("Discarded a JSON-RPC response received before the connection negotiated an era"));
      return;
    }
    const opening = classifyOpeningMessage(message);
    switch (opening.kind) {
      case "invalid-envelope": {
        const detail = `Invalid _meta envelope for protocol revision 2026-07-28: ${opening.issue.key}: ${opening.issue.problem}`;
        if (isJSONRPCRequest(message)) await writeErrorResponse(message.id, ProtocolErrorCode.InvalidParams, detail, { envelope: opening.issue });
        else reportError(/* @__PURE__ */ new Error(`Discarded a notification with a malformed envelope: ${detail}`));
        return;
      }
      case "unsupported-revision":
        if (isJSONRPCRequest(message)) {
          const error = new UnsupportedProtocolVersionError({
            supported: [...SUPPORTED_MODERN_PROTOCOL_VERSIONS],
            requested: opening.requested
          });
          reportError(error);
          await writeErrorResponse(message.id, error.code, error.message, error.data);
        } else reportError(/* @__PURE__ */ new Error(`Discarded a notification claiming unsupported protocol revision ${opening.requested}`));
        return;
      case "modern":
        if (isJSONRPCRequest(message) && message.method === "server/discover") {
          if (state.phase === "probe") {
            state.instance.channel.deliver(message, { classification: opening.classification });
            return;
          }
          const instance = await connectInstance("modern", opening.revision);
          if (isTornDown()) {
            await disposeLateInstance(instance);
            return;
          }
          state = {
            phase: "probe",
            instance
          };
          instance.channel.deliver(message, { classification: opening.classification });
          return;
        }
        if (state.phase === "probe") {
          if (isJSONRPCNotification(message)) {
            state.instance.channel.deliver(message, { classification: opening.classification });
            return;
          }
          state = {
            phase: "pinned",
            era: "modern",
            instance: state.instance
          };
        } else {
          const instance = await connectInstance("modern", opening.revision);
          if (isTornDown()) {
            await disposeLateInstance(instance);
            return;
          }
          state = {
            phase: "pinned",
            era: "modern",
            instance
          };
        }
        if (await tryServeListen(message)) return;
        if (isTornDown()) return;
        state.instance.channel.deliver(message, { classification: opening.classification });
        return;
      case "legacy": {
        if (legacyMode === "reject") {
          if (isJSONRPCRequest(message)) await answerLegacyRejection(message, opening.reason, opening.requestedVersion);
          return;
        }
        if (state.phase === "probe") {
          await discardProbeInstance(state.instance);
          if (isTornDown()) return;
          state = { phase: "opening" };
        }
        const instance = await connectInstance("legacy");
        if (isTornDown()) {
          await disposeLateInstance(instance);
          return;
        }
        state = {
          phase: "pinned",
          era: "legacy",
          instance
        };
        state.instance.channel.deliver(message);
        return;
      }
    }
  };
  const queue = [];
  let pumping = false;
  const pump = async () => {
    if (pumping) return;
    pumping = true;
    try {
      while (queue.length > 0) {
        const message = queue.shift();
        try {
          await processMessage(message);
        } catch (error) {
          if (isJSONRPCRequest(message)) await writeErrorResponse(message.id, ProtocolErrorCode.InternalError, "Internal server error");
          reportError(toError(error));
        }
      }
    } finally {
      pumping = false;
    }
  };
  const closeAll = async () => {
    if (closing || state.phase === "closed") return;
    closing = true;
    const current = state;
    state = { phase: "closed" };
    for (const result of listenRouter.teardownAll()) await wire.send(result).catch((error) => reportError(toError(error)));
    if (current.phase === "probe" || current.phase === "pinned") await current.instance.product.close().catch((error) => reportError(toError(error)));
    await wire.close().catch((error) => reportError(toError(error)));
  };
  wire.onmessage = (message) => {
    queue.push(message);
    pump();
  };
  wire.onerror = (error) => {
    reportError(error);
    if (state.phase === "probe" || state.phase === "pinned") state.instance.channel.onerror?.(error);
  };
  wire.onclose = () => {
    if (closing || state.phase === "closed") return;
    closing = true;
    const current = state;
    state = { phase: "closed" };
    if (current.phase === "probe" || current.phase === "pinned") current.instance.product.close().catch((error) => reportError(toError(error)));
  };
  const started = wire.start().catch((error) => {
    reportError(toError(error));
    throw error;
  });
  started.catch(() => {
  });
  return { close: async () => {
    await started.catch(() => {
    });
    await closeAll();
  } };
}
function toError(value) {
  return value instanceof Error ? value : new Error(String(value));
}

// js/mcp/server.ts
var import_node_os = __toESM(require_node_os(), 1);

// package.json
var package_default = {
  name: "devin-ledger",
  version: "0.1.0",
  description: "What your use of the Devin CLI cost, and why, with each request counted once.",
  keywords: [
    "devin",
    "usage",
    "cost",
    "acu",
    "tokens",
    "mcp",
    "wasm"
  ],
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.19"
  },
  bin: {
    "devin-ledger": "pkg/cli.cjs"
  },
  files: [
    "pkg"
  ],
  types: "./pkg/types/index.d.ts",
  exports: {
    ".": {
      types: "./pkg/types/index.d.ts",
      default: "./pkg/index.js"
    },
    "./node": {
      types: "./pkg/types/node/index.d.ts",
      default: "./pkg/node.js"
    },
    "./codeburn": {
      types: "./pkg/types/codeburn.d.ts",
      default: "./pkg/codeburn.js"
    },
    "./runner": {
      types: "./pkg/types/runner/index.d.ts",
      default: "./pkg/runner.js"
    },
    "./wasm": {
      types: "./pkg/types/wasm.d.ts",
      default: "./pkg/devin-ledger.wasm"
    },
    "./package.json": "./package.json"
  },
  scripts: {
    start: "node pkg/cli.cjs",
    test: "scripts/test",
    "test:js": "tsx scripts/test-js.ts",
    lint: "scripts/lint",
    "build:pkg": "tsx scripts/build/index.ts",
    "build:quick": "tsx scripts/build/index.ts --quick",
    "build:js": "tsx scripts/build/index.ts --js",
    bench: "tsx bench/index.ts"
  },
  devDependencies: {
    "@agentclientprotocol/sdk": "^2.12.1",
    "@arethetypeswrong/cli": "^0.18.5",
    "@ast-grep/cli": "^0.51.3",
    "@biomejs/biome": "^2.6.11",
    "@duckdb/node-api": "^2.0.0-r.1",
    "@modelcontextprotocol/client": "^2.6.0",
    "@modelcontextprotocol/conformance": "^0.1.16",
    "@modelcontextprotocol/node": "^2.1.2",
    "@modelcontextprotocol/server": "^2.6.0",
    "@observablehq/plot": "^0.6.19",
    "@types/better-sqlite3": "^9.6.0",
    "@types/d3-hierarchy": "^3.1.7",
    "@types/node": "^20.19.43",
    "@types/pg": "^8.23.1",
    acp1: "npm:@agentclientprotocol/sdk@^1.4.0",
    "ansi-escapes": "^7.3.0",
    "axe-core": "^4.14.1",
    "better-sqlite3": "^12.11.1",
    comlink: "^4.4.2",
    commander: "^14.0.3",
    "d3-hierarchy": "^3.1.3",
    esbuild: "^0.28.2",
    execa: "^9.6.1",
    "fast-string-width": "^3.0.2",
    jose: "^6.3.1",
    "log-update": "^7.2.0",
    "lossless-json": "^4.3.3",
    open: "^11.0.4",
    pg: "^8.23.1",
    "playwright-core": "^1.66.1",
    preact: "^11.3.0",
    publint: "^0.3.25",
    "puppeteer-core": "^24.43.1",
    "signal-exit": "^4.1.0",
    "slice-ansi": "^8.0.0",
    "smol-toml": "^1.9.1",
    "sql.js": "^1.17.0",
    "strip-ansi": "^7.2.0",
    tsx: "^4.23.16",
    typescript: "^7.1.2",
    vite: "^8.4.6",
    webpack: "^5.114.2",
    zod: "^4.6.7"
  }
};

// js/mcp/job-tools.ts
var MAX_WATCH_MS = 3e4;
var EVENTS_PER_PAGE = 32;
var jobId = string();
var maxChars = int().min(1e3).max(2e6).default(2e5);
var offset = int().min(0).default(0);
var statusInput = {
  jobId,
  afterProgressSeq: int().min(0).default(0),
  progressLimit: int().min(1).max(64).default(EVENTS_PER_PAGE)
};
var onFailure = (input) => ({ jobId: input.jobId });
function addJobTools(tools) {
  const { runner } = tools;
  addJsonTool(
    tools,
    "llm_job_status",
    { description: "A job's status.", annotations: READ_ONLY, input: statusInput, onFailure },
    async (input) => ({ success: true, job: shownJob(await runner.watch(input.jobId, { waitMs: 0 }), input) })
  );
  addJsonTool(
    tools,
    "llm_job_watch",
    {
      description: "Waits for a job's next event.",
      annotations: READ_ONLY,
      input: { ...statusInput, waitMs: int().min(0).max(MAX_WATCH_MS).default(MAX_WATCH_MS) },
      onFailure
    },
    async (input, context) => {
      const wait = { waitMs: input.waitMs, afterSeq: input.afterProgressSeq, signal: context.mcpReq.signal };
      const job = shownJob(await runner.watch(input.jobId, wait), input);
      for (const { seq, message } of job.progress.events) await sendProgress(context, seq, message);
      return { success: true, job };
    }
  );
  addJsonTool(
    tools,
    "llm_job_result",
    {
      description: "A job's answer and cost. Offsets need rawOutput.",
      annotations: READ_ONLY,
      input: {
        jobId,
        maxChars,
        stdoutOffsetChars: offset,
        stderrOffsetChars: offset,
        rawOutput: boolean().default(false)
      },
      onFailure
    },
    async (input) => {
      if (!input.rawOutput && input.stdoutOffsetChars + input.stderrOffsetChars > 0) {
        refuse("Offsets count characters of the raw output. Pass rawOutput: true with them.");
      }
      const output = await runner.pages(input.jobId);
      return { success: true, result: { ...shownJob(output), ...await pages(output, input) } };
    },
    ({ result }) => costFields(result)
  );
  addJsonTool(
    tools,
    "llm_job_cancel",
    {
      description: "Stops a job.",
      annotations: DESTRUCTIVE,
      input: { jobId },
      onFailure: (input, reason) => ({ ...onFailure(input), reason })
    },
    async (input) => ({ success: true, jobId: input.jobId, status: (await runner.cancel(input.jobId)).status })
  );
  addJsonTool(
    tools,
    "llm_request_result",
    {
      description: "An earlier request's answer.",
      annotations: READ_ONLY,
      input: { correlationId: string(), maxChars, includePrompt: boolean().default(false) },
      onFailure: ({ correlationId }) => ({ correlationId })
    },
    async ({ correlationId, maxChars: length, includePrompt }) => {
      const { job, page } = await runner.pages((await runner.lookUpJob(correlationId)).id);
      const first = async (name) => {
        const { text, totalChars } = await page(name, 0, length);
        return { [name]: text, [`${name}Chars`]: totalChars, [`${name}Truncated`]: totalChars > length };
      };
      const texts = { ...await first("response"), ...includePrompt && await first("prompt") };
      return { success: true, request: { ...job, jobId: job.id, correlationId, ...texts } };
    },
    ({ request }) => costFields(request)
  );
}
function shownJob({ job, events }, page = { afterProgressSeq: 0, progressLimit: EVENTS_PER_PAGE }) {
  const later = events.filter(({ seq }) => seq > page.afterProgressSeq);
  const shown = later.slice(0, page.progressLimit);
  const lastSeq = events.at(-1)?.seq ?? 0;
  const progress = {
    capability: "activity_only",
    lastActivityAt: events.at(-1)?.ts ?? job.startedAt,
    lastSeq,
    highWaterSeq: lastSeq,
    nextAfterSeq: shown.at(-1)?.seq ?? page.afterProgressSeq,
    hasMore: later.length > shown.length,
    droppedCount: lastSeq - events.length,
    events: shown
  };
  return { ...job, progress };
}
function costFields({ id, status, sessionId: sessionId2, resumable, usage, warnings }) {
  return { jobId: id, status, sessionId: sessionId2, resumable, usage, warnings };
}
async function pages(output, input) {
  const page = async (stream, start) => {
    const part = stream === "stdout" && !input.rawOutput ? "response" : stream;
    const { text, totalChars, isRaw } = await output.page(part, start, input.maxChars);
    const isCut = start + text.length < totalChars;
    const next = isRaw ? start + text.length : 0;
    return {
      [stream]: text,
      [`${stream}Truncated`]: isCut,
      [`${stream}OffsetChars`]: start,
      [`${stream}TotalChars`]: totalChars,
      [`${stream}NextOffsetChars`]: isCut ? next : null
    };
  };
  return { ...await page("stdout", input.stdoutOffsetChars), ...await page("stderr", input.stderrOffsetChars) };
}

// js/mcp/ledger-tools.ts
var MAX_DIAGNOSTICS = 10;
var MAX_TEXT_CHARACTERS = 1e3;
var MAX_LIST_ITEMS = 200;
var MAX_OCCURRENCES = 3;
var date = string().optional();
var asModel = string().optional().describe("What if, at this model's prices.");
var grouping = _enum([
  "day",
  "week",
  "month",
  "session",
  "project",
  "repo",
  "branch",
  "group",
  "model",
  "person",
  "tool",
  "call",
  "cause",
  "subject"
]);
var sortKey = _enum([
  "cost",
  "acu",
  "tokens",
  "input",
  "output",
  "cache-read",
  "cache-write",
  "calls",
  "sessions",
  "uses",
  "time",
  "name"
]);
var anyOf = array(string()).min(1).optional();
function addLedgerTools(tools) {
  const bounded = (answer, occurrences = Infinity) => {
    const diagnostics = answer.diagnostics.slice(0, MAX_DIAGNOSTICS);
    const whole = { ...answer, diagnostics, omittedDiagnostics: answer.diagnostics.length - diagnostics.length };
    return JSON.parse(
      JSON.stringify(whole, (key, value) => shortened(key === "occurrences" ? value.slice(0, occurrences) : value))
    );
  };
  addJsonTool(
    tools,
    "devin_usage",
    {
      description: "What this machine's Devin use cost. null is unknown. Dates: YYYY-MM-DD, today, 7d, 2w.",
      annotations: READ_ONLY,
      input: {
        by: grouping.default("day"),
        splitBy: grouping.optional(),
        since: date,
        until: date,
        timezone: string().optional(),
        project: string().optional(),
        projects: anyOf,
        repo: string().optional(),
        repos: anyOf,
        branch: string().optional(),
        branches: anyOf,
        group: string().optional(),
        groups: anyOf,
        model: string().optional(),
        models: anyOf,
        session: string().optional(),
        search: string().optional().describe("In a session's title or prompts."),
        asModel,
        sort: sortKey.optional(),
        order: _enum(["asc", "desc"]).optional(),
        limit: int().min(1).max(MAX_LIST_ITEMS).default(31)
      }
    },
    async (options) => bounded(await askLedger("report", options), MAX_OCCURRENCES)
  );
  addJsonTool(
    tools,
    "devin_advice",
    {
      description: "The changes that would have saved the most on Devin.",
      annotations: READ_ONLY,
      input: {
        since: date,
        until: date,
        project: string().optional(),
        repo: string().optional(),
        branch: string().optional(),
        model: string().optional(),
        session: string().optional(),
        limit: int().min(1).max(50).default(10)
      }
    },
    async (options) => bounded(await askLedger("advice", options), MAX_OCCURRENCES)
  );
  addJsonTool(
    tools,
    "devin_status",
    {
      description: "Devin's spend today, its burn rate, budgets and quota.",
      annotations: READ_ONLY,
      input: {}
    },
    async () => bounded(await askLedger("status", {}))
  );
  addJsonTool(
    tools,
    "devin_explain_session",
    {
      description: "Why a Devin session cost what it did.",
      annotations: READ_ONLY,
      input: {
        sessionId: string().default("latest"),
        limit: int().min(1).max(50).default(10),
        asModel
      }
    },
    async ({ sessionId: sessionId2, limit, asModel: asModel2 }) => bounded(await askLedger("explain", sessionId2, { top: limit, asModel: asModel2 }))
  );
}
function shortened(value) {
  if (typeof value === "string" && value.length > MAX_TEXT_CHARACTERS) return `${value.slice(0, MAX_TEXT_CHARACTERS)}\u2026`;
  if (!Array.isArray(value) || value.length <= MAX_LIST_ITEMS) return value;
  return [...value.slice(0, MAX_LIST_ITEMS), `\u2026 and ${value.length - MAX_LIST_ITEMS} more`];
}

// js/mcp/request-tools.ts
var INLINE_CHARACTERS = 2e5;
var INLINE_CHARACTERS_WITHOUT_JOBS = 1e6;
var OUTPUT_SO_FAR_CHARACTERS = 5e4;
var HEARTBEAT_MS = 1e4;
var ONLY_SYNCHRONOUS = ["transport", "agentType", "optimizeResponse"];
var annotations = { ...DESTRUCTIVE, openWorldHint: true };
var mcpServers = { requested: [] };
function addRequestTools(tools) {
  const { server, runner, syncDeadlineMs } = tools;
  const description = "Runs a prompt with Devin: gives its answer, sessionId and cost, or a job to poll. Set workingDir, and a permissionMode to let it edit. Call it with {} for help on each parameter.";
  const about = { description, annotations, inputSchema: requestSchema() };
  server.registerTool("devin_request", about, async (given, context) => {
    const request = withCorrelationId(given);
    let beats = 0;
    const heartbeat = setInterval(() => sendProgress(context, ++beats, "Devin is working."), HEARTBEAT_MS);
    try {
      const waitMs = syncDeadlineMs || void 0;
      const result = await tools.cancellable(context, (signal) => runner.run(request, { waitMs, signal }));
      const { job, response } = result;
      if (response === null) return deferred(result);
      if (job.status !== "completed") return failed(tools, result);
      const maxChars2 = runner.engine.keepsJobs ? INLINE_CHARACTERS : INLINE_CHARACTERS_WITHOUT_JOBS;
      return await fitted(maxChars2, (length) => succeeded(tools, result, response, length));
    } catch (error) {
      return { ...asProse({ ...refusal(tools, request, error), ...helpFor(given) }), isError: true };
    } finally {
      clearInterval(heartbeat);
    }
  });
  if (runner.engine.keepsJobs) addAsyncTool(tools);
}
function addAsyncTool(tools) {
  const description = "devin_request as a job to poll.";
  const about = { description, annotations, inputSchema: requestSchema(ONLY_SYNCHRONOUS) };
  tools.server.registerTool("devin_request_async", about, async (given) => {
    const request = withCorrelationId(given);
    try {
      if (request.transport === "acp") refuse("Transport acp has no jobs. Use devin_request for it.");
      const { job, ...started } = await tools.runner.start(request);
      const progress = await tools.runner.firstProgress(job.id);
      const fields = { ...sessionFields(job), worktreePath: job.worktreePath, approval: null, mcpServers };
      return asJson({ success: true, job: shownJob(progress), ...started, ...fields });
    } catch (error) {
      const { response, ...details } = refusal(tools, request, error);
      const answer = { success: false, error: response, ...details, ...helpFor(given) };
      return { ...asJson(answer, { response }), isError: true };
    }
  });
}
function describedSchema() {
  return callCore(core_exports.requestSchema);
}
function helpFor(given) {
  if (Object.keys(given).length > 0) return {};
  const described = Object.entries(describedSchema().properties).map(([name, { description }]) => [name, description]);
  return { parameters: Object.fromEntries(described) };
}
function requestSchema(leftOut = []) {
  const schema = describedSchema();
  for (const name of leftOut) delete schema.properties[name];
  for (const property of Object.values(schema.properties)) delete property.description;
  const getValidator = () => (input) => ({ valid: true, data: input, errorMessage: void 0 });
  return fromJsonSchema(schema, { getValidator });
}
function withCorrelationId(request) {
  return { ...request, correlationId: request.correlationId ?? crypto.randomUUID() };
}
function deferred({ job, correlationId, deduplicated }) {
  const message = `${deduplicated ? "An identical request started this job, which" : "The job"} is still ${job.status}. Poll it, then collect its result.`;
  const { content } = asJson({
    status: "deferred",
    jobId: job.id,
    cli: job.cli,
    correlationId,
    message,
    ...sessionFields(job),
    worktreePath: job.worktreePath,
    deduplicated,
    warnings: job.warnings,
    pollWith: "llm_job_status",
    collectWith: "llm_job_result",
    cancelWith: "llm_job_cancel"
  });
  return { content };
}
function succeeded(tools, result, whole, maxChars2) {
  const { job, deduplicated } = result;
  const { keepsJobs } = tools.runner.engine;
  const warnings = [...job.warnings];
  let response = pageOfText(whole, 0, maxChars2).text;
  const isCut = response.length < whole.length;
  if (isCut) {
    const rest = keepsJobs ? `llm_job_result with jobId ${job.id} and rawOutput has all of it` : "No job keeps the rest";
    const message = `The answer is truncated at ${response.length} of ${whole.length} characters. ${rest}.`;
    warnings.push({ code: "output_truncated", message });
    response += `
[gateway] warning: ${message}`;
  }
  if (deduplicated) {
    const message = `This is the result of an identical request of ${job.startedAt}. Pass forceRefresh to run again.`;
    warnings.push({ code: "deduplicated", message });
  }
  const flags = {
    ...warnings.some(({ code }) => code === "empty_output") && { emptyOutput: true },
    ...isCut && { outputTruncated: true }
  };
  return {
    ...asProse(
      { response, ...resultFields(tools, result), retryCount: 0, ...flags, warnings },
      refusedCallsNotice(job)
    ),
    ...sessionFields(job),
    mcpServers,
    ...warnings.length > 0 && { warnings }
  };
}
function asProse(structuredContent, notices = []) {
  const { response, ...details } = structuredContent;
  const texts = [response, ...notices, `[gateway] ${inertJson(details)}`];
  return { content: texts.map((text) => ({ type: "text", text })), structuredContent };
}
function refusedCallsNotice({ warnings, transport }) {
  const first = warnings.find(({ code }) => code === "tool_call_rejected");
  return first && transport === "cli" ? [`[gateway] Devin refused tool calls. The first: ${first.message}`] : [];
}
function failed(tools, result) {
  const { error, errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode } = result.job;
  const details = { errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode: exitCode ?? 1 };
  const soFar = errorCategory === "budget_exceeded" && {
    output: result.response?.slice(-OUTPUT_SO_FAR_CHARACTERS).replace(/^[\udc00-\udfff]/, "")
  };
  return { ...asProse({ response: error ?? "", ...resultFields(tools, result), ...details, ...soFar }), isError: true };
}
function refusal({ runner }, { correlationId }, thrown) {
  const { message, category: errorCategory, reason: errorReason, retryable } = failureOf(thrown);
  const response = runner.redactPaths(message);
  return { response, correlationId, cli: "devin", exitCode: 1, errorCategory, errorReason, retryable };
}
function resultFields({ runner }, { job, correlationId, deduplicated }) {
  const { model, cli: cli2, transport, durationMs, exitCode, usage, worktreePath, exportPath } = job;
  const run = { model, cli: cli2, transport, durationMs, exitCode, usage, worktreePath, exportPath };
  const jobId2 = runner.engine.keepsJobs ? job.id : void 0;
  return { ...run, ...sessionFields(job), correlationId, jobId: jobId2, deduplicated };
}
function sessionFields({ sessionId: sessionId2, gatewaySessionId, resumable }) {
  return { sessionId: sessionId2, gatewaySessionId, resumable };
}

// js/mcp/session-tools.ts
var cli = _enum(["devin"]);
var sessionId = string();
var onFailure2 = (input) => ({ sessionId: input.sessionId });
function addSessionTools(tools) {
  const { sessions } = tools.runner;
  addJsonTool(
    tools,
    "session_create",
    {
      description: "Adds a record that Devin cannot resume.",
      annotations: ADDITIVE,
      input: { cli, description: string().max(4096).optional(), setAsActive: boolean().default(true) }
    },
    async (input) => ({ success: true, session: await sessions.create(input) })
  );
  addJsonTool(
    tools,
    "session_list",
    { description: "Your sessions.", annotations: READ_ONLY, input: { cli: cli.optional() } },
    async () => {
      const all = await sessions.list();
      const activeSessions = { devin: all.find(({ isActive }) => isActive)?.id ?? null };
      return { total: all.length, sessions: all, activeSessions };
    }
  );
  addJsonTool(
    tools,
    "session_get",
    {
      description: "One session.",
      annotations: READ_ONLY,
      input: { sessionId },
      onFailure: onFailure2
    },
    async (input) => ({ success: true, session: await sessions.get(input.sessionId) })
  );
  addJsonTool(
    tools,
    "session_set_active",
    {
      description: "Sets a mark that requests ignore.",
      annotations: { ...ADDITIVE, idempotentHint: true },
      input: { cli, sessionId: sessionId.nullable().default(null) },
      onFailure: onFailure2
    },
    async (input) => ({ success: true, cli: input.cli, activeSessionId: await sessions.setActive(input.sessionId) })
  );
  addJsonTool(
    tools,
    "session_delete",
    {
      description: "Deletes a session and its worktree, uncommitted work too.",
      annotations: DESTRUCTIVE,
      input: { sessionId },
      onFailure: onFailure2
    },
    async (input) => {
      const { session, ...removal } = await sessions.delete(input.sessionId);
      const deletedSession = { id: session.id, cli: session.cli, description: session.description };
      return { success: true, deletedSession, ...removal };
    }
  );
  addJsonTool(
    tools,
    "session_clear_all",
    {
      description: "session_delete for all.",
      annotations: DESTRUCTIVE,
      input: { cli: cli.optional() }
    },
    async (input) => {
      const deleted = await sessions.clear();
      const worktrees = deleted.flatMap(
        ({ session, ...removal }) => removal.message ? [{ sessionId: session.id, ...removal }] : []
      );
      return { success: true, deletedCount: deleted.length, cli: input.cli ?? "all", worktrees };
    }
  );
}

// js/mcp/server.ts
var DEFAULT_SYNC_DEADLINE_MS = 45e3;
var bySdkSignal = ({ mcpReq }, work) => work(mcpReq.signal);
function serverFactory(engine) {
  const syncDeadlineMs = numberFromEnvironment("SYNC_DEADLINE_MS") ?? DEFAULT_SYNC_DEADLINE_MS;
  return (caller, { scopes = [], cancellation } = {}) => {
    const server = newServer();
    const runner = new CallerRunner(engine, caller);
    const redactPaths = (text) => runner.redactPaths(text);
    const cancellable = cancellation?.(server) ?? bySdkSignal;
    const tools = { server, runner, redactPaths, syncDeadlineMs, scopes, cancellable };
    addRequestTools(tools);
    if (engine.keepsJobs) addJobTools(tools);
    addSessionTools(tools);
    addWorkspaceTools(tools);
    if (!caller.isRemote || engine.settings.http.allow_ledger_tools) addLedgerTools(tools);
    return server;
  };
}
function ledgerServer(caller) {
  const server = newServer();
  addLedgerTools({ server, redactPaths: (text) => caller.isRemote ? text.replaceAll((0, import_node_os.homedir)(), "<home>") : text });
  return server;
}
function newServer() {
  return new McpServer({ name: package_default.name, version: package_default.version });
}

// js/mcp/stdio.ts
var import_node_events = __toESM(require_node_events(), 1);
var import_node_stream = __toESM(require_node_stream(), 1);
var MAX_REQUEST_BYTES = 10 * 1024 * 1024;
var END_BYTES = 1024;
var NEWLINE = 10;
var SMALL_MEMBER = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
var ID_MEMBER = String.raw`\s*"id"\s*:\s*(0|-?[1-9]\d*|"[ !#-[\]-~]*")\s*`;
var LEADING_ID = new RegExp(String.raw`^\s*\{(?:${SMALL_MEMBER},)*${ID_MEMBER},`);
var TRAILING_ID = new RegExp(String.raw`,${ID_MEMBER}(?:,${SMALL_MEMBER})*\}\s*$`);
var StdioTransport = class extends StdioServerTransport {
  #closing = new AbortController();
  /** Resolves when the client disconnects. `onclose` cannot be used for that, since `serveStdio` overwrites it. */
  closed = (0, import_node_events.once)(this.#closing.signal, "abort");
  constructor(stdin, stdout) {
    const lines = new BoundedLines((id) => this.#refuse(id));
    super(lines, stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
    (0, import_node_stream.pipeline)(stdin, lines, () => {
    });
  }
  send(message) {
    if ("method" in message || sizeOf(message) <= MAX_ANSWER_BYTES) return super.send(message);
    const problem = `The answer has more than the ${MAX_ANSWER_BYTES} bytes that clients accept. Ask for less.`;
    return super.send({ jsonrpc: "2.0", id: message.id, error: { code: INTERNAL_ERROR, message: problem } });
  }
  close() {
    this.#closing.abort();
    return super.close();
  }
  #refuse(id) {
    const message = `The request has more than ${MAX_REQUEST_BYTES} bytes, and was not read. Put long text in a file.`;
    if (id === void 0) this.onerror?.(new Error(message));
    else this.send({ jsonrpc: "2.0", id, error: { code: INVALID_REQUEST, message } }).catch(() => {
    });
  }
};
var BoundedLines = class extends import_node_stream.Transform {
  #onTooLong;
  #pieces = [];
  #bytes = 0;
  #head;
  constructor(onTooLong) {
    super();
    this.#onTooLong = onTooLong;
  }
  _transform(chunk, _encoding, done) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      this.#add(chunk.subarray(start, end));
      if (chunk[end - 1] === NEWLINE) this.#endLine();
      start = end;
    }
    done();
  }
  #add(piece) {
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= MAX_REQUEST_BYTES) return;
    const kept = Buffer.concat(this.#pieces);
    this.#head ??= kept.toString("utf8", 0, END_BYTES);
    this.#pieces = [kept.subarray(-END_BYTES)];
  }
  #endLine() {
    const [line, head] = [Buffer.concat(this.#pieces), this.#head];
    [this.#pieces, this.#bytes, this.#head] = [[], 0, void 0];
    if (head === void 0) this.push(line);
    else this.#onTooLong(idIn(head, line.toString()));
  }
};
function idIn(head, tail) {
  const id = (LEADING_ID.exec(head) ?? TRAILING_ID.exec(tail))?.[1];
  return id === void 0 ? void 0 : JSON.parse(id);
}

// js/mcp/index.ts
async function serve({ http, tools, stdin, stdout, log, signal }) {
  const stopped = (0, import_node_events2.once)(signal, "abort");
  const engine = tools === "all" ? await Engine.open({ log }) : void 0;
  let server;
  try {
    const factory = engine ? serverFactory(engine) : ledgerServer;
    if (http) {
      const { serveHttp } = await import("./http-7ZB37T3R.js");
      server = await serveHttp({ settings: engine?.settings ?? readSettings(settingsPath(), log), factory, log }, http);
      await stopped;
    } else {
      const transport = new StdioTransport(stdin, stdout);
      server = serveStdio(() => factory(LOCAL_CALLER), { transport, onerror: (error) => log(error.message) });
      await Promise.race([stopped, transport.closed]);
    }
  } finally {
    await engine?.close();
    await server?.close();
  }
}
export {
  serve
};
