"""Reading a word list: a file becomes a table, and the table's columns become tasks."""
