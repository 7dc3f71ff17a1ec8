"""The master: a wider search, judged by two small networks."""
