"""The one process pool, which builds and simulations share. It works under any start method."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Windows cannot wait for more processes than this at once.
_MOST_WORKERS = 60
# There may be millions of jobs, so only this many for each worker are submitted ahead.
_JOBS_AHEAD = 16

# In a worker, what it does with each job.
_function: Callable[[Any], Any]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(function: Callable[[Job], Result], jobs: Iterable[Job], count: int) -> Iterator[Result]:
    """The results of `count` jobs, in order. `function` is sent to each worker once, so it may carry a lot of data.

    Starting a worker forks this process or imports its main module again, so only the `rulesc` command may call this.
    """
    workers = min(usable_cores(), count, _MOST_WORKERS)
    pool = _pool(function, workers) if workers > 1 else None
    if pool is None:
        yield from map(function, jobs)
        return
    with pool:
        try:
            rest = iter(jobs)
            pending = deque(pool.submit(_run, job) for job in islice(rest, _JOBS_AHEAD * workers))
            while pending:
                yield pending.popleft().result()
                pending += [pool.submit(_run, job) for job in islice(rest, 1)]
        except BrokenProcessPool:
            raise ChildProcessError("a worker process has died; it may have run out of memory") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _pool(function: Callable[[Any], Any], workers: int) -> ProcessPoolExecutor | None:
    try:
        return ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(function, gc.get_threshold()))
    except (OSError, NotImplementedError):
        return None  # some sandboxes have no semaphores


def _start_worker(function: Callable[[Any], Any], gc_threshold: tuple[int, int, int]) -> None:
    """Ctrl-C reaches every process, and only the parent acts on it. If that is killed, its workers end too."""
    global _function
    _function = function
    gc.set_threshold(*gc_threshold)  # a worker that is not forked would have the default
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def end_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _run(job: object) -> Any:
    return _function(job)
