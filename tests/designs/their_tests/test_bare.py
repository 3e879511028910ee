from mine import Tip

TREE = Tip().insert(5).insert(2).insert(8).insert(5)


def test_total():
    assert TREE.total() == 20


def test_insert():
    tree = Tip().insert(5).insert(2).insert(8).insert(5)
    assert (tree.key, tree.left.key, tree.right.key, tree.right.left.key) == (5, 2, 8, 5)
    assert tree.total() == 20


def test_find():
    assert TREE.find(lambda n: n < 3) == 2
    assert TREE.find(lambda n: n > 9) is None


def test_show(capsys):
    Tip().insert(1).show()
    assert capsys.readouterr().out == ".\n.\n"
