"""The checks that need the solution: the rest of the teacher's tests, and the student's own."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fishy._marking.assignments.blanks import Blanks, sources_of
from fishy._marking.assignments.graft import Graft
from fishy._marking.checks.checklist import Checklist
from fishy._marking.checks.pytest_files import Fixtures, run_teachers_tests
from fishy._marking.checks.subject import Subject
from fishy._marking.checks.teachers_imports import teachers_first
from fishy._marking.faults import Fault
from fishy._marking.results import Secrets
from fishy._program.program import Program
from fishy._program.sources import name_of, python_under
from fishy._review import Bench, Change, Source, Trial, change_to, changes_in, with_trials
from fishy._usercode.frames import Place

_CHECK = "strength"
_TEACHERS = "faulty"  # in the name of a version that the teacher wrote
_WRONG = "Work this example or test out again from the purpose. It fails on a correct program."


class SealedChecklist(Checklist):
    """Each faulty version is named for the method that a student writes, as in "Node.sum 3".

    Given no `faults` to try, it has the solution itself, and finds the ones that count.
    """

    def _check(self, subject: Subject) -> None:
        tests, name = Path(self._orders.tests or ""), Path(self._secrets.solution).stem
        self._take("tests", lambda: run_teachers_tests(tests, subject, self._steps, name))

    def _check_source(self, path: Path) -> None:
        if self._secrets.faults != []:
            self._take(_CHECK, lambda: self._try_examples(path))
        if self._secrets.faults is None:
            self._take("key", lambda: self._try_teachers_tests(path))

    @property
    def _secrets(self) -> Secrets:
        return Secrets(*self._orders.secrets or ())

    def _try_examples(self, path: Path) -> None:
        """Find the student's examples that fail on the solution, and the faults that they catch."""
        wanted, caught = self._secrets.faults, self.result.caught
        tests = Path(self._orders.tests or "")
        with self._loaded(Path(self._secrets.solution)) as (solution, blanks):
            faults = self._faults_in(blanks)
            graft = Graft(solution, blanks, path, self._folder, Source.read(tests))

            def weigh(found: list[Trial]) -> None:
                trials = graft.own(found)
                with Bench.of(graft.methods, self._as_steps(trials)) as first:
                    self._note_wrong(sorted(filter(graft.is_fair, first.failures)))
                # What fails when it is run again would otherwise catch every fault.
                trials = [
                    one for one in trials if self._has_run(one) and one.place not in first.endless
                ]
                with Bench.of(graft.methods, trials) as bench:
                    for name in faults if wanted is None else wanted:
                        if name not in caught:
                            caught[name] = True  # if it ends this process
                            with self._steps.taking(_CHECK, name):
                                caught[name] = bench.catches(faults[name])

            fixtures = Fixtures(Subject(solution, solution.served))
            with_trials(graft.examples, graft.tests, self._folder, weigh, fixtures)

    def _try_teachers_tests(self, path: Path) -> None:
        """Forget each fault that these miss too. The teacher's own must always be caught."""
        caught, tests = self.result.caught, Path(self._orders.tests or "")
        caught.update({name: True for name in caught if _TEACHERS in name.split()[1:]})
        with self._loaded(path) as (program, blanks), teachers_first(tests.parent, [self._folder]):
            faults = self._faults_in(blanks)

            def weigh(trials: list[Trial]) -> None:
                methods = [one for source in blanks.sources for one in source.methods]
                with Bench.of(methods, trials) as bench:
                    for name in [name for name in caught if not caught[name]]:
                        if not self._steps.is_taken(_CHECK, step := f"{name} again"):
                            with self._steps.taking(_CHECK, step):
                                if not bench.catches(faults[name]):
                                    del caught[name]

            if not all(caught.values()):
                fixtures = Fixtures(Subject(program, program.served), path.stem)
                with_trials([], [tests], tests.parent, weigh, fixtures)

    @contextmanager
    def _loaded(self, solution: Path) -> Iterator[tuple[Program, Blanks]]:
        """Run a copy of the solution, and afterwards take its folder off the path again."""
        usual, program = list(sys.path), Program.load(solution, seed=1)
        try:
            with program.importable():
                yield (
                    program,
                    Blanks.of(solution, self._secrets.write, Path(self._orders.tests or "")),
                )
        finally:
            sys.path[:] = usual

    def _faults_in(self, blanks: Blanks) -> dict[str, Change]:
        names = {one: one.name for one in blanks.written} | blanks.helpers
        found = {f"{names[one.method]} {at}": one for at, one in enumerate(changes_in(names))}
        files = python_under(Path(self._secrets.faulty))
        for at, faulty in enumerate(one for file in files for one in sources_of(file)[0].methods):
            for method in names:
                if method.name == faulty.name and method.code_lines != faulty.code_lines:
                    found[f"{names[method]} {_TEACHERS} {at}"] = change_to(method, faulty)
        return found

    def _as_steps(self, trials: Sequence[Trial]) -> list[Trial]:
        """Return the trials that have not ended a process, so that each one costs only itself."""

        def as_step(trial: Trial) -> Trial:
            def run() -> set[Place]:
                with self._steps.taking(_CHECK, f"{trial.place}"):
                    return trial.run()
                return {trial.place}

            return trial._replace(run=run)

        return [as_step(one) for one in trials if self._has_run(one)]

    def _has_run(self, trial: Trial) -> bool:
        return not any(one.message.startswith(f"{trial.place}: ") for one in self.result.faults)

    def _note_wrong(self, places: list[Place]) -> None:
        """Keep only where they are, since what they got could be the solution's source."""
        assert self.result.marks
        files = [name_of(Path(one.file), self._steps.folders) for one in places]
        self.result.marks.wrong_examples = [
            Fault("examples", _WRONG, f"{file}, line {one.line}", one.text, "", file, one.line)
            for file, one in zip(files, places, strict=True)
        ]
