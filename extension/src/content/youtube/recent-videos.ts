// What was read under the last few videos, for a reader who goes to another video and comes back.

import type { ResultOf } from "../../shared/tasks.ts";

/** Chosen to cover a few steps back. A reading of 10,000 comments takes some megabytes. */
const KEPT_VIDEOS = 5;

export interface VideoProgress {
  reading: ResultOf<"youtube"> | null;
  /** Whether its comments come only with the reader's sign-in. */
  needsSignIn: boolean;
  /** Ends when the last job on this video has handed in what it fetched. */
  settled: Promise<unknown>;
}

export class RecentVideos {
  private readonly videos = new Map<string, VideoProgress>();

  /** The record for a video, which its reader keeps up to date. */
  open(video: string): VideoProgress {
    const progress = this.videos.get(video) ?? { reading: null, needsSignIn: false, settled: Promise.resolve() };
    this.videos.delete(video);
    this.videos.set(video, progress);
    for (const oldest of [...this.videos.keys()].slice(0, -KEPT_VIDEOS)) this.videos.delete(oldest);
    return progress;
  }

  isRead(video: string): boolean {
    return Boolean(this.videos.get(video)?.reading);
  }
}
