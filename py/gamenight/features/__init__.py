"""Parts of the product that the app does not know of. Each declares itself in `feature.py`."""
