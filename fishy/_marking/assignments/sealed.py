"""The checks that need the solution: the rest of the teacher's tests, and the student's own."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import process_time

from fishy._marking.assignments.blanks import Blanks
from fishy._marking.assignments.own_examples import OwnExamples
from fishy._marking.checks.checklist import Checklist
from fishy._marking.checks.pytest_files import Fixtures, run_teachers_tests
from fishy._marking.checks.subject import Subject
from fishy._marking.checks.teachers_imports import forget_modules, teachers_first
from fishy._marking.faults import Fault
from fishy._marking.results import VERSIONS, Secrets
from fishy._program.program import Program
from fishy._program.sources import name_of, python_under
from fishy._review import Bench, Change, Source, Trial, change_to, changes_in, with_trials
from fishy._usercode.frames import Place

_TEACHERS = " by the teacher"
_WRONG = "Work this example or test out again from the purpose. It fails on a correct program."


class SealedChecklist(Checklist):
    """Each faulty version is named for a method that a student writes, as in "Node.sum 3".

    Given no `faults` to try, it has the solution itself, and finds the ones that count.
    """

    @property
    def _secrets(self) -> Secrets:
        return Secrets(*self._orders.secrets or ())

    @property
    def _tests(self) -> Path:
        return Path(self._orders.tests or "")

    def _check(self, subject: Subject) -> None:
        name = Path(self._secrets.solution).stem
        self._take("tests", lambda: run_teachers_tests(self._tests, subject, self._steps, name))

    def _check_source(self, path: Path) -> None:
        if self._secrets.faults != []:
            self._take("strength", lambda: self._try_examples(path))
        if self._secrets.faults is None:
            self._take("key", lambda: self._try_teachers_tests(path))

    def _try_examples(self, path: Path) -> None:
        """Find the student's examples that fail on the solution, and the faults that they catch."""
        wanted, caught = self._secrets.faults, self.result.caught

        def weigh(trials: list[Trial]) -> None:
            with Bench.of(examples.methods, self._timed(examples.own(trials))) as bench:
                self._note_wrong(sorted(filter(examples.must_pass, bench.failures)))
                for name in (one for one in wanted or faults if one not in caught):
                    caught[name] = True  # should it end this process
                    with self._steps.taking(VERSIONS, name):
                        caught[name] = bench.catches(faults[name], is_wary=True)

        with self._loaded(Path(self._secrets.solution)) as (solution, blanks):
            faults = self._faults_in(blanks)
            examples = OwnExamples(path, self._folder, solution, blanks, Source.read(self._tests))
            fixtures = Fixtures(Subject(solution, solution.served))
            with_trials(examples.docstrings, examples.tests, self._folder, weigh, fixtures)

    def _try_teachers_tests(self, path: Path) -> None:
        """Forget each fault that these miss too. The teacher's own must always be caught."""
        caught, folder = self.result.caught, self._tests.parent
        caught |= {name: True for name in caught if name.endswith(_TEACHERS)}

        def weigh(trials: list[Trial]) -> None:
            faults = self._faults_in(blanks)
            methods = [one for source in blanks.sources for one in source.methods]
            with Bench.of(methods, self._timed(trials)) as bench:
                for name in [name for name in caught if not caught[name]]:
                    if not self._steps.is_taken(VERSIONS, step := f"{name}, again"):
                        with self._steps.taking(VERSIONS, step):
                            if not bench.catches(faults[name]):
                                del caught[name]

        if not all(caught.values()):
            with self._loaded(path) as (program, blanks), teachers_first(folder, [self._folder]):
                fixtures = Fixtures(Subject(program, program.served), path.stem)
                with_trials([], [self._tests], folder, weigh, fixtures)

    @contextmanager
    def _loaded(self, solution: Path) -> Iterator[tuple[Program, Blanks]]:
        """Run a copy of the solution, with nothing left of what ran before."""
        forget_modules(self._folder, self._tests.parent)
        usual, program = list(sys.path), Program.load(solution, seed=1)
        with program.importable():
            yield program, Blanks.of(solution, self._secrets.write, self._tests)
        sys.path[:] = usual

    def _faults_in(self, blanks: Blanks) -> dict[str, Change]:
        names = {one: one.name for one in blanks.written} | blanks.helpers
        found = {f"{names[one.method]} {at}": one for at, one in enumerate(changes_in(names))}
        for file in python_under(Path(self._secrets.faulty)):
            for method, version in blanks.versions_in(file):
                found[f"{names[method]} {len(found)}{_TEACHERS}"] = change_to(method, version)
        return found

    def _timed(self, trials: Sequence[Trial]) -> list[Trial]:
        """Return trials that each get the time of a step, and only fail if they use it up."""
        return [Trial(one.place, partial(self._run, one)) for one in trials]

    def _run(self, trial: Trial) -> set[Place]:
        if not self.result.own_tests.get(name := str(trial.place), True):
            return set() if self.result.step.check == VERSIONS else {trial.place}
        if self.result.step.check == VERSIONS:
            self._steps.on_progress()
            return trial.run()
        self.result.own_tests[name], began = False, process_time()
        with self._steps.taking(VERSIONS, name):
            failures = trial.run()
            self.result.own_tests[name] = process_time() - began < self.timeout.seconds
            return failures
        return {trial.place}

    def _note_wrong(self, places: list[Place]) -> None:
        """Keep only where they are, since what they got could be the solution's source."""
        assert self.result.marks
        files = [name_of(Path(one.file), self._steps.folders) for one in places]
        self.result.marks.wrong_examples = [
            Fault("examples", _WRONG, f"{file}, line {one.line}", one.text, "", file, one.line)
            for file, one in zip(files, places, strict=True)
        ]
