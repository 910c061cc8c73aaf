/* Generated from extension/src/background/main.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/shared/messages.ts
  var JOB_PORT = "job";
  function isDelay(stage) {
    return stage === "waiting" || stage === "unreachable" || stage === "slow";
  }

  // src/shared/settings.ts
  var DEFAULTS = { enabled: true, k: 5, commentMethod: "auto", historyMethod: "auto", labels: true };
  function getSettings() {
    return chrome.storage.local.get(DEFAULTS);
  }
  function watchSettings(onChange, signal) {
    if (signal?.aborted) return;
    const listener = (changes) => {
      const changed = {};
      for (const [name, fallback] of Object.entries(DEFAULTS)) {
        const change = changes[name];
        if (change && change.newValue !== change.oldValue) changed[name] = change.newValue ?? fallback;
      }
      onChange(changed);
    };
    chrome.storage.local.onChanged.addListener(listener);
    signal?.addEventListener("abort", () => chrome.storage.local.onChanged.removeListener(listener));
  }

  // src/shared/features.ts
  var YOUTUBE = "https://www.youtube.com";
  var WIKIMEDIA = [
    "wikipedia",
    "wiktionary",
    "wikibooks",
    "wikinews",
    "wikiquote",
    "wikisource",
    "wikiversity",
    "wikivoyage",
    "wikimedia",
    "wikidata",
    "wikifunctions",
    "mediawiki"
  ].map((project) => `https://*.${project}.org`);
  var WIKI_COMMENTS = "#allcomments, .cs-comments, #disqus_thread, #articleComments";
  var FEATURES = [
    {
      name: "history",
      page: { body: ".mediawiki.action-history" },
      script: "content/history/main.ts",
      automatic: { sites: WIKIMEDIA, onAllowedSites: true, paths: ["/*action=history*"], when: "document-start" },
      tasks: ["rows", "overview", "find", "changes"],
      needsOrigin: true,
      popup: { slider: "popupTopics" }
    },
    {
      name: "diff",
      page: { body: ".mediawiki:has(#mw-diff-otitle1)" },
      script: "content/changes/main.ts",
      // Other sites have a `diff` parameter too, and an old revision has `oldid` alone.
      automatic: {
        sites: WIKIMEDIA,
        onAllowedSites: true,
        paths: ["/*diff=*oldid=*", "/*oldid=*diff=*"],
        when: "document-start"
      },
      tasks: ["changes"],
      needsOrigin: true,
      popup: { slider: "popupTopics" }
    },
    {
      name: "youtube",
      page: { origin: YOUTUBE },
      script: "content/youtube/main.ts",
      mainWorldScript: "content/youtube/main-world.ts",
      automatic: { sites: [YOUTUBE], onAllowedSites: false, paths: ["/*"], when: "near-comments" },
      tasks: ["youtube", "comments", "rerank", "search-comments"],
      popup: { slider: "popupPicks" }
    },
    {
      name: "article",
      // Talk pages have comments, and so have the articles of wikis with one of these comment extensions.
      page: { body: `.mediawiki.ns-subject.action-view:not(:has(${WIKI_COMMENTS}))` },
      script: "content/article/main.ts",
      tasks: ["authors", "who-wrote"],
      needsOrigin: true,
      popup: {
        link: { label: "popupOpenHistory", selector: "#ca-history a, a#ca-history, #page-actions-history a" }
      }
    },
    {
      name: "comments",
      page: {},
      script: "content/comments/main.ts",
      automatic: { sites: [], onAllowedSites: true, paths: ["/*"], when: "near-comments" },
      tasks: ["comments", "other-pages", "rerank", "search-comments"],
      popup: { slider: "popupPicks" }
    }
  ];
  var COMMENT_FRAMES = [
    {
      id: "disqus",
      name: "Disqus",
      site: "https://disqus.com/*",
      address: "https://disqus.com/embed/comments",
      mount: "#disqus_thread"
    }
  ];
  function automaticScripts(allowedOrigins) {
    const scripts = [];
    const taken = [];
    for (const { name, automatic } of FEATURES) {
      if (!automatic) continue;
      const patterns = (sites) => sites.flatMap((site) => automatic.paths.map((path) => site + path));
      const allowed = automatic.onAllowedSites ? patterns(allowedOrigins ?? []) : [];
      const isEarly = automatic.when === "document-start";
      scripts.push({
        id: name,
        js: [isEarly ? `${name}.js` : "comments-loader.js"],
        matches: allowedOrigins ? allowed : patterns(automatic.sites),
        excludeMatches: [...taken],
        runAt: isEarly ? "document_start" : "document_idle"
      });
      taken.push(...patterns(automatic.sites), ...allowed);
    }
    return scripts.filter(({ matches }) => matches.length > 0);
  }

  // src/shared/sites.ts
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
  async function registerAllowedSites() {
    await navigator.locks.request("register", async () => {
      const wanted = scriptsFor(await allowedSites());
      await chrome.scripting.unregisterContentScripts();
      if (wanted.length > 0) await chrome.scripting.registerContentScripts(wanted);
    });
  }
  function scriptsFor(allowed) {
    const frames = COMMENT_FRAMES.filter(({ site }) => allowed.includes(site));
    const sites = allowed.filter((pattern) => !frames.some(({ site }) => site === pattern));
    return [
      ...automaticScripts(sites.map((pattern) => pattern.replace(/\/\*$/, ""))),
      ...frames.map(({ id, address }) => ({ id, js: ["comment-frame.js"], matches: [`${address}*`], allFrames: true }))
    ];
  }

  // src/background/inject.ts
  async function runInTab(tabId, features = FEATURES) {
    const target = { tabId };
    const looked = chrome.scripting.executeScript({ target, func: inspectPage, args: [features, COMMENT_FRAMES] });
    const page = (await looked.catch(() => []))[0]?.result;
    const feature = features.find(({ name: name2 }) => page?.matching.includes(name2));
    if (!page || !feature) return null;
    const { name, mainWorldScript } = feature;
    if (!await isServed(tabId, name)) {
      if (mainWorldScript) {
        await chrome.scripting.executeScript({ target, files: [`${name}-main-world.js`], world: "MAIN" });
      }
      await chrome.scripting.executeScript({ target, files: [`${name}.js`] });
    }
    await runInCommentFrames(tabId);
    return { feature: name, url: page.url, link: page.links[name] ?? null, commentFrame: page.commentFrame };
  }
  function runNearComments(tabId) {
    return runInTab(
      tabId,
      FEATURES.filter(({ automatic }) => automatic?.when === "near-comments")
    );
  }
  async function runInCommentFrames(tabId) {
    const isAllowed = await Promise.all(
      COMMENT_FRAMES.map(({ site }) => chrome.permissions.contains({ origins: [site] }))
    );
    const allowed = COMMENT_FRAMES.filter((_, place) => isAllowed[place]);
    if (allowed.length === 0 || !await isServed(tabId)) return;
    const frames = await chrome.scripting.executeScript({
      target: { tabId, allFrames: true },
      func: () => location.href,
      // A lazy frame may never become idle.
      injectImmediately: true
    });
    const frameIds = frames.filter((frame) => allowed.some(({ address }) => frame?.result?.startsWith(address))).map((frame) => frame.frameId);
    if (frameIds.length === 0) return;
    await chrome.scripting.executeScript({ target: { tabId, frameIds }, files: ["comments.js"] });
  }
  async function stepInTab(tabId, by) {
    if (!await isServed(tabId)) await runInTab(tabId);
    await chrome.tabs.sendMessage(tabId, { type: "step", by }).catch(() => {
    });
  }
  function isServed(tabId, feature) {
    return chrome.tabs.sendMessage(tabId, { type: "ping", feature }, { frameId: 0 }).then(Boolean, () => false);
  }
  function inspectPage(features, frames) {
    const matching = features.filter(
      ({ page: { origin = location.origin, body = "*" } }) => origin === location.origin && document.body.matches(body)
    );
    const linkOf = ({ popup: { link } }) => link && document.querySelector(link.selector)?.href;
    const isEmbedded = ({ address, mount }) => document.querySelector(`${mount}, iframe[src*="${address.replace("https:", "")}"]`);
    return {
      url: location.href,
      matching: matching.map(({ name }) => name),
      links: Object.fromEntries(matching.map((feature) => [feature.name, linkOf(feature)])),
      commentFrame: frames.find(isEmbedded)?.id ?? null
    };
  }

  // src/background/badge.ts
  var WORKING = "\u2026";
  var Badges = class {
    /** By job, oldest first. */
    #shown = /* @__PURE__ */ new Map();
    constructor() {
      chrome.action.setBadgeBackgroundColor({ color: "#ffd75e" });
      chrome.action.setBadgeTextColor({ color: "#123832" });
    }
    add(job, tab) {
      if (tab === void 0) return;
      this.#shown.set(job, { tab, text: WORKING });
      this.#paint(tab);
    }
    show(job, { stage, done, total }) {
      const badge = this.#shown.get(job);
      const text = total && !isDelay(stage) ? `${Math.min(99, Math.floor(100 * done / total))}%` : WORKING;
      if (!badge || text === badge.text) return;
      badge.text = text;
      this.#paint(badge.tab);
    }
    remove(job) {
      const badge = this.#shown.get(job);
      this.#shown.delete(job);
      if (badge) this.#paint(badge.tab);
    }
    #paint(tabId) {
      const text = [...this.#shown.values()].findLast(({ tab }) => tab === tabId)?.text ?? "";
      chrome.action.setBadgeText({ tabId, text }).catch(() => {
      });
    }
  };

  // src/contract/messages.ts
  var PROTOCOL = 2;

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
    deadline = setTimeout(() => this.close(), GREETING_MS);
    parts = [];
    open = true;
    /** Settles once the helper has answered, or has failed to. */
    state = this.greeting.promise;
    constructor() {
      this.port.onMessage.addListener((message) => this.receive(message));
      this.port.onDisconnect.addListener(() => this.close({ state: faultOf(this.port) }));
      this.send({ type: "hello", protocol: PROTOCOL });
    }
    /** Throws if the message is past the browser's size limit. */
    send(message) {
      if (this.open) this.port.postMessage(message);
    }
    /** Ends the helper by closing its input. Callers still waiting for its `hello` receive `state`. */
    close(state = { state: "cannot-start" }) {
      if (!this.open) return;
      this.open = false;
      clearTimeout(this.deadline);
      this.port.disconnect();
      this.greeting.resolve(state);
      this.onClose();
    }
    receive(message) {
      if (message.type === "part") {
        this.parts.push(message.text);
        if (message.last) this.receive(JSON.parse(this.parts.splice(0).join("")));
      } else if (message.type === "hello" && message.protocol === PROTOCOL) {
        clearTimeout(this.deadline);
        const { version, encoder, settings_error: settingsError } = message;
        this.greeting.resolve({ state: "ready", version, encoder, settingsError });
      } else if (message.type === "hello" || message.type === "error" && message.code === "version-mismatch") {
        this.close({ state: "version-mismatch" });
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
    if (isOwnPage(sender)) return task === "clear-cache";
    const { tab, origin = "" } = sender;
    const mayAsk = FEATURES.filter(
      ({ page, needsOrigin }) => (page.origin ?? origin) === origin && (!needsOrigin || /^https?:/.test(origin))
    );
    return tab !== void 0 && mayAsk.some(({ tasks }) => tasks.includes(task));
  }

  // src/background/jobs.ts
  var IDLE_MS = 12e4;
  var JobRouter = class {
    #jobs = /* @__PURE__ */ new Map();
    #badges = new Badges();
    #helper = null;
    #release;
    acceptJob(page) {
      const id = crypto.randomUUID();
      const tree = [];
      page.onDisconnect.addListener(() => this.#cancel(id));
      page.onMessage.addListener((message) => {
        if (message.type === "tree") {
          tree.push(message.text);
        } else if (message.type === "fetched") {
          this.#send(id, { type: "fetched", job: id, fetch: message.fetch, reply: message.reply });
        } else if (message.type === "stop") {
          this.#send(id, { type: "stop", job: id });
        } else if (!this.#jobs.has(id)) {
          const captured = tree.length > 0 && { tree: JSON.parse(tree.splice(0).join("")) };
          this.#start(id, page, message.task, { ...message.params, ...captured });
        }
      });
    }
    async checkHelper(afresh) {
      const asked = afresh ? new Connection() : this.#connect();
      const state = await asked.state;
      if (afresh) {
        asked.close();
        if (this.#jobs.size === 0) this.#helper?.close(state);
      }
      this.#releaseWhenIdle();
      return state;
    }
    async #start(id, page, task, params) {
      const { sender = {} } = page;
      const job = { page };
      this.#jobs.set(id, job);
      this.#badges.add(id, sender.tab?.id);
      if (!mayRun(sender, task)) return this.#fail(id, "refused");
      const connection = this.#connect();
      const { state } = await connection.state;
      if (state !== "ready") return this.#fail(id, state);
      job.helper = connection;
      const stamp = { origin: sender.origin ?? "", private: sender.tab?.incognito ?? false };
      this.#send(id, { type: "start", job: id, task, params, ...stamp });
    }
    #connect() {
      clearTimeout(this.#release);
      if (this.#helper) return this.#helper;
      this.#helper = new Connection();
      this.#helper.onMessage = (message) => this.#deliver(message);
      this.#helper.onClose = () => {
        this.#helper = null;
        for (const [id, job] of this.#jobs) if (job.helper) this.#fail(id, "helper-lost");
      };
      return this.#helper;
    }
    #send(id, message) {
      this.#withinSizeLimit(id, () => this.#jobs.get(id)?.helper?.send(message));
    }
    #deliver({ job: id, ...message }) {
      if (id !== null) {
        this.#withinSizeLimit(id, () => this.#tell(id, message));
        return;
      }
      for (const [suspect, job] of this.#jobs) {
        if (!job.helper || job.answered) continue;
        job.helper.send({ type: "cancel", job: suspect });
        this.#tell(suspect, message);
      }
    }
    /** Browsers throw at a message above their limit, in either direction. */
    #withinSizeLimit(id, post) {
      try {
        post();
      } catch {
        this.#fail(id, "unsendable");
      }
    }
    #fail(id, code) {
      this.#tell(id, { type: "error", code, message: "" });
    }
    #tell(id, message) {
      const job = this.#jobs.get(id);
      if (!job) return;
      job.page.postMessage(message);
      job.answered = true;
      if (message.type === "progress") this.#badges.show(id, message);
      if (message.type === "result" || message.type === "error") this.#forget(id);
    }
    #cancel(id) {
      void chrome.runtime.lastError;
      this.#jobs.get(id)?.helper?.send({ type: "cancel", job: id });
      this.#forget(id);
    }
    #forget(id) {
      this.#badges.remove(id);
      this.#jobs.delete(id);
      this.#releaseWhenIdle();
    }
    #releaseWhenIdle() {
      clearTimeout(this.#release);
      if (this.#helper && this.#jobs.size === 0) this.#release = setTimeout(() => this.#helper?.close(), IDLE_MS);
    }
  };

  // src/background/who-wrote.ts
  var WHO_WROTE = "who-wrote";
  var WIKI_ADDRESSES = [...WIKIMEDIA.map((site) => `${site}/*`), "*://*/*wiki/*", "*://*/w/*", "*://*/*index.php*"];
  async function updateMenu() {
    await navigator.locks.request("menu", async () => {
      await chrome.contextMenus.removeAll();
      if (!(await getSettings()).enabled) return;
      chrome.contextMenus.create({
        id: WHO_WROTE,
        title: chrome.i18n.getMessage("articleMenu"),
        contexts: ["selection"],
        documentUrlPatterns: WIKI_ADDRESSES
      });
    });
  }
  async function askWhoWrote(tabId) {
    const article = FEATURES.filter(({ name }) => name === "article");
    const onAnyPage = article.map((feature) => ({ ...feature, page: { body: ".mediawiki.action-view" } }));
    if (await runInTab(tabId, onAnyPage)) await chrome.tabs.sendMessage(tabId, { type: "who-wrote" });
  }

  // src/background/main.ts
  var router = new JobRouter();
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name === JOB_PORT) router.acceptJob(port);
  });
  chrome.runtime.onMessage.addListener((message, sender, answer) => {
    handle(message, sender).then(answer, () => answer(null));
    return true;
  });
  async function handle(message, sender) {
    const tab = sender.tab?.id ?? chrome.tabs.TAB_ID_NONE;
    switch (message.type) {
      case "check-helper":
        return isOwnPage(sender) ? router.checkHelper(message.afresh) : null;
      case "run-in-tab":
        return isOwnPage(sender) ? runInTab(message.tab) : null;
      case "comments-near":
        if ((await getSettings()).enabled) router.checkHelper(false);
        return runNearComments(tab);
      case "comment-frame-loaded":
        return runInCommentFrames(tab);
    }
  }
  chrome.commands.onCommand.addListener((command, tab) => {
    if (tab?.id === void 0) return;
    if (command === WHO_WROTE) askWhoWrote(tab.id);
    else stepInTab(tab.id, command === "next-pick" ? 1 : -1);
  });
  chrome.contextMenus.onClicked.addListener((_, tab) => {
    if (tab?.id !== void 0) askWhoWrote(tab.id);
  });
  chrome.runtime.onStartup.addListener(updateMenu);
  watchSettings((changed) => "enabled" in changed && updateMenu());
  chrome.permissions.onRemoved.addListener(registerAllowedSites);
  chrome.permissions.onAdded.addListener(async () => {
    await registerAllowedSites();
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    if (tab?.id !== void 0) await runInCommentFrames(tab.id);
  });
  chrome.runtime.onInstalled.addListener(({ reason }) => {
    registerAllowedSites();
    updateMenu();
    if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
  });
})();
