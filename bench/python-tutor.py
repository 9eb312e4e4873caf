"""Serves Python Tutor's backend, from the checkout named first, on a loopback port that it prints.

Its own pages reach it over HTTP too. This does the least that a server can, in one warm process.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from time import perf_counter

sys.path.insert(0, f"{sys.argv[1]}/v5-unity")
import pg_logger  # noqa: E402

pg_logger.MAX_EXECUTED_LINES = 10**7  # It would stop after 1,000 steps.


class Tutor(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = 2**20

    def do_POST(self) -> None:
        job = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        start = perf_counter()
        trace = pg_logger.exec_script_str_local(
            job["source"], json.dumps(job["inputs"]), False, False, lambda code, steps: steps
        )
        text = json.dumps(trace, separators=(",", ":"))
        ms = (perf_counter() - start) * 1000
        assert trace[-1]["event"] == "return", trace[-1]
        # JavaScript cannot hold its longest traces. Leaving them out can only flatter it.
        body = f"[{ms},{len(trace)},{len(text)},{text if len(text) < 10**8 else 0}]".encode()
        self.send_response_only(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


server = HTTPServer(("127.0.0.1", 0), Tutor)
print(server.server_port, flush=True)
server.serve_forever()
