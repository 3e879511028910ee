"""Small programs as students write them. Each file is correct, and each slip spoils one of them."""

from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
CORRECT = {path.stem: path for path in sorted(HERE.glob("[a-z]*.py"))}


class Slip(NamedTuple):
    """In some `program`, what is `right` is `wrong`. The contract `says` so, `at` a line."""

    program: str
    right: str
    wrong: str
    says: str
    at: str = ""  # words of that line, unless it is the wrong one
    top: str = ""  # a line to add, before the first import of Fishy

    def source(self):
        correct = CORRECT[self.program].read_text("utf-8")
        assert correct.count(self.right) == 1, self
        spoilt = correct.replace(self.right, self.wrong)
        return spoilt.replace("from fishy import", f"{self.top}\nfrom fishy import", 1)

    def written_to(self, path):
        path.write_text(self.source(), "utf-8")
        return path


KEY, ROLL, RATE = "No key is called", "every roll here is the same", "seconds for each tick"
FILE, CLOCK, SET, LOOP = "changes a file", "reads the clock", "order of a set", "endless loop"
NEW_DICE = "return evolve(self, faces=(first, second), rng=rng)"
COUNTING = "seconds=self.seconds + self.is_running"
WHACKED = "return Mole(rng, x, y, self.score + 1)"

FAILURES = {
    "column_past_the_wall": Slip("tetris", "c < COLS", "c <= COLS", "IndexError"),
    "row_past_the_floor": Slip("tetris", "r < ROWS", "r <= ROWS", "IndexError"),
    "up_twice": Slip("lift", "floor + 1, 1", "floor + 1, 2", "IndexError", "FLOORS[self.floor]"),
    "down_three_times": Slip("lift", "floor - 1, 0", "floor - 1, -3", "IndexError", "FLOORS["),
    "click_on_the_edge": Slip("noughts", "min(y // CELL, 2)", "y // CELL", "IndexError", "[place]"),
    "tenth_point": Slip("mole", "min(self.score // 2, 4)", "self.score // 2", "IndexError"),
    "ninth_miss": Slip("pong", "(9 - self.misses % 9)", "(9 // (9 - self.misses))", "ZeroDivision"),
    "any_other_key": Slip("snake", " if key in STEPS else self", "", "KeyError", "STEPS["),
    "unusual_key": Slip("noughts", "Noughts() if key", "Noughts(None) if key", "TypeError", "enum"),
    "no_return": Slip("lift", "        return self\n", "", "returned None", "def on_key"),
    "assigns": Slip("dice", NEW_DICE, "self.faces = (first, second)", "assigns to a field"),
    "list_field": Slip("rain", "(*drops, drop)", "[*drops, drop]", "holds a list", "def on_tick"),
    "random": Slip(
        "rain", "Drop(x), rng", "Drop(random.randint(0, x)), rng", "`random`", "def on_tick",
        "import random",
    ),
    "asks_for_input": Slip("hangman", "min(hidden)", "input('Letter? ')", "`input` waits"),
    "loop_that_never_steps": Slip("tetris", "game = game.mo", "game = self.mo", LOOP, "while game"),
    "loop_on_a_full_board": Slip("noughts", '" " not in self.marks', "False", LOOP, "while self"),
    "loop_in_a_picture": Slip(
        "hills", "for column in range(7):", "column = 0\n        while column < 7:", LOOP, "while"
    ),
}  # fmt: skip

WARNINGS = {
    "space": Slip("tetris", 'key == " "', 'key == "space"', KEY),
    "capital_left": Slip("tetris", 'key == "left"', 'key == "Left"', KEY),
    "not_space": Slip("dice", 'key != " "', 'key != "Space"', KEY),
    "enter": Slip("snake", 'key == "\\r"', 'key == "enter"', KEY),
    "key_in_a_table": Slip("snake", '"up": (0', '"Up": (0', KEY, "STEPS"),
    "key_in_a_match": Slip("lift", 'case "down"', 'case "ArrowDown"', KEY),
    "held_key": Slip("pong", '"w": -5', '"UP": -5', KEY, "PUSH.get"),
    "key_as_a_number": Slip("stopwatch", 'key == "0"', "key == 0", KEY),
    "or_between_keys": Slip("stopwatch", 'key == "0"', 'key == "0" or "r"', r"in \('0', 'r'\)"),
    "rng_not_stored": Slip("dice", ", rng=rng)", ")", ROLL, "self.rng.integer"),
    "old_rng_passed_on": Slip("tetris", "Tetris(rng,", "Tetris(self.rng,", ROLL, "rng.choice"),
    "rng_dropped_when_nothing_falls": Slip("rain", "drops, rng=rng)", "drops)", ROLL, "chance("),
    "rng_dropped_on_a_click": Slip("mole", "Mole(rng,", "Mole(self.rng,", ROLL, "self.rng"),
    "rng_dropped_where_no_script_gets": Slip(
        "rain", "        drops = tuple(", "        if self.umbrella == 7:\n"
        "            return evolve(self, umbrella=self.rng.integer(0, 9)[0])\n"
        "        drops = tuple(", ROLL, "integer(0, 9)",
    ),
    "global_rng": Slip(
        "hangman", "word, rng = self.rng.choice(sorted(WORDS))",
        "word, rng = DIE.choice(sorted(WORDS))[0], self.rng", ROLL, "DIE.choice",
        "import fishy; DIE = fishy.Rng(1)",
    ),
    "one_rng_for_two_rolls": Slip("dice", "rng = rng.integer", "rng = self.rng.integer", "again"),
    "thirty_a_second": Slip("pong", "tick_rate = 1 / 30", "tick_rate = 30", RATE),
    "ten_a_second_after_the_title": Slip("snake", "tick_rate = 0.15", "tick_rate = 10", RATE),
    "writes_the_score": Slip(
        "mole", WHACKED, f"open('best.txt', 'w').close()\n        {WHACKED}", FILE, "best.txt"
    ),
    "writes_with_pathlib": Slip(
        "dice", NEW_DICE, f"Path('log').write_text('.')\n        {NEW_DICE}", FILE, "write_text",
        "from pathlib import Path",
    ),
    "whole_seconds": Slip("stopwatch", COUNTING, "seconds=int(time.time())", "`time`|" + CLOCK),
    "clock_in_a_picture": Slip("stopwatch", "gmtime(self.seconds)", "gmtime()", "`time`|" + CLOCK),
    "day_of_the_year": Slip(
        "hills", "height + 40", "height + date.today().day", CLOCK, "", "from datetime import date"
    ),
    "sleeps": Slip("stopwatch", "Stopwatch() if", "time.sleep(0) or Stopwatch() if", "`sleep`"),
    "choice_from_a_set": Slip("hangman", "sorted(WORDS)", "list(WORDS)", SET),
    "first_of_a_set": Slip("hangman", "min(hidden)", "next(iter(hidden))", SET),
    "popped_from_a_set": Slip("hangman", "min(hidden)", "hidden.pop()", SET),
    "joined_set": Slip("hangman", "sorted(tried - set(self.word))", "tried - set(self.word)", SET),
    "last_key_held_wins": Slip("pong", "bat += PUSH", "bat = self.bat + PUSH", SET, "self.held:"),
    "exits": Slip("noughts", "Noughts() if key", "sys.exit() if key", "exits", "", "import sys"),
}  # fmt: skip

SLIPS = FAILURES | WARNINGS
