import pytest

from gamenight.engine.text import say
from gamenight.ui.html import Asset, Illustrated, Kept, Locale, Region, h, render

MARKUP = '<b x="\'">&'


def html(node, locale=None):
    return render(node, locale or Locale()).html


@pytest.mark.parametrize("text", [MARKUP, say("{name}", name=MARKUP)])
def test_text_stays_text_in_content_and_attributes(text):
    assert html(h("p", text, title=text)) == (
        '<p title="&lt;b x=&quot;&#x27;&quot;&gt;&amp;">&lt;b x="\'"&gt;&amp;</p>'
    )


def test_a_sentence_shows_nodes_for_some_values_and_text_for_the_rest():
    text = say("{name} takes {tile} & {other}.", name=MARKUP, tile="sand", other="grass")
    assert html(Illustrated(text, {"tile": [h("i"), h("b")]})) == (
        f"{html(MARKUP)} takes <i></i><b></b> &amp; grass."
    )


def test_children_are_flattened_and_only_zero_is_kept_of_the_falsy():
    assert html(h("p", None, False, 0, ["a", (c for c in "bc")])) == "<p>0abc</p>"


def test_attributes_are_dashed_and_left_out_when_unset():
    element = h("input.a.b", cls="c", data_move=True, disabled=False, for_="x", tabindex=0)
    assert html(element) == '<input data-move="" for="x" tabindex="0" class="a b c">'


def test_an_attribute_of_another_type_is_a_fault():
    with pytest.raises(TypeError, match="title"):
        html(h("p", title=[MARKUP]))


def test_a_handler_is_found_by_id_and_event():
    rendered = render(h("p", id="x", on_click=print, on_key=None), Locale())
    assert rendered.html == '<p id="x" data-on="click"></p>'
    assert rendered.handlers == {("x", "click"): print}


def test_an_asset_takes_the_language_and_the_sites_address():
    locale = Locale("be", url=lambda name: f"static/{name}")
    assert html(h("a", href=Asset("{lang}.html#Z1")), locale) == '<a href="static/be.html#Z1"></a>'


def test_a_kept_tree_is_rendered_again_for_another_locale():
    kept = Kept([(h(tag, href=Asset("{lang}")) for tag in "a")])
    assert [html(kept, Locale(code)) for code in "ab"] == ['<a href="a"></a>', '<a href="b"></a>']


def counter(built, count, inner_key=0):
    def inner():
        built.append("inner")
        return h("button", id="press", on_click=print)

    def outer():
        built.append("outer")
        return h("div", count, Region("inner", inner_key, lambda: h("p", inner())))

    return Region("outer", count, outer)


def test_a_region_with_the_same_key_is_not_built_and_keeps_its_handlers():
    built, locale = [], Locale()
    first = render(counter(built, 1), locale)
    second = render(counter(built, 1), locale, first)
    assert built == ["outer", "inner"]
    assert second.html == '<div id="outer" data-same=""></div>'
    assert second.handlers == first.handlers == {("press", "click"): print}


def test_a_region_inside_one_that_was_skipped_is_still_known():
    built, locale, shown = [], Locale(), None
    for count in (1, 1, 2):
        shown = render(counter(built, count), locale, shown)
    assert built == ["outer", "inner", "outer"]
    assert shown.html == '<div id="outer">2<p id="inner" data-same=""></p></div>'


def test_every_region_is_built_again_for_another_language_or_page():
    built, locale = [], Locale()
    first = render(counter(built, 1), locale)
    assert render(counter(built, 1), Locale("ru"), first).html == first.html
    assert render(counter(built, 1), locale, first, key="another page").html == first.html
