"""The docs say what the program does."""

import re
import shlex
import subprocess
import sys

from harness import PAGODA, ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Docs(CommandTest):
    def test_the_generated_pages_are_current(self):
        subprocess.run([sys.executable, ROOT / "scripts/regenerate/docs", self.folder], check=True)
        for name in ("theorems.md", "errata.md"):
            written = (self.folder / name).read_bytes()
            self.assertTrue(written == (ROOT / "docs" / name).read_bytes(),
                            f"docs/{name} is out of date: run scripts/regenerate/docs")

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"(?m)`[^`\n]*`|\\.|^    .*", "", page.read_text("utf-8"))
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                path = page.parent / target if target else page
                self.assertTrue(path.exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), flags=re.MULTILINE)
                    slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
                             for text in headings]
                    self.assertIn(anchor, slugs, page.name)

    def test_the_guides_run_as_shown(self):
        for name in ("one-theorem.md", "your-list.md"):
            page = (ROOT / "docs" / name).read_text("utf-8")
            self.write("moves.txt", "".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL)))
            commands = re.findall(r"(?m)^    \$ pagoda (.*)\n(?:    ([^$].*)\n)?", page)
            self.assertGreater(len(commands), 3)
            for command, shown in commands:
                self.assertIn(shown, self.pagoda(*shlex.split(command)).stdout)

    def test_the_guide_goes_from_an_empty_folder_to_a_pdf(self):
        page = (ROOT / "docs" / "theorem-files.md").read_text("utf-8")
        for name, text in re.findall(r"as `([\w.]+)`.*\n\n```\w+\n((?s:.*?))```", page):
            self.write(name, text)
        commands = re.findall(r"(?m)^    \$ (\w+) (.*)\n(?:    ([^$].*)\n)?", page)
        self.assertGreater(len(commands), 6)
        for program, command, shown in commands:
            result = subprocess.run(
                [PAGODA if program == "pagoda" else program, *shlex.split(command)], check=True,
                cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
            self.assertIn(shown, result.stdout)
        self.assertNotIn("undefined", (self.folder / "paper.log").read_text("latin-1"))
        self.assertIn('failures="0"', (self.folder / "results.xml").read_text())

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text("utf-8")
        for page in PAGES[1:]:
            self.assertIn(f"(docs/{page.name})", readme)
