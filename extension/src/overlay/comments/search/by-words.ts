// Search by words without the helper, for a saved report and until the helper answers. It keeps the helper's order:
// the comments with the whole query as typed come first, and then the most liked.

import type { Comment } from "../../../contract/comments.ts";
import { patternOf } from "../comment-text.ts";
import { type Matches, phrasesOf, type SearchQuery } from "./box.ts";

/** The ids of the comments that the helper found to hold a question, and a time in the video. */
export interface SearchMarks {
  questions: string[];
  timestamps: string[];
}

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

export class WordSearch {
  private readonly index: { comment: Comment; text: string }[];
  private readonly questions: Set<string>;
  private readonly timestamps: Set<string>;

  constructor(comments: Comment[], marks?: SearchMarks) {
    const byLikes = comments.toSorted((a, b) => (b.likes ?? 0) - (a.likes ?? 0));
    this.index = byLikes.map((comment) => ({ comment, text: folded(comment.text) }));
    this.questions = new Set(marks?.questions);
    this.timestamps = new Set(marks?.timestamps);
  }

  search({ query, creator, questions, timestamps }: SearchQuery): Matches {
    const whole = folded(query);
    const patterns = phrasesOf(whole).map((phrase) => patternOf([phrase]));
    const found = this.index.filter(
      ({ comment: { id, by_creator }, text }) =>
        (!creator || by_creator) &&
        (!questions || this.questions.has(id)) &&
        (!timestamps || this.timestamps.has(id)) &&
        patterns.every((pattern) => pattern?.test(text)),
    );
    found.sort((a, b) => Number(b.text.includes(whole)) - Number(a.text.includes(whole)));
    return { by_words: found.map(({ comment }) => comment.id), by_meaning: [] };
  }
}
