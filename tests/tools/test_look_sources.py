"""What the builder makes of style sheets and art, and what it refuses."""

import re

import pytest

from gamenight.tools.builder import art
from gamenight.tools.builder.checkout import ASSETS, BuildError
from gamenight.tools.builder.scoping import Sheet, check_names, check_reach, confined
from gamenight.ui import faces


def check(**sources):
    check_names([Sheet(owner, "a.css", css) for owner, css in sources.items()], ["zoo", "hunt"])


def test_every_rule_of_a_game_is_confined_to_it():
    css = (
        "@media (width > 1px) { .a:is(.b, .c), p::after { top: 0 } } @keyframes k { to { top: 0 } }"
    )
    scope = ":where(.zoo,.zoo *)"
    written = confined(Sheet("zoo", "a.css", css))
    assert f".a:is(.b, .c){scope},p{scope}::after{{" in written
    assert "@keyframes k { to { top: 0 } }" in written


@pytest.mark.parametrize(
    ("sources", "name"),
    [
        ({"app": ".outcome {}", "zoo": ".recap .outcome {}"}, ".outcome"),
        ({"app": ".own {}", "rooms": "@media print { .chat p.own {} }"}, ".own"),
        ({"shared": ".button {}", "zoo": ".button {}"}, ".button"),
        ({"zoo": "@keyframes hop {}", "hunt": "@keyframes hop {}"}, "@keyframes hop"),
    ],
)
def test_a_name_that_two_owners_use_fails_the_build(sources, name):
    with pytest.raises(BuildError, match=re.escape(f"“{name}”")):
        check(**sources)


def test_games_may_share_names_and_adjust_widgets():
    check(shared=".button {}", zoo=".board .button {}", hunt=".board {}", app="#bar .button {}")


@pytest.mark.parametrize("end", ["> *", "*", "> :first-child", ":not(.c)"])
def test_a_selector_that_would_restyle_the_whole_page_fails_the_build(end):
    with pytest.raises(BuildError, match="must end in a tag"):
        check_reach([Sheet("app", "a.css", f"@media print {{ .a:has(.b) {end} {{}} }}")])
    check_reach([Sheet("app", "a.css", f".a {end}, .a:has(.b {end}), .a:has(.b) :is(p, .c) {{}}")])


@pytest.mark.parametrize(
    "selector",
    ["body:has(.a)", "#shell:has(> .a) p", ".shell.b:not(:has(.a))", "::before", ".a *::after"],
)
def test_a_selector_that_costs_at_every_click_fails_the_build(selector):
    with pytest.raises(BuildError, match=r"whole page|owner"):
        check_reach([Sheet("app", "a.css", f"{selector} {{}}")])
    check_reach([Sheet("app", "a.css", ".shell > .bar:has(.a), .a::after, .a > ::before {}")])


def test_a_pseudo_element_stands_still_with_the_rest_and_is_sized_with_its_border():
    css = "".join(path.read_text() for path in ASSETS.glob("styles/*/*.css"))
    rules = re.findall(r"::(?:before|after)[^{}`]*\{([^{}]*)\}", css)
    motions = re.findall(r"(?:animation|transition): ([^;]*)", "".join(rules))
    assert motions
    assert not [motion for motion in motions if not motion.startswith("var(--still,")]
    sized = [r for r in rules if "border:" in r and re.search(r"\swidth:.*\sheight:", r, re.S)]
    assert sized
    assert not [rule for rule in sized if "box-sizing" not in rule]


def folders(root, **sources):
    for name, source in sources.items():
        (root / name).mkdir()
        (root / name / "a.svg").write_text(f'<svg xmlns="{art.NAMESPACE}">{source}</svg>')
    return art.read_folders(root)


def test_a_sprite_holds_what_it_borrows_and_no_more(tmp_path):
    both = folders(
        tmp_path,
        box='<g id="eye"/><g id="lid"><use href="zoo#wolf"/></g>',
        zoo='<symbol id="eye"/><symbol id="wolf"><use href="#eye"/></symbol><g id="sloth"/>',
    )
    sprite = art.document(both, "box", both["box"]).decode()
    assert re.findall(' id="(.*?)"', sprite) == ["eye", "lid", "zoo--wolf", "zoo--eye"]
    assert re.findall('href="(.*?)"', sprite) == ["#zoo--wolf", "#zoo--eye"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('<g id="a"><use href="zoo#yeti"/></g>', "zoo#yeti"),
        ('<g id="a"/><g id="a"/>', "two pieces"),
        ('<g id="a" fill="url(#b)"/>', "every browser"),
        ("<g/>", "without an id"),
    ],
)
def test_faulty_art_fails_the_build(tmp_path, source, complaint):
    with pytest.raises(BuildError, match=complaint):
        art.document(folders(tmp_path, box=source), "box", ["a"])


def test_every_face_is_drawn():
    assert {*faces.FIRST, *faces.EARNED} <= art.read_folders(ASSETS / "art")["faces"].keys()


def test_a_shape_that_is_only_shifted_gets_new_coordinates(tmp_path):
    source = (
        '<g id="cut"><path d="M1-.5H3V4l1 1A2 2 0 0 1 5 6Z"/><circle cx="1" r="2"/></g>'
        '<symbol id="fox"><use href="#cut" x="10" y="20" transform="translate(100)"/></symbol>'
    )
    sprite = art.document(folders(tmp_path, zoo=source), "zoo", ["fox"]).decode()
    assert '<path d="M111 19.5H113V24l1 1A2 2 0 0 1 115 26Z"/>' in sprite
    assert '<circle cx="111" r="2" cy="20"/>' in sprite


def test_a_piece_is_drawn_without_its_inner_uses_and_groups(tmp_path):
    source = (
        '<path id="cut" d="M0 0" fill="red" transform="scale(2)"/><symbol id="eye"/>'
        '<symbol id="fox"><g stroke="blue"><use href="#cut" x="5" fill="tan"/></g>'
        '<g opacity=".5"><use href="#cut"/><use href="#eye"/></g></symbol>'
    )
    sprite = art.document(folders(tmp_path, zoo=source), "zoo", ["fox"]).decode()
    assert (
        '<path d="M0 0" fill="red" transform="translate(5 0)scale(2)" stroke="blue"/>'
        '<g opacity=".5"><path d="M0 0" fill="red" transform="scale(2)"/><use href="#eye"/></g>'
    ) in sprite
