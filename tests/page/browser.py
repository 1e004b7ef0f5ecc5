"""What the tests do in a browser, in terms of the few WebDriver commands that they need."""

import base64
import os
import shutil
import sys
import time
import unittest
from abc import ABC, abstractmethod

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Shift": "\ue008", "Control": "\ue009",
        "Escape": "\ue00c", "End": "\ue010", "Home": "\ue011", "Left": "\ue012", "Up": "\ue013",
        "Right": "\ue014", "Down": "\ue015", "Space": " ", "Plus": "+"}
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
HELPERS = """
    const part = (name) => document.querySelector(`[data-part=${name}]`);
    const sceneData = () => JSON.parse(part("data").text).scene;
    const onScreen = (scene, cell) =>
      new DOMPoint(scene.x[cell], scene.y[cell]).matrixTransform(part("board").getScreenCTM());
    const isInFrame = ({x, y}) => document.elementFromPoint(x, y)?.closest(".frame") != null;
"""


def find_program(setting, *names):
    for name in [os.environ[setting]] if setting in os.environ else names:
        if path := shutil.which(name):
            return path
    reason = f"these browser tests need {names[0]}: install it, or set {setting}"
    print(f"SKIPPED: {reason}", file=sys.stderr)  # unittest gives a reason only under -v
    raise unittest.SkipTest(reason)


def move_to(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


class Browser(ABC):
    def __init__(self, downloads):
        self.downloads = downloads
        self.window = None

    @abstractmethod
    def command(self, name, **parameters):
        """Sends a WebDriver command, named as Marionette names it."""

    @abstractmethod
    def set_window(self, width, height, is_phone, dark, still):
        """Takes effect with the next page."""

    @abstractmethod
    def complaints(self):
        """Script errors since the last call; in Chromium, requests for anything else too."""

    @abstractmethod
    def close(self):
        """Ends the browser's processes."""

    def open(self, path, width=1200, height=800, dark=False, still=True, fragment=""):
        """With no saved game. Below 500 pixels the window is a phone's, with a touch screen."""
        if self.window:
            self.run("localStorage.clear()")
        window = (width, height, width < 500, dark, still)
        if window != self.window:
            self.set_window(*window)
            self.window = window
        self.command("Navigate", url=path.as_uri() + fragment)

    def reload(self):
        self.command("Refresh")

    def run(self, script, *arguments):
        """Runs a function body in the page, where `part(name)` finds by data-part."""
        return self.command("ExecuteScript", script=HELPERS + script, args=arguments)

    def wait_until(self, condition):
        self.run("return new Promise((done) => {"
                 f"const poll = () => ({condition}) ? done() : setTimeout(poll, 20); poll(); }});")

    def text(self, name):
        return self.run("return part(arguments[0]).textContent", name)

    def element(self, selector):
        return self.command("FindElement", using="css selector", value=selector)[ELEMENT]

    def click(self, selector):
        self.command("ElementClick", id=self.element(selector))

    def press(self, *names):
        for name in names:
            self.click(f"[data-part={name}]")

    def open_player(self, section):
        """It is built on the toggle event, which may come after the click has returned."""
        self.click(f"{section} .replay summary")
        self.wait_until(f'document.querySelector("{section} .replay [data-part=board]")')

    def upload(self, path):
        self.command("ElementSendKeys", id=self.element("[type=file]"), text=str(path))

    def download(self, folder):
        """Moves the game that the page saves into the folder."""
        self.press("download")
        game = self.downloads / "game.json"
        deadline = time.monotonic() + 60
        while not (game.exists() and game.stat().st_size) and time.monotonic() < deadline:
            time.sleep(0.02)
        return shutil.move(game, folder / "game.json")

    def point(self, actions, pointer="mouse"):
        self.command("PerformActions", actions=[{
            "type": "pointer", "id": pointer, "actions": actions,
            "parameters": {"pointerType": pointer}}])

    def places(self, cells):
        return self.run("""
            const scene = sceneData();
            part("frame").scrollIntoView({block: "nearest"});
            return arguments[0].map((cell) => {
              const index = scene.cells.findIndex((other) => String(other) === String(cell));
              const {x, y} = onScreen(scene, index);
              return [x, y];
            });""", cells)

    def choose(self, *cells, pointer="mouse"):
        """Clicks or taps the middle of each cell."""
        self.point([action for place in self.places(cells)
                    for action in (move_to(*place), DOWN, UP)], pointer)

    def drag(self, start, end, pointer="mouse"):
        (x, y), (to_x, to_y) = self.places([start, end])
        self.point([move_to(x, y), DOWN, move_to((x + to_x) / 2, (y + to_y) / 2),
                    move_to(to_x, to_y), UP], pointer)

    def double_click(self, name):
        place = self.run("""part(arguments[0]).scrollIntoView({block: "nearest"});
            const box = part(arguments[0]).getBoundingClientRect();
            return [box.left + box.width / 8, box.top + box.height / 2];""", name)
        self.point([move_to(*place), DOWN, UP, DOWN, UP])

    def type(self, *chords):
        """Presses keys such as "Enter" or "Control+z"."""
        actions = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def screenshot(self):
        return base64.b64decode(self.command("TakeScreenshot"))

    def printed(self):
        """As a PDF file."""
        return base64.b64decode(self.command("Print"))
