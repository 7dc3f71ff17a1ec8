"""What the fuzz tests share."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

quick = settings(
    max_examples=int(os.environ.get("GAMENIGHT_EXAMPLES", "100")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=4)
    ),
    max_leaves=8,
)
