"""The word forms that Activity judges typed answers by, made from published dictionaries."""
