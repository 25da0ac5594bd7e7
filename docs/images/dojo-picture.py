#!/usr/bin/env python3
"""Plays the dojo in tmux, in a throwaway home, and draws its screen as docs/images/dojo.svg.

Usage: docs/images/dojo-picture.py [PATH-TO-MIYAGI]
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from html import escape
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
COLUMNS, ROWS = 80, 60
CELL_WIDTH, CELL_HEIGHT, MARGIN = 8.4, 19, 20
BACKGROUND, FOREGROUND = "#16181d", "#e3e5e8"
COLOURS = {31: "#f2777a", 32: "#7ec98f", 35: "#d19ae8", 36: "#6cc7e0"}

# The earlier steps are played beforehand, so that the XP in the picture was earned.
WARM_UP = ":step 11\necho 'Open day this Saturday' > open-day/poster.txt\n"
SCENE = ["echo 'Paint the benches' > jobs.txt", ":undo", "echo 'Paint the benches' >> jobs.txt"]


def play(binary: str) -> str:
    """The screen after SCENE, with its colours."""
    with tempfile.TemporaryDirectory() as folder:
        home = os.path.realpath(folder)
        env = {"HOME": home, "MIYAGI_HOME": f"{home}/.miyagi", "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}

        def run(*words: str, typed: str | None = None) -> subprocess.CompletedProcess[str]:
            return subprocess.run(words, env=env, cwd=home, check=True, capture_output=True, text=True, input=typed)

        def tmux(*words: str) -> str:
            return run("tmux", "-u", "-S", f"{home}/tmux", "-f", os.devnull, *words).stdout

        def await_prompt(number: int) -> None:
            for _ in range(300):
                screen = tmux("capture-pane", "-p")
                if len(re.findall(r"^practice\S* \$", screen, re.MULTILINE)) == number and screen.rstrip().endswith("$"):
                    return
                time.sleep(0.1)
            sys.exit(f"The dojo did not come back to its prompt:\n{screen}")

        run(binary, "dojo", typed=WARM_UP)
        tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), binary, "dojo")
        try:
            for number, line in enumerate(SCENE, 1):
                await_prompt(number)
                tmux("send-keys", "-l", f"{line}\r")
            await_prompt(len(SCENE) + 1)
            screen = tmux("capture-pane", "-p", "-e")
        finally:
            tmux("kill-server")
        if home in screen:
            sys.exit("The screen names the temporary home.")
        return screen


def cropped(screen: str) -> str:
    """From the challenge's progress bar to the title of the step after it."""
    lines = screen.split("\n")
    first, second = (row for row, line in enumerate(lines) if "░" in line)
    return "\n".join(lines[first:second + 2])


def restyle(style: dict[str, str], codes: str) -> None:
    """Applies one SGR sequence."""
    for code in map(int, (codes or "0").split(";")):
        if code == 0:
            style.clear()
        elif code == 1:
            style["font-weight"] = "bold"
        elif code == 2:
            style["opacity"] = "0.6"
        elif code == 22:
            style.pop("font-weight", None)
            style.pop("opacity", None)
        elif code in COLOURS or code == 39:
            style["fill"] = COLOURS.get(code, FOREGROUND)


def shape(word: str, column: int, row: int, style: dict[str, str]) -> str:
    """Each word is placed by its cell, and bars are rectangles, so that any monospaced font lines up."""
    x, y, width = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT, len(word) * CELL_WIDTH
    if word[0] == "░":
        style = {**style, "opacity": "0.2"}
    look = "".join(f' {name}="{value}"' for name, value in style.items())
    if word[0] in "█░":
        return f'<rect x="{x:.1f}" y="{y + 3}" width="{width:.1f}" height="13"{look}/>'
    return f'<text x="{x:.1f}" y="{y + 14}" textLength="{width:.1f}"{look}>{escape(word)}</text>'


def draw(screen: str) -> str:
    lines, shapes = screen.rstrip().split("\n"), []
    style: dict[str, str] = {}
    for row, line in enumerate(lines):
        column = 0
        for token in re.finditer(r"\x1b\[([\d;]*)m|( +|█+|░+|[^ █░\x1b]+)", line):
            codes, word = token.groups()
            if word is None:
                restyle(style, codes)
                continue
            if word.strip():
                shapes.append(shape(word, column, row, style))
            column += len(word)
    width, height = round(COLUMNS * CELL_WIDTH) + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    return "\n".join([
        (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14" fill="{FOREGROUND}">'),
        "<title>The dojo: a mistake, undoing it, and a pass</title>",
        f'<rect width="100%" height="100%" rx="10" fill="{BACKGROUND}"/>',
        *shapes,
        "</svg>\n",
    ])


if __name__ == "__main__":
    binary = Path(sys.argv[1] if len(sys.argv) > 1 else REPOSITORY / "target/debug/miyagi").resolve()
    (REPOSITORY / "docs/images/dojo.svg").write_text(draw(cropped(play(str(binary)))), encoding="utf-8")
