"""The report, the feedback and the gradebook, from results that are made by hand."""

import re

import pytest

from fishy._disk import FileError
from fishy._marking.marks import Mark, Marks
from fishy._marking.reports.feedback import write_pages
from fishy._marking.reports.gradebook import Gradebook
from fishy._marking.reports.report import report_of
from fishy._marking.results import Fault, Orders, Result
from fishy._review import Note
from tests.marking.test_check import Page

SECRET = Fault("tests", "test_secret: no", "marks.py, line 9", "assert SECRET", file="marks.py")
CANVAS = "Student,ID,Trees 2 (8),Trees (9)\r\n,,,Manual Posting\r\n    Points Possible,,5,{}\r\n"
CANVAS += '"Li, Al",1,=A1,{}\r\n"Li, Al",2,007,{}\r\n"Ng, Bo",3,,EX\r\n'
WORKSHEET = "\ufeffIdentifier;Full name;Grade;Maximum Grade\nParticipant 1;Al Li;{};100,00\n"
MOODLE = "First name,Last name,Assignment: Trees (Real)\nAl,Li,-\nAl,Li,-\nZoë,Ng,{}\nCy,Wu,-\n"


def marked(path, student="", earned=3, **facts):
    tests = [Mark("test_open", 3, earned=earned), Mark("test_secret", 1, True, failure=SECRET)]
    marks = Marks(tests, notes=[Note("a.py", 1, "purpose", "Say <i>why</i>.")] * 2)
    return Result(path, student, marks=marks, **facts)


def texts_of(folder, *results):
    write_pages(folder, results, Orders(30))
    return {one.name: " ".join(Page(one).text.split()) for one in folder.iterdir()}


def test_namesakes_get_a_page_each_with_only_their_own_work_as_text(tmp_path):
    stray, wrong = {"test_cy.py": "CY"}, Fault("examples", "", "", "", "", "a.py", 2, "<8>", "9")
    first = marked("1", "../Al", faults=[wrong], sources={"a.py": "<b>\nONE\nEND"} | stray)
    texts = texts_of(tmp_path, first, marked("2", "../al", 0, sources={"a.py": "TWO"} | stray))
    one, two = texts["Al-feedback.html"], texts["al-feedback-2.html"]
    assert re.search("3 of 4 points.*<b>Say <i>why</i>.* ONE Expected<8>Got9 END", one)
    assert re.search("0 of 4 points.*Hidden test 1.*TWO", two)
    assert not re.search("TWO|CY|SECRET|test_secret", one)


def test_with_no_assignment_a_page_has_no_line_of_the_teachers(tmp_path):
    crash = Fault("tests", "test_a: KeyError", "a.py, line 1", "return SECRET", file="a.py")
    result = Result("a.py", faults=[SECRET, crash], hidden=["test_secret"], sources={"a.py": "1"})
    [text] = texts_of(tmp_path, result).values()
    assert ("test_a: KeyError" in text, "secret" in text.lower()) == (True, False)


def test_a_page_is_replaced_only_if_it_is_as_we_wrote_it(tmp_path):
    texts_of(tmp_path, marked("al.py", earned=0))
    assert "3 of 4" in texts_of(tmp_path, marked("al.py"))["al-feedback.html"]
    page = tmp_path / "al-feedback.html"
    page.write_bytes(edited := page.read_bytes().replace(b"</main>", b"Well done!</main>"))
    assert (len(texts_of(tmp_path, marked("al.py"))), page.read_bytes()) == (2, edited)


def test_the_report_counts_students_and_puts_the_commonest_first(tmp_path):
    results = [marked(f"{n}.py", tests={"test_a": n > 0, "test_b": n > 1}) for n in range(3)]
    results += [marked("c.pdf", faults=[Fault("hand-in", "No.")], tests={"test_a": False})]
    (path := tmp_path / "a.html").write_bytes(report_of(results, Orders(30)))
    assert re.search(
        r"test_b2\s+test_a1\s.*PurposeSuch as: Say <i>why</i>.3", Page(path).text, re.S
    )


def filled(folder, text, *results):
    (path := folder / "grades.csv").write_bytes(text.encode())
    data, remarks = Gradebook.load(path, "trees").filled(results)
    return data.decode(), "\n".join(remarks)


def test_canvas_is_matched_by_number_and_an_excuse_stays(tmp_path):
    sent = [("lial", 2, 1), ("lial", 1, 3), ("ngbo", 3, 3), ("lial", 4, 3)]
    results = [marked(f"{who}_{id}_77_a.py", who, earned) for who, id, earned in sent]
    copy, said = filled(tmp_path, CANVAS.format("4.00", "2.00", ""), *results)
    assert copy == CANVAS.format("4.00", "3.00", "1.00")
    assert re.fullmatch(r"Changed from 2.00 .*\nLeft as EX: Ng.*\n.*lial_4_77.*3 of 4 points", said)


@pytest.mark.parametrize("sheet", [WORKSHEET, WORKSHEET.replace("100,00", "1,00E+02")])
def test_a_worksheet_gets_marks_on_its_own_scale_and_with_its_own_commas(sheet, tmp_path):
    result = marked("Al Li_1_assignsubmission_file_/a.py", "Al Li")
    copy, said = filled(tmp_path, sheet.format(""), result)
    assert (copy, said[:20]) == (sheet.format("75,00"), "Scaled from 4 points")


def test_a_name_must_fit_one_student_and_one_hand_in(tmp_path):
    names = ["Al Li", "zoe\u0308 ng", "Cy Wu", "Cy Wu", "Cy W"]
    results = [marked(str(at), name) for at, name in enumerate(names)]
    copy, said = filled(tmp_path, MOODLE.format("-"), *results)
    assert copy == MOODLE.format("3.00")
    assert (said.count("Not entered"), said.count("No hand-in matched")) == (4, 3)
    (tmp_path / "grades-marked.csv").write_text("finished by hand")
    assert Gradebook.load(tmp_path / "grades.csv", "Trees").place_for(b"").stem == "grades-marked-2"


@pytest.mark.parametrize(
    "text", ["", "Student,Trees 2 (8)", 'Student,Trees\n"Li', MOODLE + "Al,Li"]
)
def test_a_gradebook_that_would_need_a_guess_is_refused(text, tmp_path):
    with pytest.raises(FileError, match=r"grades\.csv"):
        filled(tmp_path, text)
