"""What a reader does on the page of `report`."""

import shutil

from page.play_cases import PHONE
from page.show_cases import ARMIES


class ReportCases:
    def test_the_report_puts_failures_first_and_plays_its_certificates(self):
        shutil.copytree(ARMIES / "conway", self.folder / "copy" / "armies" / "conway")
        self.write("copy/armies/conway/level-3.json", {"format": "</script><img src=x>"})
        page = self.open("report", "half-plane", "--certificates", "copy", code=1, width=360)
        first = page.run("return document.querySelector('main > *').innerText")
        self.assertRegex(first, r"(?s)^Failures.*half-plane/level-3")
        self.assertEqual(self.count("img"), 0)
        page.open_player("[id='half-plane/level-4']")
        page.press("last")
        self.assert_status("highest level 4")
        page.run("document.querySelectorAll('.proof').forEach((proof) => proof.open = true)")
        self.assert_fits_the_window(360)
        base, power = page.run("""return [...document.querySelector(".statement msup").children]
            .map((child) => child.getBoundingClientRect().bottom)""")
        self.assertLess(power, base)

    def test_a_play_that_two_theorems_use_is_stored_once(self):
        page = self.open("report", "half-plane/level-4", "minimal-armies/conway-level-4")
        self.assertEqual((self.count(".replay"), self.count("[data-part=data]")), (2, 1))
        page.open_player("#minimal-armies")
        page.press("last")
        self.assert_status("highest level 4")

    def test_a_deep_link_unfolds_its_proof_and_the_contents_stay_in_reach(self):
        claim = "[id='half-plane/unreachable']"
        page = self.open("report", "half-plane", fragment="#half-plane/unreachable", **PHONE)
        page.wait_until(f'document.querySelector("{claim} .proof").open')
        self.assertEqual(self.count(".proof[open]"), 1)
        self.assert_on_screen(f"{claim} h3", ".menu summary")
        page.click(".menu summary")
        page.click(".menu [href='#errata']")
        self.assert_on_screen("#errata h2")
        page.click("#errata .id:last-child")
        page.wait_until("document.querySelector('.claim:target .proof[open]')")
        self.assertEqual(self.count(".claim:target .proof:not([open])"), 0)
        self.assert_on_screen(".claim:target .badge")
        page.run("scrollTo(0, 0)")
        page.click(".counts .erratum")
        self.assert_on_screen("#errata h2")

    def test_back_returns_to_where_the_reader_was(self):
        page = self.open("report", "half-plane", fragment="#half-plane/unreachable")
        page.wait_until("document.querySelector('.claim:target .proof').open")
        place = page.run("""const link = document.querySelector("[id='half-plane/level-4'] .work");
            link.scrollIntoView({block: "center"});
            return scrollY;""")
        page.click("[id='half-plane/level-4'] .work")
        page.wait_until("location.hash.startsWith('#source')")
        settled = page.run("""return new Promise((done) => {
            addEventListener("hashchange", () => location.hash.startsWith("#half") &&
              requestAnimationFrame(() => done(scrollY)));
            history.back();
          })""")
        self.assertAlmostEqual(settled, place, delta=2)

    def test_on_paper_an_army_and_its_jumps_stand_in_for_the_player(self):
        page = self.open("report", "half-plane/level-4")
        shown = """return [".replay", ".printed .pegs circle", ".printed .jumps span"].map((each) =>
            [...document.querySelectorAll(each)].filter((one) => one.getClientRects()[0]).length)"""
        self.assertEqual(page.run(shown), [1, 0, 0])
        page.run("""[...document.styleSheets[0].cssRules]
            .filter((rule) => rule.media?.mediaText === "print")
            .forEach((rule) => rule.media.mediaText = "all")""")
        self.assertEqual(page.run(shown), [0, 20, 19])

    def test_whatever_is_too_wide_for_a_phone_says_so(self):
        page = self.open("report", "fnk-table/row-7", width=320)
        page.run("document.querySelector('.proof').open = true")
        page.wait_until("document.querySelector('.proof .wider')")
        self.assert_fits_the_window(320)
        self.assertEqual(page.run("""return [...document.querySelectorAll("main :not(.wider)")]
            .filter((each) => each.scrollWidth > each.clientWidth + 4 &&
              getComputedStyle(each).overflowX === "auto" && each.clientWidth > 0)
            .map((each) => each.className)"""), [])

    def test_printing_holds_every_proof_and_leaves_them_as_they_were(self):
        page = self.open("report", "half-plane/unreachable", "half-plane/level-1")
        page.run("""addEventListener("beforeprint", () => document.body.dataset.folded =
            document.querySelectorAll(".proof:not([open])").length)""")
        self.assertGreater(self.count(".proof:not([open])"), 0)
        self.assertTrue(page.printed().startswith(b"%PDF"))
        self.assertEqual(page.run("return document.body.dataset.folded"), "0")
        self.assertEqual(self.count(".proof[open]"), 0)

    def test_long_formulas_are_displays_and_a_cut_table_says_so(self):
        page = self.open("report", "eulerian", **PHONE)
        page.run("document.querySelectorAll('.proof').forEach((proof) => proof.open = true)")
        page.wait_until("document.querySelector('#eulerian figure .wider')")
        self.assert_fits_the_window(390)
        cue, display, above, below = page.run("""
            const formula = document.querySelector(".statement .formula");
            return [getComputedStyle(document.querySelector(".wider"), "::before").content,
              getComputedStyle(formula).display, ...[...document.querySelector("mfrac").children]
                .map((child) => child.getBoundingClientRect().top)];""")
        self.assertIn("scroll", cue)
        self.assertEqual(display, "block")
        self.assertLess(above + 8, below)

    def test_no_line_breaks_inside_a_short_formula(self):
        page = self.open("report", "half-plane/jump-across", **PHONE)
        self.assertEqual(page.run("""
            const statement = document.querySelector(".statement");
            return [200, 230, 260, 290, 320, 350].filter((width) => {
              statement.style.width = `${width}px`;
              return [...statement.querySelectorAll("math")]
                .some((formula) => formula.getClientRects().length > 1);
            });"""), [])
