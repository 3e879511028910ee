import gc

from fishy.window._gc_threshold import GcThreshold


def test_the_collector_waits_for_more_than_a_frame_makes_and_is_then_left_as_it_was():
    before, collector = gc.get_threshold(), GcThreshold()
    try:
        frame = [[] for _ in range(450_000)]
        collector.end_frame()
        assert gc.get_threshold()[0] > len(frame)
    finally:
        collector.close()
    assert gc.get_threshold() == before
