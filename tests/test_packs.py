"""What the builder packs, the page imports. And attrs' methods, compiled on their first call."""

import marshal
import sys
from functools import cached_property
from importlib import import_module, resources
from subprocess import check_output

import attrs
import pytest
from attr import _make

import packs
from gamenight.browser import lazy_methods
from gamenight.tools.builder.archive import packed
from gamenight.tools.builder.checkout import wheel_pins


def pyc(source):
    return bytes(16) + marshal.dumps(compile(source, "packed", "exec"))


PACK = packed(
    {
        "owl/__init__.pyc": pyc("ran = []"),
        "owl/call.pyc": pyc("from . import ran; ran.append(__name__); sound = 'hoot'"),
        "owl/nest/eggs.txt": b"three",
    }
)


@pytest.fixture
def owl(monkeypatch, tmp_path):
    monkeypatch.setattr(packs, "_ROOT", str(tmp_path))
    monkeypatch.setattr(packs, "modules", {})
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    packs.install(PACK)
    yield import_module("owl")
    for name in packs.modules:
        sys.modules.pop(name, None)


def test_a_pack_gives_modules_and_their_data(owl):
    assert import_module("owl.call").sound == "hoot"
    assert (resources.files(owl) / "nest/eggs.txt").read_text() == "three"
    with pytest.raises(ModuleNotFoundError):
        import_module("owl.absent")


def test_a_listed_module_runs_once_it_is_used(owl, monkeypatch):
    monkeypatch.setattr(packs, "RUN_WHEN_USED", ("owl.call",))
    call = import_module("owl.call")
    assert import_module("owl.call") is call and not owl.ran
    assert call.sound == "hoot" and not hasattr(call, "absent")
    assert owl.ran == ["owl.call"]


def test_a_page_or_a_broken_download_is_no_pack():
    for content in (b"<!doctype html>", *(PACK[:length] for length in range(len(PACK)))):
        with pytest.raises(ValueError, match=r"not a pack|cut short"):
            packs.add(content)


@pytest.fixture
def compiled(monkeypatch):
    """The names of the methods that have been compiled since attrs was made lazy."""
    assert attrs.__version__ == wheel_pins()["attrs"]
    names = []

    def note(source, *more):
        names.append(source.split()[1].partition("(")[0])
        return compile(source, *more)

    monkeypatch.setattr(_make, "_linecache_and_compile", _make._linecache_and_compile)
    monkeypatch.setattr(lazy_methods, "compile", note, raising=False)
    lazy_methods.patch(_make)
    return names


def test_each_method_is_compiled_once_and_only_when_called(compiled):
    @attrs.frozen(cache_hash=True)
    class Owl:
        name: str = attrs.field(converter=str.title)
        age: int = 3
        eggs: tuple = attrs.field(factory=tuple, kw_only=True)

    assert not compiled
    assert attrs.astuple(Owl("ada", eggs=(1,))) == ("Ada", 3, (1,))
    assert attrs.astuple(Owl(name="bo", age=1)) == ("Bo", 1, ())
    assert compiled == ["__init__"]
    assert Owl("ada") == Owl("Ada") != Owl("bo")
    assert len({Owl("ada"), Owl("Ada")}) == 1
    assert repr(Owl("ada")).endswith("Owl(name='Ada', age=3, eggs=())")
    assert compiled == ["__init__", "__eq__", "__hash__", "__repr__"]


def test_a_lazy_class_keeps_its_cached_properties_and_refuses_a_wrong_first_call(compiled):
    @attrs.frozen
    class Nest:
        eggs: int

        @cached_property
        def owlets(self):
            return [None] * self.eggs

    with pytest.raises(TypeError, match=r"Nest.__init__\(\) missing .* 'eggs'"):
        Nest()
    nest = Nest(2)
    assert nest.owlets == [None, None] and nest.owlets is nest.owlets


def test_the_classes_of_attrs_itself_are_lazy_too_and_work():
    script = """
from gamenight.browser import lazy_methods
lazy_methods.install()
import attrs
checker = type(attrs.validators.instance_of(int))
print(checker.__eq__.__code__.co_name, attrs.validators.instance_of(int) == checker(int))
"""
    assert check_output([sys.executable, "-c", script], text=True).split() == [
        "_first_call",
        "True",
    ]
