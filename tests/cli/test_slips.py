"""Every layout is read, and with one slip in it is never accepted with a jump missing."""

import json
import os
import random

from cli import styles
from cli.plays import CONWAY, ENGLISH, ENGLISH_CELLS, TRIANGLE, TRIANGLE_CELLS, Play, algebraic
from harness import CommandTest

SLIPS_PER_STYLE = int(os.environ.get("PAGODA_SLIPS", "3"))
SEEDS = (14, 15)
JUMPS = 6
LOOK_ALIKES = {"0": "O", "1": "l", "5": "S", "a": "а", "c": "с", "e": "е", "o": "о", "-": "_"}
MIRROR = "abcdefghijklmnopxPONMLKJIHGFEDCBA"
ALL_STYLES = styles.LINES + styles.TABLES + styles.LITERALS
WORDS = [styles.each(shape) for shape in ("{a}-{c}", "{n}. {a} over {b} to {c}", "{a} {c}")]
PLAN = [styles.each("(jump-new-move {a} {b} {c})\n(end-move {c})")]
ROWS = [
    styles.each("{a[0]},{a[1]},{c[0]},{c[1]}"),
    styles.each("{a[0]},{a[1]} -> {c[0]},{c[1]}"),
    styles.each("{n},{a[0]},{a[1]},{way}", head="move,x,y,direction\n"),
]
NOTATIONS = [
    (CONWAY, tuple, ALL_STYLES + styles.DIRECTIONS + ROWS),
    (ENGLISH, algebraic, ALL_STYLES + styles.DIRECTIONS),
    (TRIANGLE, lambda cell: TRIANGLE_CELLS.index(cell) + 1, ALL_STYLES),
    (ENGLISH, lambda cell: 10 * cell[1] + cell[0] + 11, WORDS),
    (ENGLISH, lambda cell: MIRROR[ENGLISH_CELLS.index(cell)], WORDS + [styles.each("{a}{c}")]),
    (TRIANGLE, lambda cell: chr(65 + TRIANGLE_CELLS.index(cell)), WORDS),
    (TRIANGLE, lambda cell: f"{TRIANGLE_CELLS.index(cell) + 1:X}", WORDS),
    (ENGLISH, lambda cell: f"pos-{cell[0]}-{cell[1]}", PLAN),
    (TRIANGLE, None, [styles.positions(TRIANGLE_CELLS)]),
]


def with_slip(text, rng):
    """One character dropped, doubled, swapped with the next, added or mistyped."""
    at = rng.choice([index for index, letter in enumerate(text) if not letter.isspace()])
    before, letter, after = text[:at], text[at], text[at + 1:]
    typed = rng.choice("abeoqxO0179 .,-")
    slips = ["", letter * 2, typed, letter + typed, LOOK_ALIKES.get(letter, "?")]
    if after[:1].strip() and rng.random() < 1 / 6:
        return before + after[0] + letter + after[1:]
    return before + rng.choice(slips) + after


class SlipTest(CommandTest):
    def verdicts(self, board, texts):
        files = [self.write(f"{index}.txt", text) for index, text in enumerate(texts)]
        result = self.pagoda("check", *files, "--board", board, "--format", "json", code=2)
        verdicts = {file: [] for file in files}
        for line in map(json.loads, result.stdout.splitlines()):
            verdicts[line["file"]].append(line)
        return list(verdicts.values())

    def test_no_jump_is_lost(self):
        generators = [random.Random(seed) for seed in SEEDS]
        unread, lost = [], []
        for whole, name, writers in NOTATIONS:
            play = Play(whole.board, whole.army, whole.jumps[:JUMPS])
            clean = [write(play, name) for write in writers]
            slipped = [
                with_slip(text, rng)
                for rng in generators
                for text in clean
                for _ in range(SLIPS_PER_STYLE)
            ]
            verdicts = self.verdicts(play.board, clean + slipped)
            # A reader that refused everything would lose nothing either.
            for text, lines in zip(clean, verdicts):
                found = [(line["verdict"], line.get("jumps"), line["ignored"]) for line in lines]
                if found != [("accepted", JUMPS, [])]:
                    unread.append((text, lines[0].get("error")))
            for text, lines in zip(slipped, verdicts[len(clean):]):
                is_accepted = all(line["verdict"] == "accepted" for line in lines)
                # A slip may make a comment, as "#6 d2-d4" does when it loses its 6.
                is_commented_out = lines[0]["ignored"] and ("#" in text or "//" in text)
                if is_accepted and not is_commented_out:
                    if len(lines) > 1 or lines[0]["jumps"] < JUMPS:
                        lost.append(text)
        self.assertFalse(unread + lost, "\n" + "\n".join(map(repr, unread + lost)))
