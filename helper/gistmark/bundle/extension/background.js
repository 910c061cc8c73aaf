/* Generated from extension/src/background/main.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/shared/messages.ts
  var JOB_PORT = "job";

  // src/shared/settings.ts
  var DEFAULTS = { enabled: true, k: 5, commentMethod: "auto", historyMethod: "auto", labels: true };
  function getSettings() {
    return chrome.storage.local.get(DEFAULTS);
  }

  // src/shared/sites.ts
  var YOUTUBE = "https://www.youtube.com";
  var COMMENT_FRAME_SITE = "https://disqus.com/*";
  var COMMENT_FRAME_ADDRESS = "https://disqus.com/embed/comments";
  function hostOf(pattern) {
    return pattern.split("/")[2] ?? "";
  }
  function runsByItself(address) {
    const patterns = chrome.runtime.getManifest().content_scripts?.flatMap((script) => script.matches ?? []) ?? [];
    const host = hostOf(address);
    return patterns.map(hostOf).some((own) => own.startsWith("*") ? host.endsWith(own.slice(1)) : host === own);
  }
  async function allowedSites() {
    const { origins = [] } = await chrome.permissions.getAll();
    return origins.filter((pattern) => !runsByItself(pattern)).sort();
  }

  // src/background/allowed-sites.ts
  var HISTORY_PATH = "*action=history*";
  async function registerAllowedSites() {
    await navigator.locks.request("register", async () => {
      const wanted = scriptsFor(await allowedSites());
      await chrome.scripting.unregisterContentScripts();
      if (wanted.length > 0) await chrome.scripting.registerContentScripts(wanted);
    });
  }
  function scriptsFor(allowed) {
    const sites = allowed.filter((pattern) => pattern !== COMMENT_FRAME_SITE);
    const histories = sites.map((pattern) => pattern.replace(/\*$/, HISTORY_PATH));
    const frames = allowed.includes(COMMENT_FRAME_SITE) ? [`${COMMENT_FRAME_ADDRESS}*`] : [];
    const scripts = [
      {
        id: "comments-loader",
        js: ["comments-loader.js"],
        matches: sites,
        excludeMatches: [...histories, `${YOUTUBE}/*`]
      },
      { id: "history", js: ["history.js"], matches: histories, runAt: "document_start" },
      { id: "comment-frame", js: ["comment-frame.js"], matches: frames, allFrames: true }
    ];
    return scripts.filter((script) => script.matches?.length);
  }

  // src/background/badge.ts
  var WORKING = "\u2026";
  var badges = /* @__PURE__ */ new Set();
  var Badge = class {
    tab;
    text = WORKING;
    constructor(tab) {
      this.tab = tab;
      badges.add(this);
      this.paint();
    }
    show({ stage, done, total }) {
      const text = total && stage !== "waiting" ? `${Math.min(99, Math.floor(100 * done / total))}%` : WORKING;
      if (text === this.text) return;
      this.text = text;
      this.paint();
    }
    remove() {
      badges.delete(this);
      this.paint();
    }
    paint() {
      if (this.tab === void 0) return;
      const text = [...badges].findLast((badge) => badge.tab === this.tab)?.text ?? "";
      chrome.action.setBadgeText({ tabId: this.tab, text }).catch(() => {
      });
    }
  };
  function colourBadge() {
    chrome.action.setBadgeBackgroundColor({ color: "#ffd75e" });
    chrome.action.setBadgeTextColor({ color: "#123832" });
  }

  // src/background/inject.ts
  async function runInTab(tabId) {
    const target = { tabId };
    const looked = chrome.scripting.executeScript({ target, func: lookAtPage, args: [COMMENT_FRAME_ADDRESS] });
    const page = (await looked.catch(() => []))[0]?.result;
    if (!page) return null;
    const kind = kindOf(page);
    if (kind !== "article" && !await isServed(tabId)) {
      if (kind === "youtube") {
        await chrome.scripting.executeScript({ target, files: ["youtube-main-world.js"], world: "MAIN" });
      }
      await chrome.scripting.executeScript({ target, files: [`${kind}.js`] });
    }
    await runInCommentFrames(tabId);
    return { kind, url: page.url, historyUrl: page.historyUrl, commentFrame: page.commentFrame };
  }
  async function runInCommentFrames(tabId) {
    if (!await chrome.permissions.contains({ origins: [COMMENT_FRAME_SITE] }) || !await isServed(tabId)) return;
    const frames = await chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      func: () => location.href,
      // A lazy frame may never become idle.
      injectImmediately: true
    });
    const frameIds = frames.filter((frame) => frame?.result?.startsWith(COMMENT_FRAME_ADDRESS)).map((frame) => frame.frameId);
    if (frameIds.length === 0) return;
    await chrome.scripting.executeScript({ target: { tabId, frameIds }, files: ["comments.js"] });
  }
  async function stepInTab(tabId, by) {
    if (!await isServed(tabId)) await runInTab(tabId);
    await chrome.tabs.sendMessage(tabId, { type: "step", by }).catch(() => {
    });
  }
  function isServed(tabId) {
    return chrome.tabs.sendMessage(tabId, { type: "ping" }, { frameId: 0 }).then(Boolean, () => false);
  }
  function kindOf(page) {
    if (page.isHistory) return "history";
    if (new URL(page.url).origin === YOUTUBE) return "youtube";
    return page.isSubject && runsByItself(page.url) ? "article" : "comments";
  }
  function lookAtPage(frameAddress) {
    return {
      url: location.href,
      isHistory: document.body.matches(".mediawiki.action-history"),
      isSubject: document.body.matches(".mediawiki.ns-subject"),
      historyUrl: document.querySelector(".mediawiki #ca-history a, .mediawiki a#ca-history")?.href ?? null,
      commentFrame: document.querySelector(`iframe[src*="${frameAddress.replace("https:", "")}"]`) !== null
    };
  }

  // src/contract/messages.ts
  var PROTOCOL = 1;

  // src/background/connection.ts
  var HOST = "org.gistmark.helper";
  var GREETING_MS = 3e4;
  var Connection = class {
    onMessage = () => {
    };
    onClose = () => {
    };
    port = chrome.runtime.connectNative(HOST);
    greeting = Promise.withResolvers();
    deadline = setTimeout(() => this.close("cannot-start"), GREETING_MS);
    parts = [];
    open = true;
    /** Settles once the helper has answered, or has failed to. */
    state = this.greeting.promise;
    constructor() {
      this.port.onMessage.addListener((message) => this.receive(message));
      this.port.onDisconnect.addListener(() => this.close(faultOf(this.port)));
      this.send({ type: "hello", protocol: PROTOCOL });
    }
    /** Throws if the message is past the browser's size limit. */
    send(message) {
      if (this.open) this.port.postMessage(message);
    }
    /** The helper ends when its input closes. `fault` becomes the state if there was no greeting yet. */
    close(fault = "cannot-start") {
      if (!this.open) return;
      this.open = false;
      clearTimeout(this.deadline);
      this.port.disconnect();
      this.greeting.resolve({ state: fault });
      this.onClose();
    }
    receive(message) {
      if (message.type === "part") {
        this.parts.push(message.text);
        if (message.last) this.receive(JSON.parse(this.parts.splice(0).join("")));
      } else if (message.type === "hello" && message.protocol === PROTOCOL) {
        clearTimeout(this.deadline);
        this.greeting.resolve({ state: "ready", version: message.version, encoder: message.encoder });
      } else if (message.type === "hello" || message.type === "error" && message.code === "version-mismatch") {
        this.close("version-mismatch");
      } else {
        this.onMessage(message);
      }
    }
  };
  function faultOf(port) {
    const reason = chrome.runtime.lastError?.message ?? port.error?.message ?? "";
    return /not found|forbidden|no such native application/i.test(reason) ? "not-registered" : "cannot-start";
  }

  // src/background/senders.ts
  function isOwnPage(sender) {
    return sender.url?.startsWith(chrome.runtime.getURL("")) ?? false;
  }
  function mayRun(sender, task) {
    const inPage = sender.tab !== void 0 && !isOwnPage(sender);
    switch (task) {
      case "comments":
      case "rerank":
        return inPage;
      case "youtube":
        return sender.origin === YOUTUBE;
      case "rows":
      case "overview":
      case "find":
        return inPage && /^https?:/.test(sender.origin ?? "");
      case "clear-cache":
        return isOwnPage(sender);
      default:
        return false;
    }
  }

  // src/background/jobs.ts
  var IDLE_MS = 12e4;
  var jobs = /* @__PURE__ */ new Map();
  var helper = null;
  var release;
  function acceptJob(page) {
    const id = crypto.randomUUID();
    const tree = [];
    page.onDisconnect.addListener(() => cancel(id));
    page.onMessage.addListener((message) => {
      if (message.type === "tree") {
        tree.push(message.text);
      } else if (message.type === "fetched") {
        send(id, { type: "fetched", job: id, fetch: message.fetch, reply: message.reply });
      } else if (!jobs.has(id)) {
        const captured = tree.length > 0 && { tree: JSON.parse(tree.splice(0).join("")) };
        start(id, page, message.task, { ...message.params, ...captured });
      }
    });
  }
  async function checkHelper(afresh) {
    const asked = afresh ? new Connection() : connect();
    const state = await asked.state;
    if (afresh) {
      asked.close();
      if (jobs.size === 0) helper?.close();
    }
    releaseWhenIdle();
    return state;
  }
  async function start(id, page, task, params) {
    const { sender = {} } = page;
    const job = { page, badge: new Badge(sender.tab?.id) };
    jobs.set(id, job);
    if (!mayRun(sender, task)) return fail(id, "refused");
    const connection = connect();
    const { state } = await connection.state;
    if (state !== "ready") return fail(id, state);
    job.helper = connection;
    const stamp = { origin: sender.origin ?? "", private: sender.tab?.incognito ?? false };
    send(id, { type: "start", job: id, task, params, ...stamp });
  }
  function connect() {
    clearTimeout(release);
    if (helper) return helper;
    helper = new Connection();
    helper.onMessage = deliver;
    helper.onClose = () => {
      helper = null;
      for (const [id, job] of jobs) if (job.helper) fail(id, "helper-lost");
    };
    return helper;
  }
  function send(id, message) {
    withinSizeLimit(id, () => jobs.get(id)?.helper?.send(message));
  }
  function deliver({ job: id, ...message }) {
    if (id !== null) {
      withinSizeLimit(id, () => tell(id, message));
      return;
    }
    for (const [suspect, job] of jobs) {
      if (!job.helper || job.answered) continue;
      job.helper.send({ type: "cancel", job: suspect });
      tell(suspect, message);
    }
  }
  function withinSizeLimit(id, post) {
    try {
      post();
    } catch {
      fail(id, "unsendable");
    }
  }
  function fail(id, code) {
    tell(id, { type: "error", code, message: "" });
  }
  function tell(id, message) {
    const job = jobs.get(id);
    if (!job) return;
    job.page.postMessage(message);
    job.answered = true;
    if (message.type === "progress") job.badge.show(message);
    if (message.type === "result" || message.type === "error") forget(id);
  }
  function cancel(id) {
    void chrome.runtime.lastError;
    jobs.get(id)?.helper?.send({ type: "cancel", job: id });
    forget(id);
  }
  function forget(id) {
    jobs.get(id)?.badge.remove();
    jobs.delete(id);
    releaseWhenIdle();
  }
  function releaseWhenIdle() {
    clearTimeout(release);
    if (helper && jobs.size === 0) release = setTimeout(() => helper?.close(), IDLE_MS);
  }

  // src/background/main.ts
  colourBadge();
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name === JOB_PORT) acceptJob(port);
  });
  chrome.runtime.onMessage.addListener((message, sender, answer) => {
    handle(message, sender).then(answer, () => answer(null));
    return true;
  });
  async function handle(message, sender) {
    const tab = sender.tab?.id ?? chrome.tabs.TAB_ID_NONE;
    switch (message.type) {
      case "check-helper":
        return isOwnPage(sender) ? checkHelper(message.afresh) : null;
      case "run-in-tab":
        return isOwnPage(sender) ? runInTab(message.tab) : null;
      case "comments-near":
        if ((await getSettings()).enabled) checkHelper(false);
        return runInTab(tab);
      case "comment-frame-loaded":
        return runInCommentFrames(tab);
    }
  }
  chrome.commands.onCommand.addListener((command, tab) => {
    if (tab?.id !== void 0) stepInTab(tab.id, command === "next-pick" ? 1 : -1);
  });
  chrome.permissions.onRemoved.addListener(registerAllowedSites);
  chrome.permissions.onAdded.addListener(async () => {
    await registerAllowedSites();
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    if (tab?.id !== void 0) await runInCommentFrames(tab.id);
  });
  chrome.runtime.onInstalled.addListener(({ reason }) => {
    registerAllowedSites();
    if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
  });
})();
