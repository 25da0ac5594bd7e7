#!/usr/bin/env python3
"""Counts the lines that `miyagi explain` explains in full. No line is ever run.

Usage: benches/explain.py BINARY FILE [--no-manual] [--gaps]
FILE has one JSON object to a line, each with a `command`.
"""
import json
import os
import subprocess
import sys
import tempfile

binary, corpus, *options = sys.argv[1:]
with open(corpus, encoding="utf-8") as rows:
    lines = [json.loads(row)["command"] for row in rows if row.strip()]
full = 0
with tempfile.TemporaryDirectory() as empty:
    env = {"HOME": empty, "MIYAGI_HOME": empty, "PATH": os.environ["PATH"]}
    if "--no-manual" in options:
        env["MANPATH"] = empty
    for line in lines:
        words = [os.path.abspath(binary), "explain", "--json", "--shell", "posix", "--", line]
        view = json.loads(subprocess.run(words, env=env, cwd=empty, capture_output=True, check=True).stdout)
        gaps = [part["text"] for part in view["parts"] if not part["known"] or part["kind"] == "unfinished"]
        full += not gaps
        if gaps and "--gaps" in options:
            print(gaps, line)
print(f"{full} of {len(lines)} in full ({full / len(lines):.1%})")
