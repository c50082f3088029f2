"""Reads pickled jobs from its standard input, and answers each on its standard output."""

import gc
import os
import pickle
import sys

from ..document import Fault, MissingPango, Run


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the answers
    gc.disable()  # a layout makes millions of objects and frees few: collect between jobs instead
    try:
        from .typesetter import Typesetter
    except OSError:
        pickle.dump(MissingPango(), answers)
        answers.flush()
        return
    typesetter = Typesetter()
    gc.freeze()
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        job = pickle.load(sys.stdin.buffer)
        try:
            run = typesetter.run(job)
        except Exception as failure:
            message = f"WeasyPrint fails ({failure!r}); simplify any raw HTML or CSS in the game"
            run = Run({}, {}, [], [Fault(message)])
        pickle.dump(run, answers)
        answers.flush()
        gc.collect()


if __name__ == "__main__":
    main()
