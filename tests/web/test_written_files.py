"""A file that a program writes in a page is there at the next visit."""

from fishy._web import WrittenFiles
from fishy._web.written_files import MOST_BYTES


def test_what_was_written_comes_back_as_far_as_it_fits_and_the_rest_is_the_pages(tmp_path, capsys):
    def visit(name):
        (folder := tmp_path / name).mkdir()
        (folder / "level.txt").write_text(name)
        return folder, WrittenFiles(folder, tmp_path / "store" / "a.json")

    folder, written = visit("first")
    (folder / "best").mkdir()
    (folder / "best" / "ada").write_bytes(b"\xff7")
    (folder / "film").write_bytes(bytes(MOST_BYTES))
    written.keep()
    assert capsys.readouterr().err == "film is too large to keep after this visit.\n"

    folder, written = visit("second")
    (folder / "more").touch()
    written.keep()

    folder, written = visit("third")
    files = {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    assert files == {"level.txt": b"third", "ada": b"\xff7", "more": b""}

    store = tmp_path / "store" / "a.json"
    kept = store.read_bytes()
    WrittenFiles(folder := tmp_path / "afresh", store, fresh=True)
    assert (folder.exists(), store.with_suffix(".old-1.json").read_bytes()) == (False, kept)
