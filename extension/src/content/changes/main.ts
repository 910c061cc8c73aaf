// Gistmark on a diff that spans several revisions: its net change, above the wiki's own table.

import changesCss from "../../overlay/changes/changes.css";
import { el, logo, shadowHost } from "../../overlay/dom.ts";
import panelCss from "../../overlay/history/panel.css";
import { t } from "../../overlay/text.ts";
import tabCss from "../history/tab.css";
import { reportStatus, servePage } from "../page.ts";
import { ChangesJob } from "./changes-job.ts";
import { type DiffPage, readDiffPage } from "./diff-page.ts";

function decorate({ params, table }: DiffPage, signal: AbortSignal): void {
  const job = new ChangesJob(signal);
  job.onDone = () => reportStatus("done", t("changesDone"));
  job.onFault = (message) => reportStatus("failed", message);
  const answer = el("div", {}, job.view.element);
  const toggle = el("button", { type: "button", class: "button quiet" }, t("changesHide"));
  toggle.addEventListener("click", () => {
    answer.hidden = !answer.hidden;
    toggle.textContent = t(answer.hidden ? "changesShow" : "changesHide");
  });
  const bar = el("div", { class: "bar" }, el("h2", {}, logo(), t("changesTitle")), job.status.element, toggle);
  const { host, root } = shadowHost(panelCss + tabCss + changesCss);
  root.append(el("section", { class: "card panel", dir: "ltr", lang: t("language") }, bar, answer));
  table.before(host);
  signal.addEventListener("abort", () => host.remove());
  reportStatus("working", t("historyReading"));
  job.start(params);
}

function serve(): void {
  if (!document.getElementById("mw-diff-otitle1")) return;
  servePage({
    start(signal) {
      const page = readDiffPage();
      if (page) decorate(page, signal);
      else reportStatus("empty", t("changesOneEdit"));
    },
  });
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", serve);
else serve();
