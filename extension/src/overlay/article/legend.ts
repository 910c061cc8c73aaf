// The bar at the foot of the window: what to shade by, the legend with each group's share, and how the reading goes.

import { replace } from "../comments/view.ts";
import { type Child, el, logo, shadowHost } from "../dom.ts";
import { percent, plural, type TextKey, t } from "../text.ts";
import { type Group, MODES, type Mode } from "./groups.ts";
import css from "./legend.css";
import { lookStyle } from "./shading.ts";

const MODE_NAMES: Record<Mode, TextKey> = {
  author: "articleByAuthor",
  age: "articleByAge",
  dispute: "articleByDispute",
};

export interface LegendState {
  mode: Mode;
  /** The id of the one group that is shaded. */
  chosen: string | null;
  listsAll: boolean;
}

export class Legend {
  readonly host: HTMLElement;
  readonly #modes = el("div", { class: "modes", role: "group", "aria-label": t("articleShadeBy") });
  readonly #groups = el("div", { class: "groups", role: "group", "aria-label": t("articleLegend"), tabindex: -1 });
  readonly #note = el("p", { class: "note muted" });
  readonly #change: (change: Partial<LegendState>) => void;

  /** `controls` stand at the end of the first row. */
  constructor(change: (change: Partial<LegendState>) => void, ...controls: Child[]) {
    this.#change = change;
    const { host, root } = shadowHost(css);
    this.host = host;
    const head = el("div", { class: "head" }, el("h2", {}, logo(), t("articleTitle")), this.#modes, ...controls);
    const attributes = { class: "card", "aria-label": t("articleTitle"), dir: "ltr", lang: t("language") };
    root.append(el("section", attributes, head, this.#groups, this.#note));
  }

  show(state: LegendState, groups: Group[], note: string): void {
    const mode = (mode: Mode) => {
      const onclick = () => this.#change({ mode, chosen: null });
      const attributes = { type: "button", class: "button", "data-name": mode, "aria-pressed": mode === state.mode };
      return el("button", { ...attributes, onclick }, t(MODE_NAMES[mode]));
    };
    replace(this.#modes, ...MODES.map(mode));

    const others = groups.filter(({ look }) => look === "others");
    const listed = groups.filter(({ id, look }) => look !== "others" || id === state.chosen);
    replace(
      this.#groups,
      ...(state.listsAll ? groups.filter(({ look }) => look !== "others") : listed).map((group) =>
        this.#entry(group, state),
      ),
      others.length > 0 && this.#othersEntry(others, state),
      ...(state.listsAll ? others.map((group) => this.#entry(group, state)) : []),
    );
    this.#note.textContent = note;
  }

  #entry({ id, label, look, share }: Group, { chosen }: LegendState): HTMLElement {
    const isChosen = id === chosen;
    const onclick = () => this.#change({ chosen: isChosen ? null : id });
    const attributes = { "data-name": id, "aria-pressed": isChosen, title: t("articleShowOnly"), onclick };
    return entry(attributes, label, isChosen ? "chosen" : look, share);
  }

  #othersEntry(others: Group[], { listsAll }: LegendState): HTMLElement {
    const share = others.reduce((sum, group) => sum + group.share, 0);
    const onclick = () => this.#change({ listsAll: !listsAll });
    const attributes = { "data-name": "others", "aria-expanded": listsAll, onclick };
    return entry(attributes, plural("articleOtherEditors", others.length), "others", share);
  }
}

function entry(attributes: object, label: string, look: string | null, share: number): HTMLElement {
  return el(
    "button",
    { type: "button", class: "button entry", ...attributes },
    el("bdi", { style: look && lookStyle(look) }, label),
    " ",
    el("span", { class: "muted" }, share < 0.005 ? `<${percent(0.01)}` : percent(share)),
  );
}
