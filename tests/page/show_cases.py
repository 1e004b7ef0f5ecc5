"""What a reader does on the page of `show`."""

import json
import re

from harness import ROOT

ARMIES = ROOT / "certificates" / "armies"
SHORT_LIST = "d2-d4\nf3-d3\ne1-e3\n"
CHATTY_LIST = "I like the hole c3 best.\n" + SHORT_LIST


def certificate(name):
    return json.loads((ARMIES / name).read_text())


class ShowCases:
    def test_a_rejected_list_stops_at_its_bad_jump_and_its_name_stays_text(self):
        play = certificate("conway/level-4.json")
        play["jumps"][6] = play["jumps"][5]
        (self.folder / "<").mkdir()
        name = self.write("</script><img src=x onerror=alert(1)>{{body}}$x$.json", play)
        page = self.open("show", name, code=1)
        self.assertEqual(page.run("return document.title"), name.removeprefix("</"))
        self.assertEqual((self.count("img"), self.count(".cross")), (0, 1))
        self.assert_status("Stopped: jump 7: no peg to move")
        self.assertEqual(page.run("return [part('slider').value, part('slider').max]"), ["6", "6"])
        page.press("back")
        self.assertEqual((self.count(".cross"), self.pegs_drawn()), (0, 15))

    def test_thousands_of_jumps_in_slices_are_scrubbed_and_played(self):
        play = certificate("orthogonal-4/level-10.json")
        jumps = len(play["jumps"])
        page = self.open("show", ARMIES / "orthogonal-4/level-10.json")
        self.assertEqual(self.count(".front"),
                         len({tuple(cell[1:3]) for jump in play["jumps"] for cell in jump}))
        self.assertLess(self.count(".board *"), jumps)
        page.press("slider")
        played = int(page.run("return part('slider').value"))
        self.assertAlmostEqual(played / jumps, 0.5, delta=0.05)
        self.assertEqual(self.pegs_drawn(), len(play["army"]) - played)
        page.press("toggle")
        page.wait_until(f"part('slider').value > {played + 20}")
        page.type("End")
        self.assert_status("1 peg left; highest level 10")
        self.assertEqual(page.text("toggle"), "Play")

    def test_the_page_says_all_that_check_says(self):
        for text, flags, code, tone in [
                (SHORT_LIST, ["--vacate", "d4"], 0, "unsure"),
                (SHORT_LIST, ["--vacate", "d4", "--target", "e3"], 0, "good"),
                (SHORT_LIST, ["--vacate", "d4", "--finish", "d4"], 1, "bad"),
                ("c3-d4\n", ["--vacate", "d4"], 1, "bad"),
                (CHATTY_LIST, [], 0, "unsure"),
                (CHATTY_LIST, ["--target", "e3"], 0, "unsure"),
                (CHATTY_LIST, ["--target", "e3", "--strict"], 2, "bad")]:
            arguments = [self.write("list.txt", text), "--board", "english", *flags]
            result = self.pagoda("check", *arguments, code=code)
            said = (result.stdout or result.stderr).splitlines()
            page = self.open("show", *arguments, code=code)
            shown = page.run("return document.querySelector('.solution').textContent")
            self.assertGreater(len(said), 1)
            for line in said[1:]:
                self.assertIn(line.strip(), shown)
            self.assertEqual("ignored: line 1" in shown, text == CHATTY_LIST)
            self.assertEqual("no goal checked" in shown, "no goal checked" in said[0])
            self.assertEqual((self.count(".outcome"), self.count(f".outcome.{tone}")), (1, 1))

    def test_a_full_start_is_drawn_full(self):
        name = self.write("list.txt", "(0,-1) -> (0,1)\n(2,0) -> (0,0)\n")
        page = self.open("show", name, "--board", "conway", "--start", "full")
        behind = page.run("return sceneData().cells.filter(([, level]) => level <= 0).length")
        self.assertEqual(self.pegs_drawn(), behind)
        page.press("last")
        self.assertEqual(self.pegs_drawn(), behind - 2)

    def test_a_slip_in_the_second_solution_is_on_the_first_screen(self):
        lists = [SHORT_LIST, SHORT_LIST.replace("e1-e3", "c1-c3"), SHORT_LIST]
        name = self.write("three.txt", "".join(f"Solution {number}:\n{text}\n"
                                               for number, text in enumerate(lists, 1)))
        for window in ({}, {"width": 390, "height": 720}):
            page = self.open("show", name, "--board", "english", "--vacate", "d4", code=1, **window)
            self.assertEqual(page.run("return document.querySelector('.tally .bad').textContent"),
                             "1 of 3 rejected")
            self.assert_on_screen(".tally .bad", "#solution-2 .outcome", "#solution-2 .cross")
            self.assert_status("Stopped: jump 3")
        page.open_player("#solution-3")
        page.type("Right")
        self.assertEqual(page.run("""return [...document.querySelectorAll("[type=range]")]
            .map((slider) => slider.value)"""), ["2", "1"])

    def test_an_unreadable_solution_is_not_judged_beside_the_others(self):
        flags = ["--board", "english", "--vacate", "d4", "--target", "e3"]
        lists = [SHORT_LIST.replace("f3-d3", "f3-"), SHORT_LIST, SHORT_LIST]
        name = self.write("three.txt", "".join(f"Solution {number}:\n{text}\n"
                                               for number, text in enumerate(lists, 1)))
        page = self.open("show", name, *flags, code=2)
        self.assertEqual(page.run("return document.querySelector('.tally').textContent"),
                         "1 of 3 not judged · 2 of 3 accepted")
        self.assertEqual((self.count("#solution-1 .replay"), self.count(".replay")), (0, 2))
        self.open("show", self.write("one.txt", lists[0]), *flags, code=2)
        self.assertRegex(page.run("return document.querySelector('.lead').textContent"),
                         r'^not judged: "f3" is not part of any move.*\(line 2\)')
        self.assertEqual(self.count(".good, .replay"), 0)

    def test_only_a_goal_of_cells_or_a_level_has_a_ring_and_a_meter(self):
        army = [self.write("army.txt", "(0,-1) -> (0,1)\n"), "--board", "conway"]
        english = [self.write("list.txt", SHORT_LIST), "--board", "english", "--vacate", "d4"]
        for arguments, code, rings in [(army, 0, 0), ([*army, "--level", 1], 0, 1), (english, 0, 0),
                                       ([*english, "--finish", "any"], 1, 0),
                                       ([*english, "--finish", "d4"], 1, 1)]:
            page = self.open("show", *arguments, "--weights", code=code)
            self.assertEqual(self.count(".target"), rings, arguments)
            self.assertEqual(self.count(".side section:not([hidden])"), 2 * rings)
            self.assertEqual(self.count(".board.weighed"), 1)
            self.assertEqual(page.run("""const style = getComputedStyle(part("meter"));
                return !part("meter").hidden &&
                  style.getPropertyValue("--tone") === style.getPropertyValue("--good")"""),
                             rings == 1 and code == 0, arguments)

    def test_slices_are_explained_and_the_zoom_buttons_stay_put(self):
        page = self.open("show", ARMIES / "orthogonal-3/level-5.json", width=390, height=720)
        label = re.search(r"such as (\(·, \S+, ·\))", page.text("key"))[1]
        self.assertIn(label, page.text("board"))
        places = set()
        for name in ["larger", "larger", "smaller", "smaller"]:
            places.add(page.run("return Math.round(part('larger').getBoundingClientRect().top)"))
            page.press(name)
        self.assertEqual(len(places), 1)
        self.assertEqual(self.open("show", ARMIES / "conway/level-1.json").text("key"), "")

    def test_keys_work_from_the_start_and_after_a_click(self):
        page = self.open("show", ARMIES / "conway/level-4.json")
        self.assertEqual(page.run("return document.title"), "level-4.json")
        page.type("Right", "Right", "Left")
        self.assert_status("Jump 1 of 19")
        page.type("Space")
        self.assertEqual(page.text("toggle"), "Pause")
        page.press("larger")
        page.type("Space")
        self.assertEqual(page.text("toggle"), "Play")

    def test_a_zoomed_view_follows_the_jumps_and_the_keys_pan_it(self):
        page = self.open("show", ARMIES / "orthogonal-3/level-7.json")
        page.type("Plus", "Plus", "Plus")
        self.assertGreater(page.run("return part('frame').scrollWidth"), 2000)
        self.assertEqual(page.run("""
            const {scene, play} = JSON.parse(part("data").text);
            return play.jumps.filter((jump) => {
              part("next").click();
              return !isInFrame(onScreen(scene, jump[2]));
            });"""), [])
        page.run("part('frame').scrollTo(0, 0)")
        page.type("Shift+Right", "Shift+Down")
        self.assertTrue(page.run("return part('frame').scrollLeft * part('frame').scrollTop > 0"))
        self.assert_status("highest level 7")
