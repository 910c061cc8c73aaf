// The helper's tasks, each with the type of its parameters and of its result.

import type { Tasks as CommentTasks } from "../contract/comments.ts";
import type { Tasks as HistoryTasks } from "../contract/history.ts";

type Tasks = CommentTasks & HistoryTasks;

export type Task = keyof Tasks;

/** A captured `tree` travels ahead of the other parameters, in chunks. */
export type ParamsOf<T extends Task> = Omit<Tasks[T]["params"], "tree">;

/** Partial results have this type too. */
export type ResultOf<T extends Task> = Tasks[T]["result"];
