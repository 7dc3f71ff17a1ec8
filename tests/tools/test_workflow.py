"""The workflow that publishes the site."""

import re

from gamenight.tools.builder.checkout import ROOT

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/setup-node": 5,
    "actions/upload-artifact": 6,
    "actions/upload-pages-artifact": 5,  # through the upload-artifact that it pins
    "actions/deploy-pages": 5,
}


def test_no_action_runs_on_node_20():
    workflows = "".join(file.read_text() for file in ROOT.glob(".github/workflows/*"))
    used = re.findall(r"uses: (\S+)@v?(\w+)", workflows)
    assert used
    assert [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []
