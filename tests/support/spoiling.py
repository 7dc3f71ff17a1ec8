"""A hypothesis strategy that takes true JSON and replaces or removes one part of it."""

from hypothesis import strategies as st

_ODD = (-1, 0, 1, 2, 99, 10**400, 1e308, "", "0" * 16, [], {})
_LEAVES = st.none() | st.booleans() | st.sampled_from(_ODD) | st.text(max_size=8)
ANY_JSON = st.recursive(
    _LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def spoiled(draw, samples):
    def spoil(data, depth):
        if (
            not isinstance(data, (dict, list))
            or not data
            or (depth and draw(st.integers(0, 4)) == 4)
        ):
            return draw(ANY_JSON)
        copy = data.copy()
        key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
        if draw(st.integers(0, 9)) == 9:
            del copy[key]
        else:
            copy[key] = spoil(data[key], depth + 1)
        return copy

    return spoil(draw(st.sampled_from(samples)), 0)
