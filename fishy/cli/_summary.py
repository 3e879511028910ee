"""What `--no-window` prints."""

from fishy._values.internal import printed_digest
from fishy.universe import Timeline
from fishy.universe.internal import scores_of


def summary(run: Timeline) -> str:
    """Return the line that is the same for a run and for its replay."""
    score = getattr(run.world, "score", None)
    if not isinstance(score, int | float):
        score = max(scores_of(run.world).values(), default=0)
    return f"tick {run.tick}  score {score}  digest {printed_digest(run.world)}"
