"""A host that runs the page's Python itself, so that a test of the scripts need not wait for Pyodide."""

import json
import threading
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import unquote
from zipfile import ZipFile

from hosting import Host
from rulepress.browser.app.calls import dispatcher

WORKER = b"""
let launch;
addEventListener("message", async ({ data }) => {
  const body = JSON.stringify({ launch: (launch ??= data), ...data });
  postMessage({ result: data.name ? await (await fetch("", { method: "POST", body })).text() : "" });
});
"""


class NativeHost(Host):
    """Serves a worker that sends each call back here, to be answered from the site's own `game.zip`."""

    def __init__(self, folder, scratch):
        super().__init__(folder)
        self._scratch, self._dispatchers, self._lock = scratch, {}, threading.Lock()

    def script(self, path):
        return WORKER if path.endswith("/worker.js") else None

    def answer(self, body):
        request = json.loads(body)
        launch = request["launch"]
        key = unquote(launch["archives"][-1].removeprefix(self.url)), launch["language"]
        with self._lock:
            if key not in self._dispatchers:
                ZipFile(self.folder / key[0]).extractall(unpacked := Path(mkdtemp(dir=self._scratch)))
                self._dispatchers[key] = dispatcher(str(unpacked), launch["language"], launch["root"])
            return self._dispatchers[key](request["name"], request["keywords"]).encode()
