from fishy.image import bitmap
from fishy.window._snapshot import save_snapshot
from tests.worlds import Log


def test_f12_saves_each_picture_under_a_new_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notices = [save_snapshot(Log(ticks).to_draw(), "../My Log!") for ticks in (0, 5)]
    assert notices == ["Saved my-log-1.png", "Saved my-log-2.png"]
    assert bitmap("my-log-1.png").looks_like(Log(0).to_draw())
    assert bitmap("my-log-2.png").looks_like(Log(5).to_draw())
