"""The games. Nothing outside this package names one; `registry` finds them by id."""
