"""A hypothesis strategy that takes true JSON and replaces or removes one part of it."""

from hypothesis import strategies as st

from tests.support.fuzzing import JSON

ODD = st.sampled_from((-1, 0, 1, 2, 99, 10**400, 1e308, "", "0" * 16, [], {}, None))


@st.composite
def spoiled(draw, samples):
    def spoil(data, depth):
        if (
            not isinstance(data, (dict, list))
            or not data
            or (depth and draw(st.integers(0, 4)) == 4)
        ):
            return draw(ODD | JSON)
        copy = data.copy()
        key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
        if draw(st.integers(0, 9)) == 9:
            del copy[key]
        else:
            copy[key] = spoil(data[key], depth + 1)
        return copy

    return spoil(draw(st.sampled_from(samples)), 0)
