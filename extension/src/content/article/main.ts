// Gistmark in a wiki's article. The script is injected only when the reader asks, and draws only what they ask for.

import { AuthorCard } from "../../overlay/article/card.ts";
import { Revisions } from "../../overlay/history/revisions.ts";
import { t } from "../../overlay/text.ts";
import { reportStatus, servePage } from "../page.ts";
import { explainSelection } from "./selection.ts";
import { shadeArticle } from "./shade.ts";
import { readWikiArticle, type WikiArticle } from "./wiki-article.ts";

class ArticlePage {
  readonly #article: WikiArticle;
  readonly #signal: AbortSignal;
  readonly #card: AuthorCard;
  #isShaded = false;

  constructor(article: WikiArticle, signal: AbortSignal) {
    this.#article = article;
    this.#signal = signal;
    this.#card = new AuthorCard(new Revisions(article.indexUrl), signal);
  }

  shade(): void {
    if (this.#isShaded) return;
    this.#isShaded = true;
    const closed = new AbortController();
    shadeArticle(this.#article, this.#card, AbortSignal.any([this.#signal, closed.signal]), () => {
      this.#isShaded = false;
      this.#card.close();
      closed.abort();
    });
  }

  whoWrote(): void {
    explainSelection(this.#article, this.#card, this.#signal, this.#isShaded ? null : () => this.shade());
  }
}

let page: ArticlePage | null = null;
servePage({
  start(signal) {
    const article = readWikiArticle();
    page = article && new ArticlePage(article, signal);
    if (!page) reportStatus("empty", t("articleNoText"));
  },
  wake: () => page?.shade(),
  whoWrote: () => page?.whoWrote(),
});
