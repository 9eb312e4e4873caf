"""Serves Python Tutor's backend, from the checkout named first: a line of JSON in, and one out."""

import json
import sys
from time import perf_counter

sys.path.insert(0, f"{sys.argv[1]}/v5-unity")
import pg_logger  # noqa: E402

pg_logger.MAX_EXECUTED_LINES = 10**7  # It would stop after 1,000 steps.
stdout = sys.stdout
for line in sys.stdin:
    job = json.loads(line)
    start = perf_counter()
    trace = pg_logger.exec_script_str_local(
        job["source"], json.dumps(job["inputs"]), False, False, lambda code, steps: steps
    )
    text = json.dumps(trace, separators=(",", ":"))
    ms = (perf_counter() - start) * 1000
    assert trace[-1]["event"] == "return", trace[-1]
    # JavaScript cannot hold its longest traces. Leaving them out can only flatter it.
    stdout.write(f"[{ms},{len(trace)},{len(text)},{text if len(text) < 10**8 else 0}]\n")
    stdout.flush()
