import type { ResultOf } from "../../shared/tasks.ts";

/** What the panel draws: the part that a page's result, a video's result and a saved report share. */
export type Reading = Pick<ResultOf<"comments">, "summary" | "comments" | "digest">;
