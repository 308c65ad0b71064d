"""One server shared by several visitors."""

import json
import os
import signal
import socket
import subprocess
from threading import Thread
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil
import pytest

from humorcity.files.links import fragment
from humorcity.site.places import EXTENSIONS, free_port
from tests.browser import servers
from tests.browser.visitor import Visitor
from tests.processes import alive

# Sends one message down a second socket to the page's own kernel, then asks for the kernel's
# details. The kernel takes messages in order, so that reply shows the first was dealt with.
_SEND = """([type, content]) => new Promise((resolve) => {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const socket = new WebSocket(`ws://${location.host}/api/kernels/${kernelId}/channels`);
  const send = (msg_type, content) => socket.send(JSON.stringify({
    header: { msg_id: msg_type, msg_type, session: "test", username: "", version: "5.3" },
    parent_header: {}, metadata: {}, content, channel: "shell",
  }));
  socket.onopen = () => { send(type, content); send("kernel_info_request", {}); };
  socket.onmessage = ({ data }) => {
    const { channel, parent_header } = JSON.parse(data);
    if (channel === "shell" && parent_header.msg_id === "kernel_info_request") resolve();
  };
})"""


def fetch(address, **headers):
    try:
        return urlopen(Request(address, headers=headers))
    except HTTPError as refusal:
        return refusal


def test_visitors_have_their_own_games_until_it_is_full_and_leave_no_kernel(browser, tmp_path):
    with servers.site(tmp_path / "log", "--max-visitors", "2") as server:
        ann, bo, cy = (Visitor(browser, server.address) for _ in range(3))
        ann.open("index.ipynb").press("move:2")
        bo.open("index.ipynb").press("move:1")
        assert "rolls 2" in ann.page.inner_text("main")
        assert "rolls 2" not in bo.page.inner_text("main")

        assert cy.page.goto(server.address).status == 503
        cy.sees("The car park is full")
        assert cy.barriers() == []
        assert len(server.kernels()) == 2
        ann.open("aid.ipynb")  # she is in already, and keeps her slot from page to page

        bo.leave()
        servers.wait_until(lambda: cy.page.reload().ok)
        cy.wait_for_page()
        assert ann.faults == []
        ann.leave()
        cy.leave()
        servers.wait_until(lambda: server.kernels() == [])


def test_a_page_whose_kernel_dies_while_starting_says_so_and_can_be_tried_again(browser, tmp_path):
    with servers.site(tmp_path / "log") as server:
        visitor = Visitor(browser, server.address)
        killer = Thread(target=kill_the_next_kernel, args=[server])
        killer.start()
        visitor.page.goto(server.address)
        killer.join()
        visitor.sees("This page didn't start")
        assert server.kernels() == []
        visitor.page.get_by_role("button", name="Try again").click()
        visitor.wait_for_page().press("move:2")
        visitor.leave()


def kill_the_next_kernel(server):
    servers.wait_until(server.kernels, every=0.005)
    server.kernels()[0].kill()


def test_a_page_is_sent_only_the_extensions_that_it_needs(visit):
    sent = json.loads(visit("aid.ipynb").page.text_content("#jupyter-config-data"))
    assert sorted(extension["name"] for extension in sent["federated_extensions"]) == EXTENSIONS


def test_a_visitor_cannot_run_code(visit, tmp_path):
    proof = tmp_path / "ran"
    request = {"code": f"open({str(proof)!r}, 'w')", "silent": False}
    visit("aid.ipynb").page.evaluate(_SEND, ["execute_request", request])
    assert not proof.exists()


def test_a_link_or_an_upload_cannot_name_a_file_on_the_server(visit, tmp_path):
    board = tmp_path / "private.yaml"
    board.write_text("confidential: words")
    scenario = f"board: {json.dumps(str(board))}\nplayers: [Ann, Bo]"
    visitor = visit("playground.ipynb" + fragment(scenario))
    visitor.sees("This link can't be opened")
    assert "confidential" not in visitor.page.inner_text("body")
    upload = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": scenario.encode()}
    visitor.does(lambda: visitor.control("Upload").set_input_files(upload))
    visitor.sees("mine.yaml")
    assert "confidential" not in visitor.page.inner_text("body")


@pytest.mark.parametrize(
    "path",
    [
        "api/contents",
        "api/kernels",
        "login",
        "voila/api/contents/",
        "voila/templates/lab/static/index.css",
        "voila/render/tour/missing.ipynb",
        "voila/render/tour/%2E%2E/index.ipynb",
        "voila/files/index.ipynb",
        "voila/render/%2E%2E/pyproject.toml",
        "voila/render/missing.ipynb",
    ],
)
def test_only_the_pages_are_served(site, path):
    answer = fetch(site.address + path)
    assert answer.status == 404
    assert b"Dead end" in answer.read()


@pytest.mark.parametrize(
    "path", ["", "index.html", "voila/tree", "voila/tree/learn", "voila/render/"]
)
def test_there_is_no_file_tree_and_pages_are_compressed(site, path):
    answer = fetch(site.address + path, **{"Accept-Encoding": "gzip"})
    answer.read()
    assert answer.url == f"{site.address}voila/render/index.ipynb"
    assert answer.headers["Content-Encoding"] == "gzip"


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -9)])
def test_it_listens_on_the_loopback_alone_and_leaves_no_process_behind(tmp_path, stop, status):
    """Even with a voila.json that says otherwise, in the working folder and in Jupyter's."""
    stray = {"Voila": {"ip": "127.0.0.2", "port": free_port(0), "base_url": "/elsewhere/"}}
    (tmp_path / "voila.json").write_text(json.dumps(stray))
    variables = {**os.environ, "JUPYTER_CONFIG_DIR": str(tmp_path)}
    with servers.site(tmp_path / "log", cwd=tmp_path, env=variables) as server:
        assert fetch(server.address).read().endswith(b"</html>")
        process = psutil.Process(server.process.pid)
        listening = [s for s in process.net_connections() if s.status == psutil.CONN_LISTEN]
        assert {s.laddr.ip for s in listening} == {"127.0.0.1"}
        assert len(server.log.read_text().splitlines()) == 2  # the address, and how to stop
        assert len(server.kernels()) == 1
        # Its five channels are files: a port picked for it could be taken before it is bound.
        assert sum("voila_" in s.laddr for s in server.kernels()[0].net_connections("unix")) >= 5
        family = process.children(recursive=True)
        process.send_signal(stop)
        assert server.process.wait(60) == status
        servers.wait_until(lambda: not any(map(alive, family)))
    if stop == signal.SIGINT:
        assert len(server.log.read_text().splitlines()) == 2  # Ctrl-C adds nothing


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_is_named(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        line = [*servers.HUMORCITY, command, "--no-browser", "--port", port]
        done = subprocess.run(line, capture_output=True, text=True, cwd=tmp_path, check=False)
    assert done.returncode == 2
    assert f"port {port}: Address already in use" in done.stderr
