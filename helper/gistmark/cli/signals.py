"""Ending a command that runs until it is stopped."""

import asyncio
import signal


def on_end_signal() -> asyncio.Event:
    """Set by `kill`, or when the terminal closes, so that workers and temporary files go as they do on Ctrl-C."""
    ended, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # Each system lacks one of these, and `nohup` asks us to ignore the hang-up.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(ended.set))
    return ended
