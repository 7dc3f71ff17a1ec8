"""The libraries and codecs that read a word list, in the page's trimmed Python."""

from playwright.sync_api import expect

from gamenight.games.activity.words.reading.files import DETECTED, ENCODINGS
from gamenight.tools.driving import in_python
from tests.games.activity.words.judging import CASES

RUSSIAN = (CASES / "word-lists/koi8.txt").read_bytes().decode("koi8-r")
WESTERN = "café\npiñata\ncrème brûlée\ncat\ndog\nhen\nowl\n"


def open_file(page, content):
    page.set_input_files("#words-file", {"name": "list", "mimeType": "", "buffer": content})


def test_sheets_every_encoding_and_word_forms_load_on_first_use_and_offline(visit, server):
    page = visit("?game=activity", offline_cache=True)
    page.wait_for_selector("html[data-offline-ready]")
    server.stop()
    installed = "str([n for n in ('chardet', 'openpyxl', 'snowballstemmer') if find_spec(n)])"
    assert in_python(page, f"from importlib.util import find_spec\n{installed}") == "[]"
    page.click("#customise")
    page.click("#add-words")
    preview = page.locator("#preview")
    open_file(page, (CASES / "word-lists/sheet.xlsx").read_bytes())
    expect(preview).to_contain_text("9 tasks are read.")
    for number, encoding in enumerate(DETECTED):
        text = WESTERN if encoding == "cp1252" else RUSSIAN
        open_file(page, f"{text}{number} {text.split()[0]}".encode(encoding))
        expect(preview).to_contain_text(f"{number} {text.split()[0]}")
    for foreign in (b"\x1b$B0F\x1b(B", b"<meta charset=shift_jis> \x88\x9f", bytes(range(64, 250))):
        open_file(page, foreign)  # whose codecs the page lacks
        expect(preview).to_be_hidden()
        open_file(page, WESTERN.encode())
        expect(preview).to_be_visible()
    content = (CASES / "word-lists/polish.txt").read_bytes()
    open_file(page, content)
    for encoding in [name for name in ENCODINGS if not name.startswith("utf")]:
        page.select_option("#words-encoding", encoding)
        if "\ufffd" not in (text := content.decode(encoding, errors="replace")):
            expect(preview).to_contain_text(text.split()[0])
    script = """
        from gamenight.browser import files
        from gamenight.games.activity.words.forms import Forms
        await files.require("snowballstemmer")
        forms = Forms.read(await files.fetch_asset("forms/be.bin"))
        str([forms.is_form("дамы", "дом"), forms.is_form("глокаў", "глок")])
    """
    assert in_python(page, script) == "[True, True]"
