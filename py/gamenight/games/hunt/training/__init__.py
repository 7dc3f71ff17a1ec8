"""Tuning and measuring the bot. Never shipped to the page."""
