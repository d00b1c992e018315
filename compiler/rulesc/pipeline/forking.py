"""Work on another core, in a copy of this process. It starts at once, and has all that is in memory."""

from __future__ import annotations

import gc
import os
import pickle
import select
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from typing import Generic, Self, TypeVar

T = TypeVar("T")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """Elsewhere than on Linux, the system's own libraries may not survive it."""
    return sys.platform == "linux" and usable_cores() > 1


class Task(Generic[T]):
    """`work` must only compute. If it is not forked, or its process fails, `result` does it here."""

    def __init__(self, work: Callable[[], T], is_forked: bool) -> None:
        self._work = work
        self.process = self.pipe = 0
        if is_forked:
            with suppress(OSError):
                self._fork()

    def _fork(self) -> None:
        self.pipe, writing = os.pipe()
        try:
            self.process = os.fork()
            if not self.process:
                self._answer(writing)
        finally:
            os.close(writing)

    def _answer(self, writing: int) -> None:
        """The copy never returns, so that nothing of its parent's is run twice."""
        try:
            os.close(self.pipe)
            gc.disable()  # all its memory is freed when it ends
            data = pickle.dumps(self._work())
            with open(writing, "wb") as pipe:
                pipe.write(data)
            os._exit(0)
        finally:
            os._exit(1)

    def result(self) -> T:
        if self.process:
            with open(self.pipe, "rb", closefd=False) as pipe:
                data = pipe.read()
            if self._end() == 0:
                found: T = pickle.loads(data)
                return found
        return self._work()

    def _end(self) -> int:
        process, self.process = self.process, 0
        os.close(self.pipe)
        with suppress(ChildProcessError):
            return os.waitpid(process, 0)[1]
        return 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *problem: object) -> None:
        if self.process:
            os.kill(self.process, signal.SIGKILL)
            self._end()


def each_result(works: Iterable[Callable[[], T]], is_forked: bool) -> Iterator[T]:
    """As each is done. The next of `works` is only taken once a core is free for it."""
    running: dict[int, Task[T]] = {}

    def next_done() -> T:
        return running.pop(select.select(list(running), [], [])[0][0]).result()

    with ExitStack() as stack:
        done: list[T] = []
        for work in works:
            task = Task(work, is_forked)
            if task.process:
                running[task.pipe] = stack.enter_context(task)
            else:
                done.append(task.result())
            yield from done  # only now, so that no core waits for what the caller does with them
            done = [next_done()] if len(running) >= usable_cores() else []
        yield from done
        while running:
            yield next_done()
