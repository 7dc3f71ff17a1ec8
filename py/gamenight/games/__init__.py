"""The games. Other packages reach one only through `registry`, by its id."""
